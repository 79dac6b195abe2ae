import type { Episode } from '../episode.ts';
import type { Spot } from '../state.ts';
import type { Building } from './building.ts';

/** Leaves a spot where it is if there is room to stand, and otherwise moves it to the nearest place where there is. */
export function settle(building: Building, spot: Spot): boolean {
  const footing = building.footing(spot);
  Object.assign(spot, footing ?? building.paths.refuge(spot));
  return footing === undefined;
}

/** Swaps a sector in, all within one step. */
export function swap(episode: Episode, id: string): void {
  const { building, state, layout } = episode;
  const sector = building.sector(id);
  const before = state.active[sector.place];
  if (before === id) return;
  building.activate(sector);

  const touched = new Set([
    before,
    id,
    ...[before, id].flatMap((it) => building.portalsOf(it).flatMap(({ sides }) => sides.flat())),
  ]);
  for (const [name, thing] of Object.entries(state.things)) {
    if (!touched.has(thing.sector)) continue;
    const { onSwap, roams } = layout.things.get(name)!;
    if (thing.sector === before && onSwap === 'vault') thing.isVaulted = true;
    else if (thing.sector === id) thing.isVaulted = false;
    // A doorway in which something stands may just have been bricked up.
    if (!thing.isVaulted && (thing.sector === before || roams > 0)) settle(building, thing);
  }
  const { player, creature } = state;
  if (touched.has(player.sector) && settle(building, player)) episode.news.push({ type: 'moved' });
  if (touched.has(creature.sector)) settle(building, creature);
  if (creature.lead?.sector === before) settle(building, creature.lead);
  episode.news.push({ type: 'swapped', from: before, to: id });
  episode.wakeNearby();
}
