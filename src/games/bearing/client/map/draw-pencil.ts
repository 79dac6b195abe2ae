import type { Stroke } from '../../rules/pencil.ts';
import { degrees } from '../degrees.ts';
import { INKS, type Sheet } from '../../../../stage/map/sheet.ts';

export function bearingOf([fromX, fromY, toX, toY]: number[]): number {
  return Math.atan2(toX - fromX, toY - fromY);
}

export function drawStroke(sheet: Sheet, { kind, points }: Omit<Stroke, 'id'>): void {
  if (kind === 'pencil') return sheet.line(points, `${INKS.pencil}d0`, 2);
  sheet.line(points, INKS.bearing, 1.6);
  const [fromX, fromY] = sheet.map.toScreen(points[0], points[1]);
  const [toX, toY] = sheet.map.toScreen(points[2], points[3]);
  const way = Math.atan2(toY - fromY, toX - fromX);
  const back = (turn: number, px: number): [number, number] => [
    toX - px * Math.cos(way + turn),
    toY - px * Math.sin(way + turn),
  ];
  const arrow = new Path2D();
  for (const point of [back(0.4, 13), back(0, 0), back(-0.4, 13)]) arrow.lineTo(...point);
  sheet.stroke(arrow, INKS.bearing, 1.6);
  sheet.label(degrees(bearingOf(points)), back(0.45, 44), INKS.bearing, 16);
}
