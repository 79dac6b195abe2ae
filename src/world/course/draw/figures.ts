/** Lines and solids for pictograms, about the middle of a cell that reaches 10 each way, with y down. */
import type { Points } from '../../format/features.ts';
import { transformPoints } from '../../format/georeference.ts';
import type { Pen, Shape } from '../../map/pen.ts';

/** A part with no shape is a solid. */
export type Figure = { points: Points; shape?: Shape }[];

const LINE_WIDTH = 1.15;
const DOT_RADIUS = 0.85;
const WAVE_HANDLE = 2;

export const line = (...points: Points): Figure => [{ points, shape: 'line' }];
export const ring = (...points: Points): Figure => [{ points, shape: 'ring' }];
/** A start, and then two handles and an end for each Bezier curve. */
export const curve = (...points: Points): Figure => [{ points, shape: 'cubic' }];
export const solid = (...points: Points): Figure => [{ points }];
export const all = (...figures: Figure[]): Figure => figures.flat();
export const each = (values: number[], make: (value: number) => Figure): Figure => values.flatMap(make);

/** From one bearing clockwise to another, on a page whose y runs down. */
export function arcPoints(x: number, y: number, radius: number, from = 0, to = 2 * Math.PI): Points {
  const steps = Math.max(1, Math.ceil((to - from) / 0.1));
  return Array.from({ length: steps + 1 }, (_, step) => from + ((to - from) * step) / steps).flatMap(
    (bearing) => [x + radius * Math.sin(bearing), y - radius * Math.cos(bearing)],
  );
}

const radians = (degrees: number) => (degrees * Math.PI) / 180;
export const arc = (x: number, y: number, radius: number, from: number, to: number): Figure =>
  line(...arcPoints(x, y, radius, radians(from), radians(to)));
export const circle = (x: number, y: number, radius: number): Figure => ring(...arcPoints(x, y, radius));
export const dot = (x: number, y: number, radius = DOT_RADIUS): Figure => solid(...arcPoints(x, y, radius));

const changed = (figure: Figure, change: (x: number, y: number) => [number, number]): Figure =>
  figure.map((part) => ({ ...part, points: transformPoints(part.points, change) }));
export const moved = (figure: Figure, right: number, down: number): Figure =>
  changed(figure, (x, y) => [x + right, y + down]);
export const scaled = (figure: Figure, across: number, down = across): Figure =>
  changed(figure, (x, y) => [x * across, y * down]);
export const mirrored = (figure: Figure): Figure => all(figure, scaled(figure, -1, 1));
export const flipped = (figure: Figure): Figure => scaled(figure, 1, -1);

/** Clockwise, in degrees. */
export function turned(figure: Figure, degrees: number): Figure {
  const [cos, sin] = [Math.cos(radians(degrees)), Math.sin(radians(degrees))];
  return changed(figure, (x, y) => [x * cos - y * sin, x * sin + y * cos]);
}

/** Copies at even steps round the middle. */
export const around = (figure: Figure, count: number): Figure =>
  Array.from({ length: count }, (_, step) => turned(figure, (360 * step) / count)).flat();

/** Along y = 0, in rounded humps that go down and up by turns. */
export function wave(reach: number, humps: number): Figure {
  const ends = Array.from({ length: humps + 1 }, (_, end) => reach * ((2 * end) / humps - 1));
  const depths = ends.slice(1).map((_, hump) => (hump % 2 ? -WAVE_HANDLE : WAVE_HANDLE));
  return curve(
    -reach,
    0,
    ...depths.flatMap((y, hump) => [ends[hump], y, ends[hump + 1], y, ends[hump + 1], 0]),
  );
}

/** `side` is the size of the cell, and x, y its middle. */
export function drawFigure(
  pen: Pen,
  figure: Figure,
  x: number,
  y: number,
  side: number,
  colour: string,
): void {
  pen.transformed([side / 20, 0, 0, side / 20, x, y], () => {
    for (const { points, shape } of figure) {
      if (shape) pen.stroke([points], { colour, width: LINE_WIDTH, shape, join: 'miter' });
      else pen.fill([points], colour);
    }
  });
}
