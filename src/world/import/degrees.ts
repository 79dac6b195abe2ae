/** Boxes and points of longitude and latitude, as people type and read them. */
import { InputError } from '../../kit/input-error.ts';
import type { Box } from '../format/features.ts';

function numbersIn(text: string, count: number, complaint: string): number[] {
  const parts = text
    .replaceAll('−', '-')
    .replace(/^[\s[(]+|[\s\])]+$/g, '')
    .split(/°?\s*[,;]\s*|°?\s+/);
  const numbers = parts.map((part) => (part === '' ? NaN : Number(part.replace(/°$/, ''))));
  if (numbers.length !== count || !numbers.every(Number.isFinite)) throw new InputError(complaint);
  return numbers;
}

export function parseBox(text: string): Box {
  const [west, south, east, north] = numbersIn(
    text,
    4,
    `The box "${text}" is not four numbers. Give west, south, east and north in degrees, as in --bbox=7.408,43.724,7.44,43.752.`,
  );
  return { west, south, east, north };
}

export function parseLatLon(text: string): { lat: number; lon: number } {
  const complaint = `"${text}" is not a latitude and a longitude in degrees, such as --at=43.74,7.42.`;
  const [lat, lon] = numbersIn(text, 2, complaint);
  if (Math.abs(lat) > 90 || Math.abs(lon) > 180) throw new InputError(complaint);
  return { lat, lon };
}

export function checkBox(box: Box): void {
  const fault = (why: string) =>
    new InputError(`The box ${describeBox(box)} ${why}: the order is west, south, east, north.`);
  if (!isOnEarth(box)) throw fault('is not in degrees of longitude and latitude');
  if (box.west >= box.east) throw fault('does not have its west edge west of its east edge');
  if (box.south >= box.north) throw fault('does not have its south edge south of its north edge');
}

/** Tiles overhang the date line and the poles by half a cell. */
export function isOnEarth({ west, south, east, north }: Box): boolean {
  return Math.max(Math.abs(west), Math.abs(east)) <= 181 && Math.max(Math.abs(south), Math.abs(north)) <= 91;
}

/** In the form that `--bbox` takes. */
export function describeBox({ west, south, east, north }: Box): string {
  return [west, south, east, north].map((degrees) => Number(degrees.toFixed(4))).join(',');
}

export function overlapOf(a: Box, b: Box): Box | undefined {
  const west = Math.max(a.west, b.west);
  const south = Math.max(a.south, b.south);
  const east = Math.min(a.east, b.east);
  const north = Math.min(a.north, b.north);
  return west < east && south < north ? { west, south, east, north } : undefined;
}

export function holds(box: Box, x: number, y: number): boolean {
  return x >= box.west && x <= box.east && y >= box.south && y <= box.north;
}

const DEGREE_M = 111_250;

/** Good to half a percent, at any size. */
export function sizeInMetres({ west, south, east, north }: Box): [width: number, height: number] {
  return [(east - west) * DEGREE_M * Math.cos(((south + north) * Math.PI) / 360), (north - south) * DEGREE_M];
}

export function grownByMetres({ west, south, east, north }: Box, metres: number): Box {
  const up = metres / DEGREE_M;
  const across = up / Math.cos(((south + north) * Math.PI) / 360);
  return { west: west - across, south: south - up, east: east + across, north: north + up };
}
