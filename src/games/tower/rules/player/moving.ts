/** Gaits, stamina and footfalls. */
import { clamp, length, wrapAngle } from '../../../../kit/sim/exact-math.ts';
import { RUN_SPEED, STEP_SECONDS } from '../../../../world/ground/walker.ts';
import { radians } from '../building/layout.ts';
import type { Command } from '../commands.ts';
import type { Episode } from '../episode.ts';
import type { Gait, Player } from '../state.ts';

/** Each tap counts 1 and fades at this rate, so that about three a second keep up a sprint. */
const TAP_FADE = 2.4;
const MOST_TAPS = 2;
const TAPS_TO_SPRINT = 1.15;
const TAPS_TO_KEEP_ON = 0.2;
const SECOND_WIND = 0.35;
/** How fast stamina comes back, as a share of the rate at a walk. */
const RECOVERY: Record<Gait, number> = { still: 1.6, creep: 1.2, walk: 1, jog: 0.45, sprint: 0 };
const PACE_M: Record<Gait, number> = { still: 0.75, creep: 0.6, walk: 0.78, jog: 1.05, sprint: 1.4 };
/** The shared walk's own speed at a crouch. */
const CROUCH_SPEED = 1.7;
const AIMING_SHARE = 0.6;
const KICK_SECONDS = 0.3;
const STEEPEST_PITCH = 1.5;

export function movePlayer(episode: Episode, command: Command): void {
  const { player, seconds } = episode.state;
  const rules = episode.rulebook.player;
  player.taps = Math.min(MOST_TAPS, Math.max(0, player.taps - TAP_FADE * STEP_SECONDS) + Number(command.tap));
  const gait = (player.gait = gaitOf(player, command));
  player.isAiming = command.aim && gait !== 'sprint' && episode.holds('pistol');
  player.pitch = clamp(command.pitch, -STEEPEST_PITCH, STEEPEST_PITCH);
  const mostTurn = radians(rules.sprintTurnDegrees) * STEP_SECONDS;
  const heading =
    gait === 'sprint'
      ? player.heading + clamp(wrapAngle(command.heading - player.heading), -mostTurn, mostTurn)
      : command.heading;

  const isBalancing = seconds - player.kickedAt < KICK_SECONDS;
  const speed =
    gait === 'still' || isBalancing ? 0 : rules.speeds[gait] * (player.isAiming ? AIMING_SHARE : 1);
  const push =
    speed / (command.crouch ? CROUCH_SPEED : RUN_SPEED) / Math.max(1, length(command.forward, command.right));
  const stance = command.crouch ? 'crouch' : 'stand';
  episode.building.move(player, {
    heading,
    pitch: 0,
    forward: command.forward * push,
    right: command.right * push,
    run: true,
    jump: false,
    stance,
  });

  const change = gait === 'sprint' ? -1 / rules.sprintSeconds : RECOVERY[gait] / rules.restSeconds;
  player.stamina = clamp(player.stamina + change * STEP_SECONDS, 0, 1);
  player.isSpent = player.stamina === 0 || (player.isSpent && player.stamina < SECOND_WIND);
  pace(episode);
}

/** Sounds a footfall when one is due. */
export function pace(episode: Episode): void {
  const { player } = episode.state;
  player.paced += player.speed * STEP_SECONDS;
  if (player.gait === 'still' || player.paced < PACE_M[player.gait]) return;
  player.paced = 0;
  episode.sound('step', player, episode.rulebook.player.stepDb[player.gait], 'player');
}

function gaitOf({ gait, taps, isSpent }: Player, { forward, right, crouch, hurry, aim }: Command): Gait {
  if (forward === 0 && right === 0) return 'still';
  if (crouch) return 'creep';
  const isTapping = taps > (gait === 'sprint' ? TAPS_TO_KEEP_ON : TAPS_TO_SPRINT);
  if (isTapping && !isSpent && forward > 0) return 'sprint';
  return (hurry || taps > TAPS_TO_KEEP_ON) && !aim ? 'jog' : 'walk';
}
