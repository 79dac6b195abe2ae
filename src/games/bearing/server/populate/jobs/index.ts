import { distance } from '../../../../../kit/sim/exact-math.ts';
import { insideRings } from '../../../../../world/format/plane.ts';
import { placeCount } from '../../../rules/jobs/layer.ts';
import { ring } from '../camp-site.ts';
import type { Plan } from '../plan.ts';
import { Sketch } from '../sketch.ts';
import { firstJob } from './first-job.ts';
import { groupPlaces } from './grouping.ts';

export function placeJobs(plan: Plan): void {
  const { guides, camp } = plan.layer;
  const first = firstJob(plan.solids, guides[0], camp);
  const jobs = (plan.layer.jobs = [first]);
  const random = plan.random('jobs');
  const sketch = new Sketch(plan.solids.ground);
  const taken: { x: number; y: number }[] = [];
  for (const radiusM of [150, 60]) {
    for (const guide of guides) {
      for (const middle of [guide, ...ring(guide, 2.1 * radiusM, 6), ...ring(guide, 4.2 * radiusM, 12)]) {
        if (jobs.filter((job) => job.guide === guide.id).length >= (radiusM > 100 ? 5 : 2)) break;
        const edge = ring(middle, radiusM, 16);
        const area = edge.flatMap(({ x, y }) => [Math.round(x), Math.round(y)]);
        if (taken.some((other) => distance(other, middle) < 2 * radiusM)) continue;
        if (edge.some(({ x, y }) => insideRings([first.area], x, y))) continue;
        const places = [0.3, 0.6, 0.9]
          .flatMap((share) => ring(middle, share * radiusM, 30 * share))
          .flatMap(({ x, y }) => {
            const at = sketch.at(x, y);
            return at && !at.isTaken ? [{ x, y, z: at.z, feature: 'bearing.feature.ground' }] : [];
          });
        if (places.length < 24) continue;
        taken.push(middle);
        jobs.push({
          ...first,
          id: jobs.length,
          guide: guide.id,
          area,
          ...groupPlaces(places, area, guide, random),
        });
      }
    }
  }
  Object.assign(plan.counts, {
    jobs: jobs.length,
    markers: jobs.reduce((sum, job) => sum + placeCount(job), 0),
  });
}
