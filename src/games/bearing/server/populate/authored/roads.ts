/** An author's changes to the roads that trucks take, and to whose they are. */
import { distance, lerp } from '../../../../../kit/sim/exact-math.ts';
import { insideRings } from '../../../../../world/format/plane.ts';
import { segmentsCross } from '../../../../../world/generate/roads/segments.ts';
import { withId } from '../../../rules/ids.ts';
import type { MapPoint } from '../../../rules/survey.ts';
import { least } from '../story/itinerary.ts';
import type { Claims } from '../transport/catchments.ts';
import { spreadFrom, type RoadEdge, type RoadNode } from '../transport/road-graph.ts';
import { outline } from './areas.ts';
import type { Authoring } from './authoring.ts';
import { spelt } from './places.ts';
import type { WishFor } from './wishes.ts';

const TRACK = { widthM: 3, stepM: 4, longestM: 2000, steepest: 0.35, roadWithinM: 30 };

/** Lays new tracks on the land and joins them to `nodes`, and takes out the roads that are cut. */
export function mendRoads(authoring: Authoring, nodes: RoadNode[]): void {
  const tracks: RoadNode[][] = [];
  authoring.change([], authoring.wishes.links, (wish) => {
    const path = wish.values.path ?? wish.refuse('It needs "path", to say where it goes.');
    const corners = path.map((place, i) => authoring.places.onLand(wish, place, 'path', i));
    if (wish.values.isCut) cut(wish, corners, nodes);
    else tracks.push(join(authoring, wish, corners, nodes));
    return { id: wish.id };
  });
  // Each makes the ground anew, so they wait until all have been judged.
  for (const track of tracks)
    authoring.plan.lay({ kind: 'track', width: TRACK.widthM, points: outline(track) });
}

function cut(wish: WishFor<'links'>, corners: MapPoint[], nodes: RoadNode[]): void {
  const segments = corners.slice(1).map((to, i) => outline([corners[i], to]));
  const isCrossed = ({ ends }: RoadEdge) => segments.some((segment) => segmentsCross(segment, outline(ends)));
  const ends = nodes.filter(({ edges }) => edges.some(isCrossed));
  if (ends.length === 0) wish.refuse('It crosses no road that trucks take.', 'path');
  for (const node of ends) node.edges = node.edges.filter((edge) => !isCrossed(edge));
}

function join(
  { plan, places }: Authoring,
  wish: WishFor<'links'>,
  corners: MapPoint[],
  nodes: RoadNode[],
): RoadNode[] {
  const [first, last] = [0, corners.length - 1].map((i) => {
    const node = least(nodes, (it) => distance(it, corners[i]))!;
    if (distance(node, corners[i]) <= TRACK.roadWithinM) return node;
    const cause = `There is no road within ${TRACK.roadWithinM} m of this end. The nearest is at ${spelt(node)}.`;
    return wish.refuse(cause, 'path', i);
  });
  if (first === last) wish.refuse('Both of its ends are at one point of the road.', 'path');
  const bends = [first, ...corners.slice(1, -1), last];
  const legsM = bends.slice(1).map((to, i) => distance(bends[i], to));
  if (legsM.reduce((sum, legM) => sum + legM) > TRACK.longestM)
    wish.refuse(`It is over ${TRACK.longestM} m long.`, 'path');

  const between = legsM.flatMap((legM, leg) => {
    const steps = Math.ceil(legM / TRACK.stepM);
    return Array.from({ length: steps }, (_, step) => {
      const [x, y] = (['x', 'y'] as const).map((axis) =>
        lerp(bends[leg][axis], bends[leg + 1][axis], step / steps),
      );
      if (!places.isOutdoors({ x, y }))
        wish.refuse(`It runs into water or a structure at ${spelt({ x, y })}.`, 'path', leg);
      return { x, y, z: plan.solids.ground.heightAt(x, y) };
    });
  });
  const added = between.slice(1).map((at, i): RoadNode => ({ ...at, id: nodes.length + i, edges: [] }));
  const track = [first, ...added, last];
  const edges = track.slice(1).map((to, i): RoadEdge => {
    const lengthM = distance(track[i], to);
    if (Math.abs(to.z - track[i].z) > TRACK.steepest * Math.max(lengthM, TRACK.stepM))
      wish.refuse(`It is too steep for a truck at ${spelt(to)}.`, 'path');
    return { ends: [track[i], to], lengthM, kind: 'track', width: TRACK.widthM, isBridge: false };
  });
  for (const edge of edges) for (const end of edge.ends) end.edges.push(edge);
  nodes.push(...added);
  return track;
}

/** `stops` are in the order of the layer's trucks. Where two outlines overlap, the higher id has the road. */
export function claimsOf(authoring: Authoring, nodes: RoadNode[], stops: RoadNode[]): Claims {
  const { plan, places, wishes } = authoring;
  const claims = new Map<RoadNode, number>();
  for (const [stop, { id }] of plan.layer.transport.trucks.entries()) {
    const wish = withId(wishes.trucks, id);
    if (!wish?.values.catchment) continue;
    authoring.attempt(() => {
      const area = [places.outline(wish, wish.values.catchment!, 'catchment')];
      const { nearest } = spreadFrom(nodes, [stops[stop]]);
      const within = nodes.filter((node) => nearest[node.id] === 0 && insideRings(area, node.x, node.y));
      if (within.length === 0) wish.refuse('No road in its catchment leads to it.', 'catchment');
      for (const node of within) claims.set(node, stop);
    });
  }
  // A truck always has the road at its own stop.
  for (const stop of stops) claims.delete(stop);
  return claims;
}
