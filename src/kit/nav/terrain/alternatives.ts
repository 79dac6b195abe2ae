/**
 * Other ways worth taking. Where the trees of fastest routes from the start and to the goal share a stretch, the
 * route through it has no needless detour. It counts if it still lies apart from the others once it is taut.
 */
import { length, lerp } from '../../sim/exact-math.ts';
import { NONE, type Network } from './network.ts';
import { Search } from './search.ts';
import { tauten, type Bend } from './tauten.ts';

export interface Choice {
  count: number;
  slack: number;
  /** In cells. */
  apart: number;
}

/** At least this share of an alternative lies apart from each other route. */
const LEAST_SHARE_APART = 0.4;
const TRIES_EACH = 4;
/** The grid makes a route look slower than it is by up to this much. */
const GRID_ERROR = 1.03;
const SHARED_STRETCH_WORTH = 0.3;

export const timeOf = (bends: Bend[]) => bends.reduce((sum, { time }) => sum + time, 0);

export function withAlternatives(network: Network, outward: Search, best: Bend[], choice: Choice): Bend[][] {
  const { count, slack, apart } = choice;
  const limit = outward.times[network.goal] * (1 + slack) * GRID_ERROR;
  outward.run(NONE, limit);
  const inward = new Search(network, outward);
  inward.run(NONE, limit);

  const routes = [best];
  const traces = [traceOf(best, apart)];
  const tried = [...traces];
  for (const via of sharedStretches(network, outward, inward)) {
    if (routes.length >= count || tried.length > TRIES_EACH * (count - 1)) break;
    if (tried.some((trace) => isNear(trace, network.x[via], network.y[via], apart))) continue;
    const nodes = [...outward.trail(via).reverse(), ...inward.trail(via).slice(1)];
    const rough = traceOf(
      nodes.map((node) => ({ x: network.x[node], y: network.y[node] })),
      apart,
    );
    if (!traces.every((other) => liesApart(rough, other, apart))) continue;
    tried.push(rough);
    const bends = tauten(network, nodes);
    const trace = traceOf(bends, apart);
    if (!traces.every((other) => liesApart(trace, other, apart))) continue;
    routes.push(bends);
    traces.push(trace);
  }
  routes.sort((a, b) => timeOf(a) - timeOf(b));
  return routes.filter((bends) => timeOf(bends) <= (1 + slack) * timeOf(routes[0]));
}

/** A node in the middle of each stretch that both trees hold, the most promising first. */
function sharedStretches(network: Network, outward: Search, inward: Search): number[] {
  const isShared = (from: number, to: number) =>
    from !== NONE && to !== NONE && outward.parents[to] === from && inward.parents[from] === to;
  const found: { via: number; score: number }[] = [];
  for (const first of inward.settled) {
    if (isShared(outward.parents[first], first) || !isShared(first, inward.parents[first])) continue;
    const stretch = [first];
    let last = first;
    while (isShared(last, inward.parents[last])) stretch.push((last = inward.parents[last]));
    if (first === network.start) continue;
    const shared = outward.times[last] - outward.times[first];
    const score = outward.times[first] + inward.times[first] - SHARED_STRETCH_WORTH * shared;
    found.push({ via: stretch[stretch.length >> 1], score });
  }
  return found.sort((a, b) => a.score - b.score).map(({ via }) => via);
}

/** Evenly spaced x, y pairs along a line. */
function traceOf(points: { x: number; y: number }[], apart: number): number[] {
  const spacing = Math.max(0.25, apart / 2);
  const trace: number[] = [];
  let next = 0;
  for (let i = 1; i < points.length; i++) {
    const [from, to] = [points[i - 1], points[i]];
    const run = length(to.x - from.x, to.y - from.y);
    for (; next < run; next += spacing)
      trace.push(lerp(from.x, to.x, next / run), lerp(from.y, to.y, next / run));
    next -= run;
  }
  return trace;
}

function isNear(trace: number[], x: number, y: number, apart: number): boolean {
  for (let i = 0; i < trace.length; i += 2) {
    if ((trace[i] - x) * (trace[i] - x) + (trace[i + 1] - y) * (trace[i + 1] - y) < apart * apart)
      return true;
  }
  return false;
}

function liesApart(trace: number[], other: number[], apart: number): boolean {
  let far = 0;
  for (let i = 0; i < trace.length; i += 2) if (!isNear(other, trace[i], trace[i + 1], apart)) far += 2;
  return far > LEAST_SHARE_APART * trace.length;
}
