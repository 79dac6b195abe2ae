import { clamp } from '../../../../kit/sim/exact-math.ts';
import type { Track } from '../../../../world/course/track.ts';
import { speedRange, speedsAlong, type Fixes } from '../../rules/analysis/along-track.ts';

/** From slow to fast. They differ in lightness too, and a slow line is also drawn thicker. */
export const SPEED_COLOURS = ['#a50f15', '#e0301e', '#f97b22', '#fdc330', '#b9e04a', '#3fc9a0', '#1594d6'];

const ranges = new WeakMap<Track, ReturnType<typeof speedRange>>();
const bands = new WeakMap<Fixes, { speeds: number[]; bands: number[] }>();

export function rangeOf(track: Track) {
  if (!ranges.has(track)) ranges.set(track, speedRange(track, speedsAlong(track)));
  return ranges.get(track)!;
}

/** The speed at each fix of part of a track, and its colour's index on the scale of the whole. */
export function speedsOf(part: Fixes, whole: Track) {
  if (!bands.has(part)) {
    const { slow, fast } = rangeOf(whole);
    const speeds = speedsAlong(part);
    const { length } = SPEED_COLOURS;
    const bandOf = (speed: number) =>
      clamp(Math.floor((length * (speed - slow)) / (fast - slow || 1)), 0, length - 1);
    bands.set(part, { speeds, bands: speeds.map(bandOf) });
  }
  return bands.get(part)!;
}
