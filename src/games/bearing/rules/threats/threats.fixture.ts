import { tileLand } from '../../../../world/format/tiler.ts';
import { insideRings } from '../../../../world/format/plane.ts';
import { generateIsland } from '../../../../world/generate/island.ts';
import { entryInto } from '../../../../world/ground/collider.ts';
import { footingAt, standingPlaceNear } from '../../../../world/ground/walk.ts';
import { BotStuck } from '../../bot/bot.ts';
import { clearMarkers } from '../../bot/jobs/index.ts';
import { walkWarily } from '../../bot/threats/index.ts';
import { populateBearing } from '../../server/populate/index.ts';
import { LAYER_NAME } from '../layer.ts';
import { newPlay } from '../play.fixture.ts';
import { Play } from '../play.ts';
import { STILL } from '../rules.fixture.ts';

/** How long a person stands at a marker to enter its number. */
const PUNCHING_SECONDS = 2.5;

export const populatedIsland = (seed, sizeKm) => populateBearing(tileLand(generateIsland({ seed, sizeKm })));

export const guardOf = (play) => play.threats.live()?.guard;

/** A game in which a player has just taken a job from its Guide, with the map handset unless told. */
export function inJob(world, job, seed = 1, handset = 'map') {
  const game = newPlay(world, seed);
  const { play, player } = game;
  const guide = play.layer.guides[job.guide];
  player.progress.wakeAt = { ...standingPlaceNear(play.field.solids, guide.x + 1.5, guide.y), heading: 0 };
  play.moveTo(player.progress.wakeAt);
  play.jobs.take({ ...job, handset });
  play.step(STILL);
  return game;
}

export function standAt(play, { x, y, z = footingAt(play.field.solids, x, y) }) {
  play.moveTo({ x, y, z, heading: 0 });
}

/** A bot's one try at a job, there and back: `finished`, `caught` or `stuck`. */
export async function tryJob(world, job, isWary, seed = 1, handset = 'map') {
  const { bot, play, player, heard } = inJob(world, job, seed, handset);
  play.unlock('pylons');
  const go = (goal, until) => (isWary ? walkWarily(bot, goal, until) : bot.walkTo(goal, until));
  const walk = async (goal, until) => {
    if ((await go(goal, until)) && job.hazard === 'guard') await bot.wait(PUNCHING_SECONDS);
  };
  let outcome = 'finished';
  try {
    if (await clearMarkers(bot, walk)) await go(player.progress.wakeAt, undefined);
  } catch (error) {
    if (!(error instanceof BotStuck)) throw error;
    outcome = 'stuck';
  }
  if (heard.some(({ type }) => type === 'caught')) outcome = 'caught';
  return {
    outcome,
    seconds: player.clock / 30,
    noticed: heard.filter(({ type }) => type === 'noticed').length,
  };
}

/**
 * Sends a job's Guard to one place after another, while the player stays safe beside its area. It reports each step
 * at which the Guard was out of its area or passed through anything solid, walls and fences aside.
 */
export function exerciseGuard(world, job, places, secondsEach) {
  const { play } = inJob(world, job);
  const { solids } = play.field;
  standAt(play, { x: job.area[0], y: job.area[1] });
  play.player.progress.wakeAt = { ...play.player.walker };
  const report = { trespasses: [], steps: 0, looks: 0, warps: 0 };
  const isBarrier = (cell, collider) => collider.rings.length > 0 && cell.scenery.includes(collider);
  while (!guardOf(play) && play.player.clock < 900) play.step(STILL);
  let before = guardOf(play);
  for (const place of [undefined, ...places]) {
    if (place) play.happen({ type: 'marker-cleared', job: job.id, ...place, left: 1 });
    for (let step = 0; step < 30 * secondsEach; step++, report.steps++) {
      play.step(STILL);
      const guard = guardOf(play);
      const hasWarped = guard.warp?.landsAt === play.player.clock;
      const [from, to] = [hasWarped ? guard : before, guard].map(({ x, y, z }) => [x, y, z]);
      const cell = solids.near(guard.x, guard.y);
      const isIn = (it) =>
        it.opaque && it.highest > guard.z && entryInto(it, from, to) <= 1 && !isBarrier(cell, it);
      if (!insideRings([job.area], guard.x, guard.y) || cell.colliders.some(isIn))
        report.trespasses.push({ job: job.id, ...guard });
      report.looks += Number(guard.action === 'wait' && before.action !== 'wait');
      report.warps += Number(hasWarped);
      before = guard;
      if (place && step > 0 && guard.mode === 'wander') break;
    }
  }
  return report;
}

/** The same world, with some parts of Bearing's layer replaced. */
export function withLayer(world, parts) {
  const layer = world.layers[LAYER_NAME];
  return { ...world, layers: { [LAYER_NAME]: { ...layer, secret: { ...layer.secret, ...parts } } } };
}

export const layerOf = (world) => world.layers[LAYER_NAME].secret;

/** The game as the server would open it again, from what it saves. */
export function rejoined({ setting, player }, secrets) {
  return new Play(setting, player, JSON.parse(JSON.stringify(secrets)));
}

/** Steps until something holds. Returns the seconds that it took, or Infinity. */
export function secondsUntil(play, holds, mostSeconds, command = {}) {
  for (let steps = 0; steps <= 30 * mostSeconds; steps++) {
    if (holds()) return steps / 30;
    play.step({ ...STILL, ...command });
  }
  return Infinity;
}

export const pass = (play, seconds, command = {}) => {
  for (let steps = 0; steps < Math.round(30 * seconds); steps++) play.step({ ...STILL, ...command });
};

export const catchesOf = (play) => play.happenings.filter(({ type }) => type === 'caught');
