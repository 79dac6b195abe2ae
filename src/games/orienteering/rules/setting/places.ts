import { atan2, distance, length } from '../../../../kit/sim/exact-math.ts';
import type { Position } from '../../../../world/course/course.ts';
import { directionOf, type Description, type Feature } from '../../../../world/course/description.ts';
import type { Box, LineKind, Points } from '../../../../world/format/features.ts';
import { boxAround, boxesTouch, boxOf, distanceToLine, simplify } from '../../../../world/format/plane.ts';
import { owns, tilesIn, type Tile, type TileSource } from '../../../../world/format/tile.ts';
import { Ground } from '../../../../world/ground/ground.ts';
import { forbiddenAreaAt } from '../../../../world/routes/forbidden.ts';
import { Clearance } from '../../../../world/sites/clearance.ts';
import { landSites } from '../../../../world/sites/land-sites.ts';
import type { Nook, Site } from '../../../../world/sites/site.ts';
import { nooksRound } from '../../../../world/sites/structures.ts';
import { describeSite, describeStructure } from './describe.ts';
import { toCentimetre } from './draft.ts';

/** Where a flag could stand, and what the description sheet would say of it. */
export interface ControlPlace extends Position {
  description: Description;
}

/** One thing on the map. */
export interface MappedFeature extends Position {
  kind: Feature;
  /** 0 for the best controls, and about 3 for the vaguest. */
  rank: number;
  /** So easily found that one can take a bearing from it. */
  isObvious: boolean;
  /** The best first. Not all have room for a flag. */
  places: ControlPlace[];
}

/** Lines that a beginner can follow. */
const HANDRAILS = new Set<LineKind>([
  'main-road',
  'road',
  'track',
  'path',
  'railway',
  'wall',
  'fence',
  'hedge',
  'stream',
  'power-line',
]);
// prettier-ignore
const OBVIOUS = new Set<Feature>(['road', 'path', 'bridge', 'wall', 'fence', 'hedge', 'stream', 'building', 'ruin', 'tower',
  'pond', 'hill', 'saddle', 'cliff', 'forest-corner', 'open-land', 'clearing', 'pylon', 'canopy']);
const LEAST_ATTACK_M = 12;
/** Two of a kind within the control's circle must be told apart. */
const CIRCLE_M = 25;
const ROOM = [
  [0, 0],
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const MAP_EDGE_M = 20;
const DRY_M = 0.5;

/** The standards map no lower boulder or knoll. Lower ones are the stones and hummocks of rough ground. */
const LEAST_HEIGHT_M = 1;

const isMapped = ({ spot }: Site) =>
  !(spot?.kind === 'boulder' || spot?.kind === 'knoll') ||
  (spot.kind === 'boulder' ? spot.size : (spot.height ?? Infinity)) >= LEAST_HEIGHT_M;

interface Survey {
  features: MappedFeature[];
  handrails: { points: Points; box: Box }[];
}

/** A land's describable features, found a tile at a time as they are asked for. Tiles must have been fetched. */
export class ControlPlaces {
  private readonly ground: Ground;
  private readonly clearance: Clearance;
  private readonly surveys = new WeakMap<Tile, Survey>();

  constructor(readonly tiles: TileSource) {
    this.ground = new Ground(tiles);
    this.clearance = new Clearance(this.ground);
  }

  /** The place nearest a click that has a description and room for a flag. */
  nearest(click: Position, withinM = 40): ControlPlace | undefined {
    const found = this.featuresNear(click, withinM + 60)
      .flatMap((feature) =>
        feature.places.map((place) => ({ feature, place, awayM: distance(place, click) })),
      )
      .filter(({ awayM }) => awayM <= withinM)
      .sort((a, b) => a.awayM - b.awayM)
      .find(({ place }) => this.hasRoom(place));
    return found && this.toldApart(found.feature, found.place);
  }

  featuresNear(point: Position, withinM: number): MappedFeature[] {
    return this.surveysNear(point, withinM).flatMap(({ features }) =>
      features.filter((it) => distance(it, point) <= withinM),
    );
  }

  /** A feature's best place, unless it has none or could be taken for another. */
  placeAt(feature: MappedFeature): ControlPlace | undefined {
    if (this.namesakesOf(feature).length > 1 || this.isAtMapEdge(feature)) return undefined;
    const place = feature.places.find((each) => this.hasRoom(each));
    return place && this.toldApart(feature, place);
  }

  /** The nearest obvious feature from which to find another. With `isAny`, it need only be distinct. */
  attackPoint(feature: Position, withinM: number, isAny = false): MappedFeature | undefined {
    return this.featuresNear(feature, withinM)
      .filter((other) => (isAny || other.isObvious) && distance(other, feature) >= LEAST_ATTACK_M)
      .sort((a, b) => distance(a, feature) - distance(b, feature))[0];
  }

  /** How far the nearest line feature is, up to a limit. */
  handrailM(point: Position, mostM: number): number {
    const near = boxAround(point.x, point.y, mostM);
    let least = mostM;
    for (const { handrails } of this.surveysNear(point, mostM)) {
      for (const { points, box } of handrails) {
        if (boxesTouch(box, near)) least = Math.min(least, distanceToLine(points, point.x, point.y));
      }
    }
    return least;
  }

  private hasRoom({ x, y }: Position): boolean {
    const { ground } = this;
    if (!this.clearance.allows(x, y)) return false;
    if (ground.roughHeightAt(x, y) < (ground.header.seaLevel ?? -Infinity) + DRY_M) return false;
    const tile = ground.tileAt(x, y)!;
    return ROOM.every(([east, north]) => !forbiddenAreaAt(tile, x + east, y + north));
  }

  /** Where a map is cut off, paths end and thickets have corners that the real ones do not. */
  private isAtMapEdge({ x, y }: Position): boolean {
    const { ground } = this;
    const { widthM, heightM } = ground.header;
    if (Math.min(x, y, widthM - x, heightM - y) < MAP_EDGE_M) return true;
    return ROOM.some(([east, north]) => {
      const [atX, atY] = [x + MAP_EDGE_M * east, y + MAP_EDGE_M * north];
      // The land beyond a club's map is rough ground that is out of bounds.
      const area = forbiddenAreaAt(ground.tileAt(atX, atY)!, atX, atY);
      return area?.cover === 'rough' && area.forbidden === 'off-ways';
    });
  }

  /** The circle itself shows which building is meant. */
  private namesakesOf(feature: MappedFeature): MappedFeature[] {
    if (feature.kind === 'building') return [];
    return this.featuresNear(feature, CIRCLE_M).filter(
      (other) => other !== feature && other.kind === feature.kind,
    );
  }

  private toldApart(feature: MappedFeature, { x, y, description }: ControlPlace): ControlPlace {
    const others = this.namesakesOf(feature);
    const east = others.reduce((sum, other) => sum + feature.x - other.x, 0);
    const north = others.reduce((sum, other) => sum + feature.y - other.y, 0);
    if (others.length === 0) return { x, y, description: { ...description } };
    const which = length(east, north) < 3 * others.length ? 'middle' : directionOf(atan2(east, north));
    return { x, y, description: { which, ...description } };
  }

  private surveysNear({ x, y }: Position, withinM: number): Survey[] {
    return tilesIn(this.tiles.header, 0, boxAround(x, y, withinM)).flatMap(({ column, row }) => {
      const tile = this.tiles.tile(0, column, row);
      return tile ? (this.surveys.get(tile) ?? this.surveys.set(tile, this.survey(tile)).get(tile)!) : [];
    });
  }

  private survey(tile: Tile): Survey {
    const features: MappedFeature[] = [];
    const add = (
      { x, y }: Position,
      rank: number,
      nooks: Nook[],
      describe: (nook: Nook) => Description | undefined,
    ) => {
      const places = nooks.flatMap((nook) => {
        const description = describe(nook);
        return description ? { ...toCentimetre(nook), description } : [];
      });
      const kind = places[0]?.description.feature;
      if (kind) features.push({ x, y, kind, rank, isObvious: OBVIOUS.has(kind), places });
    };
    for (const site of landSites(this.ground, tile).filter(isMapped))
      add(site, site.rank, site.nooks, (nook) => describeSite(site, nook));
    for (const structure of tile.structures) {
      if (!owns(tile, structure.x, structure.y)) continue;
      const { corners, walls } = nooksRound(structure);
      const isSmall = Math.max(structure.width, structure.depth) < 4;
      const nooks = isSmall || corners.length === 0 ? walls.map(({ nook }) => nook) : corners;
      // Two corners with one name cannot be described.
      const named = nooks.filter((nook) =>
        nooks.every((other) => other === nook || other.side !== nook.side),
      );
      const first = structure.id % (named.length || 1);
      add(structure, 0.8, [...named.slice(first), ...named.slice(0, first)], (nook) =>
        describeStructure(structure, nook),
      );
    }
    const handrails = tile.lines
      .filter(({ kind, span }) => HANDRAILS.has(kind) && span !== 'tunnel')
      .map(({ points }) => ({ points: simplify(points, 1.5), box: boxOf(points) }));
    return { features, handrails };
  }
}
