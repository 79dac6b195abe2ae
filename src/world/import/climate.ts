import type { Box } from '../format/features.ts';
import type { HeightGrid, Land } from '../format/land.ts';
import { holds } from './degrees.ts';

const box = (west: number, south: number, east: number, north: number): Box => ({ west, south, east, north });

/** Rough boxes round the lands with dry summers that lie beyond the warm belt. */
const DRY_SUMMERS = [
  box(-10, 30, 3.5, 42.3), // Iberia, but for its green north
  box(2, 30, 12, 44.45), // Languedoc, Provence, Liguria and Tuscany
  box(12, 30, 16, 45.2), // Italy and Istria
  box(16, 30, 19.5, 43.7), // Dalmatia
  box(19.5, 30, 62, 41.2), // Greece, Anatolia and the Levant
  box(-124, 30, -103, 40), // California and the south-west
  box(-74, -37, -68, -30), // central Chile
  box(17, -35, 27, -30), // the Cape
  box(114, -37, 146, -30), // southern Australia
];
const WARM_BELT_DEGREES = 30;
const COOL_ABOVE_M = 1400;
const SAMPLES = 1000;

/** The nearer of the two climates that a land can have. */
export function climateAt(lon: number, lat: number, { values }: HeightGrid): Land['climate'] {
  let sum = 0;
  for (let i = 0; i < SAMPLES; i++) sum += values[Math.floor((i * values.length) / SAMPLES)];
  if (Math.abs(lat) < WARM_BELT_DEGREES) return 'mediterranean';
  return sum / SAMPLES < COOL_ABOVE_M && DRY_SUMMERS.some((dry) => holds(dry, lon, lat))
    ? 'mediterranean'
    : 'temperate';
}
