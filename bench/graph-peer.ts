/** ngraph.path's A*, set up at its best for a map. */
import createGraph from 'ngraph.graph';
import { aStar } from 'ngraph.path';
import type { GraphMap } from './graph-maps.ts';
import { importPeer } from './peers.ts';

type Find = (start: number, goal: number) => { id: string | number }[];

function ownSetUp({ graph: { nodeCount, from, to, cost, x, y }, isEven, estimate }: GraphMap): Find {
  const graph = createGraph<{ x: number; y: number }, number>();
  for (let node = 0; node < nodeCount; node++) graph.addNode(node, { x: x[node], y: y[node] });
  for (let edge = 0; edge < from.length; edge++) {
    if (!isEven || from[edge] < to[edge]) graph.addLink(from[edge], to[edge], cost[edge]);
  }
  const finder = aStar(graph, {
    oriented: !isEven,
    distance: (_a, _b, link) => link.data,
    heuristic: ({ data: a }, { data: b }) => estimate(Math.abs(a.x - b.x), Math.abs(a.y - b.y)),
  });
  return (start, goal) => finder.find(start, goal);
}

/** Gives the work of setting the peer up. Grids use the set-up in the peers' folder. */
export async function peerFor(map: GraphMap): Promise<() => Find> {
  const peer = map.grid && (await importPeer<{ ngraphRouter: (grid: unknown) => Find }>('ngraph.mjs'));
  return () => (peer ? peer.ngraphRouter(map.grid) : ownSetUp(map));
}
