/** The part of an extract that lies on a land, as points, lines and areas in the land's metres. */
import type { Box } from '../../format/features.ts';
import type { Transform } from '../../format/georeference.ts';
import { boxesTouch, boxOf, grownBox } from '../../format/plane.ts';
import { holds } from '../degrees.ts';
import type { Tally } from '../report.ts';
import { addPoint, clipChain, isClosed, type Chain } from './chains.ts';
import type { Extract, Multipolygon, OsmWay } from './extract.ts';
import { assemble, type Polygon } from './multipolygon.ts';
import type { Tags } from './tags.ts';

/** The pieces of one element, and the line and area of one closed way, share one `tags`. */
export interface Thing {
  tags: Tags;
}
export interface SitePoint extends Thing {
  x: number;
  y: number;
}
export interface SiteLine extends Thing, Chain {}
export interface SiteArea extends Thing {
  polygons: Polygon[];
  nodes: number[];
  /** Whether one of its nodes is in the box that was asked for. */
  isInBox: boolean;
}

/** Lines run this far past the land's edge, so that they do not seem to stop at it. */
const OVERRUN_M = 12;
const AREA_KEYS = [
  'building',
  'building:part',
  'landuse',
  'natural',
  'leisure',
  'amenity',
  'waterway',
  'man_made',
  'highway',
  'historic',
  'place',
];

export class Site {
  readonly points = new Map<number, SitePoint>();
  readonly lines: SiteLine[] = [];
  readonly areas: SiteArea[] = [];
  private readonly counted = new Map<string, Set<Tags>>();

  constructor(
    private readonly extract: Extract,
    private readonly degrees: Box,
    private readonly toLand: Transform,
    readonly box: Box,
    readonly tally: Tally,
  ) {
    for (const [id, { lon, lat, tags }] of extract.taggedNodes) {
      if (!holds(degrees, lon, lat)) continue;
      const [x, y] = toLand(lon, lat);
      this.points.set(id, { x, y, tags });
    }
    const spoken = new Set<OsmWay>();
    for (const relation of extract.multipolygons.values()) this.addMultipolygon(relation, spoken);
    for (const way of extract.ways.values()) this.addWay(way, spoken.has(way));
  }

  /** Counts a thing once, however many pieces it is in. */
  use(what: string, { tags }: Thing): void {
    if (this.isNew(what, tags)) this.tally.use(what);
  }

  leaveOut(what: string, { tags }: Thing): void {
    if (this.isNew(what, tags)) this.tally.leaveOut(what);
  }

  /** Counts all that nothing has used or turned down. */
  leaveOutTheRest(): void {
    const rest = new Set([...this.points.values(), ...this.lines, ...this.areas].map(({ tags }) => tags));
    for (const counted of this.counted.values()) for (const tags of counted) rest.delete(tags);
    this.tally.leaveOut('things with no counterpart, such as shops, signs and boundaries', rest.size);
  }

  private isNew(what: string, tags: Tags): boolean {
    const counted = this.counted.get(what) ?? new Set();
    if (counted.has(tags)) return false;
    this.counted.set(what, counted.add(tags));
    return true;
  }

  /** A way's unbroken runs of nodes that are present. */
  private runsOf(refs: number[]): Chain[] {
    const { nodes } = this.extract;
    const runs: Chain[] = [{ nodes: [], points: [] }];
    for (const ref of refs) {
      const index = nodes.find(ref);
      const run = runs[runs.length - 1];
      const [x, y] = index < 0 ? [NaN, NaN] : this.toLand(nodes.lon(index), nodes.lat(index));
      if (Number.isNaN(x)) runs.push({ nodes: [], points: [] });
      else if (ref !== run.nodes.at(-1)) addPoint(run, ref, x, y);
    }
    return runs.filter((run) => run.nodes.length > 0);
  }

  private addArea(tags: Tags, polygons: Polygon[], nodes: number[], degrees: number[]): void {
    const isInBox = degrees.some((lon, i) => i % 2 === 0 && holds(this.degrees, lon, degrees[i + 1]));
    if (polygons.length > 0) this.areas.push({ tags, polygons, nodes, isInBox });
    else if (isInBox) this.leaveOut('areas with too little of their outline in the extract', { tags });
  }

  private addWay({ refs, tags }: OsmWay, isPartOfArea: boolean): void {
    if (!tags) return;
    const degrees = this.extract.degreesOf(refs);
    if (degrees.length === 0) return this.leaveOut('ways with none of their nodes in the extract', { tags });
    if (!boxesTouch(boxOf(degrees), this.degrees)) return;
    const runs = this.runsOf(refs);
    if (degrees.length < 2 * refs.length) this.tally.use('ways with nodes missing, as far as they go');
    for (const run of runs) {
      if (clipChain(run, this.box).length === 0) continue;
      for (const piece of clipChain(run, grownBox(this.box, OVERRUN_M))) this.lines.push({ ...piece, tags });
    }
    if (isPartOfArea || tags.area === 'no' || !(isClosed({ nodes: refs, points: [] }) || tags.building))
      return;
    const ring = runs.flatMap(({ points }) => points);
    if (runs[0]?.nodes[0] === runs.at(-1)?.nodes.at(-1)) ring.length = Math.max(0, ring.length - 2);
    this.addArea(tags, ring.length >= 6 ? [[ring]] : [], refs, degrees);
  }

  private addMultipolygon({ members, tags: own }: Multipolygon, spoken: Set<OsmWay>): void {
    const roles = new Map(members.map(({ ref, isInner }) => [this.extract.ways.get(ref), isInner]));
    const isWhole = !roles.delete(undefined);
    const ways = [...(roles.keys() as Iterable<OsmWay>)];
    const nodes = ways.flatMap(({ refs }) => refs);
    const degrees = this.extract.degreesOf(nodes);
    if (!boxesTouch(boxOf(degrees), this.degrees)) return;

    // Until 2017 a multipolygon's tags were often on its outer way.
    const describes = (tags?: Tags) => AREA_KEYS.some((key) => tags?.[key]);
    const outerTags = ways.find((way) => !roles.get(way) && describes(way.tags))?.tags;
    const tags = describes(own) || !outerTags ? own : Object.assign(outerTags, own);
    for (const way of ways) {
      if (describes(way.tags) && AREA_KEYS.every((key) => !way.tags?.[key] || way.tags[key] === tags[key])) {
        if (!roles.get(way) || !way.tags?.building) spoken.add(way);
      }
    }
    const runs = (inner: boolean) =>
      ways.filter((way) => roles.get(way) === inner).flatMap(({ refs }) => this.runsOf(refs));
    const polygons = assemble(runs(false), runs(true));
    if (polygons.length > 0 && !isWhole)
      this.tally.use('multipolygons with members missing, as far as they go');
    this.addArea(tags, polygons, nodes, degrees);
  }
}
