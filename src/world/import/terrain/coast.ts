/** Makes the heights agree with the shore: the sea bed below sea level, and all land above it. */
import { lerp, smoothstep } from '../../../kit/sim/exact-math.ts';
import type { Points } from '../../format/features.ts';
import type { HeightGrid } from '../../format/land.ts';
import { closedLine } from '../../ground/lattice.ts';
import type { Elevation } from '../elevation/elevation.ts';
import { isClosed, type Chain } from '../osm/chains.ts';
import { cellsApart, eachNear, edgeSamples, flooded, nearestSeeds, samplesInside } from './grid.ts';

export const SEA_LEVEL = 0;
/** The ground falls through sea level at this slope, the same on both sides, so that it does so on the line. */
const SHORE_SLOPE = 0.4;
const LOWEST_LAND_M = 1.2;
const QUAY = { heightM: 2, widthM: 10 };
const BANK_SLOPE = 0.8;
const CLIFF_SLOPE = 3;
/** From a shore this high in the model that may be only smear and roofs, to one that is surely a cliff. */
const SEA_CLIFF_M = [12, 35];
const SEA_BED = { nearM: 2.5, slope: 0.04, deepestM: 25 };
/** A model with cells finer than this shows real quays and sea cliffs, where a coarser one smears them. */
const SHARP_DETAIL_M = 12;
const EXACT_CELLS = 2.5;
const UNSURE_BEYOND_M = 100;
const PLAINLY_LAND_M = 6;

export interface Shore {
  /** 1 for each sample that is sea. */
  wet: Uint8Array;
  /** For samples close to a mapped shore, how close; otherwise Infinity. */
  exact?: Float32Array;
}

/** Coastlines have the land on their left. `quays` are piers and breakwaters mapped as areas. */
export function mappedShore(
  { grid, detailM, wet: shownWet }: Elevation,
  coastlines: Chain[],
  quays: Points[][],
): Shore | undefined {
  const { values, cellM } = grid;
  const reach = EXACT_CELLS * cellM;
  const exact = new Float32Array(values.length).fill(Infinity);
  const [LAND, SEA, PAST_END] = [1, 2, 3];
  const sides = new Uint8Array(values.length);
  for (const chain of coastlines) {
    eachNear(grid, chain.points, reach, (sample, distance, at) => {
      if (distance >= exact[sample]) return;
      exact[sample] = distance;
      const isLoose =
        !isClosed(chain) && !Number.isNaN(chain.nodes[at]) && (at === 0 || at === chain.nodes.length - 1);
      sides[sample] = isLoose ? PAST_END : isOnLeft(chain, at, grid, sample) ? LAND : SEA;
    });
  }
  if (!sides.includes(SEA)) return undefined;

  const nearest = nearestSeeds(grid, sides);
  const wet = new Uint8Array(values.length);
  const away = (sample: number) => cellsApart(grid, sample, nearest[sample]) * cellM;
  const isFar = (sample: number) => away(sample) > UNSURE_BEYOND_M + 2 * detailM;
  // Far from a coastline that the extract has cut short, the model knows better.
  const unmappedSea =
    shownWet && sides.includes(PAST_END)
      ? flooded(
          grid,
          edgeSamples(grid).filter(isFar),
          (sample) => shownWet[sample] === 1 && away(sample) > UNSURE_BEYOND_M,
        )
      : undefined;
  const isSea = (sample: number) => {
    const side = sides[nearest[sample]];
    if (side === SEA) return values[sample] < PLAINLY_LAND_M || !isFar(sample);
    if (side === PAST_END) return shownWet ? shownWet[sample] === 1 : values[sample] < LOWEST_LAND_M;
    return unmappedSea?.[sample] === 1;
  };
  for (let sample = 0; sample < wet.length; sample++) if (isSea(sample)) wet[sample] = 1;

  for (const rings of quays) {
    const gaps = new Map<number, number>();
    for (const ring of rings) {
      eachNear(grid, closedLine(ring), reach, (sample, gap) =>
        gaps.set(sample, Math.min(gap, gaps.get(sample) ?? gap)),
      );
    }
    for (const sample of samplesInside(grid, rings)) gaps.set(sample, -(gaps.get(sample) ?? reach));
    // The mole is a little wider than its outline, so that no narrow part of it falls between samples.
    for (const [sample, gap] of gaps) {
      const outside = gap - cellM / 2;
      if (outside < 0) exact[sample] = wet[sample] ? -outside : Math.max(exact[sample], -outside);
      else if (wet[sample]) exact[sample] = Math.min(exact[sample], outside);
      if (outside < 0) wet[sample] = 0;
    }
  }
  return { wet, exact };
}

/** At a corner the sides of both segments count, as either alone can be wrong there. */
function isOnLeft(chain: Chain, at: number, { columns, cellM }: HeightGrid, sample: number): boolean {
  const { points } = chain;
  const last = points.length / 2 - 2;
  const [x, y] = [(sample % columns) * cellM, Math.floor(sample / columns) * cellM];
  const leftOf = (segment: number) => {
    const a =
      2 * (isClosed(chain) ? (segment + last + 1) % (last + 1) : Math.min(Math.max(segment, 0), last));
    const [dx, dy] = [points[a + 2] - points[a], points[a + 3] - points[a + 1]];
    return (dx * (y - points[a + 1]) - dy * (x - points[a])) / (Math.hypot(dx, dy) || 1);
  };
  return leftOf(Math.floor(at)) + leftOf(Math.ceil(at) - 1) >= 0;
}

export function shapeCoast({ grid, detailM }: Elevation, { wet, exact }: Shore): void {
  const { columns, values, cellM } = grid;
  const isEdge = new Uint8Array(wet.length);
  for (let sample = 0; sample < wet.length; sample++) {
    if ((sample + 1) % columns > 0 && wet[sample] !== wet[sample + 1])
      isEdge[sample] = isEdge[sample + 1] = 1;
    if (sample >= columns && wet[sample] !== wet[sample - columns])
      isEdge[sample] = isEdge[sample - columns] = 1;
  }
  const nearest = nearestSeeds(grid, isEdge);
  const isSharp = detailM < SHARP_DETAIL_M;
  for (let sample = 0; sample < values.length; sample++) {
    const rough = nearest[sample] < 0 ? Infinity : (cellsApart(grid, sample, nearest[sample]) + 0.5) * cellM;
    const distance = exact && exact[sample] < Infinity ? exact[sample] : rough;
    const ramp = Math.max(0.05, SHORE_SLOPE * distance);
    if (wet[sample]) {
      const bed = Math.min(SEA_BED.nearM + SEA_BED.slope * distance, SEA_BED.deepestM);
      values[sample] = SEA_LEVEL - Math.min(ramp, Math.max(bed, -values[sample]));
    } else {
      const steepest = isSharp || !exact ? CLIFF_SLOPE * distance : mostBehindQuay(values[sample], distance);
      const lowest = Math.min(ramp, exact ? LOWEST_LAND_M : 0.2);
      values[sample] = SEA_LEVEL + Math.max(lowest, Math.min(values[sample], steepest));
    }
  }
}

/** A low shore gets a level quay with a bank behind it. A high one keeps its height, and falls as a cliff. */
function mostBehindQuay(height: number, distance: number): number {
  const quay = Math.min(SHORE_SLOPE * distance, QUAY.heightM);
  const banked = quay + BANK_SLOPE * Math.max(0, distance - QUAY.widthM);
  const sheer = quay + CLIFF_SLOPE * Math.max(0, distance - QUAY.widthM / 2);
  return lerp(banked, sheer, smoothstep(SEA_CLIFF_M[0], SEA_CLIFF_M[1], height));
}
