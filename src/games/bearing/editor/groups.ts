/** The Voronoi groups of a job's marker places, worked out on the page so that they keep up with a drag. */
import type { Shape, Spot } from '../../../editor/plugin.ts';
import { balancedGroups, groupCells } from '../../../kit/spatial/index.ts';
import { placesOf, type Job } from '../rules/jobs/layer.ts';
import { countsOf, groupsBySites, type Site } from '../rules/jobs/places/sites.ts';
import { hueOf } from './desk.ts';
import { middleOf, pointOf } from './places.ts';

const hundredths = (value: number) => Math.round(100 * value) / 100;

const unpacked = new WeakMap<Job, Spot[]>();

export function candidatesOf(job: Job): Spot[] {
  if (!unpacked.has(job)) unpacked.set(job, placesOf(job));
  return unpacked.get(job)!;
}

export const siteOf = ({ x, y, weight = 0 }: Site): Site => ({
  x: hundredths(x),
  y: hundredths(y),
  ...(weight !== 0 && { weight: hundredths(weight) }),
});

export function tallyOf(
  places: readonly Spot[],
  sites: readonly Site[],
): { counts: number[]; deviation: number } {
  const counts = countsOf(groupsBySites(places, sites));
  const mean = places.length / sites.length;
  return {
    counts,
    deviation: Math.sqrt(counts.reduce((sum, count) => sum + (count - mean) ** 2, 0) / counts.length),
  };
}

export function balancedSites(places: readonly Spot[], count: number): Site[] {
  const { sites, weights } = balancedGroups(places.map(pointOf), count);
  return sites.map(([x, y], i) => siteOf({ x, y, weight: weights[i] }));
}

/** Each cell within the job's area, its places in its own colour, and its count. */
export function groupShapes(places: readonly Spot[], sites: readonly Site[], area: readonly Spot[]): Shape[] {
  const groups = groupsBySites(places, sites);
  // Cutting by half-planes suits any outline: a bay in it only leaves an edge with no width.
  return groupCells(groups, area.map(pointOf)).flatMap((cell, group): Shape[] => {
    const colour = hueOf(group);
    const own = places.filter((_, i) => groups.groupOf[i] === group);
    // Part of the way to the cell's first corner, where the site's handle does not hide it.
    const [x, y] = cell[0] ?? pointOf(sites[group]);
    const label = middleOf([sites[group], sites[group], { x, y }]);
    return [
      { kind: 'polygon', rings: [cell], role: 'ground', colour },
      { kind: 'points', points: own.map(pointOf), role: 'detail', colour },
      { kind: 'text', at: pointOf(label), text: String(own.length), role: 'edge' },
    ];
  });
}
