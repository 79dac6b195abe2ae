/** Buildings on their real footprints, and landmarks. */
import { clamp, wrapAngle } from '../../../kit/sim/exact-math.ts';
import type { Structure, StructureKind } from '../../format/features.ts';
import type { HeightGrid } from '../../format/land.ts';
import { grownBox } from '../../format/plane.ts';
import { FLOOR_RISE_M } from '../../ground/fine-detail.ts';
import { STRUCTURE_TYPES } from '../../ground/structures/catalogue.ts';
import { holds } from '../degrees.ts';
import type { Site, SitePoint } from '../osm/site.ts';
import { isSet, nameOf, type Tags } from '../osm/tags.ts';
import { heightAt } from '../terrain/grid.ts';
import type { TaggedArea } from './covers.ts';
import { findDoor, type Surroundings } from './doors.ts';
import { findFootprints, type Footprint } from './footprints.ts';
import { boundsFacing, mainDirection } from './outline.ts';
import { innerPoint, PolygonIndex } from './polygon-index.ts';
import { valueAt, type SegmentIndex } from './segment-index.ts';
import { buildingKind, landmarkKind, taggedHeight } from './structure-kinds.ts';
import { QUAY_M, type Way } from './ways.ts';

export interface Setting {
  grid: HeightGrid;
  seaLevel: number | null;
  covers: TaggedArea[];
  /** The ways on the ground. */
  ways: SegmentIndex<Way>;
}

type LooseStructure = Omit<Structure, 'id'>;
interface Landmark extends SitePoint {
  kind: StructureKind;
}

/** Kinds that are a whole building, so that a node of that kind says what the building round it is. */
const HOUSED: StructureKind[] = ['church', 'chapel', 'temple', 'castle', 'town-hall', 'ruin'];
const TOWER_M2 = 120;
const ABOVE_ROOF_M = 8;
const KERB_M = 4;
const STREET_M = 80;
const PEERS = { count: 7, least: 3, withinM: 120, sizeM2: 90 };
const QUARTER = Math.PI / 2;

export function findStructures(
  site: Site,
  setting: Setting,
): { structures: LooseStructure[]; buildings: PolygonIndex<Footprint> } {
  const footprints = findFootprints(site, setting.ways);
  const buildings = new PolygonIndex(footprints);
  const roles = new Map<Footprint, Landmark>();
  const standing: [Landmark, host: Footprint | undefined][] = [];
  for (const landmark of findLandmarks(site, footprints)) {
    const { kind, x, y } = landmark;
    const [host] = buildings.at(x, y);
    const isTower = STRUCTURE_TYPES[kind].landmark && !HOUSED.includes(kind);
    if (host && !isTower && !HOUSED.includes(kind)) site.leaveOut('small things inside buildings', landmark);
    else if (host && (!isTower || host.sizeM2 < TOWER_M2)) {
      // A chapel or a council office in a block of flats does not make the block one.
      const isLodger = !isTower && host.area.tags.building === 'apartments';
      if (!isLodger) roles.set(host, landmark);
    } else standing.push([landmark, host]);
  }

  const landUses = new PolygonIndex(setting.covers.filter(({ tags }) => tags.landuse));
  const waters = new PolygonIndex(setting.covers.filter(({ cover }) => cover === 'water'));
  const measured = new PolygonIndex(
    footprints.filter(({ height, area }) => height && !landmarkKind(area.tags)),
  );
  const inland = grownBox(site.box, -0.5);
  const surroundings: Surroundings = {
    ways: setting.ways,
    isFree: (x, y) => holds(inland, x, y) && buildings.at(x, y).length === 0 && waters.at(x, y).length === 0,
  };

  const built = new Map<Footprint, LooseStructure>();
  for (const footprint of footprints) {
    const { area, rings, sizeM2 } = footprint;
    const role = roles.get(footprint);
    const tags: Tags = { ...role?.tags, ...area.tags };
    const [x, y] = innerPoint(rings);
    const special = landmarkKind(area.tags, sizeM2) ?? (role && landmarkKind(role.tags, sizeM2));
    const height =
      footprint.height ??
      (role && taggedHeight(role.tags)) ??
      (special ? undefined : heightOfPeers(measured, x, y, sizeM2));
    const hasNeighbour = buildings.nearest(x, y, 2, Math.sqrt(sizeM2) * 0.6).length > 1;
    const kind =
      special ??
      buildingKind(tags, { sizeM2, height, hasNeighbour, landUse: landUses.at(x, y)[0]?.tags.landuse });
    if (special) site.use('landmarks', role ?? area);

    const entrances = area.nodes.flatMap((node) => site.points.get(node) ?? []).filter(isEntrance);
    const door = findDoor(rings[0], entrances, surroundings);
    const square = mainDirection(rings[0]);
    const angle = wrapAngle(square + QUARTER * Math.round(((door?.angle ?? square) - square) / QUARTER));
    const bounds = boundsFacing(rings[0], angle);
    built.set(footprint, {
      ...bounds,
      kind,
      x: clamp(bounds.x, inland.west, inland.east),
      y: clamp(bounds.y, inland.south, inland.north),
      z: floorAt(setting, door?.x ?? x, door?.y ?? y),
      angle,
      height: height ?? STRUCTURE_TYPES[kind].height,
      outline: rings,
      door: door && [door.x, door.y],
      name: nameOf(tags),
    });
  }

  const lone = standing.map(([landmark, host]) => {
    site.use('landmarks', landmark);
    return loneStructure(landmark, host && built.get(host), setting);
  });
  return { structures: [...built.values(), ...lone], buildings };
}

function isEntrance({ tags }: SitePoint): boolean {
  const isSideDoor = ['emergency', 'exit', 'garage', 'service'].includes(tags.entrance ?? '');
  return (isSet(tags.entrance) || tags.building === 'entrance') && !isSideDoor && !Number(tags.level);
}

/** Tagged nodes, and outlines that are not buildings, such as a mast's plinth or a church's grounds. */
function findLandmarks(site: Site, footprints: Footprint[]): Landmark[] {
  const landmarks = [...site.points.values()].flatMap((point) => {
    const kind = landmarkKind(point.tags);
    return kind ? [{ ...point, kind }] : [];
  });
  const special = new PolygonIndex(footprints.filter(({ area }) => landmarkKind(area.tags)));
  for (const { tags, polygons } of site.areas) {
    const kind = isSet(tags.building) ? undefined : landmarkKind(tags);
    if (!kind) continue;
    const [x, y] = innerPoint(polygons[0]);
    const isGrounds = HOUSED.includes(kind) && special.nearest(x, y, 1, STREET_M).length > 0;
    if (holds(site.box, x, y) && !isGrounds) landmarks.push({ tags, kind, x, y });
  }
  return landmarks;
}

/** Where some buildings have heights, the others of a fair size are likely to be much the same. */
function heightOfPeers(
  measured: PolygonIndex<Footprint>,
  x: number,
  y: number,
  sizeM2: number,
): number | undefined {
  if (sizeM2 < PEERS.sizeM2) return undefined;
  const heights = measured.nearest(x, y, PEERS.count, PEERS.withinM).map(({ height }) => height!);
  if (heights.length < PEERS.least) return undefined;
  return Math.min(heights.toSorted((a, b) => a - b)[heights.length >> 2], 1.2 * Math.sqrt(sizeM2));
}

/** A door on a street opens at the street's level. */
function floorAt({ grid, seaLevel, ways }: Setting, x: number, y: number): number {
  const street = ways.nearest(x, y, 2 * KERB_M);
  const isOnStreet = street && street.distance < street.line.width / 2 + KERB_M;
  const ground = isOnStreet ? valueAt(street.line.heights, street) : heightAt(grid, x, y);
  return Math.max(ground, (seaLevel ?? -Infinity) + QUAY_M) + FLOOR_RISE_M;
}

function loneStructure(
  { kind, tags, x, y }: Landmark,
  host: LooseStructure | undefined,
  setting: Setting,
): LooseStructure {
  const usual = STRUCTURE_TYPES[kind];
  const tagged = taggedHeight(tags);
  const height = Math.max(tagged ?? usual.height, host ? host.height + ABOVE_ROOF_M : 0);
  const scale = clamp(height / usual.height, 0.7, 1.5);
  const street = setting.ways.nearest(x, y, STREET_M);
  const angle = host?.angle ?? (street ? Math.atan2(street.x - x, street.y - y) : Math.PI);
  const size = { width: usual.width * scale, depth: usual.depth * scale, height };
  return { kind, x, y, z: host?.z ?? floorAt(setting, x, y), angle, ...size, name: nameOf(tags) };
}
