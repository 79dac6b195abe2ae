import type { Spot } from '../format/features.ts';
import type { Tile } from '../format/tile.ts';
import { paperDetail } from '../map/detail.ts';
import { chooseSpots } from '../map/draw-spots.ts';
import { sidesOf, site, type Site } from './site.ts';

const MAP = paperDetail(15_000);

/** Boulders, lone trees and the like: those that the map has room to show. */
export function spotSites({ spots }: Tile): Site[] {
  return chooseSpots(spots, MAP).map((spot) => ({ ...spotSite(spot), spot }));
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
      return site(spot, kind, 0, [{ x, y, feature: 'knoll-top' }, ...sidesOf(spot, size / 2, 8)]);
    case 'depression':
      return site(spot, kind, 0, [{ x, y, feature: 'depression-bottom' }, ...sidesOf(spot, size / 2, 8)]);
  }
}
