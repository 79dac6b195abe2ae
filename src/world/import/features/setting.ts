import type { Structure } from '../../format/features.ts';
import type { HeightGrid } from '../../format/land.ts';
import { FLOOR_RISE_M } from '../../ground/fine-detail.ts';
import { heightAt } from '../terrain/grid.ts';
import type { TaggedArea } from './covers.ts';
import { valueAt, type SegmentIndex } from './segment-index.ts';
import { QUAY_M, type Way } from './ways.ts';

/** The land that structures are put on. */
export interface Setting {
  grid: HeightGrid;
  seaLevel: number | null;
  covers: TaggedArea[];
  /** The roads and paths on the ground. */
  streets: SegmentIndex<Way>;
}

export type LooseStructure = Omit<Structure, 'id'>;

const KERB_M = 4;

/** A door on a street opens at the street's level. */
export function floorAt({ grid, seaLevel, streets }: Setting, x: number, y: number): number {
  const street = streets.nearest(x, y, 2 * KERB_M);
  const isOnStreet = street && street.distance < street.line.width / 2 + KERB_M;
  const ground = isOnStreet ? valueAt(street.line.heights, street) : heightAt(grid, x, y);
  return Math.max(ground, (seaLevel ?? -Infinity) + QUAY_M) + FLOOR_RISE_M;
}
