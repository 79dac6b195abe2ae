import { expect, test } from 'vitest';
import { distance } from '../../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../../kit/sim/random.ts';
import { catalogue } from '../../../../../loader/messages.ts';
import { clutteredSolids, line, testSolids } from '../../../../../world/ground/walk.fixture.ts';
import { describePlace } from './describe.ts';
import { packPlaces, placeAt } from './pool.ts';
import { scoutOf, settle } from './settle.ts';
import { shortestTour } from './tour.ts';

test('the shortest tour is the best of all orders', () => {
  const random = new Random(1);
  const anywhere = () => ({ x: random.between(0, 500), y: random.between(0, 500) });
  const best = (at, home, left) =>
    left.length === 0
      ? distance(at, home)
      : Math.min(...left.map((next, i) => distance(at, next) + best(next, home, left.toSpliced(i, 1))));
  for (let trial = 0; trial < 40; trial++) {
    const [home, places] = [anywhere(), Array.from({ length: trial % 8 }, anywhere)];
    expect(shortestTour(home, places)).toBeCloseTo(best(home, home, places), 6);
  }
});

test('places come back from eight bytes each', () => {
  const places = [
    { x: 20_000, y: 900.5, z: 400, feature: 'a' },
    { x: 18_100.0625, y: 2500, z: -3.25, feature: 'b', side: 'nw', part: 'corner' },
    { x: 21_900, y: 1, z: 1200, feature: 'a', part: 'top' },
  ];
  const pool = packPlaces(places, [], 50);
  expect(pool.bytes.length).toBe(24);
  expect(places.map((_, i) => placeAt(pool, i))).toEqual(places);
});

test('a place steps off a trunk, and is refused in a pen or in the sea', () => {
  const solids = testSolids({
    height: (x) => Math.min(10, 500 - x),
    spots: [{ kind: 'tree', x: 100, y: 100, size: 10 }],
    lines: [line('wall', [200, 200, 204, 200, 204, 204, 200, 204, 200, 200])],
  });
  const at = (x, y) => settle(solids, { x, y, z: 0, feature: 'any' });
  expect(distance(at(100, 100), { x: 100, y: 100 })).toBeCloseTo(0.75);
  expect(at(150, 100)).toEqual({ x: 150, y: 100, z: solids.ground.heightAt(150, 100), feature: 'any' });
  expect([at(202, 202), at(600, 100)]).toEqual([undefined, undefined]);
});

test('a scout settles a place just as the whole ground does', () => {
  const solids = clutteredSolids(1);
  const scout = scoutOf(solids);
  const random = new Random(2);
  expect(scout.ground.patchM).toBeLessThan(solids.ground.patchM / 4);
  for (let trial = 0; trial < 150; trial++) {
    const place = { x: random.between(250, 500), y: random.between(10, 200), z: 0, feature: 'any' };
    expect(settle(scout, place)).toEqual(settle(solids, place));
  }
});

test('a description names the feature, and its side or part', () => {
  const say = catalogue({
    rock: 'Boulder',
    'bearing.side.n': 'north',
    'bearing.part.side': '{feature}, {side} side',
    'bearing.part.top': '{feature}, on top',
  });
  const words = [{}, { side: 'n' }, { part: 'top' }].map((rest) =>
    describePlace(say, { feature: 'rock', ...rest }),
  );
  expect(words).toEqual(['Boulder', 'Boulder, north side', 'Boulder, on top']);
});
