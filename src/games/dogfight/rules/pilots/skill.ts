import { requireFinite } from '../../../../kit/sim/arguments.ts';
import { clamp, lerp } from '../../../../kit/sim/exact-math.ts';

/** What a level of skill means in the air. */
export interface Skill {
  /** From 1 to 10. */
  level: number;
  /** How far the aim wanders, in radians. */
  aimError: number;
  /** How much of the target's turn is allowed for, from 0 to 1. */
  foresight: number;
  /** The share of the wing's pull that is used. */
  effort: number;
  /** The chance, at each look round, of seeing an attacker who is hitting, who is firing, and who is only lining up. */
  noticesHits: number;
  noticesFire: number;
  noticesApproach: number;
  /** How long the pilot eases off, now and then, to find the fight again. */
  lapseS: number;
  /** About how long a hard turn is kept up before such a lapse. */
  alertS: number;
  /** Above this multiple of the stalling speed, the pilot brakes into a turn. */
  brakingPace: number;
}

/** Each trait at levels 1, 4, 7 and 10. */
const TRAITS = {
  aimError: [0.0245, 0.0205, 0.016, 0.011],
  foresight: [0.82, 0.87, 0.93, 1],
  effort: [0.915, 0.94, 0.97, 1],
  noticesHits: [0.45, 0.6, 0.8, 1],
  noticesFire: [0.05, 0.15, 0.4, 0.8],
  noticesApproach: [0, 0, 0.1, 0.3],
  lapseS: [2.3, 2.1, 1.85, 1.6],
  alertS: [12, 13.5, 16, 20],
  brakingPace: [2.9, 2.75, 2.55, 2.3],
};

export function skillOf(wanted: number): Skill {
  requireFinite('skill', wanted);
  const level = clamp(wanted, 1, 10);
  const band = Math.min(2, Math.floor((level - 1) / 3));
  const at = (values: number[]) => lerp(values[band], values[band + 1], (level - 1) / 3 - band);
  return {
    level,
    aimError: at(TRAITS.aimError),
    foresight: at(TRAITS.foresight),
    effort: at(TRAITS.effort),
    noticesHits: at(TRAITS.noticesHits),
    noticesFire: at(TRAITS.noticesFire),
    noticesApproach: at(TRAITS.noticesApproach),
    lapseS: at(TRAITS.lapseS),
    alertS: at(TRAITS.alertS),
    brakingPace: at(TRAITS.brakingPace),
  };
}
