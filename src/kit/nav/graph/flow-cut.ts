import type { Neighbours } from './graph.ts';
import { scoreOf, type Cut, type SweepCutter } from './sweep-cut.ts';

export interface WindingCut extends Cut {
  nodes: number[];
}

const NO_FLOW = -1;
const SOURCE = -2;
/** A flow that has not settled by then costs more to finish than its cut would save. */
const MOST_ROUNDS = 24;

/**
 * Finds the smallest cut between the two ends of a piece, however it winds, as a maximum flow in which each node carries
 * one unit. Each node has a way in and a way out; flow that meets a busy node turns back along that node's feed.
 */
export class FlowCutter {
  private readonly fedBy: Int32Array;
  private readonly enteredIn: Int32Array;
  private readonly leftIn: Int32Array;
  private readonly pathOut: Int32Array;
  private readonly pathIn: Int32Array;
  private round = 0;
  private low = 0;

  constructor(
    private readonly neighbours: Neighbours,
    private readonly order: Int32Array,
    private readonly sweeper: SweepCutter,
  ) {
    const perNode = () => new Int32Array(order.length);
    this.fedBy = perNode();
    this.enteredIn = perNode();
    this.leftIn = perNode();
    this.pathOut = perNode();
    this.pathIn = perNode();
  }

  /** The ends are a share of the nodes each, by the sweeper's levels. Gives undefined unless the cut beats `rival`. */
  cut(from: number, to: number, share: number, rival: Cut, largest: number): WindingCut | undefined {
    const [low, high] = this.sweeper.ends(from, to, share);
    if (low >= high) return undefined;
    const mostSize = Math.min(largest, (rival.score * (to - from) * (to - from)) / 4);
    const { order, fedBy, sweeper } = this;
    const { level } = sweeper;
    this.low = low;
    const sources: number[] = [];
    for (let i = from; i < to; i++) {
      const node = order[i];
      fedBy[node] = NO_FLOW;
      if (level[node] <= low && sweeper.reach(node) > low) sources.push(node);
    }
    let size = 0;
    for (let rounds = 0, earlier = -1; size > earlier; rounds++) {
      if (rounds === MOST_ROUNDS) return undefined;
      earlier = size;
      this.round++;
      for (const source of sources) {
        if (fedBy[source] === NO_FLOW && this.augment(source, high) && ++size > mostSize) return undefined;
      }
    }
    const nodes: number[] = [];
    let before = -size;
    for (let i = from; i < to; i++) {
      const node = order[i];
      if (!this.isEntered(node)) continue;
      before++;
      if (fedBy[node] !== NO_FLOW && this.leftIn[node] !== this.round) nodes.push(node);
    }
    const score = scoreOf(size, before, to - from);
    return score < rival.score ? { size, score, nodes } : undefined;
  }

  private isEntered(node: number): boolean {
    return this.sweeper.level[node] <= this.low || this.enteredIn[node] === this.round;
  }

  /** A depth-first search that always tries the step nearest to the far end. */
  private augment(source: number, high: number): boolean {
    const { fedBy, enteredIn, leftIn, pathOut, pathIn, round, low } = this;
    const { first, other } = this.neighbours;
    const { level } = this.sweeper;
    pathOut[0] = source;
    leftIn[source] = round;
    let top = 0;
    while (top >= 0) {
      const node = pathOut[top];
      if (level[node] >= high) {
        fedBy[source] = SOURCE;
        for (let i = 1; i <= top; i++)
          fedBy[pathIn[i]] = pathIn[i] === pathOut[i - 1] ? NO_FLOW : pathOut[i - 1];
        return true;
      }
      let step = -1;
      let stepLevel = low;
      for (let at = first[node], end = first[node + 1]; at < end; at++) {
        const next = other[at];
        if (level[next] <= low || enteredIn[next] === round) continue;
        const worth = fedBy[next] === NO_FLOW ? level[next] + high : level[next];
        if (worth <= stepLevel) continue;
        step = next;
        stepLevel = worth;
      }
      if (step < 0 && !this.isEntered(node)) step = node;
      if (step < 0) {
        top--;
        continue;
      }
      enteredIn[step] = round;
      const out = fedBy[step] === NO_FLOW ? step : fedBy[step];
      if (leftIn[out] === round) continue;
      leftIn[out] = round;
      pathOut[++top] = out;
      pathIn[top] = step;
    }
    return false;
  }
}
