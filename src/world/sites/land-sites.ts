import { distance } from '../../kit/sim/exact-math.ts';
import { owns, type Tile } from '../format/tile.ts';
import { Buckets } from '../generate/buckets.ts';
import type { Ground } from '../ground/ground.ts';
import { coverSites } from './covers.ts';
import { crossingSites } from './crossings.ts';
import { lineSites } from './lines.ts';
import { reliefSites } from './relief.ts';
import type { Site } from './site.ts';
import { spotSites } from './spots.ts';

/** Of two features as near as this, only the better is a control. */
const APART_M = 7;

/** A tile's own features that could be named, structures aside. */
export function landSites(ground: Ground, tile: Tile): Site[] {
  const taken = new Buckets<Site>(4 * APART_M);
  return [
    ...spotSites(tile),
    ...lineSites(tile),
    ...crossingSites(tile),
    ...reliefSites(ground, tile),
    ...coverSites(tile),
  ]
    .filter(({ x, y }) => owns(tile, x, y))
    .sort((a, b) => a.rank - b.rank)
    .filter((site) => {
      if (taken.some(site.x, site.y, APART_M, (other) => distance(site, other) < APART_M)) return false;
      taken.add(site, site.x, site.y);
      return true;
    });
}
