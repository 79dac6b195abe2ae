import { distance } from '../../../../../kit/sim/exact-math.ts';
import type { MapPoint } from '../../../rules/survey.ts';
import type { Overland } from './overland.ts';

/** A metre of bay or crag between two Guides makes the walk about this much longer. */
const BARRED_COST = 3;
/** In usual spacings. A longer link is made only where the graph would fall apart without it. */
const LONGEST = 1.7;

/** For each Guide, nearest first, those with nobody between them (a Gabriel graph). The first two are linked. */
export function linkNeighbours(land: Overland, guides: MapPoint[], spacingM: number): number[][] {
  const isBetween = (a: MapPoint, b: MapPoint, it: MapPoint) =>
    (a.x - it.x) * (b.x - it.x) + (a.y - it.y) * (b.y - it.y) < 0;
  const links = guides
    .flatMap((a, from) =>
      guides.flatMap((b, to) => {
        if (from === 0 && to === 1) return [{ from, to, costM: 0 }];
        if (to <= from || guides.some((it) => isBetween(a, b, it))) return [];
        return [{ from, to, costM: distance(a, b) + BARRED_COST * land.barredM(a, b) }];
      }),
    )
    .sort((a, b) => a.costM - b.costM);
  const neighbours = guides.map((): number[] => []);
  let groups = guides.map((_, id) => id);
  for (const { from, to, costM } of links) {
    const [kept, joined] = [groups[from], groups[to]];
    if (kept === joined && costM > LONGEST * spacingM) continue;
    neighbours[from].push(to);
    neighbours[to].push(from);
    groups = groups.map((group) => (group === joined ? kept : group));
  }
  return neighbours;
}
