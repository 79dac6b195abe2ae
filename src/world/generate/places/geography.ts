/** Names the peaks, capes, bays and districts. */
import { distance } from '../../../kit/sim/exact-math.ts';
import type { PlaceKind } from '../../format/features.ts';
import type { Draft } from '../draft.ts';
import type { Point } from '../polyline.ts';
import { isApart, rankSites, spreadOut, summitAbove } from '../sites.ts';

export function nameGeography(draft: Draft): void {
  const { terrain, sites } = draft;
  const { plan, exposure, toSea, shore, salt, sizeM } = terrain;
  const gapM = Math.min(2200, sizeM / 4);
  const name = (kind: PlaceKind, ranked: Point[], count: number, forms: string[]) => {
    for (const { x, y } of spreadOut(ranked, count, gapM)) {
      draft.places.push({ kind, name: draft.names.next(forms), x, y });
    }
  };
  const cellsBy = (score: (cell: number) => number): Point[] => {
    const cells: { x: number; y: number; score: number }[] = [];
    for (let cell = 0; cell < plan.values.length; cell++) {
      if (score(cell) > 0) cells.push({ x: plan.x(cell), y: plan.y(cell), score: score(cell) });
    }
    return cells.sort((a, b) => b.score - a.score);
  };

  const tops = rankSites(sites, ({ relief, height }) => (relief > 1 ? height : 0)).slice(0, 12_000);
  const isHighest = ({ x, y }: Point) => {
    let highest = 0;
    plan.eachNear(x, y, gapM / 8, (cell) => (highest = Math.max(highest, plan.values[cell])));
    return plan.at(x, y) >= highest;
  };
  const summits = spreadOut(
    tops.map((site) => summitAbove(terrain, site)),
    400,
    100,
  ).filter(isHighest);
  name('peak', summits, draft.oneIn(12, 1), ['Monte *', 'Monte *', 'Pizzo *', 'Puig *']);

  const openness = (cell: number) => exposure.at(plan.x(cell), plan.y(cell));
  const isCoast = (cell: number) => terrain.mainland[cell] && toSea.values[cell] < 30;
  name(
    'cape',
    cellsBy((cell) => (isCoast(cell) ? openness(cell) - 0.55 : 0)),
    draft.oneIn(12, 1),
    ['Capo *', 'Punta *'],
  );

  const offshoreM = Math.min(110, sizeM / 50);
  const isInshore = (cell: number) => shore.values[cell] < -offshoreM && shore.values[cell] > -2 * offshoreM;
  name(
    'water',
    cellsBy((cell) => (isInshore(cell) ? 0.8 - openness(cell) : 0)),
    draft.oneIn(14, 1),
    ['Cala *', 'Baia *'],
  );
  name(
    'locality',
    cellsBy((cell) => salt.values[cell]),
    1,
    ['Salina *'],
  );
  for (const district of draft.districts.all) {
    const roomy = (site: Point) => isApart(site, draft.places, gapM / 4);
    const central = rankSites(sites, (site) => sizeM / 8 - distance(site, district));
    name('locality', spreadOut(central, 1, 0, roomy), 1, [district.character.name]);
  }
}
