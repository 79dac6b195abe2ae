import type { DebugShape, Point } from '../../../kit/debug-shapes.ts';
import type { Place } from '../../../world/ground/walker.ts';
import type { Episode } from './episode.ts';

const flat = ({ x, y }: Place): Point => [x, y];

/** The open paths of the player's floor, and what the creature sees and means to do. */
export function debugShapesOf({ state, building, hunter }: Episode): Record<string, DebugShape[]> {
  const { nodes, edges } = building.site.graph;
  const isShown = (node: number) =>
    Math.abs(nodes[node].z - state.player.z) < 2 && Object.values(state.active).includes(nodes[node].sector);
  const open = edges.filter(
    ({ from, to, opens }, i) =>
      from < to && !opens && isShown(from) && building.paths.router.getCost(i) < Infinity,
  );
  const { creature } = state;
  const way: DebugShape = {
    kind: 'lines',
    role: 'route',
    lines: hunter.follower.way?.length ? [[creature, ...hunter.follower.way].map(flat)] : [],
  };
  return {
    paths: [
      {
        kind: 'lines',
        role: 'detail',
        lines: open.map(({ from, to }) => [flat(nodes[from]), flat(nodes[to])]),
      },
    ],
    sight: creature.isPresent ? hunter.senses.sight.debugShapes(hunter.senses.lookAtPlayer()) : [],
    plans: creature.isPresent ? [way, ...hunter.brain.debugShapes(flat(creature))] : [],
  };
}
