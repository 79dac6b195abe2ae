/** Unnamed points: a camera's known order if the distances bear it out, or else a search for a body among them. */
import { cheapest, oddness, type Half, type Measures, type Parts } from './parts.ts';

const half = ([shoulder, elbow, wrist, hip, knee, ankle, toe, ear]: (number | undefined)[]) =>
  ({ shoulder, elbow, wrist, hip, knee, ankle, toe, ear }) as Half;
const order = (counts: number[], head: number, ...sides: (number | undefined)[][]) => ({
  counts,
  parts: { halves: sides.map(half), areSidesKnown: true, head } as Parts,
});
/** Kinect 1 and 2, Azure Kinect, MediaPipe and COCO. */
const ORDERS = [
  order([20, 21, 25], 3, [4, 5, 6, 12, 13, 14, 15], [8, 9, 10, 16, 17, 18, 19]),
  order([32], 26, [5, 6, 7, 18, 19, 20, 21, 29], [12, 13, 14, 22, 23, 24, 25, 31]),
  order([33], 0, [11, 13, 15, 23, 25, 27, 31, 7], [12, 14, 16, 24, 26, 28, 32, 8]),
  order([17], 0, [5, 7, 9, 11, 13, 15, undefined, 3], [6, 8, 10, 12, 14, 16, undefined, 4]),
];
export const MOST_UNNAMED_POINTS = 64;
const TRUNKS_TRIED = 200;
const LIMBS_TRIED = 5;
/** Real actors cost up to 20, and the best body among points that lack a joint usually costs more than this. */
const MOST_COST = 27;

/** Hips and then shoulders, each side in the same order. */
type Trunk = [number, number, number, number];

/** Each cost is a sum of squared departures from a person's proportions, and from bones that keep their length. */
class Judge {
  private readonly distances: number[][];
  private readonly wobbles: number[][];
  /** The wobble that the camera's noise gives even to a bone. */
  private readonly noise: number;
  readonly points: number[];

  constructor({ count, distance, wobble }: Measures) {
    this.points = [...Array(count).keys()];
    this.distances = this.points.map((a) => this.points.map((b) => distance(a, b)));
    this.wobbles = this.points.map((a) => this.points.map((b) => wobble(a, b)));
    this.noise =
      this.wobbles
        .flat()
        .filter((each) => each > 0)
        .sort((a, b) => a - b)[3 * count] ?? 0;
  }

  private give(a: number, b: number, height: number): number {
    return (this.wobbles[a][b] / (0.03 * height + 1.5 * this.noise)) ** 2;
  }

  height([a, b, c, d]: Trunk): number {
    return (this.distances[a][c] + this.distances[b][d]) / 2;
  }

  trunk(trunk: Trunk): number {
    const [a, b, c, d] = trunk;
    const { distances: far } = this;
    const height = this.height(trunk);
    const diagonal = Math.sqrt(height * height + far[a][b] * far[c][d]);
    return (
      oddness(far[a][b] / height, 0.36, 0.3) +
      oddness(far[c][d] / height, 0.7, 0.2) +
      oddness(far[a][c] / far[b][d], 1, 0.07) +
      oddness(far[a][d] / diagonal, 1, 0.05) +
      oddness(far[b][c] / diagonal, 1, 0.05) +
      this.give(a, b, height) +
      (this.give(c, d, height) + this.give(a, c, height) + this.give(b, d, height)) / 4
    );
  }

  limb(trunk: Trunk, corner: number, middle: number, end: number): number {
    const { distances: far } = this;
    const [start, beside, height, isLeg] = [trunk[corner], trunk[corner ^ 1], this.height(trunk), corner < 2];
    const [upper, lower] = [far[start][middle], far[middle][end]];
    const crossing =
      Math.max(0, upper - far[beside][middle]) + Math.max(0, far[start][end] - far[beside][end]) / 2;
    // Points of the spine keep their distances too, but they lie midway between the sides.
    const centrality = (point: number) =>
      far[start][point] > 1.1 * height
        ? 0
        : Math.max(0, 1 - Math.abs(far[beside][point] - far[start][point]) / (0.25 * far[start][beside]));
    if (!isLeg && centrality(middle) > 0.4) return Infinity;
    const folding = isLeg
      ? 2 * (height + upper - far[trunk[corner + 2]][middle]) + upper + lower - far[start][end]
      : 0;
    return (
      oddness(upper / height, isLeg ? 0.8 : 0.55, 0.22) +
      oddness(lower / upper, isLeg ? 0.95 : 0.82, 0.18) +
      this.give(start, middle, height) +
      this.give(middle, end, height) +
      (isLeg ? 0 : 9 * centrality(middle) + 7 * centrality(end)) +
      (20 * crossing + 1.5 * folding) / height
    );
  }

  /** The best two limbs, as middle and end of each, from one corner of the trunk and the one beside it. */
  limbs(trunk: Trunk, corner: number, used: number[]) {
    const free = this.points.filter((point) => !used.includes(point));
    const [ones, others] = [corner, corner + 1].map((from) =>
      free
        .filter((middle) => oddness(this.distances[trunk[from]][middle] / this.height(trunk), 0.68, 0.7) < 1)
        .flatMap((middle) => free.map((end) => ({ middle, end, cost: this.limb(trunk, from, middle, end) })))
        .filter(({ cost }) => cost < 30)
        .sort((a, b) => a.cost - b.cost)
        .slice(0, LIMBS_TRIED),
    );
    const { distances: far } = this;
    const choices = ones.flatMap((a) =>
      others.map((b) => ({
        points: [a.middle, a.end, b.middle, b.end],
        cost:
          a.cost +
          b.cost +
          oddness(far[trunk[corner]][a.middle] / far[trunk[corner + 1]][b.middle], 1, 0.08) +
          oddness(far[a.middle][a.end] / far[b.middle][b.end], 1, 0.08) +
          (corner < 2 ? oddness(far[trunk[0]][a.end] / far[trunk[1]][b.end], 1, 0.15) : 0),
      })),
    );
    return cheapest(choices, ({ points, cost }) => (new Set(points).size === 4 ? cost : Infinity));
  }
}

function isBorneOut(judge: Judge, { halves: [left, right] }: Parts): boolean {
  const trunk: Trunk = [left.hip, right.hip, left.shoulder, right.shoulder];
  // Legs are left out of it, as a camera that is too close makes them up.
  const arms =
    (judge.limb(trunk, 2, left.elbow, left.wrist) || 0) +
    (judge.limb(trunk, 3, right.elbow, right.wrist) || 0);
  return judge.trunk(trunk) + arms < 30;
}

function search(judge: Judge, { distance }: Measures): Parts | undefined {
  const { points } = judge;
  const extent = Math.max(...points.flatMap((a) => points.map((b) => distance(a, b) || 0)));
  const pairs = points
    .flatMap((a) => points.map((b) => [a, b]))
    .filter(([a, b]) => a !== b && distance(a, b) < 0.45 * extent);
  let trunks: { trunk: Trunk; cost: number }[] = [];
  for (const [a, b] of pairs.filter(([one, other]) => one < other)) {
    for (const [c, d] of pairs) {
      const trunk: Trunk = [a, b, c, d];
      const cost = oddness(judge.height(trunk) / extent, 0.32, 0.25);
      if (cost < 9 && cost + judge.trunk(trunk) < 25) trunks.push({ trunk, cost: cost + judge.trunk(trunk) });
    }
    trunks = trunks.sort((one, other) => one.cost - other.cost).slice(0, TRUNKS_TRIED);
  }
  const bodies = trunks.flatMap(({ trunk, cost }) => {
    const legs = judge.limbs(trunk, 0, trunk);
    const arms = legs && judge.limbs(trunk, 2, [...trunk, ...legs.points]);
    if (!legs || !arms || new Set(trunk).size < 4) return [];
    const halves = [0, 1].map((side) =>
      half([
        trunk[2 + side],
        ...arms.points.slice(2 * side, 2 * side + 2),
        trunk[side],
        ...legs.points.slice(2 * side, 2 * side + 2),
      ]),
    );
    return { halves: halves as [Half, Half], cost: cost + legs.cost + arms.cost };
  });
  const best = cheapest(bodies, ({ cost }) => cost, MOST_COST);
  return best && { halves: best.halves, areSidesKnown: false, isGuess: true };
}

export function partsByGeometry(measures: Measures): Parts | undefined {
  if (measures.count > MOST_UNNAMED_POINTS) return undefined;
  const judge = new Judge(measures);
  const known = ORDERS.find(
    ({ counts, parts }) => counts.includes(measures.count) && isBorneOut(judge, parts),
  );
  return known ? structuredClone(known.parts) : search(judge, measures);
}
