import { apart, mix } from '../numbers.ts';
import { cheapest, oddness, type Half, type Measures, type Parts } from './parts.ts';

/** Two like chains that leave one joint. Each is its start, middle and end, and what comes next, if anything. */
interface Pair {
  fork: number;
  paths: number[][];
  limbs: number[][];
  length: number;
  width: number;
}

const MOST_CHILDREN = 12;
const MOST_CHAIN = 14;

class Tree {
  readonly children: number[][];
  readonly lengths: number[];
  /** The longest way down from each joint's parent through it. */
  readonly reaches: number[];

  constructor(
    readonly parents: number[],
    readonly measures: Measures,
    hasTips: boolean,
  ) {
    this.children = parents.map(() => []);
    // Hips that travel from a root on the floor hang from no bone.
    const isBone = (joint: number, parent: number) =>
      (hasTips || parents.includes(joint)) &&
      (parents[parent] >= 0 || measures.wobble(joint, parent) < 0.2 * measures.distance(joint, parent));
    this.lengths = parents.map(
      (parent, joint) => (parent >= 0 && isBone(joint, parent) && measures.distance(joint, parent)) || 0,
    );
    this.reaches = [...this.lengths];
    for (let joint = parents.length - 1; joint >= 0; joint--) {
      this.children[joint].sort((a, b) => this.reaches[b] - this.reaches[a]);
      this.reaches[joint] += this.reaches[this.children[joint][0]] ?? 0;
      this.children[parents[joint]]?.push(joint);
    }
  }

  /** The longest way down from a joint, without the helpers that lie on their parents. */
  path(first: number): number[] {
    const path: number[] = [];
    for (let joint = first; joint !== undefined; joint = this.children[joint][0]) {
      if (this.lengths[joint] > 0.004 * this.reaches[first]) path.push(joint);
    }
    return path.slice(0, MOST_CHAIN);
  }

  isUnder(joint: number, above: number): boolean {
    while (joint > above) joint = this.parents[joint];
    return joint === above;
  }

  /** The two long bones of two like chains. Joints that only share out a twist are passed over. */
  pair(fork: number, firsts: number[]): Pair | undefined {
    const { distance } = this.measures;
    const paths = firsts.map((first) => this.path(first));
    const count = Math.min(paths[0].length, paths[1].length);
    const whole = this.reaches[firsts[0]];
    const along = (from: number, to: number) =>
      paths[0].slice(from + 1, to + 1).reduce((sum, joint) => sum + this.lengths[joint], 0);
    const choices: number[][] = [];
    for (let a = 0; a < count; a++)
      for (let b = a + 1; b < Math.min(count, a + 5); b++)
        for (let c = b + 1; c < Math.min(count, b + 5); c++) choices.push([a, b, c]);
    const costOf = ([a, b, c]: number[]) => {
      const [[upper, lower], [otherUpper, otherLower]] = paths.map((path) => [
        distance(path[a], path[b]),
        distance(path[b], path[c]),
      ]);
      const [length, width] = [upper + lower, distance(paths[0][a], paths[1][a])];
      if (Math.abs(upper - otherUpper) + Math.abs(lower - otherLower) > 0.14 * length) return Infinity;
      const slack = along(a, c) / length - 1;
      const misplaced = width < 0.13 * length || width > 1.3 * length;
      return (
        oddness(lower / upper, 0.86, 0.7) +
        oddness(length / whole, 0.68, 0.7) +
        0.15 * (c - a - 2) +
        20 * slack +
        Number(misplaced)
      );
    };
    const best = cheapest(choices, costOf, 2.5);
    if (!best) return undefined;
    const limbs = paths.map((path) => best.map((at) => path[at]));
    const length = distance(limbs[0][0], limbs[0][1]) + distance(limbs[0][1], limbs[0][2]);
    for (const [side, path] of paths.entries()) {
      limbs[side].push(
        ...path.slice(best[2] + 1).filter((joint) => distance(joint, limbs[side][2]) > 0.1 * length),
      );
    }
    return { fork, paths, limbs, length, width: distance(limbs[0][0], limbs[1][0]) };
  }
}

function pairsOf(tree: Tree): Pair[] {
  const longest = Math.max(
    ...tree.children.flatMap((children) => (children.length > 1 ? tree.reaches[children[0]] : 0)),
  );
  const pairs: Pair[] = [];
  // From the tips inwards, so that a spine, which leads to a pair, is never taken for a limb.
  for (let fork = tree.children.length - 1; fork >= 0 && pairs.length < 8; fork--) {
    let firsts = tree.children[fork]
      .filter(
        (first) =>
          tree.reaches[first] > 0.22 * longest && !pairs.some((pair) => tree.isUnder(pair.fork, first)),
      )
      .slice(0, MOST_CHILDREN);
    while (firsts.length > 1) {
      const [first, ...others] = firsts;
      const likes = others.filter((other) => tree.reaches[other] > 0.8 * tree.reaches[first]);
      const like = likes.find((other) => tree.pair(fork, [first, other]));
      if (like !== undefined) pairs.push(tree.pair(fork, [first, like])!);
      firsts = others.filter((other) => other !== like);
    }
  }
  return pairs.sort((a, b) => b.length - a.length);
}

/** The last joint of the neck: where it branches, or ends. */
function headOf(tree: Tree, arms: Pair, legs: Pair): number | undefined {
  const { measures, children } = tree;
  const isLimb = (joint: number) =>
    [arms, legs].some(({ paths }) => paths.some((path) => tree.isUnder(joint, path[0])));
  const fromHips = (point: (at: (joint: number) => [number, number, number]) => [number, number, number]) =>
    measures.usual((at) => apart(point(at), mix(at(legs.limbs[0][0]), at(legs.limbs[1][0]))));
  const trunk = fromHips((at) => mix(at(arms.limbs[0][0]), at(arms.limbs[1][0])));
  const isCentral = (joint: number) =>
    Math.abs(measures.distance(joint, arms.limbs[0][0]) - measures.distance(joint, arms.limbs[1][0])) <
    0.5 * arms.width;
  const candidates = [...children.keys()].filter(
    (joint) =>
      tree.isUnder(joint, Math.max(0, tree.parents[arms.fork])) && !isLimb(joint) && isCentral(joint),
  );
  const heights = new Map(candidates.map((joint) => [joint, fromHips((at) => at(joint)) / trunk]));
  const top = cheapest(candidates, (joint) => -heights.get(joint)!, -1.1);
  let head = top;
  for (let joint = top ?? -1; heights.get(joint)! > 1.1 && joint !== arms.fork; joint = tree.parents[joint]) {
    if (children[joint].length > 1 || (head === top && children[joint].length > 0)) head = joint;
  }
  return head;
}

function partsOf(tree: Tree): Parts | { cause: string } {
  const { measures } = tree;
  const all = pairsOf(tree);
  // Wings, plaits and skirts come in pairs too, but an actor's motion does not bend them.
  const bent = all.filter(({ limbs, length }) =>
    limbs.some(([start, , end]) => measures.wobble(start, end) > 0.002 * length),
  );
  const pairs = bent.length > 1 ? bent : all;
  const count = pairs.filter(({ length }) => length > 0.85 * (pairs[1] ?? pairs[0]).length).length;
  if (count !== 2)
    return {
      cause: `it has ${count === 1 ? 'one pair' : `${count || 'no'} pairs`} of jointed limbs, not two`,
    };
  // Legs are longer than arms, closer together, and nearer the root.
  const legginess = (pair: Pair, other: Pair) =>
    (pair.length ** 2 / Math.sqrt(pair.width)) * (tree.isUnder(other.fork, pair.fork) ? 2 : 1);
  const [legs, arms] =
    legginess(pairs[0], pairs[1]) > legginess(pairs[1], pairs[0]) ? pairs : [pairs[1], pairs[0]];
  const span = (leg: number, arm: number) => measures.distance(legs.limbs[leg][0], arms.limbs[arm][0]);
  if (span(0, 0) + span(1, 1) > span(0, 1) + span(1, 0)) arms.limbs.reverse();
  const halves = [0, 1].map((side): Half => {
    const [[shoulder, elbow, wrist], [hip, knee, ankle, toe]] = [arms.limbs[side], legs.limbs[side]];
    return { shoulder, elbow, wrist, hip, knee, ankle, toe };
  });
  return { halves: halves as [Half, Half], areSidesKnown: false, head: headOf(tree, arms, legs) };
}

/** Finds two legs and two arms in a hierarchy by its shape alone, or says what it has in their place. */
export function partsByHierarchy(parents: number[], measures: Measures): Parts | { cause: string } {
  const whole = partsOf(new Tree(parents, measures, true));
  // A sword's bone makes one arm unlike the other.
  const bare = 'cause' in whole && partsOf(new Tree(parents, measures, false));
  return bare && 'halves' in bare ? bare : whole;
}
