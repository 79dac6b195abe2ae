/** Lines that remember their nodes, which is how OpenStreetMap says what joins what. */
import { length, lerp } from '../../../kit/sim/exact-math.ts';
import type { Box, Points } from '../../format/features.ts';

export interface Chain {
  /** The id of each point's node, or NaN for a point that was added between nodes. */
  nodes: number[];
  points: Points;
}

export function isClosed({ nodes }: Chain): boolean {
  return nodes.length > 3 && nodes[0] === nodes[nodes.length - 1];
}

export function reversedPoints(points: Points): Points {
  return points.map((_, i) => points[points.length - 2 - i + 2 * (i & 1)]);
}

export function reversed({ nodes, points }: Chain): Chain {
  return { nodes: nodes.toReversed(), points: reversedPoints(points) };
}

/** Joins chains end to end as far as they go, turning some round if `mayTurn`. */
export function stitch(chains: Chain[], mayTurn: boolean): Chain[] {
  const byEnd = new Map<number, Chain[]>();
  for (const chain of chains) {
    for (const end of [chain.nodes[0], chain.nodes.at(-1)!]) {
      if (!Number.isNaN(end)) byEnd.set(end, [...(byEnd.get(end) ?? []), chain]);
    }
  }
  const left = new Set(chains);
  const extend = (whole: Chain, isBackwards: boolean) => {
    while (!isClosed(whole)) {
      const end = whole.nodes.at(-1)!;
      const fits = ({ nodes }: Chain) => mayTurn || nodes.at(isBackwards ? -1 : 0) === end;
      const next = byEnd.get(end)?.find((chain) => left.has(chain) && !isClosed(chain) && fits(chain));
      if (!next) break;
      left.delete(next);
      const { nodes, points } = next.nodes[0] === end ? next : reversed(next);
      for (let i = 1; i < nodes.length; i++) addPoint(whole, nodes[i], points[2 * i], points[2 * i + 1]);
    }
    return whole;
  };
  const joined: Chain[] = [];
  for (const chain of left) {
    left.delete(chain);
    joined.push(extend(reversed(extend(reversed(chain), true)), false));
  }
  return joined;
}

export function addPoint(chain: Chain, node: number, x: number, y: number): void {
  chain.nodes.push(node);
  chain.points.push(x, y);
}

/** The stretches of a chain that lie in a box. */
export function clipChain({ nodes, points }: Chain, box: Box): Chain[] {
  const pieces: Chain[] = [];
  let piece: Chain | undefined;
  for (let i = 1; i < nodes.length; i++) {
    const [x, y] = [points[2 * i - 2], points[2 * i - 1]];
    const [dx, dy] = [points[2 * i] - x, points[2 * i + 1] - y];
    const [enterX, leaveX] = sharesBetween(x, dx, box.west, box.east);
    const [enterY, leaveY] = sharesBetween(y, dy, box.south, box.north);
    const enter = Math.max(0, enterX, enterY);
    const leave = Math.min(1, leaveX, leaveY);
    if (enter < leave) {
      if (!piece)
        pieces.push(
          (piece = { nodes: [enter > 0 ? NaN : nodes[i - 1]], points: [x + enter * dx, y + enter * dy] }),
        );
      addPoint(piece, leave < 1 ? NaN : nodes[i], x + leave * dx, y + leave * dy);
    }
    if (!(enter < leave) || leave < 1) piece = undefined;
  }
  return pieces;
}

function sharesBetween(from: number, step: number, low: number, high: number): [number, number] {
  if (step === 0) return from >= low && from <= high ? [0, 1] : [1, 0];
  return step > 0 ? [(low - from) / step, (high - from) / step] : [(high - from) / step, (low - from) / step];
}

/** Adds points so that none is more than `stepM` from the next. */
export function densified({ nodes, points }: Chain, stepM: number): Chain {
  const dense = { nodes: [nodes[0]], points: [points[0], points[1]] };
  for (let i = 1; i < nodes.length; i++) {
    const [x, y] = [points[2 * i - 2], points[2 * i - 1]];
    const [dx, dy] = [points[2 * i] - x, points[2 * i + 1] - y];
    const steps = Math.ceil(length(dx, dy) / stepM);
    for (let step = 1; step < steps; step++)
      addPoint(dense, NaN, x + (dx * step) / steps, y + (dy * step) / steps);
    addPoint(dense, nodes[i], points[2 * i], points[2 * i + 1]);
  }
  return dense;
}

/** The distance along a line to each of its points. */
export function distancesAlong(points: Points): number[] {
  const distances = [0];
  for (let i = 2; i < points.length; i += 2) {
    distances.push(distances[i / 2 - 1] + length(points[i] - points[i - 2], points[i + 1] - points[i - 1]));
  }
  return distances;
}

/** The point at a distance along a line, given the distance to each of its points. */
export function pointAlong(points: Points, distances: number[], distance: number): [x: number, y: number] {
  const to = Math.max(
    1,
    distances.findIndex((reached) => reached >= distance),
  );
  const share = (distance - distances[to - 1]) / (distances[to] - distances[to - 1] || 1);
  return [
    lerp(points[2 * to - 2], points[2 * to], share),
    lerp(points[2 * to - 1], points[2 * to + 1], share),
  ];
}
