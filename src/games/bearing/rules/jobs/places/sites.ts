/** A job's places, split by Voronoi sites that an author chose. */
import type { BalancedGroups } from '../../../../../kit/spatial/index.ts';
import type { MapPoint } from '../../survey.ts';

export interface Site extends MapPoint {
  weight?: number;
}

export function groupsBySites(places: readonly MapPoint[], sites: readonly Site[]): BalancedGroups {
  const groupOf = places.map(({ x, y }) => {
    const powers = sites.map(
      (site) => (site.x - x) * (site.x - x) + (site.y - y) * (site.y - y) - (site.weight ?? 0),
    );
    return powers.indexOf(Math.min(...powers));
  });
  return { sites: sites.map(({ x, y }) => [x, y]), weights: sites.map(({ weight = 0 }) => weight), groupOf };
}

export function countsOf({ sites, groupOf }: BalancedGroups): number[] {
  const counts = sites.map(() => 0);
  for (const group of groupOf) counts[group]++;
  return counts;
}
