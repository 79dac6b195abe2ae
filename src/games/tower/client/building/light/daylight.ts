/** The colours of the sky at an hour and in a weather, in linear light. */
import { smoothstep } from '../../../../../kit/sim/exact-math.ts';
import { hashUnit } from '../../../../../kit/sim/random.ts';
import type { Point3 } from '../../../../../world/ground/structures/shapes.ts';
import type { Weather } from '../../../rules/schema/names.ts';
import { plus, scaled } from '../mesh/vectors.ts';

export interface Daylight {
  zenith: Point3;
  horizon: Point3;
  /** What the moon or the sun throws through a window. */
  beam: Point3;
  /** From night, 0, to day. */
  day: number;
}

const KEYS: (Omit<Daylight, 'day'> & { hour: number })[] = [
  { hour: 4, zenith: [0.012, 0.022, 0.042], horizon: [0.075, 0.085, 0.1], beam: [0.42, 0.66, 1] },
  { hour: 5.2, zenith: [0.04, 0.07, 0.16], horizon: [0.36, 0.22, 0.22], beam: [0.8, 0.7, 1] },
  { hour: 6, zenith: [0.1, 0.17, 0.32], horizon: [0.95, 0.48, 0.27], beam: [2.6, 1.4, 0.7] },
  { hour: 9, zenith: [0.28, 0.42, 0.66], horizon: [0.75, 0.78, 0.8], beam: [3, 2.8, 2.4] },
];
const FLASH: Point3 = [0.8, 0.88, 1];

export const CLOUD_COVER: Record<Weather, number> = { clear: 0.3, rain: 0.8, storm: 0.95, fog: 0.7 };

export function daylightAt(hour: number, lightning: number): Daylight {
  // The evening is the morning backwards.
  const morning = 12 - Math.abs(hour - 12);
  const next = KEYS.findIndex((key) => key.hour > morning);
  const [from, to] = next < 0 ? [KEYS.at(-1)!, KEYS[0]] : [KEYS[Math.max(0, next - 1)], KEYS[next]];
  const share = next > 0 ? (morning - from.hour) / (to.hour - from.hour) : 0;
  const mixed = (name: 'zenith' | 'horizon' | 'beam', flash: number) =>
    plus(plus(scaled(from[name], 1 - share), to[name], share), FLASH, flash * lightning);
  return {
    zenith: mixed('zenith', 0.5),
    horizon: mixed('horizon', 0.7),
    beam: mixed('beam', 7),
    day: smoothstep(4, 6.5, morning),
  };
}

const STRIKE_EVERY_S = 13;

/** From 0 to 1: a strike flickers for under a second, some time in each stretch of a storm. */
export function lightningAt(weather: Weather, seconds: number): number {
  const strike = Math.floor(seconds / STRIKE_EVERY_S);
  const age = seconds - STRIKE_EVERY_S * (strike + 0.8 * hashUnit(strike, 0, 9));
  if (weather !== 'storm' || age < 0 || age > 0.9) return 0;
  return (1 - age / 0.9) * (age < 0.08 || hashUnit(strike, Math.floor(14 * age), 1) > 0.5 ? 1 : 0.2);
}
