/** How bright a lamp is at any moment. It depends only on the lamp, its state and the time. */
import { sin, TAU } from '../../../../kit/sim/exact-math.ts';
import { hashUnit } from '../../../../kit/sim/random.ts';
import type { Schedule } from '../schema/names.ts';
import type { LampState } from '../state.ts';
import type { Lamp } from './layout.ts';

export interface Glow {
  /** From 0 to 1. */
  level: number;
  /** Turns of the colour wheel, for `disco`, and radians that the beam has turned, for `rotating` and `disco`. */
  hue: number;
  turn: number;
}

/** Each schedule's level over a long time, which is what the creature sees by, and what a limit on flashing tends to. */
export const MEAN_LEVEL: Record<Schedule, number> = {
  off: 0,
  steady: 1,
  buzzing: 0.8,
  blink: 0.55,
  sparking: 0.08,
  disco: 0.75,
  rotating: 0.8,
};

/** A broken lamp sparks for as long as it has power. */
export const scheduleOf = ({ schedule, isBroken }: LampState): Schedule =>
  isBroken && schedule !== 'off' ? 'sparking' : schedule;

export function glowOf(lamp: Lamp, state: LampState, seconds: number): Glow {
  const seed = Math.round(lamp.x * 7919 + lamp.y * 104_729 + lamp.z * 131);
  const trait = (which: number) => hashUnit(seed, -1, which);
  const time = seconds + 100 * trait(0);
  const noise = (perSecond: number) =>
    hashUnit(seed, Math.floor(time * perSecond), Math.round(perSecond * 100));
  const glow = { level: 1, hue: 0, turn: 0 };
  switch (scheduleOf(state)) {
    case 'off':
      return { ...glow, level: 0 };
    case 'steady':
      return glow;
    case 'buzzing': {
      const isStuttering = noise(0.8 + trait(1)) < 0.12 + 0.12 * trait(2);
      return { ...glow, level: isStuttering && noise(13) < 0.5 ? 0.15 : 0.82 + 0.12 * noise(19) };
    }
    case 'blink': {
      const wave = sin((TAU * time) / (2.6 + 2.4 * trait(1)));
      return { ...glow, level: Math.min(1, Math.max(0, 0.65 + 2.5 * wave)) };
    }
    case 'sparking':
      return { ...glow, level: noise(2 + trait(1)) < 0.2 && noise(17) < 0.55 ? 0.5 + 0.5 * noise(23) : 0 };
    case 'disco':
      return { level: 0.6 + 0.3 * noise(1.5 + trait(1)), hue: noise(1 + trait(2)), turn: time * 0.7 };
    case 'rotating':
      return { ...glow, level: 0.8, turn: time * (2.5 + 1.5 * trait(1)) };
  }
}
