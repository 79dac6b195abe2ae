/** What the editor has built in its worker. */
import type { Box } from '../../../world/format/features.ts';
import { groundworkOf } from '../client/scenery/groundwork.ts';
import { buildLevel, makeOrdered } from '../rules/levels/make.ts';
import type { Atlas } from '../rules/levels/schema.ts';
import { chosenAt, planTrial, type TrialOrder } from '../rules/levels/trial.ts';
import { Road } from '../rules/worlds/road.ts';
import { reliefOf } from './relief.ts';

export const isSite = (world: string): world is keyof Atlas['sites'] => world === 'arena' || world === 'test';
export const landOf = (atlas: Atlas, world: string) =>
  isSite(world) ? atlas.sites[world] : atlas.worlds[world];

export interface Showing extends TrialOrder {
  /** In place of the generator's level: this much of the road, with no piece but the order's own. */
  stretch?: [fromM: number, toM: number];
  /** It is for the 3D view. */
  isDrawn: boolean;
}

function levelFor(atlas: Atlas, { stretch, ...order }: Showing) {
  const { world, number, seed, piece: shown } = order;
  if (!stretch || isSite(world)) return makeOrdered(atlas, order);
  const piece = atlas.pieces[world]?.find(({ id }) => id === shown?.id);
  const chosen = piece ? [chosenAt(atlas, piece, shown!.place, number, seed)] : [];
  const [spawnM, padM] = piece?.direction === 'reverse' ? stretch.toReversed() : stretch;
  const road = new Road(atlas.worlds[world]);
  return buildLevel(atlas, { world, road, spawnM, padM, chosen, budget: 0, isMet: true }, number, 0);
}

export const WORKS = {
  relief(atlas: Atlas, { world, box }: { world: string; box?: Box }) {
    const land = landOf(atlas, world);
    return reliefOf(land, atlas.looks[land.look], box);
  },
  level(atlas: Atlas, showing: Showing) {
    const level = levelFor(atlas, showing);
    const chosen = showing.stretch || isSite(showing.world) ? [] : planTrial(atlas, showing).chosen;
    const places = chosen.map(({ piece, alongM }) => ({ id: piece.id, alongM }));
    return { level, places, groundwork: showing.isDrawn ? groundworkOf(level) : undefined };
  },
};
