/** Gives inland water its surface: level on a lake, and level from bank to bank on a river. */
import { lerp, smoothstep } from '../../../kit/sim/exact-math.ts';
import type { Points } from '../../format/features.ts';
import type { HeightGrid } from '../../format/land.ts';
import { lineLength } from '../../format/plane.ts';
import { closedLine } from '../../ground/lattice.ts';
import type { Elevation } from '../elevation/elevation.ts';
import type { TaggedArea } from '../features/covers.ts';
import { SegmentIndex, valueAt } from '../features/segment-index.ts';
import { tagRules } from '../osm/tags.ts';
import { eachNear, heightsAlong, nearestOn, samplesInside } from './grid.ts';
import type { Course } from './streams.ts';

const flows = tagRules([[true, 'waterway=riverbank water=river|canal|stream|ditch|drain|rapids']]);
/** The ground's smooth surface reads this many cells each way, so the level must hold that far up the bank. */
const RIM_CELLS = 2;
const ABOVE_SEA_M = 0.35;
const WIDEST_RIVER_M = 600;
/** Water of no stated kind is a river if it is long and narrow, and falls this much. */
const RIVER_FALL_M = 12;

/** Returns the waters that are not simply part of the sea. */
export function levelWaters(
  { grid, detailM }: Elevation,
  waters: TaggedArea[],
  courses: Course[],
  sea?: Uint8Array,
): Set<TaggedArea> {
  const inland = new Set<TaggedArea>();
  if (waters.length === 0) return inland;
  const { values, cellM, columns } = grid;
  const rim = RIM_CELLS * cellM;
  const streams = new SegmentIndex(courses);
  // For each sample, the nearest water has the last word.
  const gaps = new Float32Array(values.length).fill(Infinity);
  const shaped = values.slice();
  for (const water of waters) {
    const inside = samplesInside(grid, water.rings);
    const probes = inside.length > 0 ? inside : [nearestOn(grid, water.rings[0][0], water.rings[0][1])];
    if (sea && probes.filter((sample) => sea[sample]).length > probes.length / 2) continue;
    inland.add(water);
    const sorted = surveyed(grid, water.rings, inside);
    const level = sorted[Math.floor(0.4 * sorted.length)];
    const fall = sorted[Math.floor(0.7 * sorted.length)] - sorted[Math.floor(0.1 * sorted.length)];
    const isRiver =
      flows(water.tags) ??
      (!water.tags.water &&
        water.tags.natural === 'water' &&
        fall > RIVER_FALL_M &&
        isNarrow(water.rings, inside.length * cellM * cellM));
    const shape = (sample: number, gap: number, share: number) => {
      if (gap >= gaps[sample] || sea?.[sample]) return;
      gaps[sample] = gap;
      const stream =
        isRiver &&
        streams.nearest((sample % columns) * cellM, Math.floor(sample / columns) * cellM, WIDEST_RIVER_M);
      const surface = stream ? valueAt(stream.line.heights, stream) : isRiver ? values[sample] : level;
      shaped[sample] = lerp(values[sample], sea ? Math.max(surface, ABOVE_SEA_M) : surface, share);
    };
    for (const sample of inside) shape(sample, 0, 1);
    const bank = rim + Math.max(2 * cellM, Math.min(detailM / 2, Math.sqrt(inside.length) * cellM));
    for (const ring of water.rings) {
      eachNear(grid, closedLine(ring), bank, (sample, gap) => shape(sample, gap, smoothstep(bank, rim, gap)));
    }
  }
  values.set(shaped);
  return inland;
}

/** The model's heights over a water, lowest first. One too small to hold samples goes by its shore. */
function surveyed(grid: HeightGrid, rings: Points[], inside: number[]): Float32Array {
  const heights =
    inside.length >= 4 ? inside.map((sample) => grid.values[sample]) : heightsAlong(grid, rings[0]);
  return Float32Array.from(heights).sort();
}

function isNarrow([outer]: Points[], sizeM2: number): boolean {
  return lineLength(outer) ** 2 > 150 * sizeM2;
}
