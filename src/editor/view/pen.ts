import { roleLook } from '../../kit/debug-shapes.ts';
import type { Pair } from '../../stage/map/viewpoint.ts';
import type { Shape, Spot } from '../plugin.ts';
import type { Projection } from './projection.ts';

export const PAPER = '#fffdf6';
export const INK = '#2b2620';
export const CHOSEN = '#ffd24a';
const ARROWS_APART_PX = 70;
/** In 3D a line on the ground follows it in pieces of about this length. */
const DRAPE_PX = 24;
const PIN_PX = 26;
const NAME_GAP_PX = 16;
/** Near enough for both the width and the height of a small letter. */
const LETTER_PX = 6;

const pins = new Map<string, HTMLCanvasElement>();

/** Draws places, lines and words over either view. */
export class Pen {
  /** The cells of the screen that already have words or a pin in them. */
  private readonly taken = new Set<number>();

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly view: Projection,
  ) {
    Object.assign(context, { lineCap: 'round', lineJoin: 'round', textBaseline: 'middle' });
    context.font = '700 13px "Alegreya Sans", sans-serif';
  }

  isOnScreen([px, py]: Pair, marginPx = 20): boolean {
    const { width, height } = this.view.size;
    return px > -marginPx && py > -marginPx && px < width + marginPx && py < height + marginPx;
  }

  trace(points: readonly Spot[], isClosed = false): Pair[] {
    const { view } = this;
    const whole = isClosed && points.length > 2 ? [...points, points[0]] : points;
    if (!view.is3d) return view.trace(whole);
    const draped = whole.flatMap((to, i) => {
      const from = whole[i - 1];
      if (!from || from.z !== undefined || to.z !== undefined) return to;
      const lengthPx = Math.hypot(to.x - from.x, to.y - from.y) / view.aim.metresPerPixel;
      const pieces = Math.min(12, Math.ceil(lengthPx / DRAPE_PX)) || 1;
      return Array.from({ length: pieces }, (_, k) => between(from, to, (k + 1) / pieces));
    });
    return view.trace(draped);
  }

  stroke(lines: readonly Pair[][], colour: string, width: number, isDashed = false): void {
    const { context } = this;
    this.path(lines);
    Object.assign(context, { strokeStyle: colour, lineWidth: width });
    context.setLineDash(isDashed ? [7, 7] : []);
    context.stroke();
  }

  /** With a pale edge, so that it reads over anything. */
  line(pixels: Pair[], colour: string, width: number, isDashed = false): void {
    this.stroke([pixels], '#fffdf6b0', width + 2.5, isDashed);
    this.stroke([pixels], colour, width, isDashed);
  }

  fill(rings: readonly Pair[][], colour: string, alpha: number, rule: CanvasFillRule = 'evenodd'): void {
    const { context } = this;
    this.path(rings);
    Object.assign(context, { fillStyle: colour, globalAlpha: alpha });
    context.fill(rule);
    context.globalAlpha = 1;
  }

  /** A band along a line, as wide as it is on the ground. */
  ribbon(points: readonly Spot[], widthM: number | readonly number[], colour: string): void {
    const side = (sign: number) =>
      points.map((point, i) => {
        const [before, after] = [points[i - 1] ?? point, points[i + 1] ?? point];
        const half = (sign * (typeof widthM === 'number' ? widthM : widthM[i])) / 2;
        const share = half / (Math.hypot(after.x - before.x, after.y - before.y) || 1);
        return {
          ...point,
          x: point.x + (after.y - before.y) * share,
          y: point.y - (after.x - before.x) * share,
        };
      });
    this.fill([this.trace([...side(1), ...side(-1).reverse()], true)], colour, 0.25, 'nonzero');
  }

  arrows(pixels: Pair[], colour: string): void {
    const heads: Pair[][] = [];
    let next = ARROWS_APART_PX / 2;
    for (let i = 1; i < pixels.length; i++) {
      const [[ax, ay], [bx, by]] = [pixels[i - 1], pixels[i]];
      const length = Math.hypot(bx - ax, by - ay);
      const [ux, uy] = [(bx - ax) / length, (by - ay) / length];
      for (; next < length; next += Math.max(ARROWS_APART_PX, length / 200)) {
        const [x, y] = [ax + ux * next, ay + uy * next];
        if (!this.isOnScreen([x, y])) continue;
        heads.push([
          [x - 6 * ux - 5 * uy, y - 6 * uy + 5 * ux],
          [x + 5 * ux, y + 5 * uy],
          [x - 6 * ux + 5 * uy, y - 6 * uy - 5 * ux],
        ]);
      }
      next -= length;
    }
    this.stroke(heads, PAPER, 2);
    this.fill(heads, colour, 1, 'nonzero');
  }

  ring(centre: Spot, radiusM: number): Pair[] {
    const sides = radiusM > 30 * this.view.aim.metresPerPixel ? 48 : 16;
    return this.trace(
      Array.from({ length: sides }, (_, i) => ahead(centre, (360 * i) / sides, radiusM)),
      true,
    );
  }

  dot([px, py]: Pair, radius: number, fill: string, edge = PAPER): void {
    const { context } = this;
    context.beginPath();
    context.arc(px, py, radius, 0, 2 * Math.PI);
    Object.assign(context, { fillStyle: fill, strokeStyle: edge, lineWidth: 1.5 });
    context.setLineDash([]);
    context.fill();
    context.stroke();
  }

  pin([px, py]: Pair, colour: string, icon: string, share = 1): void {
    const key = colour + icon;
    if (!pins.has(key)) pins.set(key, paintPin(colour, icon));
    const side = PIN_PX * share;
    this.context.drawImage(pins.get(key)!, px - side / 2, py - side / 2, side, side);
  }

  /** Words that come later keep off this place. */
  keepClear([px, py]: Pair, reachPx: number): void {
    for (const cell of cellsOf(px - reachPx, py - reachPx, px + reachPx, py + reachPx)) this.taken.add(cell);
  }

  /** To the right of a pin, or else to its left. */
  name(text: string, [px, py]: Pair, isNeeded: boolean): void {
    if (this.words(text, [px + NAME_GAP_PX, py], INK, isNeeded)) return;
    this.words(text, [px - NAME_GAP_PX - LETTER_PX * (text.length + 0.5), py]);
  }

  /** It is left out if something is in the way, unless it `isNeeded`. Tells whether it was written. */
  words(text: string, [px, py]: Pair, colour = INK, isNeeded = false): boolean {
    const { context, taken } = this;
    const cells = cellsOf(px, py - LETTER_PX / 2, px + LETTER_PX * text.length, py + LETTER_PX / 2);
    if (!isNeeded && cells.some((cell) => taken.has(cell))) return false;
    for (const cell of cells) taken.add(cell);
    Object.assign(context, { strokeStyle: PAPER, lineWidth: 3.5, fillStyle: colour });
    context.setLineDash([]);
    context.strokeText(text, px, py);
    context.fillText(text, px, py);
    return true;
  }

  shape(shape: Shape): void {
    const { weight, colour: usual } = roleLook(shape.role);
    const colour = shape.colour ?? usual;
    const spot = ([x, y]: readonly number[]): Spot => ({ x, y, z: shape.z });
    const pixel = (point: readonly number[]) =>
      [this.view.toScreen(spot(point))].filter((at) => at && this.isOnScreen(at)) as Pair[];
    switch (shape.kind) {
      case 'points':
        return this.stroke(
          shape.points.flatMap(pixel).map((at) => [at, at]),
          colour,
          3 + weight,
        );
      case 'lines':
        if (shape.widthM) for (const line of shape.lines) this.ribbon(line.map(spot), shape.widthM, colour);
        return this.stroke(
          shape.lines.map((line) => this.trace(line.map(spot))),
          colour,
          Math.max(1, weight),
        );
      case 'polygon':
        return this.fill(
          shape.rings.map((ring) => this.trace(ring.map(spot), true)),
          colour,
          0.35,
        );
      case 'circle':
        return this.stroke([this.ring(spot(shape.centre), shape.radius)], colour, Math.max(1, weight));
      case 'text':
        return pixel(shape.at).forEach(([px, py]) =>
          this.words(shape.text, [px - 3 * shape.text.length, py], colour),
        );
    }
  }

  private path(lines: readonly Pair[][]): void {
    const { context } = this;
    context.beginPath();
    for (const line of lines)
      line.forEach(([px, py], i) => (i === 0 ? context.moveTo(px, py) : context.lineTo(px, py)));
  }
}

function cellsOf(left: number, top: number, right: number, bottom: number): number[] {
  const cells: number[] = [];
  for (let row = Math.floor(top / LETTER_PX); row <= bottom / LETTER_PX; row++)
    for (let column = Math.floor(left / LETTER_PX); column <= right / LETTER_PX; column++)
      cells.push(row * 10_000 + column);
  return cells;
}

function paintPin(colour: string, icon: string): HTMLCanvasElement {
  const side = PIN_PX * Math.ceil(devicePixelRatio) * 2;
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = canvas.getContext('2d')!;
  context.scale(side / 40, side / 40);
  context.arc(20, 20, 18, 0, 2 * Math.PI);
  Object.assign(context, {
    fillStyle: colour,
    strokeStyle: PAPER,
    lineWidth: 2.4,
    lineCap: 'round',
    lineJoin: 'round',
  });
  context.fill();
  context.stroke();
  context.translate(8, 8);
  context.stroke(new Path2D(icon));
  return canvas;
}

export function between(from: Spot, to: Spot, share: number): Spot {
  const z = from.z !== undefined && to.z !== undefined ? from.z + (to.z - from.z) * share : undefined;
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share, z };
}

export function ahead(from: Spot, heading: number, metres: number): Spot {
  const radians = (heading * Math.PI) / 180;
  return { ...from, x: from.x + Math.sin(radians) * metres, y: from.y + Math.cos(radians) * metres };
}

export const headingTo = (from: Spot, to: Spot): number =>
  (Math.round((Math.atan2(to.x - from.x, to.y - from.y) * 180) / Math.PI) + 360) % 360;
