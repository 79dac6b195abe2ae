import type { Graph } from './graph.ts';

/** Floods from a start and back from a goal in turns, so that a wall between them is found at the smaller side's cost. */
export class WallFinder {
  private readonly reachedIn: Float64Array;
  private flood = 0;

  constructor(private readonly graph: Graph) {
    this.reachedIn = new Float64Array(graph.nodeCount);
  }

  /** The blocked edges that part the two; or undefined if they are joined, or `mostEdges` was not enough to tell. */
  between(start: number, goal: number, mostEdges: number): number[] | undefined {
    const { reachedIn } = this;
    const { cost, leaving, entering } = this.graph;
    const sides = [start, goal].map((root, i) => ({
      edges: i === 0 ? leaving : entering,
      mark: (reachedIn[root] = ++this.flood),
      queue: [root],
      blockedAt: [] as number[],
    }));
    for (let turn = 0; mostEdges > 0; turn++) {
      for (const { edges, mark, queue, blockedAt } of sides) {
        const { first, edge, other } = edges;
        if (turn === queue.length) {
          return blockedAt.filter((at) => reachedIn[other[at]] !== mark).map((at) => edge[at]);
        }
        const node = queue[turn];
        mostEdges -= first[node + 1] - first[node];
        for (let at = first[node]; at < first[node + 1]; at++) {
          const next = other[at];
          if (reachedIn[next] === mark) continue;
          if (cost[edge[at]] === Infinity) blockedAt.push(at);
          else if (reachedIn[next] >= sides[0].mark) return undefined;
          else {
            reachedIn[next] = mark;
            queue.push(next);
          }
        }
      }
    }
    return undefined;
  }
}
