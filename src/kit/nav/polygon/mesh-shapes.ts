import type { DebugShape } from '../../debug-shapes.ts';
import type { Mesh } from './mesh.ts';
import type { Point } from './rings.ts';
import type { SightGraph } from './sight-graph.ts';
import { NONE, triangleOf } from './triangulation.ts';

export interface PolygonDebugOptions {
  /** A result of `route`, to draw on top. */
  route?: { points: readonly Point[] } | null;
  /** The fine lines: the triangles (unless given), the lines of sight between corners, or none. */
  detail?: 'triangles' | 'sight' | 'none';
}

export function meshShapes(mesh: Mesh, graph: SightGraph, options: PolygonDebugOptions): DebugShape[] {
  const { route, detail = 'triangles' } = options;
  if (!['triangles', 'sight', 'none'].includes(detail)) {
    throw new RangeError(`detail must be triangles, sight or none, but it is ${detail}.`);
  }
  const ground: Point[][] = [];
  const walls: Point[][] = [];
  const sides: Point[][] = [];
  mesh.passage.forEach((twin, edge) => {
    if (mesh.region[triangleOf(edge)] === NONE) return;
    if (edge % 3 === 0) ground.push([...mesh.endsOf(edge), mesh.endsOf(edge + 2)[0]]);
    if (twin === NONE) walls.push(mesh.endsOf(edge));
    else if (twin < edge && detail === 'triangles') sides.push(mesh.endsOf(edge));
  });
  const { west, south, east, north } = mesh.triangles.bounds;
  const frame: Point[] = [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
  ];
  const shapes: DebugShape[] = [
    { kind: 'polygon', role: 'obstacle', rings: [frame] },
    { kind: 'polygon', role: 'ground', rings: ground },
    { kind: 'lines', role: 'detail', lines: detail === 'sight' ? sightLines(graph) : sides },
    { kind: 'lines', role: 'edge', lines: walls },
  ];
  if (!route) return shapes;
  const copy = () => route.points.map(([x, y]): Point => [x, y]);
  return [
    ...shapes,
    { kind: 'lines', role: 'route', lines: [copy()] },
    { kind: 'points', role: 'start', points: copy().slice(0, 1) },
    { kind: 'points', role: 'goal', points: copy().slice(-1) },
  ];
}

function sightLines(graph: SightGraph): Point[][] {
  const { x, y, count } = graph.corners;
  const lines: Point[][] = [];
  for (let corner = 0; corner < count; corner++) {
    graph.open(corner);
    for (const other of graph.target.subarray(graph.first, graph.end)) {
      if (other > corner) lines.push([corner, other].map((end) => [x[end], y[end]]));
    }
  }
  return lines;
}
