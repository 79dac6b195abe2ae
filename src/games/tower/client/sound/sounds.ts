import type { Sound } from '../../../../stage/audio/sound.ts';
import type { Sound as Made } from '../../rules/schema/names.ts';
import { CREATURE_SOUNDS, PLAYER_SOUNDS } from './body-sounds.ts';
import { BUILDING_SOUNDS, DOOR_SOUNDS } from './building-sounds.ts';
import { AIR_SOUNDS, CUE_SOUNDS, MOOD_SOUNDS, VOICE_SOUNDS } from './score-sounds.ts';

/** In the order in which they are synthesised, so what is heard first comes first. */
const ALL = {
  ...AIR_SOUNDS,
  ...PLAYER_SOUNDS,
  ...CUE_SOUNDS,
  ...DOOR_SOUNDS,
  ...VOICE_SOUNDS,
  ...MOOD_SOUNDS,
  ...CREATURE_SOUNDS,
  ...BUILDING_SOUNDS,
};

/** It has every sound that the rules can make. */
export const SOUNDS: typeof ALL & Record<Made, Sound> = ALL;
export type SoundName = keyof typeof SOUNDS;
