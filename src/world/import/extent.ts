/** Settles which piece of the Earth a land is, and how finely its heights are kept. */
import { InputError } from '../../kit/input-error.ts';
import type { Box } from '../format/features.ts';
import { boxOf } from '../format/plane.ts';
import { describeBox, holds, overlapOf, sizeInMetres } from './degrees.ts';
import type { Dem } from './elevation/dem.ts';
import type { GridShape } from './elevation/resample.ts';
import type { Extract } from './osm/extract.ts';
import { kilometres, type Tally } from './report.ts';

export const LONGEST_SIDE_M = 64_000;
const MOST_WAYS = 400_000;
const SHORTEST_SIDE_M = 20;
/** Sizes in degrees are only known roughly, and a box typed to be at the limit should pass. */
const SLACK = 1.01;
const CUT_WORTH_A_NOTE = 0.98;

export function checkSize(
  what: string,
  [widthM, heightM]: [number, number],
  remedy = 'Choose a part with --bbox=W,S,E,N.',
): void {
  if (Math.max(widthM, heightM) > LONGEST_SIDE_M * SLACK) {
    throw new InputError(
      `${what} is ${kilometres(widthM)} by ${kilometres(heightM)} km, and the limit is ${LONGEST_SIDE_M / 1000} km a side. ${remedy}`,
    );
  }
  if (Math.min(widthM, heightM) < SHORTEST_SIDE_M) {
    throw new InputError(
      `${what} is only ${Math.round(widthM)} by ${Math.round(heightM)} m, and a land needs ${SHORTEST_SIDE_M} m a side.`,
    );
  }
}

export function spreadOf(boxes: Box[]): Box {
  return boxOf(boxes.flatMap(({ west, south, east, north }) => [west, south, east, north]));
}

/** The part of a box that has elevation. */
export function coveredPart(what: string, box: Box, dems: Dem[], tally: Tally): Box {
  const parts = dems.flatMap((dem) => overlapOf(box, dem.box) ?? []);
  const covered = spreadOf(parts);
  const size = (of: Box) => sizeInMetres(of).reduce((width, height) => width * height);
  // Tiles overhang their degree by half a cell, which is no overlap to speak of.
  const isSliver = (axis: number) =>
    sizeInMetres(covered)[axis] < Math.min(dems[0].cellM, sizeInMetres(box)[axis] / 2);
  if (parts.length === 0 || isSliver(0) || isSliver(1)) {
    const turned = { west: box.south, south: box.west, east: box.north, north: box.east };
    const hint = dems.some((dem) => overlapOf(turned, dem.box)) ? ' Are latitude and longitude swapped?' : '';
    throw new InputError(
      `${what} (${describeBox(box)}) and the elevation (${describeBox(spreadOf(dems.map((dem) => dem.box)))}) do not overlap.${hint}`,
    );
  }
  if (size(covered) < CUT_WORTH_A_NOTE * size(box)) {
    tally.note(
      `${what} (${describeBox(box)}) is only partly covered by the elevation, so the land was cut to ${describeBox(covered)}. Add the next tile with another --dem for the rest.`,
    );
  }
  return covered;
}

/** Streets and houses want fine cells even on a coarse model. Bare ground needs no finer than its model. */
export function gridShape(widthM: number, heightM: number, modelCellM: number, isMapped: boolean): GridShape {
  const km2 = (widthM * heightM) / 1e6;
  const isFine = km2 <= 40 && (isMapped || modelCellM < 16);
  const isCoarse = km2 > 1000 || (km2 > 250 && modelCellM > 48 && !isMapped);
  const cellM = isFine ? 4 : isCoarse ? 16 : 8;
  return { columns: Math.ceil(widthM / cellM) + 1, rows: Math.ceil(heightM / cellM) + 1, cellM };
}

/** Memory grows with what is mapped, and a large city can hold too much well within the longest side. */
export function checkCrowding(extract: Extract, degrees: Box): void {
  if (extract.ways.size <= MOST_WAYS) return;
  let count = 0;
  for (const { refs, tags } of extract.ways.values()) {
    const [lon, lat] = tags ? extract.degreesOf(refs.slice(0, 1)) : [];
    if (holds(degrees, lon, lat)) count++;
  }
  if (count > MOST_WAYS) {
    throw new InputError(
      `The area has ${count} buildings, roads and other ways, and the limit is ${MOST_WAYS}. Choose a part with --bbox=W,S,E,N.`,
    );
  }
}
