import { expect } from 'vitest';
import { Random } from '../../sim/random.ts';
import { growObstacles, PolygonRouter } from './index.ts';
import { box, latticeMap, untidy } from './maps.fixture.ts';
import { crosses, distance, distanceToSide, isFree, referenceLengths, wallsOf } from './reference.fixture.ts';

const turned =
  (angle, east, north) =>
  ([x, y]) => [
    east + x * Math.cos(angle) - y * Math.sin(angle),
    north + x * Math.sin(angle) + y * Math.cos(angle),
  ];

/** Each keeps straight lines straight, so the reference can decide what is visible on the lattice. */
export const PLACINGS = {
  'as drawn': { place: (point) => point },
  'far from the origin': { place: ([x, y]) => [x + 2 ** 40, y - 2 ** 42] },
  'long and thin': { place: ([x, y]) => [x * 2 ** 17, y / 2 ** 10] },
  'long, thin and slanted': { place: ([x, y]) => [x * 4096 + y, x * 4096 + 2 * y] },
  tiny: { place: ([x, y]) => [x / 2 ** 40, y / 2 ** 40] },
  'turned, with rounding': { place: turned(0.7, 0, 0), error: 1e-12 },
  'turned on a national grid': { place: turned(2.1, 654321.1, 5432109.8), error: 1e-7 },
};

export function expectShortestRoutes(seed, { place, error = 0 }, size = 8) {
  const random = new Random(seed);
  // Rounding decides which side of a wall without thickness a point on it falls.
  const map = latticeMap(random, size, error === 0);
  const places = Array.from({ length: 14 }, () => [0, 1].map(() => random.below(2 * size + 1) / 2));
  const reference = referenceLengths(map, places, (a, b) => distance(place(a), place(b)));
  const [outline, ...holes] = [map.outline, ...map.holes].map((ring) => untidy(random, ring).map(place));
  const walls = wallsOf({ outline, holes });
  for (const prepare of ['labels', 'graph', 'mesh']) {
    const router = new PolygonRouter({ outline, holes, prepare });
    for (const [i, from] of places.map(place).entries()) {
      for (const [j, to] of places.map(place).entries()) {
        const route = router.route(from, to);
        const [found, right] = [route?.length ?? Infinity, reference(i, j)];
        const legs = route?.points.slice(1).map((point, leg) => [route.points[leg], point]) ?? [];
        const walked = legs.reduce((sum, [a, b]) => sum + distance(a, b), 0);
        const isRight = route
          ? [found, walked].every((length) => Math.abs(length - right) <= error + 1e-11 * length) &&
            distance(route.points[0], from) + distance(route.points.at(-1), to) === 0 &&
            (error > 0 || !legs.some((leg) => walls.some((wall) => crosses(leg, wall))))
          : right === Infinity;
        if (!isRight)
          expect.fail(
            `Seed ${seed}, ${prepare}, ${places[i].join()} to ${places[j].join()}: ${found}, not ${right}`,
          );
      }
    }
  }
}

export function expectNearestSnaps(seed) {
  const random = new Random(seed);
  const { place } = PLACINGS['turned on a national grid'];
  const lattice = latticeMap(random, 8, false);
  const router = new PolygonRouter({
    outline: lattice.outline.map(place),
    holes: lattice.holes.map((hole) => hole.map(place)),
  });
  const anywhere = (margin) => [0, 1].map(() => random.between(-margin, 8 + margin));
  const free = Array.from({ length: 200 }, () => anywhere(0))
    .filter((point) => isFree(lattice, point))
    .map(place);
  for (let i = 0; i < 10 && free.length > 0; i++) {
    const point = place(anywhere(random.pick([0, 3, 100])));
    const anchor = random.pick([undefined, free[0]]);
    const snapped = router.snap(point, anchor);
    expect(router.route(snapped, anchor ?? snapped), `seed ${seed}`).not.toBeNull();
    const rivals = free.filter((rival) => router.route(rival, anchor ?? rival));
    const nearest = Math.min(...rivals.map((rival) => distance(point, rival)));
    expect(distance(point, snapped), `seed ${seed}`).toBeLessThanOrEqual(nearest + 1e-7);
  }
}

export function expectClearance(seed) {
  const random = new Random(seed);
  const offset = random.pick([0, 5e6]);
  const step = random.pick([1, 1e-9]);
  const near = (at, reach) =>
    at.map((value) => value + step * Math.round(random.between(-reach, reach) / step));
  const middle = [offset + 20, offset + 20];
  const holes = Array.from({ length: 12 }, () => {
    const centre = near(middle, 22);
    return [
      centre.map((value) => value + 7),
      ...Array.from({ length: 1 + random.below(3) }, () => near(centre, 6)),
    ];
  });
  const map = { outline: box(offset, offset, offset + 40, offset + 40), holes };
  const radius = random.pick([0, 0.5, 1, random.between(0.01, 2)]);
  const router = new PolygonRouter({ ...growObstacles(map, radius), prepare: 'mesh' });
  const walls = wallsOf(map);
  for (let i = 0; i < 300; i++) {
    const point = middle.map((value) => value + random.between(-21, 21));
    const clearance = Math.min(...walls.map((wall) => distanceToSide(point, wall)));
    if (clearance >= radius && clearance < 1.02 * radius + 1e-5) continue;
    if (router.contains(point) !== (clearance > radius && isFree(map, point))) {
      expect.fail(
        `Seed ${seed}: wrong at ${point.join()}, which is ${clearance} from a wall, for a radius of ${radius}`,
      );
    }
  }
}

/** Corners that miss each other by about the router's tolerance are the hardest on the triangulation. */
export function expectAgreementWhenShaken(seed) {
  const random = new Random(seed);
  const reach = random.pick([2e-15, 1e-14, 3e-14, 1e-12, 1e-7]);
  const shake = (point) => point.map((value) => value + random.between(-reach, reach));
  const shrunk = (hole) => {
    const middle = [0, 1].map((axis) => hole.reduce((sum, point) => sum + point[axis], 0) / hole.length);
    return hole.map((point) => shake(point.map((value, axis) => value + pull * (middle[axis] - value))));
  };
  const pull = random.pick([0, 3 * reach]);
  const map = latticeMap(random, 8, true);
  const polygon = { outline: map.outline.map(shake), holes: map.holes.map(shrunk) };
  let routers;
  try {
    routers = ['labels', 'mesh'].map((prepare) => new PolygonRouter({ ...polygon, prepare }));
  } catch (error) {
    return expect(error.message, `seed ${seed}`).toMatch(/^Rings must not cross/);
  }
  const places = Array.from({ length: 14 }, () => routers[0].snap([0, 1].map(() => random.below(17) / 2)));
  for (const from of places) {
    for (const to of places) {
      const [a, b] = routers.map((router) => router.route(from, to)?.length ?? -1);
      const isJoined = distance(routers[0].snap(from, to), from) === 0;
      if (Math.abs(a - b) > 1e-10 || isJoined !== a >= 0)
        expect.fail(`Seed ${seed}, ${from.join()} to ${to.join()}: ${a}, ${b}`);
    }
  }
}
