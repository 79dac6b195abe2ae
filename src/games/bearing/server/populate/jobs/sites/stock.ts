/** Every place near the Guides at which a marker could stand, going by the stored land alone. */
import { distance } from '../../../../../../kit/sim/exact-math.ts';
import type { Box } from '../../../../../../world/format/features.ts';
import { boxAround } from '../../../../../../world/format/plane.ts';
import { owns, tileIndex, tilesIn, type Tile } from '../../../../../../world/format/tile.ts';
import { Buckets } from '../../../../../../world/generate/buckets.ts';
import type { Point } from '../../../../../../world/generate/polyline.ts';
import type { Ground } from '../../../../../../world/ground/ground.ts';
import type { MarkerPlace } from '../../../../rules/jobs/places/pool.ts';
import { NO_REGION, Regions } from '../regions.ts';
import { Clearance } from './clearance.ts';
import { coverSites } from './covers.ts';
import { crossingSites } from './crossings.ts';
import { lineSites } from './lines.ts';
import { reliefSites } from './relief.ts';
import { whimAt, type Site } from './site.ts';
import { spotSites } from './spots.ts';
import { structureSites } from './structures.ts';

/** Of two features as near as this, only the better is a control. */
const APART_M = 7;
const FURTHER_NOOK_RANK = 0.6;

export interface Candidate {
  place: MarkerPlace;
  /** The lowest are taken first: each feature's best nook before the others' second best. */
  rank: number;
  region: number;
  /** Whether it is the first of its feature's. */
  isFirst: boolean;
}

export function featureCount(candidates: Candidate[]): number {
  return candidates.filter(({ isFirst }) => isFirst).length;
}

export class Stock {
  readonly tiles: Tile[];
  readonly regions: Regions;
  readonly clearance: Clearance;
  private readonly byTile = new Map<number, Candidate[]>();

  constructor(
    readonly ground: Ground,
    about: Point[],
    reachM: number,
  ) {
    const { header } = ground;
    const keys = about.flatMap(({ x, y }) => tilesIn(header, 0, boxAround(x, y, reachM)));
    const indexed = new Map(keys.map((key) => [tileIndex(header, 0, key.column, key.row), key]));
    this.tiles = [...indexed]
      .sort(([a], [b]) => a - b)
      .map(([, { column, row }]) => ground.tiles.tile(0, column, row)!)
      .filter(({ heights }) => heights.some((z) => z > (header.seaLevel ?? -Infinity)));
    this.regions = new Regions(header);
    this.clearance = new Clearance(ground);
    for (const tile of this.tiles) this.regions.add(tile);
    for (const tile of this.tiles) {
      const candidates = sitesOf(ground, tile).flatMap((site) => this.candidatesAt(site));
      this.byTile.set(tileIndex(header, 0, tile.column, tile.row), candidates);
    }
  }

  /** Those in a box, and some more. */
  near(box: Box): Candidate[] {
    const { header } = this.ground;
    const lists = tilesIn(header, 0, box).map(
      ({ column, row }) => this.byTile.get(tileIndex(header, 0, column, row)) ?? [],
    );
    return ([] as Candidate[]).concat(...lists);
  }

  candidatesAt(site: Site): Candidate[] {
    const found: Candidate[] = [];
    for (const { x, y, side, part, feature = site.feature } of site.nooks) {
      const region = this.regions.at(x, y);
      if (region === NO_REGION || !this.clearance.allows(x, y)) continue;
      const place = { x, y, z: this.ground.roughHeightAt(x, y), feature, side, part };
      const rank = site.rank + FURTHER_NOOK_RANK * found.length + whimAt(place);
      found.push({ place, rank, region, isFirst: found.length === 0 });
    }
    return found;
  }
}

function sitesOf(ground: Ground, tile: Tile): Site[] {
  const isOwn = ({ x, y }: Point) => owns(tile, x, y);
  const taken = new Buckets<Site>(4 * APART_M);
  const others = [
    ...spotSites(tile),
    ...lineSites(tile),
    ...crossingSites(tile),
    ...reliefSites(ground, tile),
    ...coverSites(tile),
  ]
    .filter(isOwn)
    .sort((a, b) => a.rank - b.rank)
    .filter((site) => {
      if (taken.some(site.x, site.y, APART_M, (other) => distance(site, other) < APART_M)) return false;
      taken.add(site, site.x, site.y);
      return true;
    });
  return [...structureSites(tile).filter(isOwn), ...others];
}
