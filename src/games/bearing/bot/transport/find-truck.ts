import { cos, distance, sin } from '../../../../kit/sim/exact-math.ts';
import { canSee } from '../../../../world/ground/sight.ts';
import { standingPlaceNear, STEP_SECONDS } from '../../../../world/ground/walk.ts';
import { eyeOf, TARGET_HEIGHT_M } from '../../rules/reach.ts';
import type { MapPoint } from '../../rules/survey.ts';
import type { SeenTruck } from '../../rules/transport/state.ts';
import { byTruck, DOOR_M } from '../../rules/transport/truck-body.ts';
import type { Bot } from '../bot.ts';

/** A truck is noticed this far off if it is in plain sight, and that near whatever is between. */
const NOTICED_M = { inSight: 80, always: 25 };
/** By ear, a truck may seem this far outside its circle. */
const EAR_SLACK_M = 80;
const MOST_CALLS = 40;

/**
 * Finds a broken truck by its hint and its horn, and repairs it. With no id it takes the nearest hint, or with
 * none whatever answers the horn. Returns the truck's id, or undefined if there is nothing to go by.
 */
export async function findTruck(bot: Bot, id?: number): Promise<number | undefined> {
  const { access } = bot;
  const { player } = access;
  const { rangeM } = access.field.tuning.transport.horn;
  const hints = player.progress.truckHints;
  const awayM = (key: number) => distance(hints[key], player.walker);
  id ??= Object.keys(hints)
    .map(Number)
    .sort((a, b) => awayM(a) - awayM(b))
    .at(0);
  if (id !== undefined && player.progress.trucksRepaired.includes(id)) return id;
  const hint = id === undefined ? undefined : hints[id];
  const notices = () => inSight(bot) !== undefined;
  const isInEarshot = () => !hint || distance(hint, player.walker) < rangeM - hint.radiusM;

  for (let calls = 0; calls < MOST_CALLS; calls++) {
    const seen = inSight(bot);
    if (seen) {
      // A broken truck on the way would go on answering the horn.
      if ((await repair(bot, seen)) && (id ?? seen.id) === seen.id) return seen.id;
    } else if (!isInEarshot()) await bot.walkTo(hint!, () => isInEarshot() || notices());
    else {
      const source = await listen(bot);
      if (!source && !hint) return undefined;
      const isAstray = hint && (!source || distance(source, hint) > hint.radiusM + EAR_SLACK_M);
      if (isAstray && distance(hint, player.walker) > NOTICED_M.always) await bot.walkTo(hint, notices);
      else if (source) await approach(bot, source, notices);
    }
  }
  throw new Error(`The bot could not find truck ${id} from ${player.walker.x}, ${player.walker.y}.`);
}

function inSight({ access: { nearby, player, field } }: Bot): SeenTruck | undefined {
  return nearby.value.transport?.find((truck) => {
    const awayM = distance(truck, player.walker);
    if (awayM > NOTICED_M.inSight || player.progress.trucksRepaired.includes(truck.id)) return false;
    return (
      awayM < NOTICED_M.always ||
      canSee(field.solids, eyeOf(player.walker), [truck.x, truck.y, truck.z + TARGET_HEIGHT_M])
    );
  });
}

/** Where a broken truck's horn seems to be. */
async function listen(bot: Bot): Promise<MapPoint | undefined> {
  const { player, field } = bot.access;
  await bot.wait((player.progress.hornReadyAt - player.clock) * STEP_SECONDS);
  const outcome = await bot.access.act('soundHorn', null);
  if (outcome && 'refused' in outcome && outcome.refused === 'no-horn')
    throw new Error('The bot has no horn handset.');
  if (!outcome || 'refused' in outcome || !outcome.heard || outcome.heard.isRepaired) return undefined;
  const { bearing, delaySeconds } = outcome.heard;
  const awayM = delaySeconds * field.tuning.transport.horn.soundSpeed;
  const { x, y } = player.walker;
  await bot.wait(delaySeconds);
  return { x: x + awayM * sin(bearing), y: y + awayM * cos(bearing) };
}

/** A place that is known only by ear may be one that nobody can get to. The next call then gives another. */
async function approach(bot: Bot, { x, y }: MapPoint, until: () => boolean): Promise<void> {
  const goal = standingPlaceNear(bot.access.field.solids, x, y);
  if (goal) await bot.walkTo({ x: goal.x, y: goal.y }, until).catch(() => false);
}

async function repair(bot: Bot, truck: SeenTruck): Promise<boolean> {
  if (!(await bot.walkTo(byTruck(truck, -DOOR_M, 0)))) return false;
  await bot.wait(bot.access.field.tuning.transport.trucks.repairSeconds);
  return (await bot.access.act('repairTruck', { truck: truck.id, gaze: bot.facing(truck) })) === true;
}
