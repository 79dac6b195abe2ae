/** Places where something might be built, and how to choose among them. */
import { distance } from '../../kit/sim/exact-math.ts';
import { Random } from '../../kit/sim/random.ts';
import type { Point } from './polyline.ts';
import type { Terrain } from './terrain/terrain.ts';

/** A point, with the terrain's measures there. */
export interface Site extends Point {
  height: number;
  /** Height as a share of the island's. */
  altitude: number;
  slope: number;
  steepness: number;
  relief: number;
  exposure: number;
  toSea: number;
  toStream: number;
  mainland: boolean;
  /** From 0 to 1, for a choice that has no better reason. */
  whim: number;
}

/** How well a site suits a purpose. At 0 or less it does not. */
export type Suitability = (site: Site) => number;

export function siteAt(terrain: Terrain, x: number, y: number, whim: number): Site {
  const cell = terrain.plan.cellAt(x, y);
  const height = terrain.plan.values[cell];
  return {
    x,
    y,
    height,
    altitude: height / terrain.topM,
    slope: terrain.slope.values[cell],
    steepness: terrain.steepness.values[cell],
    relief: terrain.relief.values[cell],
    exposure: terrain.exposure.at(x, y),
    toSea: terrain.toSea.values[cell],
    toStream: terrain.toStream.values[cell],
    mainland: terrain.mainland[cell] === 1,
    whim,
  };
}

/** Sites spread evenly over the mainland, off the salt and the sand. */
export function surveySites(terrain: Terrain): Site[] {
  const { sizeM, plan, mainland, salt, beach } = terrain;
  const random = new Random(terrain.seed, 'sites');
  const stepM = Math.min(64, sizeM / 80);
  const sites: Site[] = [];
  for (let south = 0; south < sizeM; south += stepM) {
    for (let west = 0; west < sizeM; west += stepM) {
      const [x, y] = [west + random.between(0, stepM), south + random.between(0, stepM)];
      const cell = plan.cellAt(x, y);
      if (!mainland[cell] || salt.values[cell] > -0.1 || beach.values[cell] > 0) continue;
      sites.push(siteAt(terrain, x, y, random.next()));
    }
  }
  return sites;
}

/** The sites that suit, best first. */
export function rankSites(sites: Site[], suits: Suitability): Site[] {
  const scored: { site: Site; score: number }[] = [];
  for (const site of sites) {
    const score = suits(site);
    if (score > 0) scored.push({ site, score });
  }
  return scored.sort((a, b) => b.score - a.score).map(({ site }) => site);
}

export function isApart(point: Point, others: Point[], gap: number): boolean {
  return others.every((other) => distance(point, other) >= gap);
}

/** The first `count` points that keep `gap` from each other and are `free`. */
export function spreadOut<T extends Point>(
  ranked: T[],
  count: number,
  gap: number,
  free: (point: T) => boolean = () => true,
): T[] {
  const chosen: T[] = [];
  for (const point of ranked) {
    if (chosen.length >= count) break;
    if (isApart(point, chosen, gap) && free(point)) chosen.push(point);
  }
  return chosen;
}

/** The top of the hill that a point is on. */
export function summitAbove({ plan }: Terrain, from: Point): Point {
  let top = plan.cellAt(from.x, from.y);
  for (let start = -1; start !== top;) {
    start = top;
    plan.eachNear(plan.x(start), plan.y(start), 40, (cell) => {
      if (plan.values[cell] > plan.values[top]) top = cell;
    });
  }
  return { x: plan.x(top), y: plan.y(top) };
}
