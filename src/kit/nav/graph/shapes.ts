import type { DebugShape, Point } from '../../debug-shapes.ts';
import { cos, sin } from '../../sim/exact-math.ts';
import type { Graph } from './graph.ts';

const BLOCKED_COLOUR = '#d5421f';

/** Open edges, blocked edges, and then each route with its ends. */
export function graphShapes({ nodeCount, from, to, cost, places }: Graph, routes: number[][]): DebugShape[] {
  // With no coordinates, the nodes go round a circle in order.
  const pointOf = (node: number): Point => {
    if (places) return [places.x[node], places.y[node]];
    return [sin((2 * Math.PI * node) / nodeCount), cos((2 * Math.PI * node) / nodeCount)];
  };
  const open: Point[][] = [];
  const blocked: Point[][] = [];
  for (let edge = 0; edge < cost.length; edge++) {
    (cost[edge] < Infinity ? open : blocked).push([pointOf(from[edge]), pointOf(to[edge])]);
  }
  return [
    { kind: 'lines', role: 'detail', lines: open },
    { kind: 'lines', role: 'edge', lines: blocked, colour: BLOCKED_COLOUR },
    {
      kind: 'lines',
      role: 'route',
      lines: routes.filter((nodes) => nodes.length > 1).map((nodes) => nodes.map(pointOf)),
    },
    { kind: 'points', role: 'start', points: routes.map((nodes) => pointOf(nodes[0])) },
    { kind: 'points', role: 'goal', points: routes.map((nodes) => pointOf(nodes[nodes.length - 1])) },
  ];
}
