import { essentialPoints, pickPoints } from '../../../../../world/format/plane.ts';
import type { Course, Stretch } from '../../../rules/transport/state.ts';
import { otherEnd, spreadFrom, type RoadEdge, type RoadNode } from './road-graph.ts';

/** A stored road strays from the real one by up to this share of its width, and this much in height. */
const WIDTH_SHARE = 0.08;
const HEIGHT_TOLERANCE_M = 0.1;

interface Catchments {
  roads: Stretch[];
  junctionCount: number;
  /** By truck. */
  neighbours: number[][];
}

/** Points of road that an author gives to a stop, by its place among the stops. */
export type Claims = ReadonlyMap<RoadNode, number>;

/** Gives each road to the truck that is nearest along the roads. The stops become the first junctions, in order. */
export function shareRoads(nodes: RoadNode[], stops: RoadNode[], claims?: Claims): Catchments {
  const { nearest, awayM } = spreadFrom(nodes, stops);
  for (const [node, stop] of claims ?? []) nearest[node.id] = stop;
  const ownerOf = ({ ends: [a, b] }: RoadEdge) => nearest[(awayM[a.id] <= awayM[b.id] ? a : b).id];
  const junctions = new Map(stops.map((stop, i) => [stop, i]));
  const junctionAt = (node: RoadNode) => junctions.get(node) ?? junctions.set(node, junctions.size).size - 1;
  const touching = stops.map(() => new Set<number>());
  for (const node of nodes) {
    const [a, b] = node.edges;
    if (node.edges.length !== 2 || a.kind !== b.kind || a.width !== b.width || ownerOf(a) !== ownerOf(b))
      junctionAt(node);
    for (const edge of node.edges) {
      const other = nearest[otherEnd(edge, node).id];
      if (other !== nearest[node.id]) touching[nearest[node.id]].add(other);
    }
  }

  const roads: Stretch[] = [];
  const taken = new Set<RoadEdge>();
  for (const [start, from] of junctions) {
    for (const first of start.edges) {
      if (taken.has(first)) continue;
      const chain = [start, otherEnd(first, start)];
      let edge = first;
      for (let node = chain[1]; !junctions.has(node); chain.push((node = otherEnd(edge, node))))
        edge = node.edges[node.edges[0] === edge ? 1 : 0];
      taken.add(edge);
      const { kind, width } = first;
      const truck = ownerOf(first) < 0 ? null : ownerOf(first);
      roads.push({ from, to: junctionAt(chain.at(-1)!), kind, width, truck, ...courseOf(chain, width) });
    }
  }
  const neighbours = touching.map((ids) => [...ids].sort((a, b) => a - b));
  return { roads, junctionCount: junctions.size, neighbours };
}

function courseOf(chain: RoadNode[], width: number): Course {
  const points: number[] = [];
  const profile: number[] = [];
  let alongM = 0;
  for (const [i, node] of chain.entries()) {
    if (i > 0) alongM += node.edges.find((edge) => otherEnd(edge, node) === chain[i - 1])!.lengthM;
    points.push(node.x, node.y);
    profile.push(alongM, node.z);
  }
  const needed = [
    ...essentialPoints(points, WIDTH_SHARE * width),
    ...essentialPoints(profile, HEIGHT_TOLERANCE_M),
  ];
  const kept = [...new Set(needed)].sort((a, b) => a - b);
  return { points: pickPoints(points, kept), heights: kept.map((i) => chain[i].z) };
}
