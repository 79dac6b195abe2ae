/** Exertion and fear raise the pulse, and the pulse spoils aim and makes the breath loud. */
import { clamp, lerp, sin, smoothstep } from '../../../../kit/sim/exact-math.ts';
import { STEP_SECONDS } from '../../../../world/ground/walker.ts';
import { radians } from '../building/layout.ts';
import { apart } from '../building/nav-graph.ts';
import type { Episode } from '../episode.ts';
import type { Gait } from '../state.ts';
import { playerSees } from './seeing.ts';

const EFFORT: Record<Gait, number> = { still: 0, creep: 0.05, walk: 0.05, jog: 0.5, sprint: 1 };
/** Shares of the gap that are closed in a second. Keeping still calms the quickest. */
const RISING = 0.45;
const CALMING = 0.07;
const CALMING_STILL = 0.16;
const PULSE_LAG = 0.9;
const FEARED_M = 14;
const LOOK_STEPS = 5;
const GASPING = 0.7;
const GASP_STEPS = 48;

export function beat(episode: Episode): void {
  const { player, seconds } = episode.state;
  const { restingPulse, highestPulse, swayDegrees, gaspDb } = episode.rulebook.player;
  const step = Math.round(seconds / STEP_SECONDS);
  const calming = player.gait === 'still' ? CALMING_STILL : CALMING;
  const drawn = (value: number, target: number, time: number) =>
    lerp(value, target, (target > value ? RISING : calming) * time);
  player.exertion = drawn(player.exertion, EFFORT[player.gait], STEP_SECONDS);
  if (step % LOOK_STEPS === 0) player.fear = drawn(player.fear, threat(episode), LOOK_STEPS * STEP_SECONDS);

  const strain = clamp(0.62 * player.exertion + 0.8 * player.fear, 0, 1);
  player.pulse = lerp(player.pulse, lerp(restingPulse, highestPulse, strain), PULSE_LAG * STEP_SECONDS);
  player.panic = smoothstep(0.12, 0.95, (player.pulse - restingPulse) / (highestPulse - restingPulse));
  const sway = radians(swayDegrees) * (0.06 + player.panic) * (player.isAiming ? 1 : 2);
  player.sway.heading = sway * (0.7 * sin(seconds * 2.3) + 0.3 * sin(seconds * 7.1));
  player.sway.pitch = sway * (0.6 * sin(seconds * 3.1 + 1) + 0.4 * sin(seconds * 9.7));
  if (player.panic > GASPING && step % GASP_STEPS === 0)
    episode.sound('gasp', episode.eyes(), gaspDb, 'player');
}

/** Looking at the creature is worse than knowing that it is near. */
function threat(episode: Episode): number {
  const { player, creature } = episode.state;
  if (!creature.isPresent || creature.orders === 'rest') return 0;
  if (creature.stage === 'hunting') return 1;
  const nearness = 1 - apart(player, creature) / FEARED_M;
  if (nearness <= 0 || Math.abs(player.z - creature.z) > 2) return 0;
  return playerSees(episode, 'creature') ? 0.35 + 0.65 * nearness : 0.55 * nearness;
}
