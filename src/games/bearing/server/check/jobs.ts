import { boxesTouch, boxOf, insideRings } from '../../../../world/format/plane.ts';
import { segmentsCross } from '../../../../world/generate/roads/segments.ts';
import { closedLine } from '../../../../world/ground/lattice.ts';
import { placeCount, placesOf, type Job } from '../../rules/jobs/layer.ts';
import { scoutOf } from '../../rules/jobs/places/settle.ts';
import type { Position } from '../../rules/layer.ts';
import type { Setting } from '../../rules/play.ts';
import { walkOver, type Verdict } from './jobs/walk-over.ts';

/** On a world with more places than this, the Guides take turns to have all theirs walked to. */
const MOST_WALKED = 20_000;
/** Of the other Guides' jobs, this many places each are walked to. */
const SPOT_CHECKS = 1;
const MOST_REFUSED = 0.5;
const FEWEST_JUDGED = 20;

export function checkJobs({ field, layer: { guides, jobs } }: Setting): string[] {
  const idle = guides.filter(({ id }) => !jobs.some(({ guide }) => guide === id));
  const turn = Math.ceil(jobs.reduce((sum, job) => sum + placeCount(job), 0) / MOST_WALKED);
  const faults = [
    ...idle.map(({ id }) => `Guide ${id} has no job to offer.`),
    ...overlaps(jobs),
    ...jobs.flatMap(poolFaults),
  ];
  for (const guide of guides) {
    const own = jobs.filter((job) => job.guide === guide.id);
    const isInFull = guide.id % turn === 0;
    const verdicts = [
      ...(isInFull
        ? walkOver(field.solids, guide, own)
        : walkOver(scoutOf(field.solids), guide, own, SPOT_CHECKS)),
    ];
    for (const job of own) {
      const judged = verdicts.filter((it) => it.job === job);
      const count = (verdict: Verdict) => judged.filter((it) => it.verdict === verdict);
      const [buried, cutOff] = [count('buried'), count('cut-off')];
      if (buried.length > 0)
        faults.push(`Job ${job.id} has a marker place inside something, at ${where(buried[0].place)}.`);
      if (cutOff.length > 0)
        faults.push(
          `Job ${job.id} has a marker place that cannot be reached on foot, at ${where(cutOff[0].place)}.`,
        );
      if (judged.length >= FEWEST_JUDGED && count('refused').length > MOST_REFUSED * judged.length)
        faults.push(`Most of job ${job.id}'s marker places have no room to stand in.`);
    }
  }
  return faults;
}

function where({ x, y }: Position): string {
  return `${Math.round(x)}, ${Math.round(y)}`;
}

function overlaps(jobs: Job[]): string[] {
  const boxes = jobs.map(({ area }) => boxOf(area));
  const holds = ({ area }: Job, other: Job) => insideRings([area], other.area[0], other.area[1]);
  return jobs.flatMap((job, i) =>
    jobs
      .filter(
        (other, j) =>
          j > i &&
          boxesTouch(boxes[i], boxes[j]) &&
          (holds(job, other) || holds(other, job) || edgesCross(job, other)),
      )
      .map((other) => `The areas of jobs ${job.id} and ${other.id} overlap.`),
  );
}

function edgesCross(one: Job, other: Job): boolean {
  const [edges, others] = [one, other].map(({ area }) => {
    const line = closedLine(area);
    return Array.from({ length: area.length / 2 }, (_, i) => line.slice(2 * i, 2 * i + 4));
  });
  return edges.some((edge) => others.some((it) => segmentsCross(edge, it)));
}

function poolFaults(job: Job): string[] {
  const { id, area, places, markerCount } = job;
  const counts = Array.isArray(places) ? places.map(() => 1) : places.groups.map(({ count }) => count);
  const isEven =
    counts.length === markerCount &&
    markerCount > 0 &&
    Math.max(...counts) - Math.min(...counts) <= 1 &&
    counts.reduce((sum, count) => sum + count) === placeCount(job);
  const stray = placesOf(job).find(({ x, y }) => !insideRings([area], x, y));
  return [
    ...(isEven ? [] : [`Job ${id}'s places are not in ${markerCount} groups of equal count.`]),
    ...(stray ? [`Job ${id} has a marker place outside its area, at ${where(stray)}.`] : []),
  ];
}
