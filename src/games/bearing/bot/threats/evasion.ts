/** Keeping out of a Guard's sight, by trying each way ahead in the mind first. */
import { atan2, clamp, cos, distance, sin, TAU } from '../../../../kit/sim/exact-math.ts';
import { strideTo, type Stance } from '../../../../world/ground/walk.ts';
import { RUN_SPEED } from '../../../../world/ground/walker.ts';
import type { Position } from '../../rules/layer.ts';
import type { MapPoint } from '../../rules/survey.ts';
import { catchRate } from '../../rules/threats/guard/senses.ts';
import type { SeenGuard } from '../../rules/threats/state.ts';
import type { WaryBot } from './wary-bot.ts';

const BEAT_SECONDS = 0.5;
const BEATS = 10;
const WAYS = 16;
/** What a metre nearer the goal is worth, in shares of the catch meter. */
const WORTH_OF_A_METRE = 0.002;
/** A chase that is still on when the look ahead ends is reckoned to last this much longer. */
const AFTERMATH_SECONDS = 4;
const STEADINESS = 0.01;

/** Running straight for as long as the ground allows, and then staying put. */
export interface Dash {
  heading: number;
  /** Where it is after each beat that it runs. */
  places: Position[];
  stance: Stance;
}

/** `isKnownClear` is for a way that the bot has already found to be walkable. */
function dashAlong(bot: WaryBot, heading: number, mostM: number, isKnownClear = false): Dash {
  const { field, player } = bot.access;
  const { ground } = field.solids;
  const places: Position[] = [];
  let at: Position = player.walker;
  for (let goneM = 0; places.length < BEATS && goneM < mostM;) {
    const strideM = RUN_SPEED * player.walker.runFactor * ground.paceAt(at.x, at.y) * BEAT_SECONDS;
    const [x, y] = [at.x + strideM * sin(heading), at.y + strideM * cos(heading)];
    const z = strideTo(field.solids, at, x, y) ?? (isKnownClear ? ground.heightAt(x, y) : undefined);
    if (z === undefined) break;
    goneM += strideM;
    places.push((at = { x, y, z }));
  }
  return { heading, places, stance: 'stand' };
}

/** How much of the catch meter a dash is likely to cost. */
function riskOf(bot: WaryBot, guard: SeenGuard, { places, stance }: Dash): number {
  const { field, player } = bot.access;
  const tuning = field.tuning.threats.guard;
  const { ground } = field.solids;
  const it = { x: guard.x, y: guard.y, z: guard.z };
  const isMoving = guard.action === 'follow-path';
  let heading: MapPoint | undefined =
    guard.mode === 'chase'
      ? guard.lastKnown
      : isMoving
        ? { x: it.x + 3 * guard.vx, y: it.y + 3 * guard.vy }
        : undefined;
  let speed = tuning.speed[guard.mode];
  let { track } = guard;
  let [risk, rate] = [0, 0];
  for (let beat = 0; beat < BEATS; beat++) {
    const me = { ...(places[beat] ?? places.at(-1) ?? player.walker), stance };
    if (heading && !guard.opening?.depth) {
      const share = clamp((speed * BEAT_SECONDS) / Math.max(0.01, distance(it, heading)), 0, 1);
      it.x += share * (heading.x - it.x);
      it.y += share * (heading.y - it.y);
      it.z = ground.heightAt(it.x, it.y) + tuning.floatM;
    }
    const visibility = bot.eyes.ofGuard(it, me);
    track = clamp(
      track + (visibility > 0 ? tuning.track.gain * visibility : -tuning.track.drain) * BEAT_SECONDS,
      0,
      1,
    );
    if (track === 1) [heading, speed] = [me, tuning.speed.chase];
    const awayM = distance(it, me);
    if (track === 1) risk += catchRate(tuning, awayM) * visibility * BEAT_SECONDS;
    // Being noticed matters at any range, since the Guard closes in on anyone who stops.
    rate = track * track * (catchRate(tuning, awayM - 20) * (visibility > 0 ? 1 : 0.5) + 0.01);
  }
  return risk + rate * AFTERMATH_SECONDS;
}

/** The risk of carrying on along the way that the bot is walking, or straight for the goal. */
export function riskAhead(bot: WaryBot, guard: SeenGuard, goal: MapPoint, isWalking: boolean): number {
  const { walker } = bot.access.player;
  const heading = isWalking ? walker.heading : atan2(goal.x - walker.x, goal.y - walker.y);
  return riskOf(bot, guard, dashAlong(bot, heading, distance(walker, goal), true));
}

export function safestDash(bot: WaryBot, guard: SeenGuard, goal: MapPoint): Dash & { risk: number } {
  const { walker } = bot.access.player;
  const dashes: Dash[] = [{ heading: walker.heading, places: [], stance: 'prone' }];
  for (let way = 0; way < WAYS; way++) {
    const dash = dashAlong(bot, walker.heading + (TAU * way) / WAYS, Infinity);
    if (dash.places.length > 0) dashes.push(dash);
    if (dash.places.length > 3) dashes.push({ ...dash, places: dash.places.slice(0, 2) });
  }
  const judged = dashes.map((dash) => {
    const risk = riskOf(bot, guard, dash);
    const turning =
      dash.places.length > 0 ? STEADINESS * (1 - cos(dash.heading - walker.heading)) : STEADINESS;
    return {
      ...dash,
      risk,
      cost: risk + turning + WORTH_OF_A_METRE * distance(dash.places.at(-1) ?? walker, goal),
    };
  });
  return judged.reduce((best, dash) => (dash.cost < best.cost ? dash : best));
}
