import { atan2, cos, distance, sin, TAU } from '../../../../kit/sim/exact-math.ts';
import { hashUnit } from '../../../../kit/sim/random.ts';
import { canSee } from '../../../../world/ground/sight.ts';
import type { Solids } from '../../../../world/ground/solids.ts';
import { standingPlaceNear } from '../../../../world/ground/walk.ts';
import { seatTarget, seesChair } from '../../rules/guides/chair.ts';
import { subjectOf } from '../../rules/guides/photo.ts';
import type { Hint, SeenGuide } from '../../rules/guides/state.ts';
import { eyeOf, TARGET_HEIGHT_M } from '../../rules/reach.ts';
import type { MapPoint } from '../../rules/survey.ts';
import { BotStuck, type Bot } from '../bot.ts';

/** An orange waistcoat is noticed from about this far. */
const NOTICED_M = 150;
/** How far out the eye may be in judging a bearing and a range from a photo. */
const MISJUDGED = { radians: 0.2, share: 0.25 };
const SWEEP_M = 25;
const MOST_PLACES = 300;

/** Goes to a Guide who is hinted at or on the map, and knows them only once they are in sight. */
export async function findGuide(bot: Bot, id: number): Promise<SeenGuide> {
  const { field, player, nearby, camp } = bot.access;
  const hint: Hint | undefined = player.progress.hints[id];
  const post = player.progress.guidePosts[id] ?? (id === 0 ? camp : undefined);
  let seen: SeenGuide | undefined;
  const look = () => {
    const guide = nearby.value.guides?.find((it) => it.id === id);
    const isInSight =
      guide &&
      distance(guide, player.walker) < NOTICED_M &&
      canSee(field.solids, eyeOf(player.walker), [guide.x, guide.y, guide.z + TARGET_HEIGHT_M]);
    if (isInSight) seen = guide;
    return seen !== undefined;
  };
  if (!post && !hint) throw new BotStuck(`The bot has no hint for Guide ${id}.`);
  let places = 0;
  for (const place of spiral(post ?? whereTaken(field.solids, hint, id))) {
    if (look() || places++ > MOST_PLACES) break;
    const isInCircle = places === 1 || !hint || distance(place, hint) < hint.radiusM;
    const footing = isInCircle && standingPlaceNear(field.solids, place.x, place.y);
    if (footing) await tryToReach(bot, footing, look);
  }
  if (!seen) throw new BotStuck(`The bot searched in vain for Guide ${id}.`);
  await reach(bot, seen);
  return seen;
}

/** Looks about from beside a Guide, fetches their chair, and comes back with it. Talking to them hands it over. */
export async function fetchChair(bot: Bot, guide: SeenGuide): Promise<void> {
  const { field, player, nearby } = bot.access;
  if (player.progress.guidesSeated.includes(guide.id)) return;
  await reach(bot, guide);
  if (player.progress.chairInHand === guide.id) return;
  const chair = nearby.value.guides?.find(({ id }) => id === guide.id)?.chair;
  if (!chair || ![player.walker, guide].some((from) => seesChair(field.solids, from, chair)))
    throw new BotStuck(`The bot cannot see the chair of Guide ${guide.id}.`);
  await reach(bot, chair);
  if (!(await bot.access.act('takeChair', { guide: guide.id, gaze: bot.facing(seatTarget(chair)) })))
    throw new BotStuck(`The bot could not lift the chair of Guide ${guide.id}.`);
  await reach(bot, guide);
}

/** A catch or a black-out sends the bot back, and it sets out again. */
export async function reach(bot: Bot, { x, y }: MapPoint): Promise<void> {
  for (let tries = 0; tries < 5; tries++) if (await bot.walkTo({ x, y })) return;
  throw new BotStuck(`The bot was sent back again and again on its way to ${x.toFixed(0)}, ${y.toFixed(0)}.`);
}

async function tryToReach(bot: Bot, place: MapPoint, until: () => boolean): Promise<void> {
  try {
    await bot.walkTo(place, until);
  } catch (error) {
    if (!(error instanceof BotStuck)) throw error;
  }
}

/** As a person would: it finds on the map what the photo shows, and judges by eye how it lay from the camera. */
function whereTaken(solids: Solids, hint: Hint, id: number): MapPoint {
  const { photo } = hint;
  const subject = subjectOf(solids, photo);
  if (!subject) return hint;
  const error = (kind: number) => 2 * hashUnit(id, kind, 0) - 1;
  const back = atan2(photo.x - subject.x, photo.y - subject.y) + MISJUDGED.radians * error(0);
  const rangeM = distance(photo, subject) * (1 + MISJUDGED.share * error(1));
  return { x: subject.x + rangeM * sin(back), y: subject.y + rangeM * cos(back) };
}

function* spiral({ x, y }: MapPoint): Generator<MapPoint> {
  yield { x, y };
  for (let ring = 1; ; ring++) {
    for (let i = 0; i < 6 * ring; i++) {
      const bearing = (TAU * i) / (6 * ring);
      yield { x: x + ring * SWEEP_M * sin(bearing), y: y + ring * SWEEP_M * cos(bearing) };
    }
  }
}
