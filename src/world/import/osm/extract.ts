import { InputError } from '../../../kit/input-error.ts';
import type { Box } from '../../format/features.ts';
import { boxesTouch, boxOf } from '../../format/plane.ts';
import { holds } from '../degrees.ts';
import { NodeTable } from './node-table.ts';
import type { Tags } from './tags.ts';

export const MOST_NODES = 30_000_000;
export const CUT_IT_SMALLER = 'Cut a smaller extract first, as with "osmium extract --bbox W,S,E,N".';

export interface OsmNode {
  lon: number;
  lat: number;
  tags: Tags;
}

export interface OsmWay {
  refs: number[];
  tags?: Tags;
}

export interface Multipolygon {
  members: { ref: number; isInner: boolean }[];
  tags: Tags;
}

/** What an OpenStreetMap file holds, whatever order it came in. Of an id that comes twice, the last is kept. */
export class Extract {
  readonly nodes = new NodeTable();
  readonly taggedNodes = new Map<number, OsmNode>();
  readonly ways = new Map<number, OsmWay>();
  readonly multipolygons = new Map<number, Multipolygon>();
  /** The box that the file says it was cut to. */
  declared?: Box;
  /** The box of all its nodes. */
  readonly spread = boxOf([]);

  /** Nodes with no tags are only there for ways, so many of them and no ways is a sign of a cut-off file. */
  bareNodes = 0;
  hasWays = false;

  /** What lies wholly outside `wanted` is dropped as it is read, where that is safe. */
  constructor(
    readonly label: string,
    private readonly wanted: Box,
  ) {}

  addNode(id: number, lon: number, lat: number, tags?: Tags): void {
    if (!(Math.abs(lon) <= 180 && Math.abs(lat) <= 90 && Number.isFinite(id))) {
      throw new InputError(`${this.label} is damaged: node ${id} has no proper latitude and longitude.`);
    }
    if (this.nodes.count === MOST_NODES) {
      throw new InputError(
        `${this.label} has more than the limit of ${MOST_NODES / 1e6} million nodes. ${CUT_IT_SMALLER}`,
      );
    }
    this.nodes.add(id, lon, lat);
    const { spread } = this;
    spread.west = Math.min(spread.west, lon);
    spread.east = Math.max(spread.east, lon);
    spread.south = Math.min(spread.south, lat);
    spread.north = Math.max(spread.north, lat);
    if (!tags) this.bareNodes++;
    else if (holds(this.wanted, lon, lat)) this.taggedNodes.set(id, { lon, lat, tags });
  }

  addWay(id: number, refs: number[], tags?: Tags): void {
    this.hasWays = true;
    // Overpass lists a way again without its tags when a relation names it.
    if (!tags && this.ways.has(id)) return;
    if (!tags || !this.isAway(refs)) this.ways.set(id, { refs, tags });
    // It may still be a stretch of some wide multipolygon's edge.
    else if (!tags.building && !tags.highway) this.ways.set(id, { refs });
  }

  addRelation(id: number, members: Multipolygon['members'], tags?: Tags): void {
    if (tags?.type === 'multipolygon') this.multipolygons.set(id, { members, tags });
  }

  /** The longitudes and latitudes of those of some nodes that are present. */
  degreesOf(refs: number[]): number[] {
    const { nodes } = this;
    const degrees: number[] = [];
    for (const ref of refs) {
      const index = nodes.find(ref);
      if (index >= 0) degrees.push(nodes.lon(index), nodes.lat(index));
    }
    return degrees;
  }

  private isAway(refs: number[]): boolean {
    if (!this.nodes.isSorted) return false;
    const degrees = this.degreesOf(refs);
    return degrees.length === 2 * refs.length && !boxesTouch(boxOf(degrees), this.wanted);
  }
}
