/** Every place near the Guides at which a marker could stand, going by the stored land alone. */
import type { Box } from '../../../../../../world/format/features.ts';
import { boxAround } from '../../../../../../world/format/plane.ts';
import { tileIndex, tilesIn, type Tile } from '../../../../../../world/format/tile.ts';
import type { Point } from '../../../../../../world/generate/polyline.ts';
import type { Ground } from '../../../../../../world/ground/ground.ts';
import { Clearance } from '../../../../../../world/sites/clearance.ts';
import { landSites } from '../../../../../../world/sites/land-sites.ts';
import { whimAt, type Site } from '../../../../../../world/sites/site.ts';
import type { MarkerPlace } from '../../../../rules/jobs/places/pool.ts';
import { NO_REGION, Regions } from '../regions.ts';
import { structureSites } from './structures.ts';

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
  private readonly keys = new Map<string, string>();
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
      const candidates = [
        ...structureSites(tile).flatMap((site) => this.candidatesAt(site, 'structure')),
        ...landSites(ground, tile).flatMap((site) => this.candidatesAt(site)),
      ];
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

  /** `topic` is where the messages keep the site's name. */
  candidatesAt(site: Site, topic = 'bearing.feature'): Candidate[] {
    const found: Candidate[] = [];
    for (const { x, y, side, part, feature = site.feature } of site.nooks) {
      const region = this.regions.at(x, y);
      if (region === NO_REGION || !this.clearance.allows(x, y)) continue;
      const place = {
        x,
        y,
        z: this.ground.roughHeightAt(x, y),
        feature: this.keyOf(topic, feature),
        side,
        part,
      };
      const rank = site.rank + FURTHER_NOOK_RANK * found.length + whimAt(place);
      found.push({ place, rank, region, isFirst: found.length === 0 });
    }
    return found;
  }

  /** One string for each key, which all its places share. */
  private keyOf(topic: string, name: string): string {
    const key = `${topic}.${name}`;
    return this.keys.get(key) ?? this.keys.set(key, key).get(key)!;
  }
}
