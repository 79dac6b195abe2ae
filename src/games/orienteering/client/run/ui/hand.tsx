import { useSignalEffect } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MapCredits } from '../../../../../stage/map/map-credits.tsx';
import { WithKeys } from '../../../../../stage/shell/keys.tsx';
import { scaleBar } from '../../../../../world/map/scale-bar.ts';
import { describeSymbol } from '../../../../../world/map/symbol-at.ts';
import { hasGuessed } from '../../../rules/run/runner.ts';
import { THUMB_AT } from '../held-map.ts';
import type { Run } from '../run.ts';
import './hand.css';

const SECTORS = [
  '#d8261c',
  '#f5c400',
  '#2f9e44',
  '#fff',
  '#1c64d8',
  '#fff',
  '#f5c400',
  '#1c64d8',
  '#2f9e44',
  '#fff',
  '#d8261c',
  '#fff',
];
const SCALE_PX = 110;

/** The folded map, with the thumb on it that wears the compass. */
export function Hand({ run }: { run: Run }) {
  const { map, say, session } = run;
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current!.replaceChildren(map.canvas), [map]);
  const isBlank = run.beat.value && map.isBlank;
  const symbol = map.isRaised.value ? map.underThumb.value : undefined;
  const { metresPerPixel } = map.view.view;
  const bar = scaleBar(SCALE_PX * metresPerPixel, say);
  return (
    <div class="run-hand" style={{ '--tip-x': `${100 * THUMB_AT[0]}%`, '--tip-y': `${100 * THUMB_AT[1]}%` }}>
      <div class="paper" ref={holder} role="img" aria-label={say('orienteering.action.map')} />
      <div class="folds" />
      {isBlank ? (
        <p class="back" onPointerDown={() => run.pilot.press('map')}>
          <span>
            <WithKeys
              text={say(session.seconds < 0 ? 'orienteering.run.face-down' : 'orienteering.run.from-memory')}
            />
          </span>
        </p>
      ) : (
        <>
          <small class="scale" style={{ width: `${bar.lengthM / metresPerPixel}px` }}>
            {bar.text}
          </small>
          {symbol && <small class="symbol">{describeSymbol(symbol, say)}</small>}
          {map.isRaised.value && <MapCredits header={run.tiles.header} say={say} />}
        </>
      )}
      {!hasGuessed(session.runner) && <Compass run={run} />}
    </div>
  );
}

/** Its origin is the plate's tip, and its leading edge points the way that the runner faces. */
function Compass({ run }: { run: Run }) {
  const needle = useRef<SVGGElement>(null);
  useSignalEffect(() =>
    needle.current!.setAttribute(
      'transform',
      `rotate(${((run.needleAngle.value * 180) / Math.PI).toFixed(1)})`,
    ),
  );
  return (
    <svg
      class="compass"
      viewBox="-200 -10 220 230"
      role="img"
      aria-label={run.say('orienteering.run.compass')}
    >
      <path class="plate" d="M0 0V88q0 14-10 24l-42 34q-66 10-98-10t-4-78q14-14 36-15Q-60 38-22 14Z" />
      <path
        class="rule"
        d={Array.from({ length: 6 }, (_, i) => `M0 ${30 + 10 * i}h${i % 2 ? -5 : -9}`).join('')}
      />
      <path class="tip" d="M0 1l7 24l-7-5l-7 5z" />
      <g transform="translate(-50 100) rotate(32)">
        <path
          class="skin"
          d="M-23-22q0-40 23-40t23 40q3 34 0 52 6 40 22 110l14 150h-120l14-150q14-70 24-110-3-18 0-52z"
        />
        <path class="nail" d="M-13-24q-2-30 13-31t13 31q-13 8-26 0z" />
        <path class="crease" d="M-13 14q13 5 26 0M-11 21q11 4 22 0" />
        <path class="strap" d="M-27 32h54l4 24h-62z" />
      </g>
      <g transform="translate(-118 92)">
        <circle class="capsule" r="44" />
        {SECTORS.map((colour, i) => (
          <path
            key={i}
            d="M-10.1-37.7A39 39 0 0 1 10.1-37.7"
            stroke={colour}
            stroke-width="7"
            transform={`rotate(${30 * i})`}
          />
        ))}
        <circle class="rim" r="44" />
        <g ref={needle}>
          <path class="north" d="M0-35l6.5 9V0h-13v-26z" />
          <path class="south" d="M-6.5 0h13v31h-13z" />
          <text y="-13">{run.say('orienteering.run.north')}</text>
          <circle class="pivot" r="3" />
        </g>
      </g>
    </svg>
  );
}
