import { atan2, distance, TAU, wrapAngle } from '../../../../kit/sim/exact-math.ts';
import { STEP_SECONDS } from '../../../../world/ground/walk.ts';
import type { Play } from '../play.ts';
import type { Truck } from './state.ts';

/** All that an ear gets of a horn. How loud it is follows from how late it is. */
export interface Heard {
  bearing: number;
  delaySeconds: number;
  /** A mended horn sounds different. */
  isRepaired: boolean;
}

export type HornOutcome = { refused: 'no-horn' | 'recharging' | 'riding' } | { heard: Heard | null };

/** Sounds the nearest broken truck's horn or, with none in earshot, the nearest repaired one's. */
export function soundHorn(play: Play): HornOutcome {
  const { walker, progress, clock } = play.player;
  const { rangeM, soundSpeed, rechargeSeconds, blurDegrees } = play.field.tuning.transport.horn;
  if (!play.has('horn')) return { refused: 'no-horn' };
  if (progress.ride) return { refused: 'riding' };
  if (clock < progress.hornReadyAt) return { refused: 'recharging' };
  progress.hornReadyAt = clock + Math.round(rechargeSeconds / STEP_SECONDS);
  play.happen({ type: 'horn-used', x: walker.x, y: walker.y });

  const isRepaired = ({ id }: Truck) => progress.trucksRepaired.includes(id);
  const truck = play.layer.transport.trucks
    .filter((it) => distance(it, walker) <= rangeM)
    .sort(
      (a, b) => Number(isRepaired(a)) - Number(isRepaired(b)) || distance(a, walker) - distance(b, walker),
    )
    .at(0);
  if (!truck) return { heard: null };
  const blur = (play.random.between(-blurDegrees, blurDegrees) * TAU) / 360;
  return {
    heard: {
      bearing: wrapAngle(atan2(truck.x - walker.x, truck.y - walker.y) + blur),
      delaySeconds: Math.round(distance(truck, walker) / soundSpeed / STEP_SECONDS) * STEP_SECONDS,
      isRepaired: isRepaired(truck),
    },
  };
}
