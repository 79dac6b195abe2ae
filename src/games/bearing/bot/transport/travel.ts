import { distance } from '../../../../kit/sim/exact-math.ts';
import { shareAlong } from '../../../../world/format/plane.ts';
import { RUN_SPEED } from '../../../../world/ground/walker.ts';
import type { MapPoint } from '../../rules/survey.ts';
import type { Overview } from '../../rules/transport/overview.ts';
import type { Boarding } from '../../rules/transport/transport.ts';
import type { Bot } from '../bot.ts';

/** Across country, with its detours, a runner gains about this much ground in a second. */
const GROUND_SPEED = 0.8 * RUN_SPEED;
/** Roads are about this much longer than the straight line. */
const WINDING = 1.5;
const WORTH_SAVING_SECONDS = 30;

type Stop = Overview['trucks'][number];

/** Rides from the repaired truck at hand. Returns whether it arrived. */
export async function ride(bot: Bot, toTruck: number): Promise<boolean> {
  return sitOut(bot, await bot.access.act('rideTo', { truck: toTruck }));
}

/** Rides from the road at hand to the truck that serves it. Returns whether it arrived. */
export async function callPickUp(bot: Bot): Promise<boolean> {
  return sitOut(bot, await bot.access.act('callPickUp', null));
}

async function sitOut(bot: Bot, boarding: Boarding | undefined): Promise<boolean> {
  if (!boarding || 'refused' in boarding) return false;
  const { player, nearby, field } = bot.access;
  const goal = player.progress.ride?.calls.at(-1)!.truck;
  while (player.progress.ride) await bot.step();
  const { boardWithinM } = field.tuning.transport.ride;
  return nearby.value.transport!.some(
    (truck) => truck.id === goal && distance(truck, player.walker) <= boardWithinM,
  );
}

/** Goes part of the way to a point by truck, if that is quicker than walking it all. Returns whether it rode. */
export async function travelTowards(bot: Bot, point: MapPoint): Promise<boolean> {
  const { player, field } = bot.access;
  const onFoot = (from: MapPoint, to: MapPoint) => distance(from, to) / GROUND_SPEED;
  let bestSeconds = onFoot(player.walker, point) - WORTH_SAVING_SECONDS;
  if (bestSeconds < WORTH_SAVING_SECONDS || player.progress.trucksRepaired.length === 0) return false;
  const overview = await bot.access.act('truckOverview', null);
  if (!overview || overview.objection) return false;

  const { offer } = overview;
  let best: { road: MapPoint | undefined; first: number; last: number } | undefined;
  for (const first of overview.trucks) {
    const readySeconds =
      'from' in offer && offer.from === first.id
        ? 0
        : 'pickUp' in offer && offer.pickUp.truck === first.id
          ? offer.pickUp.seconds
          : undefined;
    const road = readySeconds === undefined ? nearestRoad(first, player.walker) : undefined;
    const toFirst =
      readySeconds ??
      onFoot(player.walker, road!) + (WINDING * distance(road!, first)) / field.tuning.transport.ride.speed;
    const rides = secondsFrom(overview, first.id);
    for (const last of overview.trucks) {
      const seconds = toFirst + (rides.get(last.id) ?? Infinity) + onFoot(last, point);
      if (seconds < bestSeconds) [bestSeconds, best] = [seconds, { road, first: first.id, last: last.id }];
    }
  }
  if (!best) return false;
  if (best.road && !(await bot.walkTo(best.road).catch(() => false))) return false;
  // At a truck the call is refused, and where two catchments meet it may bring the other truck.
  const wasFetched = await callPickUp(bot);
  return (await ride(bot, best.last)) || wasFetched;
}

function nearestRoad({ catchment, x, y }: Stop, from: MapPoint): MapPoint {
  let nearest = { x, y };
  for (const road of catchment) {
    for (let i = 0; i + 2 < road.length; i += 2) {
      const share = shareAlong(road, i, i + 2, from.x, from.y);
      const at = {
        x: road[i] + share * (road[i + 2] - road[i]),
        y: road[i + 1] + share * (road[i + 3] - road[i + 1]),
      };
      if (distance(at, from) < distance(nearest, from)) nearest = at;
    }
  }
  return nearest;
}

/** How long it takes to each truck that the links lead to. */
function secondsFrom({ links }: Overview, start: number): Map<number, number> {
  const best = new Map([[start, 0]]);
  const pending = [start];
  for (const at of pending) {
    for (const { from, to, seconds } of links) {
      const next = from === at ? to : to === at ? from : undefined;
      if (next === undefined || best.get(at)! + seconds >= (best.get(next) ?? Infinity)) continue;
      best.set(next, best.get(at)! + seconds);
      pending.push(next);
    }
  }
  return best;
}
