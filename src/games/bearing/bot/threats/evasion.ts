/** Keeping out of a Guard's sight, by trying each way ahead in the mind first. */
import { atan2, clamp, cos, distance, lerp, sin, TAU } from '../../../../kit/sim/exact-math.ts';
import { IN_STRUCTURE } from '../../../../world/ground/cover-raster.ts';
import type { Ground } from '../../../../world/ground/ground.ts';
import { strideTo, type Stance } from '../../../../world/ground/walk.ts';
import { RUN_SPEED } from '../../../../world/ground/walker.ts';
import type { Position } from '../../rules/layer.ts';
import type { MapPoint } from '../../rules/survey.ts';
import { speedOf } from '../../rules/threats/guard/body.ts';
import { catchRate } from '../../rules/threats/guard/senses.ts';
import type { SeenGuard } from '../../rules/threats/state.ts';
import type { WaryBot } from './wary-bot.ts';

/** It thinks this many seconds ahead, a second at a time. */
const SECONDS = 10;
const WAYS = 12;
const STEEPEST_GRADE = 0.7;
const UPHILL_COST = 1.6;
/** All these are in shares of the catch meter. */
const WORTH_OF_A_METRE = 0.0016;
const STEADINESS = 0.02;
/** For each second close to the Guard, seen or not, and for each second in its sight. */
const UNEASE = { close: 0.09, withinM: 65, seen: 0.025 };
/** No cover is any good at the place that the Guard is coming to search. */
const LINGERING = { risk: 1.2, withinM: 40 };
/** Clearing a marker calls the Guard, so it wants a head start. */
const HEAD_START = { risk: 0.6, wantedM: 95 };

/** Running straight for as long as the ground allows, and then staying put. */
interface Dash {
  heading: number;
  /** Where it is after each second that it runs. */
  places: Position[];
  stance: Stance;
}

/** Trunks are brushed past and walls are jumped, so only buildings, water and steep ground end a dash. */
function stride(bot: WaryBot, from: Position, heading: number): Position & { isBlocked: boolean } {
  const { solids } = bot.access.field;
  const { ground } = solids;
  const ahead = (m: number) => ({ x: from.x + m * sin(heading), y: from.y + m * cos(heading) });
  const levelM = RUN_SPEED * ground.paceAt(from.x, from.y);
  const grade = (heightOf(ground, ahead(levelM)) - heightOf(ground, from)) / levelM;
  const { x, y } = ahead(levelM / (1 + UPHILL_COST * Math.max(0, grade)));
  const isBuiltOn = [0, 0.33, 0.67, 1].some(
    (share) => ground.flagsAt(lerp(from.x, x, share), lerp(from.y, y, share)) & IN_STRUCTURE,
  );
  const z = isBuiltOn ? strideTo(solids, from, x, y) : ground.heightAt(x, y);
  const isBlocked = z === undefined || grade > STEEPEST_GRADE || ground.waterAt(x, y) > z + 0.5;
  return { x, y, z: z ?? ground.heightAt(x, y), isBlocked };
}

const heightOf = (ground: Ground, { x, y }: MapPoint) => ground.heightAt(x, y);

/** How much of the catch meter a dash is likely to cost, with something added for tempting fate. */
function riskOf(bot: WaryBot, guard: SeenGuard, { places, stance }: Dash, endsAtGoal = false): number {
  const { field, player } = bot.access;
  const tuning = field.tuning.threats.guard;
  const it = { x: guard.x, y: guard.y, z: guard.z };
  const onward = { x: it.x + 6 * guard.vx, y: it.y + 6 * guard.vy };
  let bound: MapPoint =
    guard.mode === 'chase'
      ? guard.lastKnown!
      : (guard.warp?.landsAt ?? 0) > player.clock
        ? guard.warp!.to
        : onward;
  let { mode, track } = guard;
  let risk = 0;
  for (let second = 0; second < SECONDS; second++) {
    const me = { ...(places[second] ?? places.at(-1) ?? player.walker), stance };
    if (!guard.opening?.depth) {
      const leftM = Math.max(0.01, distance(it, bound));
      const share = Math.min(1, speedOf(tuning, mode, leftM) / leftM);
      it.x = lerp(it.x, bound.x, share);
      it.y = lerp(it.y, bound.y, share);
      it.z = heightOf(field.solids.ground, it) + tuning.floatM;
    }
    const [awayM, visibility] = [distance(it, me), bot.eyes.ofGuard(it, me)];
    track = clamp(track + (visibility > 0 ? tuning.track.gain * visibility : -tuning.track.drain), 0, 1);
    if (track === 1) [bound, mode] = [me, 'chase'];
    risk += (track === 1 ? catchRate(tuning, awayM) * visibility : 0) + UNEASE.seen * track;
    risk += UNEASE.close * Math.max(0, 1 - awayM / UNEASE.withinM);
    if (endsAtGoal && second > places.length)
      return risk + 2 * HEAD_START.risk * clamp(1 - awayM / HEAD_START.wantedM, 0, 0.5);
  }
  const fromSearchM = mode === 'wander' ? Infinity : distance(places.at(-1) ?? player.walker, bound);
  return risk + LINGERING.risk * Math.max(0, 1 - fromSearchM / LINGERING.withinM);
}

/** The risk of carrying on along the way that the bot is walking, or straight for the goal. */
export function riskAhead(bot: WaryBot, guard: SeenGuard, goal: MapPoint, isWalking: boolean): number {
  const { walker } = bot.access.player;
  const heading = isWalking ? walker.heading : atan2(goal.x - walker.x, goal.y - walker.y);
  const places: Position[] = [];
  for (
    let at: Position = walker;
    places.length < SECONDS && distance(walker, at) < distance(walker, goal) - 3;
  )
    places.push((at = stride(bot, at, heading)));
  return riskOf(bot, guard, { heading, places, stance: 'stand' }, places.length < SECONDS);
}

export function safestDash(bot: WaryBot, guard: SeenGuard, goal: MapPoint): Dash {
  const { walker } = bot.access.player;
  const dashes: Dash[] = [{ heading: walker.heading, places: [], stance: 'prone' }];
  for (let way = 0; way < WAYS; way++) {
    const heading = walker.heading + (TAU * way) / WAYS;
    const places: Position[] = [];
    for (let at = stride(bot, walker, heading); !at.isBlocked && places.length < SECONDS;) {
      places.push(at);
      at = stride(bot, at, heading);
    }
    if (places.length > 0) dashes.push({ heading, places, stance: 'stand' });
  }
  const costs = dashes.map((dash) => {
    const turning = dash.places.length > 0 ? 1 - cos(dash.heading - walker.heading) : 1;
    const leftM = distance(dash.places.at(-1) ?? walker, goal);
    return riskOf(bot, guard, dash) + STEADINESS * turning + WORTH_OF_A_METRE * leftM;
  });
  return dashes[costs.indexOf(Math.min(...costs))];
}
