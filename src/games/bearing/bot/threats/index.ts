import { distance } from '../../../../kit/sim/exact-math.ts';
import { IN_STRUCTURE } from '../../../../world/ground/cover-raster.ts';
import { STEP_SECONDS } from '../../../../world/ground/walk.ts';
import type { Position } from '../../rules/layer.ts';
import type { MapPoint } from '../../rules/survey.ts';
import type { Bot } from '../bot.ts';
import { riskAhead, safestDash } from './evasion.ts';
import { WaryBot } from './wary-bot.ts';

/** In shares of the catch meter: it breaks off above the first, and goes on again below the second. */
const RISK = { breakOff: 0.12, goOn: 0.04 };
const DODGE_STEPS = 15;
const HELD_UP_SPEED = 2.5;
/** After hiding for this long in one walk, it takes its chance. */
const PATIENCE_STEPS = 240 / STEP_SECONDS;

/** As `bot.walkTo`, but minding pylons and the Guard, from what a player's page is told of them. */
export async function walkWarily(
  bot: Bot,
  goal: MapPoint | Position,
  until?: () => boolean,
): Promise<boolean> {
  const wary = new WaryBot(bot);
  const { field, player, live } = bot.access;
  const { count } = player.progress.moves;
  const isCalledOff = () => player.progress.moves.count !== count || until?.() === true;
  let patience = PATIENCE_STEPS;
  const guardInRange = () => {
    const guard = player.progress.attempt && patience > 0 ? live.value.threats?.guard : undefined;
    if (!guard) return undefined;
    // A building is a trap, and only walking finds the way out of it.
    if (field.solids.ground.flagsAt(player.walker.x, player.walker.y) & IN_STRUCTURE) return undefined;
    const rangeM = 3 * field.tuning.threats.guard.sightM;
    return distance(guard, player.walker) < rangeM ? guard : undefined;
  };

  for (;;) {
    let hasBrokenOff = false;
    const hasArrived = await wary.walkTo(goal, () => {
      if (isCalledOff()) return true;
      const guard = guardInRange();
      return (hasBrokenOff = guard !== undefined && riskAhead(wary, guard, goal, true) > RISK.breakOff);
    });
    if (!hasBrokenOff) return hasArrived;
    for (let guard = guardInRange(), dodges = 0; guard; guard = guardInRange(), dodges++) {
      if (dodges > 0 && riskAhead(wary, guard, goal, false) < RISK.goOn) break;
      const { heading, places, stance } = safestDash(wary, guard, goal);
      for (let step = 0; step < DODGE_STEPS; step++, patience--) {
        const isHeldUp = places.length > 0 && step > DODGE_STEPS / 2 && player.walker.speed < HELD_UP_SPEED;
        await wary.step({ heading, stance, forward: Number(places.length > 0), run: true, jump: isHeldUp });
      }
      if (isCalledOff()) return false;
    }
  }
}
