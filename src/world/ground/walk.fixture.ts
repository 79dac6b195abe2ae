import { Random } from '../../kit/sim/random.ts';
import { STRUCTURE_KINDS, type Line, type LineKind, type Structure } from '../format/features.ts';
import { testTiles } from '../format/land.fixture.ts';
import { Ground } from './ground.ts';
import { Solids } from './solids.ts';
import { usualStructure } from './structures/footprint.ts';
import { footingAt, newWalker, STEP_SECONDS, walk, type WalkCommand, type Walker } from './walk.ts';

export const NORTH = 0;
export const EAST = Math.PI / 2;
export const RUN_CAP = 1.7;

export const square = (west: number, south: number, east: number, north: number) => [
  [west, south, east, south, east, north, west, north],
];

export const line = (kind: LineKind, points: number[], rest: Partial<Line> = {}): Line => ({
  id: points[0],
  kind,
  points,
  width: 1,
  ...rest,
});

/** Meadow all over, unless `areas` paints on it. */
export function testSolids({
  areas = [],
  ...land
}: NonNullable<Parameters<typeof testTiles>[0]> = {}): Solids {
  const meadow = { cover: 'meadow', rings: square(-50, -50, 5000, 5000) } as const;
  return new Solids(new Ground(testTiles({ ...land, areas: [meadow, ...areas] })));
}

export const walkerAt = (solids: Solids, x: number, y: number) => newWalker(x, y, footingAt(solids, x, y), 0);

export const command = (given: Partial<WalkCommand> = {}): WalkCommand => ({
  heading: NORTH,
  pitch: 0,
  forward: 0,
  right: 0,
  run: false,
  jump: false,
  stance: 'stand',
  ...given,
});

/** Holds one command for a time, and returns the walker after each step. */
export function hold(walker: Walker, solids: Solids, seconds: number, given: Partial<WalkCommand>): Walker[] {
  return Array.from({ length: Math.round(seconds / STEP_SECONDS) }, () => {
    walk(walker, command(given), solids, RUN_CAP);
    return { ...walker };
  });
}

/** Walks straight at a point, at its height if one is given, and says whether it got there. */
export function walkTo(walker: Walker, solids: Solids, [x, y, z]: number[], seconds: number, run = false) {
  for (let step = 0; step < seconds / STEP_SECONDS; step++) {
    const left = Math.hypot(x - walker.x, y - walker.y);
    if (left < 0.2 && walker.medium === 'ground' && !(Math.abs(z - walker.z) > 0.5)) return true;
    const heading = Math.atan2(x - walker.x, y - walker.y);
    walk(walker, command({ heading, forward: 1, run }), solids, RUN_CAP);
  }
  return false;
}

/** Rolling, in places sheer, with a shore, a lake, a wood, walls, a bridge and one structure of every kind. */
export function clutteredSolids(seed: number): Solids {
  const random = new Random(seed);
  const height = (x: number, y: number) =>
    Math.min(0.12 * (y - 40), 14 + 3 * Math.sin(x / 23 + seed) * Math.cos(y / 31)) +
    Math.min(14, Math.max(0, 1.5 * (x - 440)));
  const anywhere = () => ({ x: random.between(20, 500), y: random.between(20, 500) });
  const structures = random.shuffled(STRUCTURE_KINDS).map((kind, id) => {
    const x = 40 + 58 * (id % 7);
    const y = 170 + (330 * Math.floor(id / 7)) / Math.ceil(STRUCTURE_KINDS.length / 7);
    return usualStructure(kind, { id, x, y, z: height(x, y), angle: random.between(0, 7) });
  });
  const lines = Array.from({ length: 45 }, () => {
    const { x, y } = anywhere();
    const bends = [0, 1, 2].flatMap(() => [x + random.between(-15, 15), y + random.between(-15, 15)]);
    return line(random.pick(['wall', 'fence', 'hedge', 'cliff', 'stream', 'path']), bends);
  });
  const deck = { span: 'bridge', width: 4, heights: [height(200, 85), 10.5, height(206, 135)] } as const;
  return testSolids({
    widthM: 512,
    heightM: 512,
    height,
    structures,
    lines: [...lines, line('track', [200, 85, 200, 110, 206, 135], { ...deck, heights: [...deck.heights] })],
    spots: Array.from({ length: 150 }, () => ({
      kind: 'boulder',
      ...anywhere(),
      size: random.between(0.4, 4),
    })),
    areas: [
      { cover: 'light-green', rings: square(300, 60, 420, 150) },
      { cover: 'water', rings: square(150, 95, 250, 125) },
    ],
  });
}

/** Structures and scenery attract most of a test's attention, since open ground holds no surprises. */
export function busyPlace(solids: Solids, random: Random, structures: Structure[]): [x: number, y: number] {
  const { widthM, heightM } = solids.ground.header;
  if (random.chance(0.4)) return [random.between(1, widthM - 1), random.between(1, heightM - 1)];
  const { x, y, width } = random.pick(structures);
  return [x + random.between(-1, 1) * (width / 2 + 2), y + random.between(-1, 1) * (width / 2 + 2)];
}

export const allStructures = ({ ground }: Solids): Structure[] =>
  ground.structuresIn({ west: 0, south: 0, east: ground.header.widthM, north: ground.header.heightM });
