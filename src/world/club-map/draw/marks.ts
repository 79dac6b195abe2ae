/** What an object puts on paper, sorted by colour only when it is printed. */
import type { Points } from '../../format/features.ts';
import type { Pen } from '../../map/pen.ts';
import { HANDLE, type Path } from '../club-map.ts';
import { NO_COLOUR, type Element, type Figure, type Nib } from '../styles.ts';
import type { Pose } from './track.ts';

type Shape = 'line' | 'ring' | 'cubic';

interface Strokes extends Nib {
  shape: Shape;
  lines: Points[];
}

/** Some renderers skip a line with no length at all. */
const DOT_LENGTH_MM = 0.01;
/** Renderers slow down sharply on one path of very many parts. */
const LINES_AT_ONCE = 64;

export class Marks {
  /** By all that strokes must share to be drawn at once. */
  private readonly strokes = new Map<string, Strokes>();
  private readonly others: { colour: number; draw(pen: Pen, paint: string): void }[] = [];

  stroke({ colour, width, cap, join }: Nib, lines: Points[], shape: Shape): void {
    if (colour === NO_COLOUR || !(width > 0)) return;
    const key = `${colour} ${width} ${cap} ${join} ${shape}`;
    if (!this.strokes.has(key)) this.strokes.set(key, { colour, width, cap, join, shape, lines: [] });
    const all = this.strokes.get(key)!.lines;
    for (const line of lines) all.push(line);
  }

  fill(colour: number, rings: Points[], shape: Shape): void {
    this.add(colour, (pen, paint) => pen.fill(rings, paint, shape));
  }

  add(colour: number, draw: (pen: Pen, paint: string) => void): void {
    if (colour !== NO_COLOUR) this.others.push({ colour, draw });
  }

  /** A figure at each pose. One longer or shorter than a unit scales it. */
  figures(elements: Element[], poses: Pose[]): void {
    for (const element of elements) {
      const outline = element.kind === 'dot' ? [dotOf(element)] : element.paths.map(cubicOf);
      const placed = poses.map((pose) => outline.map((points) => posed(points, pose)));
      if (element.kind === 'fill') for (const rings of placed) this.fill(element.colour, rings, 'cubic');
      else if (element.kind === 'stroke') this.stroke(element.nib, placed.flat(), 'cubic');
      else {
        const nib: Nib = { colour: element.colour, width: 2 * element.radius, cap: 'round', join: 'round' };
        this.stroke(nib, placed.flat(), 'line');
      }
    }
  }

  include(marks: Marks): void {
    for (const strokes of marks.strokes.values()) this.stroke(strokes, strokes.lines, strokes.shape);
    for (const other of marks.others) this.others.push(other);
  }

  /** The last colour first, so that the first is on top. */
  print(pen: Pen, paintOf: (colour: number) => string): void {
    const all = [...this.others, ...this.strokes.values()].sort((a, b) => b.colour - a.colour);
    for (const mark of all) {
      const colour = paintOf(mark.colour);
      if ('draw' in mark) {
        mark.draw(pen, colour);
        continue;
      }
      const { width, cap, join, shape, lines } = mark;
      const stroke = { colour, width, join, shape, round: cap === 'round', square: cap === 'square' };
      for (let i = 0; i < lines.length; i += LINES_AT_ONCE)
        pen.stroke(lines.slice(i, i + LINES_AT_ONCE), stroke);
    }
  }
}

/** A path in the pen's `cubic` shape. */
export function cubicOf({ points: p, flags }: Path): Points {
  const cubic = p.slice(0, 2);
  for (let i = 2; i < p.length; i += 2) {
    if (!(flags[i / 2] & HANDLE)) {
      cubic.push(p[i - 2], p[i - 1], p[i], p[i + 1], p[i], p[i + 1]);
      continue;
    }
    cubic.push(p[i], p[i + 1], p[i + 2], p[i + 3], p[i + 4], p[i + 5]);
    i += 4;
  }
  return cubic;
}

const dotOf = ({ x, y }: { x: number; y: number }) => [x - DOT_LENGTH_MM / 2, y, x + DOT_LENGTH_MM / 2, y];

function posed(points: Points, [x, y, cos, sin]: Pose): Points {
  const moved: Points = [];
  for (let i = 0; i < points.length; i += 2) {
    moved.push(x + points[i] * cos - points[i + 1] * sin, y + points[i] * sin + points[i + 1] * cos);
  }
  return moved;
}

export const turnedPose = (x: number, y: number, angle: number): Pose => [
  x,
  y,
  Math.cos(angle),
  -Math.sin(angle),
];

export const colourOf = (element: Element): number =>
  element.kind === 'stroke' ? element.nib.colour : element.colour;

/** How far a figure's ink reaches from its origin. */
export function reachOf(figure: Figure | undefined): number {
  let reach = 0;
  for (const element of figure?.elements ?? []) {
    const points =
      element.kind === 'dot' ? [element.x, element.y] : element.paths.flatMap((path) => path.points);
    const rim =
      element.kind === 'dot' ? element.radius : element.kind === 'stroke' ? element.nib.width / 2 : 0;
    for (let i = 0; i < points.length; i += 2)
      reach = Math.max(reach, Math.hypot(points[i], points[i + 1]) + rim);
  }
  return reach;
}
