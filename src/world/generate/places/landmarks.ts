/** The landmarks that have a purpose, and so a best site and a way to it. */
import { distance, smoothstep } from '../../../kit/sim/exact-math.ts';
import type { StructureKind } from '../../format/features.ts';
import type { Draft } from '../draft.ts';
import type { Point } from '../polyline.ts';
import type { Network } from '../roads/network.ts';
import { isApart, rankSites, spreadOut, summitAbove, type Site, type Suitability } from '../sites.ts';
import type { Settlement } from './settlements.ts';

interface LandmarkType {
  kind: StructureKind;
  /** One stands in so much land, and at least one on an island larger than `fromKm2`. */
  km2: number;
  fromKm2: number;
  gapM: number;
  suits: Suitability;
  access: 'track' | 'path';
  onSummit?: boolean;
  /** Stands in a group of up to so many, this far apart. */
  group?: [count: number, gapM: number];
  beside?: StructureKind[];
  names?: string[];
}

export interface Landmark extends Point {
  type: LandmarkType;
}

const onCape = ({ toSea, exposure, slope, height }: Site) =>
  toSea > 30 && toSea < 110 && slope < 0.22 && height > 2 ? exposure + Math.min(height, 40) / 300 : 0;
const onTop = ({ relief, height }: Site) => (relief > 1 ? height : 0);
const onKnoll = ({ relief, slope, whim }: Site) => (slope < 0.12 ? Math.min(relief, 7) * (1 + whim) : 0);
const onBroadRidge = (site: Site) => (site.steepness < 0.2 ? onKnoll(site) * (0.3 + site.altitude) : 0);
const inLowland = (site: Site) => onKnoll(site) * smoothstep(0.9, 0.1, site.altitude);
const onShelf = ({ slope, steepness, altitude, toStream, whim }: Site) =>
  slope < 0.09 && toStream > 70 ? (steepness + altitude) * (1 + whim) : 0;
const onFlat = ({ steepness, toStream, toSea, whim }: Site) =>
  Math.min(toStream, toSea) > 90 ? (0.08 - steepness) * (1 + 3 * whim) : 0;
const inValley = ({ relief, slope, whim }: Site) => (slope < 0.1 ? Math.min(-relief, 5) * (1 + whim) : 0);
const byStream = (site: Site) => (site.toStream < 24 && site.toSea > 100 ? inValley(site) : 0);

/** A smaller island has no room for the rarer kinds. */
const RARE_FROM_KM2 = 12;

const TYPES: LandmarkType[] = [
  {
    kind: 'lighthouse',
    km2: 30,
    fromKm2: 0,
    gapM: 4500,
    suits: onCape,
    access: 'track',
    beside: ['cottage'],
    names: ['Faro *'],
  },
  {
    kind: 'observatory',
    km2: 140,
    fromKm2: RARE_FROM_KM2,
    gapM: 9000,
    suits: (site) => (site.slope < 0.15 ? onTop(site) : 0),
    access: 'track',
    names: ['Specola *'],
  },
  {
    kind: 'mast',
    km2: 30,
    fromKm2: 0,
    gapM: 3800,
    suits: onTop,
    access: 'track',
    onSummit: true,
    beside: ['shed'],
  },
  {
    kind: 'wind-turbine',
    km2: 70,
    fromKm2: 4,
    gapM: 6000,
    suits: onBroadRidge,
    access: 'track',
    group: [6, 190],
  },
  {
    kind: 'monastery',
    km2: 60,
    fromKm2: 4,
    gapM: 5000,
    suits: onShelf,
    access: 'track',
    beside: ['beehives'],
    names: ['Moni *', 'Badia *'],
  },
  {
    kind: 'radar-dome',
    km2: 110,
    fromKm2: RARE_FROM_KM2,
    gapM: 9000,
    suits: onBroadRidge,
    access: 'track',
    beside: ['bunker'],
  },
  {
    kind: 'satellite-dish',
    km2: 130,
    fromKm2: RARE_FROM_KM2,
    gapM: 9000,
    suits: onFlat,
    access: 'track',
    beside: ['satellite-dish', 'shed'],
  },
  {
    kind: 'headframe',
    km2: 90,
    fromKm2: RARE_FROM_KM2,
    gapM: 6000,
    suits: onShelf,
    access: 'track',
    beside: ['chimney', 'ruin'],
    names: ['Miniera *'],
  },
  {
    kind: 'watermill',
    km2: 25,
    fromKm2: 2,
    gapM: 2500,
    suits: byStream,
    access: 'track',
    names: ['Molino *'],
  },
  {
    kind: 'amphitheatre',
    km2: 90,
    fromKm2: RARE_FROM_KM2,
    gapM: 7000,
    suits: inValley,
    access: 'path',
    beside: ['ruin', 'mausoleum'],
    names: ['Teatro *'],
  },
  {
    kind: 'triumphal-arch',
    km2: 70,
    fromKm2: RARE_FROM_KM2,
    gapM: 6000,
    suits: onFlat,
    access: 'path',
    beside: ['ruin'],
    names: ['Arco *'],
  },
  { kind: 'aqueduct', km2: 50, fromKm2: RARE_FROM_KM2, gapM: 4000, suits: inValley, access: 'path' },
  {
    kind: 'stone-circle',
    km2: 60,
    fromKm2: RARE_FROM_KM2,
    gapM: 5000,
    suits: onBroadRidge,
    access: 'path',
    beside: ['dolmen'],
  },
  {
    kind: 'nuraghe',
    km2: 60,
    fromKm2: RARE_FROM_KM2,
    gapM: 4000,
    suits: inLowland,
    access: 'path',
    names: ['Nuraghe *'],
  },
  {
    kind: 'mountain-hut',
    km2: 60,
    fromKm2: RARE_FROM_KM2,
    gapM: 3500,
    suits: onShelf,
    access: 'path',
    names: ['Rifugio *'],
  },
  { kind: 'windmill', km2: 11, fromKm2: 0, gapM: 2000, suits: inLowland, access: 'track' },
  {
    kind: 'temple',
    km2: 40,
    fromKm2: 2,
    gapM: 4000,
    suits: inLowland,
    access: 'path',
    beside: ['ruin', 'ruin'],
    names: ['Naos *'],
  },
  {
    kind: 'watchtower',
    km2: 11,
    fromKm2: 0.6,
    gapM: 1700,
    suits: onCape,
    access: 'path',
    names: ['Torre *'],
  },
  {
    kind: 'chapel',
    km2: 8,
    fromKm2: 0,
    gapM: 1800,
    suits: onKnoll,
    access: 'path',
    names: ['Santa *', 'Agia *'],
  },
  { kind: 'lookout', km2: 14, fromKm2: 2, gapM: 2200, suits: onBroadRidge, access: 'path', onSummit: true },
  { kind: 'summit-cross', km2: 35, fromKm2: 4, gapM: 3000, suits: onTop, access: 'path', onSummit: true },
  { kind: 'trig-pillar', km2: 5, fromKm2: 0, gapM: 1400, suits: onTop, access: 'path', onSummit: true },
];

export function chooseLandmarks(draft: Draft, settlements: Settlement[]): Landmark[] {
  const { terrain, plots } = draft;
  const landmarks: Landmark[] = [];
  const roomM = Math.min(330, terrain.sizeM / 14);
  const isFree = (point: Point) =>
    isApart(point, landmarks, roomM) &&
    settlements.every((settlement) => distance(settlement, point) > settlement.radius + roomM / 5) &&
    plots.isClear(point.x, point.y, roomM / 2, 'grounds');
  for (const type of TYPES) {
    const { km2, fromKm2, gapM, suits, onSummit, group } = type;
    const ranked = rankSites(draft.sites, suits);
    const points = onSummit ? ranked.slice(0, 12_000).map((site) => summitAbove(terrain, site)) : ranked;
    const count = draft.oneIn(km2, terrain.landKm2 > fromKm2 ? 1 : 0);
    const [size, apartM] = group ? [Math.min(group[0], draft.oneIn(2, 1)), group[1]] : [1, 0];
    const groupAt = (first: Point) => {
      const near = size > 1 ? points.filter((point) => distance(point, first) < 3 * apartM) : [];
      return spreadOut([first, ...near], size, apartM, isFree);
    };
    const hasRoom = (first: Point) => isFree(first) && groupAt(first).length > size / 2;
    for (const first of spreadOut(points, count, gapM, hasRoom)) {
      landmarks.push(...groupAt(first).map(({ x, y }) => ({ x, y, type })));
    }
  }
  return landmarks;
}

/** Comes after all the ways are laid, so that a landmark can stand beside its own and face it. */
export function buildLandmark(draft: Draft, network: Network, landmark: Landmark): void {
  const { kind, beside = [], names } = landmark.type;
  const way = network.nearest(landmark, 60);
  const built = draft.buildNear(kind, landmark, 70, way, names && draft.names.next(names));
  if (built) for (const other of beside) draft.buildNear(other, built, 45, way);
}
