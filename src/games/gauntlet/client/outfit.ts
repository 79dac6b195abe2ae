import type { Signal } from '@preact/signals';
import type { Say } from '../../../loader/messages.ts';
import type { Listener } from '../../../stage/audio/hearing.ts';
import type { EffectBook } from '../../../stage/effects/schema.ts';
import { stored } from '../../../stage/ui/settings.ts';
import type { Armoury } from '../rules/parts/armoury.ts';
import { startSound, type Sounder } from './sound/sounds.ts';

/** What the garage and the driving view need of the page. Make one, and keep it. */
export interface Outfit {
  say: Say;
  armoury: Armoury;
  effects: EffectBook;
  sound: Sounder;
  /** Where sounds are heard from. */
  ear: Listener;
  /** Kept on this device. `paint` is one of `PAINTS`. */
  choices: Signal<{ paint: string; aimMode: boolean; radar: boolean }>;
}

/** `effects` is what `effectsKind()` loads from the game's content. */
export function outfitOf(say: Say, armoury: Armoury, effects: EffectBook): Outfit {
  const ear = { x: 0, y: 0, z: 0, heading: 0 };
  const sound = startSound(ear, new AbortController().signal);
  const choices = stored('gauntlet.choices', { paint: 'lagoon', aimMode: false, radar: true });
  return { say, armoury, effects, sound, ear, choices };
}
