/** Writes an index contour's height in a gap in the line, with its top uphill, as the standard has it. */
import type { Points } from '../format/features.ts';
import { distanceToLine, grownBox, lineLength } from '../format/plane.ts';
import { owns, type Tile } from '../format/tile.ts';
import { storedHeight } from '../ground/stored-height.ts';
import { boundingRadius } from '../ground/structures/footprint.ts';
import type { Detail } from './detail.ts';
import type { Drawing } from './drawing.ts';
import { isIndex, type Contour } from './relief.ts';

/** In symbol millimetres. */
const FIGURE_SIZE = 1.7;
const DIGIT_WIDTH = 0.95;
/** The next contours must be at least this far off. */
const LEAST_ROOM = 0.8;
const STRAIGHT = 0.985;
const STRETCHES_TRIED = 12;

export interface Figure {
  contour: Contour;
  /** Offsets into the contour's points, between which the line is left out. */
  from: number;
  to: number;
  x: number;
  y: number;
}

/** The best place in a tile, if it has a good one: straight, roomy, clear, upright and near the middle. */
export function placeFigure(tile: Tile, contours: Contour[], detail: Detail): Figure | undefined {
  const { unitM, contourM } = detail;
  const inner = { box: grownBox(tile.box, -3 * unitM) };
  const figures: Figure[] = [];
  for (const contour of contours.filter(({ heightM }) => isIndex(heightM, detail))) {
    const { points, heightM } = contour;
    const lengthM = (String(heightM).length * DIGIT_WIDTH + 0.4) * unitM;
    for (let from = 2, to = 2; to < points.length - 2; to += 2) {
      const [dx, dy] = [points[to] - points[from], points[to + 1] - points[from + 1]];
      const chord = Math.hypot(dx, dy);
      if (chord < lengthM) continue;
      const [x, y] = [points[from] + dx / 2, points[from + 1] + dy / 2];
      const rise = (side: number) =>
        Math.abs(storedHeight(tile, x - (side * dy) / chord, y + (side * dx) / chord) - heightM);
      const isRoomy = Math.max(rise(LEAST_ROOM * unitM), rise(-LEAST_ROOM * unitM)) < contourM;
      if (owns(inner, x, y) && isRoomy && chord > STRAIGHT * lineLength(points.slice(from, to + 2))) {
        figures.push({ contour, from, to, x, y });
      }
      from = to;
    }
  }
  const { west, south, east, north } = tile.box;
  const cost = ({ x, y, from, to, contour: { points } }: Figure) =>
    Math.hypot(x - (west + east) / 2, y - (south + north) / 2) +
    (points[to] < points[from] ? east - west : 0);
  return figures
    .sort((a, b) => cost(a) - cost(b))
    .slice(0, STRETCHES_TRIED)
    .find(({ x, y }) => isClear(tile, x, y, 1.8 * unitM));
}

function isClear({ lines, spots, structures }: Tile, x: number, y: number, reachM: number): boolean {
  return (
    spots.every((spot) => Math.hypot(spot.x - x, spot.y - y) > reachM) &&
    structures.every((it) => Math.hypot(it.x - x, it.y - y) > 1.5 * reachM + boundingRadius(it)) &&
    lines.every(({ points }) => distanceToLine(points, x, y) > reachM)
  );
}

export function aroundFigure({ contour: { points }, from, to }: Figure): Points[] {
  return [points.slice(0, from + 2), points.slice(to)];
}

export function drawFigure(
  { pen, detail }: Drawing,
  { contour, from, to, x, y }: Figure,
  colour: string,
): void {
  const { points, heightM } = contour;
  const angle = Math.atan2(points[to + 1] - points[from + 1], points[to] - points[from]);
  const [cos, sin] = [Math.cos(angle) * detail.unitM, Math.sin(angle) * detail.unitM];
  pen.transformed([cos, sin, sin, -cos, x, y], () =>
    pen.text(String(heightM), 0, 0.32 * FIGURE_SIZE, {
      face: 'plain',
      size: FIGURE_SIZE,
      colour,
      align: 'center',
    }),
  );
}
