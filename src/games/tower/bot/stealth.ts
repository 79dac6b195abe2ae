/** How the careful bot keeps out of the creature's way. It knows where the creature is only while it could hear it. */
import { cos, sin } from '../../../kit/sim/exact-math.ts';
import { raised } from '../rules/building/building.ts';
import { apart } from '../rules/building/nav-graph.ts';
import type { Episode } from '../rules/episode.ts';
import type { Spot } from '../rules/state.ts';

const TREAD_DB = 64;
const HEARD_DB = 22;
const BERTH_M = 2.8;
/** It gives more room in front, where the creature looks and will be. */
const AHEAD_M = 3;
const AHEAD_BERTH_M = 4;

export function isCreatureNear({ state, building }: Episode): boolean {
  const { creature, player } = state;
  return (
    creature.isPresent &&
    creature.orders === 'prowl' &&
    building.hear(creature, TREAD_DB, player, HEARD_DB) !== null
  );
}

export function isExposed({ state, building }: Episode, spot: Spot): boolean {
  const { creature, seconds } = state;
  if (!creature.isPresent || creature.orders !== 'prowl' || seconds < creature.stunnedUntil - 1) return false;
  const ahead = {
    x: creature.x + AHEAD_M * sin(creature.heading),
    y: creature.y + AHEAD_M * cos(creature.heading),
    z: creature.z,
  };
  const isClose = apart(spot, creature) < BERTH_M || apart(spot, ahead) < AHEAD_BERTH_M;
  return isClose && building.isClear(raised(spot, 1), raised(creature, 1.8));
}

/** A place out of the creature's sight, in a room for choice, that can be reached without going nearer to it. */
export function hideaway(episode: Episode, isFleeing: boolean): Spot | undefined {
  const { state, building, nearby } = episode;
  const { creature, player } = state;
  const worth = (node: Spot) =>
    Math.min(apart(node, creature), isFleeing ? 20 : 7) -
    (isFleeing ? 0 : 0.5 * apart(node, player) + 3 * building.lightAt(node)) +
    (building.isClear(raised(node, 1), raised(creature, 1.8)) ? 0 : 4) +
    (node.sector === creature.sector ? 0 : 2) +
    (building.sector(node.sector).kind === 'corridor' ? 0 : 4);
  const best = [...nearby]
    .flatMap((sector) => building.paths.nodesIn(sector))
    .map((node) => ({ node, worth: worth(node) }))
    .sort((a, b) => b.worth - a.worth);
  return best.find(({ node }) => building.paths.route(player, node, true, (it) => isWorse(episode, it)))
    ?.node;
}

export function isWorse(episode: Episode, node: Spot): boolean {
  const { creature, player } = episode.state;
  return isExposed(episode, node) && apart(node, creature) < apart(player, creature) - 0.3;
}
