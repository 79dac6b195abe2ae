/** How the careful bot keeps out of the creature's way. It knows where the creature is only while it could hear it. */
import { raised } from '../rules/building/building.ts';
import { apart } from '../rules/building/nav-graph.ts';
import type { Episode } from '../rules/episode.ts';
import type { Spot } from '../rules/state.ts';

const TREAD_DB = 64;
const HEARD_DB = 22;
const BERTH_M = 3.2;
const LOOKS_AHEAD_M = 7;

export function isCreatureNear({ state, building }: Episode): boolean {
  const { creature, player } = state;
  return (
    creature.isPresent &&
    creature.orders === 'prowl' &&
    building.hear(creature, TREAD_DB, player, HEARD_DB) !== null
  );
}

/** Whether the first stretch of a way leads closer to the creature than is safe. */
export function passesCreature({ state, building }: Episode, way: readonly Spot[], berth = BERTH_M): boolean {
  const { creature, player } = state;
  const now = apart(player, creature);
  let [from, gone]: [Spot, number] = [player, 0];
  for (const to of way) {
    const metres = apart(from, to);
    for (let along = 0.5; along < metres + 0.5 && gone + along < LOOKS_AHEAD_M; along++) {
      const share = Math.min(1, along / metres);
      const at = {
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
        z: from.z + (to.z - from.z) * share,
      };
      if (
        apart(at, creature) < Math.min(berth, now - 0.2) &&
        building.isClear(raised(at, 1.2), raised(creature, 1.8))
      )
        return true;
    }
    [from, gone] = [to, gone + metres];
  }
  return false;
}

/** A place out of the creature's sight, in a room for choice, that can be reached without passing it. */
export function hideaway(episode: Episode, isFleeing: boolean): Spot | undefined {
  const { state, building, nearby } = episode;
  const { creature, player } = state;
  const worth = (node: Spot) =>
    Math.min(apart(node, creature), isFleeing ? 20 : 7) -
    (isFleeing ? 0 : 0.5 * apart(node, player)) +
    (building.isClear(raised(node, 1), raised(creature, 1.8)) ? 0 : 4) +
    (building.sector(node.sector).kind === 'corridor' ? 0 : 2);
  const best = [...nearby]
    .flatMap((sector) => building.paths.nodesIn(sector))
    .map((node) => ({ node, worth: worth(node) }))
    .sort((a, b) => b.worth - a.worth);
  return best.find(({ node }) => {
    const way = building.paths.route(player, node, true);
    return way && !passesCreature(episode, way, 2.2);
  })?.node;
}
