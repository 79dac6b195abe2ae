import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Legend } from '../../../../stage/map/legend.tsx';
import { MapCredits } from '../../../../stage/map/map-credits.tsx';
import { ScaleBar } from '../../../../stage/map/scale-bar.tsx';
import { describeSymbol } from '../../../../world/map/symbol-at.ts';
import type { MapDesk } from '../map/map-desk.ts';
import { TOOLS } from '../map/pencil-case.ts';
import { ActivityUis } from './activity-uis.tsx';
import { CloseButton, type Playing } from './parts.tsx';
import './map-pane.css';

const ZOOM_STEP = 1.6;

type AtDesk = Playing & { desk: MapDesk };

export function MapPane({ game, desk }: AtDesk) {
  const { say, hands, tiles } = game;
  const holder = useRef<HTMLDivElement>(null);
  const [showsLegend, setShowsLegend] = useState(false);
  useLayoutEffect(() => holder.current!.append(desk.canvas), [desk]);
  const tool = desk.pencils.tool.value;
  const isMarking = hands.isOn('marking');
  useLayoutEffect(() => setShowsLegend(false), [desk.isOpen.value]);
  return (
    <div class="map-pane" hidden={!desk.isOpen.value}>
      <div ref={holder} class="map-holder" data-tool={isMarking && tool === 'hand' ? 'mark' : tool} />
      {/* A clicked button must not take the focus, or it would take Enter from the survey. */}
      <header onMouseDown={(event) => event.preventDefault()}>
        <div class="buttons">
          {TOOLS.map((each) => (
            <button
              key={each}
              data-tool={each}
              aria-pressed={each === tool}
              onClick={() => (desk.pencils.tool.value = each)}
            >
              {say(`bearing.map.tool.${isMarking && each === 'hand' ? 'mark' : each}`)}
            </button>
          ))}
        </div>
        <div class="buttons">
          {!tiles.manifest.clubMap && (
            <button aria-pressed={showsLegend} onClick={() => setShowsLegend(!showsLegend)}>
              {say('bearing.map.legend')}
            </button>
          )}
          {hands.isOn('map') && <CloseButton game={game} screen="map" />}
        </div>
      </header>
      {showsLegend && (
        <div class="sheet legend-sheet">
          <Legend say={say} />
        </div>
      )}
      {desk.isOpen.value && <ActivityUis game={game} part="mapUi" />}
      <ViewControls game={game} desk={desk} />
      <footer>
        <span>{game.how(`map.${tool}`)}</span>
        <MapCredits header={tiles.header} say={say} />
      </footer>
      <SymbolName game={game} desk={desk} />
    </div>
  );
}

function ViewControls({ game: { say }, desk }: AtDesk) {
  const { rotation, metresPerPixel } = desk.view.value;
  return (
    <div class="view-controls" onMouseDown={(event) => event.preventDefault()}>
      <button
        class="rose"
        title={say('bearing.map.north-up')}
        aria-label={say('bearing.map.north-up')}
        onClick={() => desk.turn(0)}
      >
        <svg viewBox="-20 -20 40 40" style={{ rotate: `${-rotation}rad` }}>
          <path d="M0-7l7 24l-7-6l-7 6z" />
          <text y="-9">{say('bearing.compass.n')}</text>
        </svg>
      </button>
      <div class="buttons">
        <button
          aria-pressed={desk.isOriented.value}
          title={say('bearing.map.orient-hint')}
          onClick={() => (desk.isOriented.value = !desk.isOriented.value)}
        >
          {say('bearing.map.orient')}
        </button>
        <button onClick={() => desk.showAll()}>{say('bearing.map.show-all')}</button>
        <button aria-label={say('bearing.map.zoom-out')} onClick={() => desk.zoom(1 / ZOOM_STEP)}>
          −
        </button>
        <button aria-label={say('bearing.map.zoom-in')} onClick={() => desk.zoom(ZOOM_STEP)}>
          +
        </button>
      </div>
      <ScaleBar metresPerPixel={metresPerPixel} say={say} />
    </div>
  );
}

function SymbolName({ game, desk }: AtDesk) {
  const hovered = desk.hovered.value;
  if (!hovered) return null;
  const { symbol, px, py } = hovered;
  return (
    <p
      class={px > desk.canvas.clientWidth / 2 ? 'symbol-name leftward' : 'symbol-name'}
      style={{ left: `${px}px`, top: `${py}px` }}
    >
      {describeSymbol(symbol, game.say)}
    </p>
  );
}
