/** Frees a route from the grid: cuts out the bends that cost time, and slides the rest to where they cost least. */
import { length } from '../../sim/exact-math.ts';
import type { Network } from './network.ts';

export interface Bend {
  x: number;
  y: number;
  z: number;
  isGrounded: boolean;
  /** Of the stretch that ends here. */
  time: number;
  isByPath: boolean;
}

/** A straighter line is preferred if it loses no more than this share of its time. */
const STRAIGHTER = 0.001;
/** In cells. */
const SLIDES = [2, 1, 0.5, 0.2];
const LONG_STRETCH = 12;

export function tauten(network: Network, nodes: number[]): Bend[] {
  let bends = straighten(network, bendsAt(network, nodes));
  bends = halveLongStretches(network, bends);
  for (const reach of SLIDES) {
    for (let i = 1; i + 1 < bends.length; i++) slide(network, bends, i, reach);
    bends = straighten(network, bends);
  }
  return bends;
}

function bendsAt(network: Network, nodes: number[]): Bend[] {
  const { x, y, z, surface } = network;
  return nodes.map((node, i) => {
    const bend = {
      x: x[node],
      y: y[node],
      z: z[node],
      isGrounded: network.isGrounded(node),
      time: 0,
      isByPath: false,
    };
    if (i === 0) return bend;
    const before = nodes[i - 1];
    const byPath = network.timeByPath(before, node);
    let across = Infinity;
    if ((bend.isGrounded && network.isGrounded(before)) || Math.max(node, before) >= network.start)
      across = network.timeAcross(x[before], y[before], x[node], y[node]);
    bend.isByPath = byPath < Infinity && byPath <= across;
    bend.time = Math.min(byPath, across);
    if (bend.time === Infinity) {
      // The search judges a slope from node to node, and may allow a step that a closer look forbids.
      const run = length(x[node] - x[before], y[node] - y[before]);
      const steepness = (network.steepness[node] + network.steepness[before]) / 2;
      const factor = surface.slope((z[node] - z[before]) / run, steepness);
      bend.time = run * network.slowness[node] * (factor < Infinity ? factor : surface.slope(0, 0));
    }
    return bend;
  });
}

/** Takes short cuts over one bend, then over more and more of them. */
function straighten(network: Network, given: Bend[]): Bend[] {
  let bends = given;
  for (let span = 2; span < bends.length && span <= 32;) {
    const kept = [bends[0]];
    for (let i = 0; i + 1 < bends.length;) {
      const [from, to] = [bends[i], bends[i + span]];
      let old = 0;
      for (let j = i + 1; to && j <= i + span; j++) old += bends[j].time;
      const time =
        to?.isGrounded && from.isGrounded ? network.timeAcross(from.x, from.y, to.x, to.y) : Infinity;
      if (time <= old * (1 + STRAIGHTER)) {
        kept.push({ ...to, time, isByPath: false });
        i += span;
      } else kept.push(bends[++i]);
    }
    if (kept.length === bends.length) span = span < 4 ? span + 1 : 4 * span;
    bends = kept;
  }
  return bends;
}

/** Gives a long straight line the chance to curve. */
function halveLongStretches(network: Network, bends: Bend[]): Bend[] {
  return bends.flatMap((to, i) => {
    const from = bends[i - 1];
    if (!from || to.isByPath || length(to.x - from.x, to.y - from.y) < LONG_STRETCH) return to;
    const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
    const [first, second] = [network.timeAcross(from.x, from.y, x, y), network.timeAcross(x, y, to.x, to.y)];
    if (first + second === Infinity) return to;
    return [
      { ...to, x, y, time: first },
      { ...to, time: second },
    ];
  });
}

function slide(network: Network, bends: Bend[], i: number, reach: number): void {
  const [before, bend, after] = [bends[i - 1], bends[i], bends[i + 1]];
  if (!before.isGrounded || !after.isGrounded || bend.isByPath || after.isByPath) return;
  const scale = reach / (length(after.x - before.x, after.y - before.y) || 1);
  let [east, north] = [scale * (after.x - before.x), scale * (after.y - before.y)];
  for (let turn = 0; turn < 4; turn++) {
    [east, north] = [north, -east];
    for (let moves = 0; moves < 4; moves++) {
      const [x, y] = [bend.x + east, bend.y + north];
      if (!network.surface.isOpen(x, y) || network.barriers.crowds(x, y)) break;
      const first = network.timeAcross(before.x, before.y, x, y);
      const second = first < Infinity ? network.timeAcross(x, y, after.x, after.y) : Infinity;
      if (!(first + second < bend.time + after.time)) break;
      [bend.x, bend.y, bend.time, after.time] = [x, y, first, second];
    }
  }
}
