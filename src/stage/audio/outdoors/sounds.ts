import type { Emitter } from '../sound.ts';
import type { BIRD_SOUNDS } from './bird-sounds.ts';
import type { BODY_SOUNDS } from './body-sounds.ts';
import type { NATURE_SOUNDS } from './nature-sounds.ts';

export type SoundName = keyof (typeof BODY_SOUNDS & typeof NATURE_SOUNDS & typeof BIRD_SOUNDS);

/** Any game's engine that has these sounds among its own. */
export interface Engine {
  muffle: number;
  play(name: SoundName, emitter?: Partial<Emitter>): Emitter;
}

/** The message of a caption: one of the land's, or else the game's own. */
export const captionKey = (game: string, key: string): string =>
  key.startsWith('outdoors.') ? key : `${game}.sound.${key}`;
