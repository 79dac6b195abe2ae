import type { Spot } from '../../../../../../world/format/features.ts';
import type { Tile } from '../../../../../../world/format/tile.ts';
import { paperDetail } from '../../../../../../world/map/detail.ts';
import { chooseSpots } from '../../../../../../world/map/draw-spots.ts';
import { featureKey, sidesOf, site, type Site } from './site.ts';

const MAP = paperDetail(15_000);

/** Boulders, lone trees and the like: those that the map has room to show. */
export function spotSites({ spots }: Tile): Site[] {
  return chooseSpots(spots, MAP).map(spotSite);
}

function spotSite(spot: Spot): Site {
  const { kind, x, y, size } = spot;
  switch (kind) {
    case 'boulder':
      return site(spot, kind, 0, sidesOf(spot, 0.6 * size + 0.9, 8));
    case 'tree':
      return site(spot, kind, 0, sidesOf(spot, 1.6, 8));
    case 'bush':
      return site(spot, kind, 0.3, sidesOf(spot, 0.6 * size + 0.8, 8));
    case 'spring':
      return site(spot, kind, 0.3, sidesOf(spot, 2.5, 8));
    case 'knoll':
      return site(spot, kind, 0, [{ x, y, feature: featureKey('knoll-top') }, ...sidesOf(spot, size / 2, 8)]);
    case 'depression':
      return site(spot, kind, 0, [
        { x, y, feature: featureKey('depression-bottom') },
        ...sidesOf(spot, size / 2, 8),
      ]);
  }
}
