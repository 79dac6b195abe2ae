/** Small things that the desk's screens draw on the map, in CSS pixels. */
import type { Position } from '../../../../world/course/course.ts';
import type { MapTable } from './map-table.ts';

type Context = CanvasRenderingContext2D;

export const INK = '#2b2620';
export const ALARM = '#d21f1f';

/** A line of the land with a casing, so that it stands clear of any map. */
export function drawLine(
  context: Context,
  table: MapTable,
  points: ArrayLike<number>,
  {
    colour,
    width,
    dash = [],
    casing = '#fffd',
  }: { colour: string; width: number; dash?: number[]; casing?: string },
): void {
  context.save();
  context.lineJoin = context.lineCap = 'round';
  context.beginPath();
  table.trace(context, points);
  Object.assign(context, { strokeStyle: casing, lineWidth: width + 2.5 }).stroke();
  context.setLineDash(dash);
  Object.assign(context, { strokeStyle: colour, lineWidth: width }).stroke();
  context.restore();
}

/** Words on a small plate, with its middle at a point of the screen. */
export function drawTag(context: Context, [px, py]: number[], text: string, colour: string): void {
  context.save();
  context.font = '700 14px "Alegreya Sans", sans-serif';
  const width = context.measureText(text).width + 12;
  context.beginPath();
  context.roundRect(px - width / 2, py - 10, width, 20, 4);
  Object.assign(context, { strokeStyle: '#fff', lineWidth: 3 }).stroke();
  Object.assign(context, { fillStyle: colour }).fill();
  Object.assign(context, { fillStyle: '#fff', textAlign: 'center' }).fillText(text, px, py + 4.5);
  context.restore();
}

export function drawDisc(
  context: Context,
  [px, py]: number[],
  radius: number,
  fill: string,
  rim = '#fff',
): void {
  context.beginPath();
  context.arc(px, py, radius, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: fill }).fill();
  Object.assign(context, { strokeStyle: rim, lineWidth: 2 }).stroke();
}

export function drawPin(
  context: Context,
  { map }: MapTable,
  { x, y }: Position,
  text: string,
  colour = INK,
): void {
  const [px, py] = map.toScreen(x, y);
  drawDisc(context, [px, py], 5.5, colour);
  drawTag(context, [px, py - 21], text, colour);
}
