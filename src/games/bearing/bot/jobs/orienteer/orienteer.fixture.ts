import { distance } from '../../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../../kit/sim/random.ts';
import { limitOf } from '../../../rules/jobs/attempt.ts';
import { withoutHazards } from '../../../rules/jobs/jobs.fixture.ts';
import { newPlay } from '../../../rules/play.fixture.ts';
import { sensesOf } from './body.ts';
import { Chart } from './chart.ts';
import { Orienteer } from './orienteer.ts';

/** Sets the orienteer a plain attempt at a job, with the time that a timed one would allow, and watches it. */
export async function outing(world, id, readsLandmarks) {
  const { play, bot, player } = newPlay(world, id);
  const job = { ...play.layer.jobs[id], handset: 'map', isTimed: false };
  play.moveTo(play.layer.guides[job.guide]);
  play.jobs.take(job);
  const { start, markers, tourM } = player.progress.attempt;
  const course = { start, circles: markers.map(({ x, y, number }) => ({ x, y, number })) };
  const mostSeconds = limitOf(play.field.tuning, { ...job, isTimed: true }, tourM);
  const chart = new Chart(play.field.solids.ground);
  const senses = sensesOf(bot, chart, new Random(id, 'senses'));
  const errorsM = [];
  const watched = {
    ...senses,
    walk(...leg) {
      errorsM.push(distance(orienteer.belief.mean, player.walker));
      return senses.walk(...leg);
    },
  };
  const orienteer = new Orienteer(
    watched,
    chart,
    course,
    { readsLandmarks, mostSeconds },
    new Random(id, 'belief'),
  );
  await orienteer.run();
  const report = player.progress.lastReport;
  return { id, report, errorsM, isDone: report !== null && report.seconds <= mostSeconds, mostSeconds };
}

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

export async function measure(world, ids, readsLandmarks) {
  const safe = withoutHazards(world);
  const outings = [];
  for (const id of ids) outings.push(await outing(safe, id, readsLandmarks));
  const done = outings.filter(({ isDone }) => isDone);
  const errorsM = outings.flatMap((it) => it.errorsM);
  return {
    jobs: ids.length,
    finished: done.length,
    failedJobs: outings.filter(({ isDone }) => !isDone).map(({ id }) => id),
    wrongNumbers: done.reduce((sum, { report }) => sum + report.attempt.wrongNumbers, 0),
    medianErrorM: quantile(errorsM, 0.5),
    error95M: quantile(errorsM, 0.95),
    medianDetour: quantile(
      done.map(({ report }) => report.track.lengthM / report.attempt.tourM),
      0.5,
    ),
    medianShareOfLimit: quantile(
      done.map(({ report, mostSeconds }) => report.seconds / mostSeconds),
      0.5,
    ),
  };
}
