import { Heart } from '../../src/games/tower/client/play/heart.ts';
import { SOUNDS, type SoundName } from '../../src/games/tower/client/sound/sounds.ts';
import { Soundscape } from '../../src/games/tower/client/sound/soundscape.ts';
import { Ears } from '../../src/games/tower/client/sound/ears.ts';
import type { TowerContent } from '../../src/games/tower/rules/content.ts';
import { Episode } from '../../src/games/tower/rules/episode.ts';
import type { Sound } from '../../src/games/tower/rules/schema/names.ts';
import type { Player, Spot } from '../../src/games/tower/rules/state.ts';
import type { Mixer } from '../../src/stage/audio/mixer.ts';
import { takesOf } from '../../src/stage/audio/takes.ts';
import { STEP_SECONDS } from '../../src/world/ground/walker.ts';

export interface Haunting {
  content: TowerContent;
  /** Made half a second in. */
  sounds: { sound: Sound; at: Spot; db: number }[];
  /** With a heart, it is the whole mix. Without, it is only those sounds, with no echo. */
  heart?: Pick<Player, 'pulse' | 'panic'>;
}

export const hauntingTakes = ({ sounds, heart }: Haunting) =>
  [
    ...new Set<SoundName>([
      ...sounds.map(({ sound }) => sound),
      ...(heart ? (['heartbeat', 'room'] as const) : []),
    ]),
  ].map((name) => ({ name, takes: takesOf(name, SOUNDS[name]) }));

/** What a player at the mark `start` hears. */
export function haunt({ content, sounds, heart: beating }: Haunting, mixer: Mixer): (time: number) => void {
  const episode = new Episode(content, { seed: 1 });
  const { state, building, layout } = episode;
  const head = { ...episode.eyes(), heading: state.player.heading };
  const due = (time: number) => (time > 0.49 ? sounds.splice(0) : []);
  if (!beating) {
    const ears = new Ears(building, head, { mixer });
    return (time) => {
      for (const { sound, at, db } of due(time)) ears.play(sound, at, db);
      ears.update(STEP_SECONDS);
    };
  }
  const soundscape = new Soundscape(layout, building, head, { mixer });
  const heart = Object.assign(new Heart(), { panic: beating.panic });
  return (time) => {
    for (const made of due(time)) soundscape.hear({ type: 'sound', by: 'building', ...made });
    heart.update(STEP_SECONDS, beating);
    soundscape.update(STEP_SECONDS, { state, heart, lampLevel: () => 0, isStill: false });
  };
}
