import { CourseSetter } from '../src/games/orienteering/rules/setting/set-course.ts';
import { woodland } from '../src/games/orienteering/rules/setting/woodland.fixture.ts';
import { TerrainRouter } from '../src/kit/nav/index.ts';
import { randomTerrain } from '../src/kit/nav/terrain/reference.fixture.ts';
import { Random } from '../src/kit/sim/random.ts';
import type { Stop } from '../src/world/course/course.ts';
import { RouteFinder } from '../src/world/routes/route-finder.ts';
import { cpuMs } from './cpu-time.ts';
import type { Row } from './row.ts';

const SIDE_M = 8000;

/** A walk of legs from half to one and a half times `legM`, which turns back at the land's edge. */
function ramble(legs: number, legM: number): { stops: Stop[] } {
  const random = new Random(legs);
  const stops: Stop[] = [{ x: SIDE_M / 2, y: SIDE_M / 2, kind: 'start', code: 'S1' }];
  while (stops.length <= legs) {
    const [angle, metres] = [random.between(0, 2 * Math.PI), legM * random.between(0.5, 1.5)];
    const [x, y] = [stops.at(-1)!.x + metres * Math.sin(angle), stops.at(-1)!.y + metres * Math.cos(angle)];
    if (Math.min(x, y) > 50 && Math.max(x, y) < SIDE_M - 50)
      stops.push({ x, y, kind: 'control', code: '31' });
  }
  return { stops };
}

export default async function (): Promise<Row[]> {
  const tiles = woodland(1, SIDE_M);
  const timed = (name: string, budget: number | undefined, work: () => unknown): Row => ({
    name,
    value: cpuMs(work),
    unit: 'ms',
    budget,
  });
  const routed = (legs: number, legM: number, budget: number) =>
    timed(`Routes with alternatives, ${legs} legs of ${legM} m, from cold`, budget, () =>
      new RouteFinder(tiles).legs(ramble(legs, legM)),
    );
  const set = (lengthM: number, budget: number) =>
    timed(`Setting a hard course of ${lengthM / 1000} km, from cold`, budget, () =>
      new CourseSetter(tiles).set({ name: 'Bench', seed: 1, lengthM, difficulty: 'hard' }),
    );
  const crossed = (side: number) => {
    const options = randomTerrain(1, side);
    return timed(`TerrainRouter, set up and across ${side} x ${side} samples`, undefined, () =>
      new TerrainRouter(options).routes([1, 1], [side - 2, side - 9]),
    );
  };
  return [
    routed(20, 350, 1000),
    routed(200, 350, 10_000),
    routed(20, 3500, 10_000),
    set(5000, 1500),
    set(30_000, 9000),
    crossed(200),
    crossed(1000),
  ];
}
