import type { Line, LineKind } from '../format/features.ts';
import { testTiles } from '../format/land.fixture.ts';
import { Ground } from './ground.ts';
import { Solids } from './solids.ts';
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
