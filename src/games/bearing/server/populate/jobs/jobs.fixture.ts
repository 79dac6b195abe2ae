import { Random } from '../../../../../kit/sim/random.ts';
import type { World } from '../../../../../world/format/world.ts';
import type { Solids } from '../../../../../world/ground/solids.ts';
import { drawMarkers } from '../../../rules/jobs/draw.ts';
import type { Job } from '../../../rules/jobs/layer.ts';
import { placeAt } from '../../../rules/jobs/places/pool.ts';
import { shortestTour } from '../../../rules/jobs/places/tour.ts';
import type { Position } from '../../../rules/layer.ts';
import { loadRulebook } from '../../content.ts';
import { pitchCamp } from '../camp.ts';
import { placeGuides } from '../guides/index.ts';
import { Plan } from '../plan.ts';

/** A land with its camp and Guides, ready for `placeJobs`. */
export function planWithGuides(world: World): Plan {
  const plan = new Plan(world, loadRulebook());
  pitchCamp(plan);
  placeGuides(plan);
  return plan;
}

/** The standard deviation, as a share of the mean. */
function spreadOf(values: number[]): number {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  return Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1)) / mean;
}

/** How much the shortest tour varies over 200 attempts, and how much it would if markers were plain random picks. */
export function tourSpreads(solids: Solids, job: Job, guide: Position): { drawn: number; plain: number } {
  const random = new Random(job.id);
  const { places: pool, markerCount } = job;
  if (Array.isArray(pool)) return { drawn: 0, plain: 0 };
  const count = pool.groups.reduce((sum, group) => sum + group.count, 0);
  const over = (draw: () => Position[]) =>
    spreadOf(Array.from({ length: 200 }, () => shortestTour(guide, draw())));
  return {
    drawn: over(() => drawMarkers(solids, job, guide, random).places),
    plain: over(() => Array.from({ length: markerCount }, () => placeAt(pool, random.below(count)))),
  };
}
