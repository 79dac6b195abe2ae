import { placesOf } from '../src/games/bearing/rules/jobs/layer.ts';
import type { Position } from '../src/games/bearing/rules/layer.ts';
import { Play, type Setting } from '../src/games/bearing/rules/play.ts';
import { newPlayer } from '../src/games/bearing/rules/player.ts';
import { precinctOf } from '../src/games/bearing/rules/threats/guard/precinct.ts';
import { loadRulebook } from '../src/games/bearing/server/content.ts';
import { populateBearing } from '../src/games/bearing/server/populate/index.ts';
import { settingOf } from '../src/games/bearing/server/setting.ts';
import { distance, lerp } from '../src/kit/sim/exact-math.ts';
import { Random } from '../src/kit/sim/random.ts';
import { tileLand } from '../src/world/format/tiler.ts';
import type { World } from '../src/world/format/world.ts';
import { DEFAULT_SEED, DEFAULT_SIZE_KM } from '../src/world/generate/defaults.ts';
import { generateIsland } from '../src/world/generate/island.ts';
import { STEP_SECONDS } from '../src/world/ground/walk.ts';
import { cpuMs } from './cpu-time.ts';
import type { Row } from './row.ts';

const PLAYERS = 200;
/** As a client sends them. */
const BATCH_STEPS = 6;
const WARM_UP_SECONDS = 40;
const TIMED_SECONDS = 90;

/**
 * A player who glides from marker to marker, so that the cost of walking is left out. One who is caught takes
 * the job again at once. Returns a function that plays one batch, and says whether the Guard is in sight range.
 */
function runner(setting: Setting, number: number, speed: number): () => boolean {
  const jobs = setting.layer.jobs.filter(({ hazard }) => hazard === 'guard');
  const job = jobs[number % jobs.length];
  const { ground } = setting.field.solids;
  const player = newPlayer(ground.header, setting.layer.camp);
  const play = new Play(setting, player, { random: number });
  const [places, random, { walker }] = [placesOf(job), new Random(number), player];
  play.jobs.take(job);
  const { attempt } = player.progress;
  let goal: Position = random.pick(places);
  player.progress.attempt = null;
  return () => {
    if (!player.progress.attempt) {
      player.progress.attempt = attempt;
      play.moveTo({ ...random.pick(places), heading: 0 });
      play.threats.hear({ type: 'job-started', job: job.id });
    }
    for (let step = 0; step < BATCH_STEPS && player.progress.attempt; step++) {
      const share = Math.min(1, (speed * STEP_SECONDS) / distance(walker, goal));
      walker.x = lerp(walker.x, goal.x, share);
      walker.y = lerp(walker.y, goal.y, share);
      walker.z = ground.heightAt(walker.x, walker.y);
      player.clock++;
      play.threats.step();
      if (share < 1) continue;
      play.threats.hear({ type: 'marker-cleared', job: job.id, ...goal, left: 1 });
      goal = random.pick(places);
    }
    const guard = play.threats.live()?.guard;
    return guard !== undefined && distance(guard, walker) < setting.field.tuning.threats.guard.sightM;
  };
}

function crowd(name: string, setting: Setting, speed: number, budget?: number): Row[] {
  const runners = Array.from({ length: PLAYERS }, (_, number) => runner(setting, number, speed));
  const playFor = (seconds: number) => {
    const batches = seconds / STEP_SECONDS / BATCH_STEPS;
    let near = 0;
    for (let batch = 0; batch < batches; batch++) for (const run of runners) near += Number(run());
    return near / batches / PLAYERS;
  };
  playFor(WARM_UP_SECONDS);
  let nearShare = 0;
  const ms = cpuMs(() => (nearShare = playFor(TIMED_SECONDS)));
  return [
    { name: `${PLAYERS} Guards, ${name}`, value: ms / TIMED_SECONDS / 10, unit: '% of a core', budget },
    { name: '  within sight range of their players', value: 100 * nearShare, unit: '%' },
  ];
}

export function guardRows(world: World): Row[] {
  const rulebook = loadRulebook();
  const setting = settingOf(world, rulebook);
  const jobs = setting.layer.jobs.filter(({ hazard }) => hazard === 'guard');
  const slices = jobs.flatMap((job) => {
    const precinct = precinctOf(setting.field, job);
    const times = [];
    while (!precinct.isSurveyed)
      times.push(cpuMs(() => Array.from({ length: BATCH_STEPS }, () => precinct.prepare())));
    return times;
  });
  const rows = [
    {
      name: "Survey a Guard's area, mean (CPU)",
      value: slices.reduce((a, b) => a + b) / jobs.length,
      unit: 'ms',
    },
    {
      name: '  its longest share of a batch of steps, on the island',
      value: Math.max(...slices),
      unit: 'ms',
    },
    ...crowd('players running from marker to marker', setting, 6, 10),
  ];
  rulebook.tuning.threats.guard.catch.gain = 0;
  return [...rows, ...crowd('players walking, hounded and never caught', setting, 3)];
}

export default async (): Promise<Row[]> =>
  guardRows(populateBearing(tileLand(generateIsland({ seed: DEFAULT_SEED, sizeKm: DEFAULT_SIZE_KM }))));
