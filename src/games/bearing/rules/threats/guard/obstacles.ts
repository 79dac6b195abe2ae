/** What a Guard must go round, as rings for a router. */
import { growObstacles } from '../../../../../kit/nav/index.ts';
import { cos, distance, sin } from '../../../../../kit/sim/exact-math.ts';
import type { Box, Points, Structure } from '../../../../../world/format/features.ts';
import {
  boxAround,
  boxesTouch,
  boxOf,
  distanceToRings,
  insideRings,
} from '../../../../../world/format/plane.ts';
import { owns } from '../../../../../world/format/tile.ts';
import type { Collider } from '../../../../../world/ground/collider.ts';
import { paintCover } from '../../../../../world/ground/cover-raster.ts';
import type { Ground } from '../../../../../world/ground/ground.ts';
import { boulderRadius, trunkRadius } from '../../../../../world/ground/obstacles.ts';
import type { Solids } from '../../../../../world/ground/solids.ts';
import { pointBy } from '../../../../../world/ground/structures/footprint.ts';
import { treesIn } from '../../../../../world/ground/trees.ts';

export type Ring = [number, number][];
/** Square corners keep the router small, and a Guard is none the worse for them. */
export const SQUARE = { sides: 4 };
/** Steps, kerbs and boulders lower than this are floated over. */
const LOW_M = 1;
const BUCKET_M = 8;

/** A trunk or a boulder. */
export interface Post {
  x: number;
  y: number;
  radius: number;
}

export const ringOf = (points: Points): Ring =>
  Array.from({ length: points.length / 2 }, (_, i) => [points[2 * i], points[2 * i + 1]]);

const cornersOf = ({ west, south, east, north }: Box): Points => [
  west,
  south,
  east,
  south,
  east,
  north,
  west,
  north,
];

export const squareOf = ({ x, y, radius }: Post, grownBy = 0): Ring =>
  ringOf(cornersOf(boxAround(x, y, radius + grownBy)));

/** A structure's plan, with its porches, balconies and eaves. */
export function planOf(solids: Solids, structure: Structure): Points[] {
  const { x, y, z, angle, outline } = structure;
  const plans = solids
    .of(structure)
    .colliders.filter(({ highest }) => highest > z + LOW_M)
    .map(planOfCollider);
  if (outline) {
    const sticksOut = (plan: Points) =>
      ringOf(plan).some(
        ([px, py]) => !insideRings([outline[0]], px, py) && distanceToRings([outline[0]], px, py) > 0.1,
      );
    return [outline[0], ...plans.filter(sticksOut)];
  }
  if (plans.length === 0) return [];
  const [across, along] = [cos(angle), sin(angle)];
  const turned = plans.flatMap((plan) =>
    ringOf(plan).flatMap(([px, py]) => [
      (px - x) * across - (py - y) * along,
      (px - x) * along + (py - y) * across,
    ]),
  );
  return [ringOf(cornersOf(boxOf(turned))).flatMap(([right, ahead]) => pointBy(structure, right, ahead))];
}

function planOfCollider(collider: Collider): Points {
  const { x, y, rings } = collider;
  return rings.length === 0 ? cornersOf(collider) : rings[0].map((value, i) => value + (i % 2 ? y : x));
}

/** Those on the patch at a point. */
export function postsOn(ground: Ground, x: number, y: number): Post[] {
  const { tile, box, lattice } = ground.patchPlanAt(x, y)!;
  const trunks = treesIn(ground.header, tile, paintCover(tile, lattice), box).map(({ x, y, height }) => ({
    x,
    y,
    radius: trunkRadius(height),
  }));
  const boulders = tile.spots
    .filter(({ kind, x, y, size }) => kind === 'boulder' && size > 2 * LOW_M && owns({ box }, x, y))
    .map(({ x, y, size }) => ({ x, y, radius: boulderRadius(size) }));
  return [...trunks, ...boulders];
}

/** How far from its middle a post's grown square reaches. */
const reachOf = (post: Post, radiusM: number) => 1.45 * (post.radius + radiusM);

/** Groups whose grown squares may touch. Most are of one post. */
export function clumpsOf(posts: Post[], radiusM: number): Post[][] {
  const buckets = new Map<number, Post[]>();
  const eachBucket = (post: Post, visit: (bucket: Post[]) => void) => {
    const { west, south, east, north } = boxAround(post.x, post.y, reachOf(post, radiusM));
    for (let row = Math.floor(south / BUCKET_M); row * BUCKET_M <= north; row++) {
      for (let column = Math.floor(west / BUCKET_M); column * BUCKET_M <= east; column++) {
        const key = row * 0x10000 + column;
        if (!buckets.has(key)) buckets.set(key, []);
        visit(buckets.get(key)!);
      }
    }
  };
  for (const post of posts) eachBucket(post, (bucket) => bucket.push(post));
  const left = new Set(posts);
  const clumps: Post[][] = [];
  for (const first of left) {
    const clump = [first];
    left.delete(first);
    for (const post of clump) {
      const touches = (other: Post) =>
        distance(post, other) < reachOf(post, radiusM) + reachOf(other, radiusM);
      eachBucket(post, (bucket) => {
        for (const other of bucket) if (touches(other) && left.delete(other)) clump.push(other);
      });
    }
    clumps.push(clump);
  }
  return clumps;
}

/** Whether a clump, once grown, is certain to touch none of some rings once they are grown. */
export function standsFree(clump: Post[], rings: { points: Points; box: Box }[], radiusM: number): boolean {
  return clump.every((post) => {
    const gapM = reachOf(post, radiusM) + 1.5 * radiusM;
    const around = boxAround(post.x, post.y, gapM);
    return rings.every(
      ({ points, box }) => !boxesTouch(box, around) || distanceToRings([points], post.x, post.y) > gapM,
    );
  });
}

export function grownClump(clump: Post[], radiusM: number): Ring[] {
  if (clump.length === 1) return [squareOf(clump[0], radiusM)];
  const spanM = Math.max(...clump.map((post) => distance(post, clump[0]) + post.radius));
  const outline = squareOf({ ...clump[0], radius: spanM }, 8 * radiusM + spanM);
  return growObstacles({ outline, holes: clump.map((post) => squareOf(post)) }, radiusM, SQUARE).holes;
}
