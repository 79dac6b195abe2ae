import type { Effects } from '../../../../stage/effects/effects.ts';
import type { Point } from '../../../../stage/effects/particle.ts';
import type { Field } from '../../rules/player.ts';
import type { Pylon, ThreatsLive } from '../../rules/threats/state.ts';
import type { Engine } from '../sound/sounds.ts';
import type { Playback } from './playback.ts';
import type { Sketch } from './sketch.ts';

/** What threats are shown with. */
export interface Theatre {
  field: Field;
  effects: Effects;
  engine: Pick<Engine, 'play' | 'stop'>;
  sketch: Sketch;
  playback: Playback;
}

/** All that one frame shows. */
export interface Moment {
  /** Since the frame before. */
  seconds: number;
  /** The player's clock in seconds, which stands still in a pause. */
  clockSeconds: number;
  eye: Point;
  pylons: readonly Pylon[];
  live: ThreatsLive | undefined;
  isCalm: boolean;
}

/** The share of the way to its target that a value goes in a frame. */
export const easing = (perSecond: number, seconds: number): number => 1 - Math.exp(-perSecond * seconds);

export function easePoint(point: Point, target: Point, share: number): void {
  point.x += share * (target.x - point.x);
  point.y += share * (target.y - point.y);
  point.z += share * (target.z - point.z);
}
