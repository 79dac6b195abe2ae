import type { Random } from '../../../kit/sim/random.ts';
import type { Points, Structure, StructureKind } from '../../format/features.ts';
import { ringArea } from '../../format/plane.ts';
import { testSolids, walkerAt, walkTo } from '../walk.fixture.ts';
import { blueprintOf, type Climate } from './blueprint.ts';
import { pointBy, usualStructure } from './footprint.ts';
import { cornersOf, mitre } from './rings.ts';
import { isBody, planeHeight, type Point3, type Shape } from './shapes.ts';

export const CLIMATES = ['mediterranean', 'temperate'] as const;
const PLACE = { x: 256, y: 256, z: 10 };

/** Any id and angle, with each of its sizes scaled by `scale`, or apart within the range that kinds allow. */
export function anyStructure(kind: StructureKind, random: Random, scale?: number): Structure {
  const usual = usualStructure(kind, { ...PLACE, id: random.below(1e6), angle: random.between(0, 6.28) });
  const sized = (size: number) => size * (scale ?? random.between(0.7, 1.5));
  return { ...usual, width: sized(usual.width), depth: sized(usual.depth), height: sized(usual.height) };
}

/** Each fills about a square from -1 to 1. */
const PLANS: ((random: Random) => Points[])[] = [
  () => [[-1, -0.7, 1, -0.7, 1, 0.7, -1, 0.7]],
  () => [[-1, -1, 1, -1, 1, 0, 0.1, 0, 0.1, 1, -1, 1]],
  () => [[-1, -1, 1, -1, 1, 1, 0.3, 1, 0.3, -0.2, -0.3, -0.2, -0.3, 0.8, -1, 0.8]],
  () => [
    [-1, -1, -1, 1, 1, 1, 1, -1],
    [-0.3, -0.3, 0.3, -0.3, 0.3, 0.3, -0.3, 0.3],
  ],
  () => [[-1, -1, 1, -0.8, 0, 1]],
  () => [star(60, () => 1)],
  (random) => [star(5 + random.below(12), () => random.between(0.6, 1))],
];

export function star(corners: number, radius: () => number): Points {
  return Array.from({ length: corners }, (_, i) => {
    const [angle, out] = [(2 * Math.PI * i) / corners, radius()];
    return [out * Math.cos(angle), out * Math.sin(angle)];
  }).flat();
}

export function onOutline(
  kind: StructureKind,
  random: Random,
  across: number,
  height: number,
  plan = random.pick(PLANS)(random),
): Structure {
  const structure = { ...anyStructure(kind, random), width: across, depth: across, height };
  const outline = plan.map((ring) =>
    ring.flatMap((x, i) => (i % 2 ? [] : pointBy(structure, (x * across) / 2, (ring[i + 1] * across) / 2))),
  );
  const [ring] = outline;
  const from = 2 * random.below(ring.length / 2);
  const middle = (axis: number) => (ring[from + axis] + ring[(from + 2 + axis) % ring.length]) / 2;
  return { ...structure, outline, door: [middle(0), middle(1)] };
}

/** Walks a structure's route with the real controller. Says where that failed, or nothing if it did not. */
export function routeFault(structure: Structure, climate: Climate): string | undefined {
  const solids = testSolids({ widthM: 512, heightM: 512, climate, structures: [structure] });
  const [stored] = solids.ground.structuresIn({ west: 0, south: 0, east: 512, north: 512 });
  const route = blueprintOf(stored, climate).route.map(([x, y, z]) => [
    stored.x + x,
    stored.y + y,
    stored.z + z,
  ]);
  if (route.length === 0) return undefined;
  const walker = walkerAt(solids, route[0][0], route[0][1]);
  for (const [i, place] of route.entries()) {
    const seconds =
      4 + Math.hypot(place[0] - walker.x, place[1] - walker.y) + 2 * Math.abs(place[2] - walker.z);
    if (walkTo(walker, solids, place, seconds)) continue;
    const short = [place[0] - walker.x, place[1] - walker.y, place[2] - walker.z].map((gap) =>
      gap.toFixed(2),
    );
    const size = [stored.width, stored.depth, stored.height].map((metres) => metres.toFixed(1)).join(' x ');
    return `${stored.kind} ${stored.id} (${size}, ${climate}): ${short.join(', ')} short of place ${i} of ${route.length}`;
  }
  return undefined;
}

export function cornersOfShape(shape: Shape): Point3[] {
  switch (shape.type) {
    case 'prism':
      return cornersOf(shape.ring).flatMap(([x, y]) =>
        [shape.bottom, shape.top].map((plane): Point3 => [x, y, planeHeight(plane, x, y)]),
      );
    case 'slab':
      return cornersOf(shape.rings[0]).flatMap(([x, y]) =>
        [shape.bottom, shape.top].map((z): Point3 => [x, y, z]),
      );
    case 'round':
      return [
        [shape.x + shape.bottomRadius, shape.y, shape.bottom],
        [shape.x + shape.topRadius, shape.y, shape.top],
      ];
    case 'lathe':
      return cornersOf(shape.profile).map(([radius, z]) => [shape.x + radius, shape.y, z]);
    case 'beam':
      return [shape.from, shape.to];
    case 'panel':
      return shape.corners;
  }
}

/** Says which of the promises of its type a shape breaks, if any. */
export function shapeFault(shape: Shape): string | undefined {
  const corners = cornersOfShape(shape);
  const fault = (what: string) => `${what}: ${JSON.stringify(shape)}`;
  if (!corners.flat().every(Number.isFinite)) return fault('not finite');
  if (shape.spin && shape.role !== 'trim') return fault('a body that spins');
  if (!isBody(shape)) return undefined;
  if (corners.some(([, , z], i) => i % 2 && z < corners[i - 1][2] - 1e-6)) return fault('upside down');
  if (shape.type === 'slab' && shape.rings.some((ring, i) => ringArea(ring) > 0 !== (i === 0)))
    return fault('wound wrongly');
  if (shape.type !== 'prism') return undefined;
  const convex = cornersOf(shape.ring).every((_, i) => mitre(shape.ring, i) > -1e-3);
  return convex && ringArea(shape.ring) > 0 ? undefined : fault('not convex and anticlockwise');
}
