import type { SoundEngine } from '../../../../stage/audio/engine.ts';
import { GUIDES_SOUNDS } from '../guides/sounds.ts';
import { JOBS_SOUNDS } from '../jobs/sounds.ts';
import { POWER_SOUNDS } from '../power/sounds.ts';
import { STORY_SOUNDS } from '../story/sounds.ts';
import { THREATS_SOUNDS } from '../threats/sounds.ts';
import { TRANSPORT_SOUNDS } from '../transport/sounds.ts';
import { VIEWS_SOUNDS } from '../views/sounds.ts';
import { BIRD_SOUNDS } from '../../../../stage/audio/outdoors/bird-sounds.ts';
import { BODY_SOUNDS } from '../../../../stage/audio/outdoors/body-sounds.ts';
import { CUE_SOUNDS } from '../../../../stage/audio/outdoors/cue-sounds.ts';
import { NATURE_SOUNDS } from '../../../../stage/audio/outdoors/nature-sounds.ts';

/** They are synthesised in this order, so what answers the player comes first. */
export const SOUNDS = {
  ...CUE_SOUNDS,
  ...BODY_SOUNDS,
  ...NATURE_SOUNDS,
  ...JOBS_SOUNDS,
  ...STORY_SOUNDS,
  ...GUIDES_SOUNDS,
  ...TRANSPORT_SOUNDS,
  ...VIEWS_SOUNDS,
  ...POWER_SOUNDS,
  ...THREATS_SOUNDS,
  ...BIRD_SOUNDS,
};
export type SoundName = keyof typeof SOUNDS;
export type Engine = SoundEngine<SoundName>;
