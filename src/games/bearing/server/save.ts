import { Fog } from '../../../kit/fog/index.ts';
import type { SaveParts } from '../../../server/game-server.ts';
import { refuseNewer } from '../../../server/storage/newer.ts';
import type { Secrets, Setting } from '../rules/play.ts';
import { newPlayer, type Player } from '../rules/player.ts';
import type { Walked } from '../rules/protocol.ts';

export const SAVE_FORMAT = 1;

/** A save's parts, besides one named `progress.KEY` or `secrets.KEY` for each key of those. */
export interface Saved extends Pick<Player, 'track' | 'pencil'> {
  format: number;
  position: Walked & { paidUntilMs: number };
  fog: Uint8Array;
}

type Group = 'progress' | 'secrets';

export function asParts(group: Group, values: object = {}): SaveParts {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [`${group}.${key}`, value]));
}

export function fromParts(group: Group, parts: SaveParts): object {
  const entries = Object.entries(parts).filter(([name]) => name.startsWith(`${group}.`));
  return Object.fromEntries(entries.map(([name, value]) => [name.slice(group.length + 1), value]));
}

/** What a save lacks, as a new one lacks everything, is as a newcomer has it. */
export function openSave(parts: SaveParts, { field, layer }: Setting, seed: number) {
  const { format = SAVE_FORMAT, position, fog, track, pencil } = parts as Partial<Saved>;
  refuseNewer(format, SAVE_FORMAT);
  const newcomer = newPlayer(field.solids.ground.header, layer.camp);
  const player: Player = {
    walker: position?.walker ?? newcomer.walker,
    clock: position?.clock ?? 0,
    progress: { ...newcomer.progress, ...fromParts('progress', parts) },
    fog: fog ? Fog.fromBytes(fog) : newcomer.fog,
    track: track ?? newcomer.track,
    pencil: pencil ?? [],
  };
  const secrets: Secrets = { random: seed, ...fromParts('secrets', parts) };
  return { player, secrets, step: position?.step ?? 0, paidUntilMs: position?.paidUntilMs ?? 0 };
}
