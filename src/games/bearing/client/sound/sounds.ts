import type { SoundEngine } from '../../../../stage/audio/engine.ts';
import { BIRD_SOUNDS } from './bird-sounds.ts';
import { BODY_SOUNDS } from './body-sounds.ts';
import { CUE_SOUNDS } from './cue-sounds.ts';
import { NATURE_SOUNDS } from './nature-sounds.ts';

/** They are synthesised in this order, so what answers the player comes first. */
export const SOUNDS = { ...CUE_SOUNDS, ...BODY_SOUNDS, ...NATURE_SOUNDS, ...BIRD_SOUNDS };
export type SoundName = keyof typeof SOUNDS;
export type Engine = SoundEngine<SoundName>;
