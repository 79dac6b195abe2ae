import { clamp } from '../../kit/sim/exact-math.ts';
import type { Points } from '../format/features.ts';
import { boxesTouch, grownBox, ringArea } from '../format/plane.ts';
import { TILE_SAMPLES, type Tile } from '../format/tile.ts';
import { aroundFigure, drawFigure, placeFigure } from './contour-figures.ts';
import { ORIENTEERING, WALKING, type Detail } from './detail.ts';
import { shoreStroke } from './draw-covers.ts';
import type { Drawing } from './drawing.ts';
import { BLUE, BROWN, tint } from './inks.ts';
import type { Stroke } from './pen.ts';
import { isClosed, isIndex, reliefOf } from './relief.ts';

const SLOPE_TAG = 0.45;
/** Each band of sea starts at a depth, in metres. The first can be waded. */
const SEA_BANDS = [
  { depthM: 0, ink: 0.36 },
  { depthM: 1.5, ink: 0.55 },
];
const FAR_SEA_BANDS = [0, 6, 20, 50].map((depthM, band) => ({ depthM, ink: 0.2 + 0.055 * band }));

export function seaBands({ step }: Detail): { depthM: number; colour: string }[] {
  const bands = step === ORIENTEERING ? SEA_BANDS : FAR_SEA_BANDS;
  return bands.map(({ depthM, ink }) => ({ depthM, colour: tint(BLUE, ink) }));
}

export function contourStroke({ step, unitM }: Detail, isHeavy: boolean): Stroke {
  const width = (isHeavy ? 0.25 : 0.14) * (step === ORIENTEERING ? 1 : step === WALKING ? 0.8 : 0.7);
  return { colour: tint(BROWN, step <= WALKING ? 1 : 0.9), width: width * unitM, shape: 'curve' };
}

export function drawContours(drawing: Drawing, tile: Tile, seaLevel: number | null): void {
  const { pen, detail, box, used } = drawing;
  const contours = reliefOf(tile, detail).contours(detail.contourM, seaLevel);
  const figure = (tile.column + tile.row) % 2 === 0 ? placeFigure(tile, contours, detail) : undefined;
  const near = grownBox(box, detail.unitM);
  const shown = contours.filter((contour) => boxesTouch(near, contour.box));
  for (const isHeavy of [false, true]) {
    const lines = shown
      .filter(({ heightM }) => isIndex(heightM, detail) === isHeavy)
      .flatMap((contour) => (contour === figure?.contour ? aroundFigure(figure) : [contour.points]));
    if (lines.length > 0) used.add(isHeavy ? 'index-contour' : 'contour');
    pen.stroke(lines, contourStroke(detail, isHeavy));
  }
  if (figure) drawFigure(drawing, figure, BROWN);
  if (detail.step !== ORIENTEERING) return;
  const hollows = shown.filter(({ points }) => isClosed(points) && ringArea(points) < 0);
  pen.stroke(
    hollows.flatMap(({ points }) => slopeTags(points, detail.unitM)),
    { ...contourStroke(detail, false), shape: 'line' },
  );
}

/** Two ticks that point downhill tell a hollow from a hill. */
function slopeTags(ring: Points, unitM: number): Points[] {
  const length = Math.min(SLOPE_TAG * unitM, Math.sqrt(-ringArea(ring)) / 3);
  return [0, 2 * Math.floor(ring.length / 4)].map((i) => {
    const [dx, dy] = [ring[i + 2] - ring[i], ring[i + 3] - ring[i + 1]];
    const [x, y, share] = [ring[i] + dx / 2, ring[i + 1] + dy / 2, length / (Math.hypot(dx, dy) || 1)];
    return [x, y, x + dy * share, y - dx * share];
  });
}

export function drawSea({ pen, detail, used }: Drawing, tile: Tile, seaLevel: number): void {
  const relief = reliefOf(tile, detail);
  const shore = relief.below(seaLevel);
  if (shore.length === 0) return;
  used.add('sea');
  for (const { depthM, colour } of seaBands(detail))
    pen.fill(relief.below(seaLevel - depthM), colour, 'curve');
  if (relief.highest >= seaLevel) pen.stroke(shore, { ...shoreStroke(detail), shape: 'curve' });
}

const SHADOW = [52, 58, 92];
const SUNLIGHT = [255, 253, 240];

/** Lights the hills from the north-west. */
export function drawShading({ pen, detail }: Drawing, { heights, cellM, box }: Tile): void {
  const side = TILE_SAMPLES - 2;
  const pixels = new Uint8ClampedArray(4 * side * side);
  for (let pixel = 0; pixel < side * side; pixel++) {
    const at = (Math.floor(pixel / side) + 1) * TILE_SAMPLES + (pixel % side) + 1;
    const east = (heights[at + 1] - heights[at - 1]) / (2 * cellM);
    const north = (heights[at + TILE_SAMPLES] - heights[at - TILE_SAMPLES]) / (2 * cellM);
    const light = Math.tanh(1.7 * (east - north) - 0.5 * Math.hypot(east, north));
    pixels.set(light < 0 ? SHADOW : SUNLIGHT, 4 * pixel);
    pixels[4 * pixel + 3] = 255 * detail.shade * clamp(Math.abs(light), 0, 1) * (light < 0 ? 0.4 : 0.45);
  }
  pen.wash({ side, pixels }, grownBox(box, 1.5 * cellM));
}
