/** Gives bridges decks that run from bank to bank and clear what is below, with ramps up to them. */
import { length } from '../../../kit/sim/exact-math.ts';
import { distancesAlong } from '../osm/chains.ts';
import { SegmentIndex, valueAt } from './segment-index.ts';
import type { Way } from './ways.ts';

/** Point number `at` of a way. */
interface Stop {
  way: Way;
  at: number;
}
type Lift = Stop & { by: number };
type Junctions = Map<number, Stop[]>;

const HEADROOM_M = { path: 3.2, other: 4.8 };
const OVER_WATER_M = 1;
const LEAST_LIFT_M = 0.02;
const SETTLED_M = 0.001;
const MOST_SWEEPS = 2000;

const isBridge = (way: Way) => way.span === 'bridge';

export function raiseBridges(allWays: Way[], isWater: (x: number, y: number) => boolean): void {
  const ways = allWays.filter(({ span }) => span !== 'tunnel');
  const bridges = ways.filter(isBridge);
  if (bridges.length === 0) return;
  const junctions: Junctions = new Map();
  for (const way of ways) {
    for (const [at, node] of way.nodes.entries()) {
      if (!Number.isNaN(node)) junctions.set(node, [...(junctions.get(node) ?? []), { way, at }]);
    }
  }
  const ground = new Map(bridges.map((bridge) => [bridge, [...bridge.heights]]));
  stretchDecks(bridges, junctions);

  // Steps and slip roads that leave a deck part way along climb up to it.
  const onDecks = bridges.flatMap((bridge) => bridge.nodes.map((node) => junctions.get(node) ?? []));
  const highest = (stops: Stop[]) => Math.max(...stops.map(({ way, at }) => way.heights[at]));
  const shortfalls = onDecks.flatMap((stops) =>
    stops.map((stop) => ({ ...stop, by: highest(stops) - stop.way.heights[stop.at] })),
  );
  spread(shortfalls, junctions, (way) => !isBridge(way));
  for (const stops of onDecks) for (const { way, at } of stops) way.heights[at] = highest(stops);

  const index = new SegmentIndex(ways);
  const overWater = (way: Way) =>
    way.heights.flatMap((height, at) =>
      isWater(way.points[2 * at], way.points[2 * at + 1])
        ? [{ way, at, by: ground.get(way)![at] + OVER_WATER_M - height }]
        : [],
    );
  for (const layer of [...new Set(bridges.map((bridge) => bridge.layer))].toSorted((a, b) => a - b)) {
    const level = bridges.filter((bridge) => bridge.layer === layer);
    spread(
      level.flatMap((bridge) => [...overWater(bridge), ...overWays(bridge, index)]),
      junctions,
      () => true,
    );
  }
}

/** Pulls each run of bridges taut between the places where it lands. It stays above the ground. */
function stretchDecks(bridges: Way[], junctions: Junctions): void {
  const stretches = bridges.flatMap((way) => {
    const distances = distancesAlong(way.points);
    const decks = (at: number) =>
      (junctions.get(way.nodes[at]) ?? []).filter((stop) => isBridge(stop.way)).length;
    const isEnd = (at: number) => at === 0 || at === way.nodes.length - 1;
    const joints = [...way.nodes.keys()].filter((at) => isEnd(at) || decks(at) > 1);
    // An end that the land's edge cut has no node, and hangs level.
    const ends = joints.map((at) => ({ at, key: way.nodes[at] || {}, lands: isEnd(at) && decks(at) === 1 }));
    return ends.slice(1).map((to, i) => ({ way, distances, from: ends[i], to }));
  });
  const joints = new Map<unknown, { height: number; lands: boolean; pulls: [unknown, number][] }>();
  for (const { way, distances, from, to } of stretches) {
    const pull = 1 / Math.max(1, distances[to.at] - distances[from.at]);
    for (const [{ key, at, lands }, other] of [
      [from, to],
      [to, from],
    ]) {
      if (!joints.has(key)) joints.set(key, { height: way.heights[at], lands, pulls: [] });
      joints.get(key)!.pulls.push([other.key, pull]);
    }
  }
  const free = [...joints.values()].filter(({ lands }) => !lands);
  for (let sweep = 0, moved = Infinity; moved > SETTLED_M && sweep < MOST_SWEEPS; sweep++) {
    moved = 0;
    for (const joint of free) {
      let [sum, total] = [0, 0];
      for (const [key, pull] of joint.pulls)
        [sum, total] = [sum + pull * joints.get(key)!.height, total + pull];
      moved = Math.max(moved, Math.abs(sum / total - joint.height));
      joint.height = sum / total;
    }
  }
  for (const { way, distances, from, to } of stretches) {
    const [start, end] = [joints.get(from.key)!.height, joints.get(to.key)!.height];
    for (let at = from.at; at <= to.at; at++) {
      const share = (distances[at] - distances[from.at]) / (distances[to.at] - distances[from.at] || 1);
      way.heights[at] = Math.max(way.heights[at], start + share * (end - start));
    }
  }
}

function overWays(way: Way, index: SegmentIndex<Way>): Lift[] {
  const own = new Set(way.nodes.filter((node) => !Number.isNaN(node)));
  return way.nodes.slice(1).flatMap((_, from) =>
    index.crossings(way.points, from).flatMap((crossing) => {
      const below = crossing.line;
      const joins = own.has(below.nodes[crossing.from]) || own.has(below.nodes[crossing.from + 1]);
      if (joins || below === way || (isBridge(below) && below.layer >= way.layer)) return [];
      const headroom = below.kind === 'path' ? HEADROOM_M.path : HEADROOM_M.other;
      const by =
        valueAt(below.heights, crossing) + headroom - valueAt(way.heights, { from, share: crossing.along });
      return [from, from + 1].map((at) => ({ way, at, by }));
    }),
  );
}

/** Raises some points, and all that is joined to them by less and less, at each way's own grade. */
function spread(lifts: Lift[], junctions: Junctions, mayRise: (way: Way) => boolean): void {
  const raised = new Map<Way, number[]>();
  // The list grows while it is walked.
  const pending = lifts.toSorted((a, b) => b.by - a.by);
  for (const { way, at, by } of pending) {
    if (by < LEAST_LIFT_M || !mayRise(way)) continue;
    const own = raised.get(way) ?? way.heights.map(() => 0);
    if (by <= own[at]) continue;
    own[at] = by;
    raised.set(way, own);
    for (const stop of junctions.get(way.nodes[at]) ?? []) pending.push({ ...stop, by });
    const { points } = way;
    for (const next of [at - 1, at + 1]) {
      if (next < 0 || next >= own.length) continue;
      const run = length(points[2 * next] - points[2 * at], points[2 * next + 1] - points[2 * at + 1]);
      pending.push({ way, at: next, by: by - way.grade * run });
    }
  }
  for (const [way, own] of raised) way.heights = way.heights.map((height, at) => height + own[at]);
}
