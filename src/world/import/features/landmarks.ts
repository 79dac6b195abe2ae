/** Towers, churches, masts and the like that are mapped as a point, or as an outline that is no building. */
import { clamp } from '../../../kit/sim/exact-math.ts';
import type { StructureKind } from '../../format/features.ts';
import { distanceToRings } from '../../format/plane.ts';
import { STRUCTURE_TYPES } from '../../ground/structures/catalogue.ts';
import { holds } from '../degrees.ts';
import type { Site, SitePoint } from '../osm/site.ts';
import { isSet, nameOf } from '../osm/tags.ts';
import type { Footprint } from './footprints.ts';
import { innerPoint, PolygonIndex } from './polygon-index.ts';
import { floorAt, type LooseStructure, type Setting } from './setting.ts';
import { landmarkKind, taggedHeight } from './structure-kinds.ts';

export interface Landmark extends SitePoint {
  kind: StructureKind;
  /** The building that it rises from. */
  host?: Footprint;
}

export const LANDMARKS = 'landmarks';
/** Kinds that are a whole building, so that a node of that kind says what the building round it is. */
const HOUSED: StructureKind[] = [
  'church',
  'chapel',
  'temple',
  'castle',
  'town-hall',
  'ruin',
  'mosque',
  'monastery',
  'observatory',
  'watermill',
  'mountain-hut',
  'mausoleum',
];
/** A tower's node in a footprint smaller than this is that footprint. */
const TOWER_M2 = 120;
const AT_THE_DOOR_M = 4;
const CHURCHYARD_M = 15;
const GROUNDS_M = 80;
const ABOVE_ROOF_M = 8;

/** `roles` say what some buildings are. The `standing` ones are structures of their own. */
export function findLandmarks(site: Site, footprints: Footprint[], buildings: PolygonIndex<Footprint>) {
  const roles = new Map<Footprint, Landmark>();
  const standing: Landmark[] = [];
  for (const landmark of taggedLandmarks(site, footprints)) {
    const { kind, x, y } = landmark;
    const isHoused = HOUSED.includes(kind);
    const near = (metres: number) =>
      buildings.nearest(x, y, 4, metres).find(({ rings }) => distanceToRings(rings, x, y) < metres);
    const host = buildings.at(x, y)[0] ?? (isHoused ? near(AT_THE_DOOR_M) : undefined);
    if (!host)
      standing.push(kind === 'church' && near(CHURCHYARD_M) ? { ...landmark, kind: 'chapel' } : landmark);
    else if (!isHoused && !STRUCTURE_TYPES[kind].landmark)
      site.leaveOut('small things inside buildings', landmark);
    else if (!isHoused && host.sizeM2 >= TOWER_M2) standing.push({ ...landmark, host });
    // A chapel or a council office in a block of flats does not make the block one.
    else if (!isHoused || host.area.tags.building !== 'apartments') roles.set(host, landmark);
  }
  for (const landmark of standing) site.use(LANDMARKS, landmark);
  return { roles, standing };
}

function taggedLandmarks(site: Site, footprints: Footprint[]): Landmark[] {
  const landmarks = [...site.points.values()].flatMap((point) => {
    const kind = landmarkKind(point.tags);
    return kind ? [{ ...point, kind }] : [];
  });
  const special = new PolygonIndex(footprints.filter(({ area }) => landmarkKind(area.tags)));
  for (const { tags, polygons } of site.areas) {
    const kind = isSet(tags.building) ? undefined : landmarkKind(tags);
    if (!kind) continue;
    const [x, y] = innerPoint(polygons[0]);
    const isGrounds = HOUSED.includes(kind) && special.nearest(x, y, 1, GROUNDS_M).length > 0;
    if (holds(site.box, x, y) && !isGrounds) landmarks.push({ tags, kind, x, y });
  }
  return landmarks;
}

export function landmarkStructure(
  { kind, tags, x, y }: Landmark,
  host: LooseStructure | undefined,
  setting: Setting,
): LooseStructure {
  const usual = STRUCTURE_TYPES[kind];
  const own = taggedHeight(tags) ?? usual.height;
  const height = Math.max(own, host ? host.height + ABOVE_ROOF_M : 0);
  const scale = clamp(height / usual.height, 0.7, 1.5);
  const street = setting.streets.nearest(x, y, GROUNDS_M);
  const angle = host?.angle ?? (street ? Math.atan2(street.x - x, street.y - y) : Math.PI);
  const size = { width: usual.width * scale, depth: usual.depth * scale, height };
  return { kind, x, y, z: host?.z ?? floorAt(setting, x, y), angle, ...size, name: nameOf(tags) };
}
