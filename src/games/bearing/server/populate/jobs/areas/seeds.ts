/** Where each Guide's areas start from: round about the Guide like petals, on land that has things to find. */
import { distance } from '../../../../../../kit/sim/exact-math.ts';
import { Buckets } from '../../../../../../world/generate/buckets.ts';
import type { Point } from '../../../../../../world/generate/polyline.ts';
import type { Regions } from '../regions.ts';
import type { Board } from './board.ts';
import type { Scale } from './scale.ts';

export interface Circle extends Point {
  radiusM: number;
}

export interface Seed extends Circle {
  guide: number;
}

/** A Guide, with the region that they can walk in. */
export interface Post extends Point {
  id: number;
  region: number;
}

/** The farthest that a seed lies from its Guide. */
export const FARTHEST_M = 900;
/** As shares of two areas' radii: how far apart they would like to be, and how near they may come. */
const ROOMY = 0.92;
const CRAMPED = [0.6, 0.35, 0.2];
/** What each fault costs, against a metre of the walk from the Guide. */
const COSTS = { overlap: 2.2, water: 2.5, poverty: 1.6, trespass: 0.8 };

interface Option extends Seed {
  cost: number;
}

/** Guides take turns, so that none gets all the best land. */
export function sowSeeds(
  board: Board,
  regions: Regions,
  posts: Post[],
  scale: Scale,
  tutorial: { circle: Circle; covers(at: Point): boolean },
): Seed[] {
  const seeds: Seed[] = [];
  const circles = new Buckets<Circle>(FARTHEST_M);
  circles.add(tutorial.circle, tutorial.circle.x, tutorial.circle.y);
  const options = posts.map((post) =>
    optionsOf(board, regions, post, posts, scale).filter((it) => !tutorial.covers(it)),
  );
  for (let round = 0; round < scale.jobsAGuide; round++) {
    for (const post of posts) {
      const near = circles.around(post.x, post.y, FARTHEST_M + 2 * scale.mostRadiusM);
      let seed: Seed | undefined;
      for (const cramped of round < 2 ? CRAMPED : CRAMPED.slice(0, 2))
        seed ??= cheapest(options[post.id], near, cramped);
      if (!seed) continue;
      seeds.push(seed);
      circles.add(seed, seed.x, seed.y);
    }
  }
  return seeds;
}

function cheapest(options: Option[], circles: Circle[], cramped: number): Option | undefined {
  let [best, least] = [undefined as Option | undefined, Infinity];
  for (const option of options) {
    if (option.cost >= least) break;
    let { cost } = option;
    for (const circle of circles) {
      const [apartM, bothM] = [distance(option, circle), option.radiusM + circle.radiusM];
      cost += apartM < cramped * bothM ? Infinity : COSTS.overlap * Math.max(0, ROOMY * bothM - apartM);
    }
    if (cost < least) [best, least] = [option, cost];
  }
  return best;
}

function optionsOf(board: Board, regions: Regions, post: Post, posts: Post[], scale: Scale): Option[] {
  const { leastRadiusM, mostRadiusM, enoughPlaces, cellM } = scale;
  const rivals = posts.filter((other) => distance(other, post) < 2 * FARTHEST_M);
  const stepM = 4 * cellM;
  const reach = Math.floor(Math.min(FARTHEST_M, 8 * mostRadiusM) / stepM);
  const [column, row] = [Math.round(post.x / stepM), Math.round(post.y / stepM)];
  const options: Option[] = [];
  for (let y = (row - reach) * stepM; y <= (row + reach) * stepM; y += stepM) {
    for (let x = (column - reach) * stepM; x <= (column + reach) * stepM; x += stepM) {
      const at = { x, y };
      const walkM = distance(post, at);
      if (walkM > FARTHEST_M || regions.at(x, y) !== post.region) continue;
      let radiusM = leastRadiusM;
      while (radiusM < mostRadiusM && board.around(at, radiusM).places < enoughPlaces)
        radiusM = Math.min(mostRadiusM, 1.2 * radiusM);
      const { dryShare, places } = board.around(at, radiusM);
      const nearestM = rivals.reduce((least, rival) => Math.min(least, distance(rival, at)), walkM);
      const cost =
        Math.abs(walkM - 0.8 * radiusM) +
        radiusM * (COSTS.water * (1 - dryShare) + COSTS.poverty * Math.max(0, 1 - places / enoughPlaces)) +
        COSTS.trespass * (walkM - nearestM);
      options.push({ x, y, radiusM, guide: post.id, cost });
    }
  }
  return options.sort((a, b) => a.cost - b.cost);
}
