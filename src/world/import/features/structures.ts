/** Buildings on their real footprints, and landmarks. */
import { clamp, wrapAngle } from '../../../kit/sim/exact-math.ts';
import { grownBox } from '../../format/plane.ts';
import { STRUCTURE_TYPES } from '../../ground/structures/catalogue.ts';
import { holds } from '../degrees.ts';
import type { Site, SitePoint } from '../osm/site.ts';
import { isSet, nameOf } from '../osm/tags.ts';
import { heightAt, heightsAlong } from '../terrain/grid.ts';
import { findDoor, type Surroundings } from './doors.ts';
import type { Footprint } from './footprints.ts';
import { findLandmarks, LANDMARKS, landmarkStructure } from './landmarks.ts';
import { boundsFacing, mainDirection } from './outline.ts';
import { innerPoint, PolygonIndex } from './polygon-index.ts';
import { floorAt, type LooseStructure, type Setting } from './setting.ts';
import { buildingKind, landmarkKind, taggedHeight } from './structure-kinds.ts';

const QUARTER = Math.PI / 2;
const PEERS = { count: 7, least: 3, withinM: 120 };
/** A block is urban where buildings take up this share of the ground within reach. */
const URBAN = { reachM: 45, share: 0.38, neighbours: 40, heightM: 13 };
/** Smaller buildings are outhouses, which are low wherever they stand. */
const FAIR_SIZE_M2 = 70;
const MOST_HILLSIDE_M = 18;

export function findStructures(
  site: Site,
  footprints: Footprint[],
  buildings: PolygonIndex<Footprint>,
  setting: Setting,
): LooseStructure[] {
  const { roles, standing } = findLandmarks(site, footprints, buildings);
  const landUses = new PolygonIndex(setting.covers.filter(({ tags }) => tags.landuse));
  const waters = new PolygonIndex(setting.covers.filter(({ cover }) => cover === 'water'));
  const measured = new PolygonIndex(
    footprints.filter(({ height, area }) => height && !landmarkKind(area.tags)),
  );
  const inland = grownBox(site.box, -0.5);
  const surroundings: Surroundings = {
    streets: setting.streets,
    isFree: (x, y) => holds(inland, x, y) && buildings.at(x, y).length + waters.at(x, y).length === 0,
    isAtSea: (x, y) => heightAt(setting.grid, x, y) < (setting.seaLevel ?? -Infinity),
  };

  const built = new Map<Footprint, LooseStructure>();
  for (const footprint of footprints) {
    const { area, rings, sizeM2 } = footprint;
    const role = roles.get(footprint);
    const [x, y] = innerPoint(rings);
    const special = landmarkKind(area.tags, sizeM2) ?? (role && landmarkKind(role.tags, sizeM2));
    if (special) site.use(LANDMARKS, role ?? area);
    const tagged = footprint.height ?? (role && taggedHeight(role.tags));
    const landUse = landUses.at(x, y)[0]?.tags.landuse;
    const plain = buildingKind(area.tags, { sizeM2, height: tagged, landUse });
    const isOpen =
      !special &&
      !tagged &&
      sizeM2 > FAIR_SIZE_M2 &&
      (plain === 'house' || plain === 'building' || plain === 'shop');
    const likely = isOpen
      ? (heightOfPeers(measured, x, y, sizeM2) ?? urbanHeight(buildings, x, y))
      : undefined;
    const kind = special ?? (likely ? buildingKind(area.tags, { sizeM2, height: likely, landUse }) : plain);

    const entrances = area.nodes.flatMap((node) => site.points.get(node) ?? []).filter(isEntrance);
    const door = findDoor(rings[0], entrances, surroundings);
    const z = floorAt(setting, door?.x ?? x, door?.y ?? y);
    // A building that is entered from below gains storeys, so that the hill behind does not overtop it.
    const hillside = clamp(
      heightsAlong(setting.grid, rings[0]).reduce((a, b) => Math.max(a, b)) - z - 2,
      0,
      MOST_HILLSIDE_M,
    );
    const square = mainDirection(rings[0]);
    const angle = wrapAngle(square + QUARTER * Math.round(((door?.angle ?? square) - square) / QUARTER));
    const bounds = boundsFacing(rings[0], angle);
    built.set(footprint, {
      ...bounds,
      kind,
      x: clamp(bounds.x, inland.west, inland.east),
      y: clamp(bounds.y, inland.south, inland.north),
      z,
      angle,
      height: tagged ?? (likely ?? STRUCTURE_TYPES[kind].height) + hillside,
      outline: rings,
      door: door && [door.x, door.y],
      name: nameOf(area.tags) ?? (role && nameOf(role.tags)),
    });
  }
  return [
    ...built.values(),
    ...standing.map((it) => landmarkStructure(it, it.host && built.get(it.host), setting)),
  ];
}

function isEntrance({ tags }: SitePoint): boolean {
  const isSideDoor = ['emergency', 'exit', 'garage', 'service'].includes(tags.entrance ?? '');
  return (isSet(tags.entrance) || tags.building === 'entrance') && !isSideDoor && !Number(tags.level);
}

/** Where some buildings have heights, the others are likely to be much the same. */
function heightOfPeers(
  measured: PolygonIndex<Footprint>,
  x: number,
  y: number,
  sizeM2: number,
): number | undefined {
  const heights = measured.nearest(x, y, PEERS.count, PEERS.withinM).map(({ height }) => height!);
  if (heights.length < PEERS.least) return undefined;
  // Mappers tag the tall ones first, so this takes the lower quartile, and keeps slim buildings from towering.
  return Math.min(heights.toSorted((a, b) => a - b)[heights.length >> 2], 1.2 * Math.sqrt(sizeM2));
}

function urbanHeight(buildings: PolygonIndex<Footprint>, x: number, y: number): number | undefined {
  const ground = Math.PI * URBAN.reachM ** 2;
  const near = buildings.nearest(x, y, URBAN.neighbours, 0.8 * URBAN.reachM);
  const taken = near.reduce((sum, { sizeM2 }) => sum + Math.min(sizeM2, ground / 10), 0);
  return taken > URBAN.share * ground ? URBAN.heightM : undefined;
}
