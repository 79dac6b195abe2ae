import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Say } from '../../loader/messages.ts';
import { CanvasPen } from '../../world/map/canvas-pen.ts';
import { paperDetail } from '../../world/map/detail.ts';
import { symbolKey, type SymbolId } from '../../world/map/drawing.ts';
import { drawSample, LEGEND_SYMBOLS, SAMPLE_HEIGHT, SAMPLE_WIDTH } from '../../world/map/legend.ts';
import { BROWSER_KIT } from './browser-kit.ts';
import './map.css';

const PIXELS_PER_UNIT = 10;

/** Every symbol of the map with its name, in as many columns as its parent has room for. */
export function Legend({ say }: { say: Say }) {
  return (
    <ul class="map-legend" aria-label={say('map.legend')}>
      {LEGEND_SYMBOLS.map((symbol) => (
        <li key={symbol}>
          <Sample symbol={symbol} />
          {say(symbolKey(symbol))}
        </li>
      ))}
    </ul>
  );
}

function Sample({ symbol }: { symbol: SymbolId }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const unit = PIXELS_PER_UNIT * devicePixelRatio;
  useLayoutEffect(() => {
    const context = canvas.current!.getContext('2d', { willReadFrequently: true })!;
    drawSample(new CanvasPen(context, BROWSER_KIT), symbol, paperDetail(15_000), 0, 0, unit);
  }, [symbol, unit]);
  return (
    <canvas
      ref={canvas}
      aria-hidden="true"
      width={Math.round(SAMPLE_WIDTH * unit)}
      height={Math.round(SAMPLE_HEIGHT * unit)}
      style={{ width: `${SAMPLE_WIDTH * PIXELS_PER_UNIT}px` }}
    />
  );
}
