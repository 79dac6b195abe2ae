import { Random } from '../../../../kit/sim/random.ts';
import { Field } from './field.ts';
import { randomMap } from './maps.fixture.ts';

/** The least seconds from a cell to every other, by relaxing edges until nothing changes. */
function secondsFrom(field, start, radiusM) {
  const { first, to } = field.graph;
  const least = new Float64Array(field.x.length).fill(Infinity);
  const queue = field.isOpen(start) && field.freeM[start] >= radiusM ? [start] : [];
  least[start] = 0;
  for (const cell of queue)
    for (let edge = first[cell]; edge < first[cell + 1]; edge++) {
      if (field.freeM[to[edge]] < radiusM || !(least[cell] + field.seconds[edge] < least[to[edge]] - 1e-9))
        continue;
      least[to[edge]] = least[cell] + field.seconds[edge];
      queue.push(to[edge]);
    }
  return least;
}

/** Throws unless a route is the quickest, and ends at the goal or at a reachable cell that no other is nearer than. */
function assertQuickest(field, route, start, goal, radiusM = 0) {
  const least = secondsFrom(field, start, radiusM);
  const offOf = (cell) => Math.hypot(field.x[cell] - field.x[goal], field.y[cell] - field.y[goal]);
  const nearest = least.reduce(
    (best, seconds, cell) => (seconds < Infinity ? Math.min(best, offOf(cell)) : best),
    Infinity,
  );
  const end = route.at(-1);
  const isQuickest = field.paths.secondsAlong(route) <= least[end] * (1 + 1e-4);
  if (route[0] !== start || offOf(end) > nearest + 1e-9 || !isQuickest)
    throw new Error(`The route from ${start} to ${goal} is wrong: ${route.join(' ')}.`);
}

/** Queries that share goals and cells, among edits. Each must give just what a field with no history gives. */
export function assertNeverStale(seed, rounds, sideM) {
  const random = new Random(seed, 'paths');
  const map = randomMap(seed, sideM);
  const field = Field.of(map);
  const anyCell = () => random.below(field.x.length);
  const goals = [anyCell(), anyCell()];
  const blocked = new Set();
  let route = [anyCell()];
  for (let round = 0; round < rounds; round++) {
    const asked = Array.from({ length: 30 }, () => {
      const query = [
        random.chance(0.3) ? random.pick(route) : anyCell(),
        random.pick(goals),
        random.chance(0.2) ? 1.25 : 0,
      ];
      route = field.paths.route(...query);
      return { query, route };
    });
    for (const { query, route: given } of [asked[0], ...asked.slice(-2)]) {
      const fresh = Field.of(map);
      for (const cell of blocked) fresh.setBlocked(cell, true);
      if (fresh.paths.route(...query).join() !== given.join())
        throw new Error(`Seed ${seed} gave a stale route.`);
      assertQuickest(field, given, ...query);
    }
    const isBlocking = blocked.size === 0 || random.chance(0.6);
    const middle = random.pick(isBlocking ? route : [...blocked]);
    for (const cell of field.cellsWithin(field.x[middle], field.y[middle], random.between(0, 5))) {
      field.setBlocked(cell, isBlocking);
      blocked[isBlocking ? 'add' : 'delete'](cell);
    }
  }
}

/** A map with 4 x 4 cells inside its border, of several walking times, and with a cliff. */
const SMALL_MAP = {
  ground: ['WWWWWW', 'W..=.W', 'W.m..W', 'W..W;W', 'W=...W', 'WWWWWW'],
  levels: ['000000', '000130', '000010', '000000', '000000', '000000'],
};

/**
 * Every sequence of three queries on the small map, or only those that share a goal. It forgets by an edit
 * before each sequence, and gives how many it tried.
 */
export function assertEverySequence({ isOneGoal = false } = {}) {
  const field = Field.of(SMALL_MAP);
  const cells = [1, 2, 3, 4].flatMap((row) => [1, 2, 3, 4].map((column) => 6 * row + column));
  const queries = cells.flatMap((start) =>
    cells.map((goal) => {
      const route = Field.of(SMALL_MAP).paths.route(start, goal);
      assertQuickest(field, route, start, goal);
      return { start, goal, route };
    }),
  );
  let tried = 0;
  const followersOf = ({ goal }) => queries.filter((query) => !isOneGoal || query.goal === goal);
  for (const first of queries)
    for (const second of followersOf(first))
      for (const third of followersOf(first)) {
        field.paths.edgesChanged([]);
        tried++;
        for (const { start, goal, route } of [first, second, third]) {
          const given = field.paths.route(start, goal);
          if (given.length !== route.length || given.some((cell, i) => cell !== route[i]))
            throw new Error(`${JSON.stringify([first, second, third])} gave ${given.join(' ')}.`);
        }
      }
  return tried;
}
