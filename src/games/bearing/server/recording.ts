/** What a server's recording of a visit has in common with its replay. */
import { stateHash } from '../../../kit/sim/state-hash.ts';
import type { SaveParts } from '../../../server/game-server.ts';
import { pack, unpack } from '../../../server/storage/allowance.ts';
import type { Play, Rulebook } from '../rules/play.ts';
import type { ReadLayer } from './populate/authored/wishes.ts';

export const VISIT = 'visit';

/** It must be made before the play begins, which changes the parts in place. */
export const resumeFrom = (parts: SaveParts) => ['resume', Buffer.from(pack(parts)).toString('base64')];

export const partsIn = (text: string) => unpack(Buffer.from(text, 'base64')) as SaveParts;

export function hashOf(play: Play): string {
  const { fog, ...player } = play.player;
  return stateHash([player, fog.toBytes(), play.secrets()]);
}

export const layersOn = (layers: ReadLayer[], land: string): ReadLayer[] =>
  layers.filter(({ value }) => value.land.toLowerCase() === land);

/** Of the rulebook, and the authors' layers for the land in play. */
export function contentHashOf(rulebook: Rulebook, own: ReadLayer[]): string {
  const layers = own.map(({ value }) => value);
  return stateHash(JSON.parse(JSON.stringify(layers.length > 0 ? [rulebook, layers] : rulebook)));
}
