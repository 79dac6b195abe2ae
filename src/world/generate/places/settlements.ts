/** Chooses where people live, and joins those places by road. */
import { clamp, distance, lerp, smoothstep } from '../../../kit/sim/exact-math.ts';
import type { SETTLEMENT_KINDS } from '../../format/features.ts';
import type { Draft } from '../draft.ts';
import type { Point } from '../polyline.ts';
import type { RoadKind } from '../roads/classes.ts';
import type { Network } from '../roads/network.ts';
import { isApart, rankSites, spreadOut, type Site, type Suitability } from '../sites.ts';

export type SettlementKind = (typeof SETTLEMENT_KINDS)[number];

/** Its middle is on a way. */
export interface Settlement extends Point {
  kind: SettlementKind;
  radius: number;
  harbour: boolean;
}

interface SettlementType {
  /** The land that supports one. An island has at least one if it is larger than `fromKm2`. */
  km2: number;
  fromKm2: number;
  /** How evenly they cover the island. At about 1.2 they reach its hills; at less they keep to the best land. */
  spread: number;
  radiusM: [least: number, most: number];
  road: RoadKind;
  names: string[];
  suits: Suitability;
}

const level = ({ steepness }: Site, most: number) => 1 - steepness / most;
const watered = ({ toStream }: Site) => (toStream < 45 ? 0 : 1 + 0.4 * smoothstep(400, 100, toStream));
const isByHarbour = ({ toSea, exposure, height }: Site) => toSea < 130 && exposure < 0.42 && height < 12;
const dry = ({ toSea, height }: Site) => (toSea > 60 && height > 2.5 ? 1 : 0);

const OUTSKIRTS_M = 60;
const HARBOUR_NAMES = ['Porto *', 'Porto *', 'Skala *', 'Marina *'];

const TYPES: Record<SettlementKind, SettlementType> = {
  town: {
    km2: 42,
    fromKm2: 4,
    spread: 1.2,
    radiusM: [210, 290],
    road: 'main-road',
    names: ['*'],
    suits: (site) =>
      dry(site) * watered(site) * level(site, 0.2) * (isByHarbour(site) ? 3 : 1) * (3 + site.whim),
  },
  village: {
    km2: 10,
    fromKm2: 0,
    spread: 1.15,
    radiusM: [110, 170],
    road: 'road',
    names: ['*', '*', '*', '*', 'San *', 'Castel *'],
    suits: (site) =>
      dry(site) *
      watered(site) *
      level(site, 0.22) *
      (1 + site.whim + site.altitude + (isByHarbour(site) ? 0.15 : 0)),
  },
  hamlet: {
    km2: 6,
    fromKm2: 3,
    spread: 1,
    radiusM: [55, 85],
    road: 'road',
    names: ['*', '*', 'Pera *', 'Kato *'],
    suits: (site) => dry(site) * watered(site) * level(site, 0.25) * (0.5 + site.whim + site.altitude),
  },
  farm: {
    km2: 2,
    fromKm2: 0.3,
    spread: 0.78,
    radiusM: [36, 44],
    road: 'track',
    names: ['Mas *', 'Can *', 'Casa *'],
    suits: (site) => dry(site) * watered(site) * level(site, 0.24) * (0.3 + site.whim),
  },
};

/** Founds the settlements of one kind, clear of those that there are, and adds them to the list. */
export function found(draft: Draft, network: Network, kind: SettlementKind, settlements: Settlement[]): void {
  const { km2, fromKm2, spread, radiusM, road, suits } = TYPES[kind];
  const { landKm2 } = draft.terrain;
  const wanted = settlements.length + draft.oneIn(km2, landKm2 > fromKm2 ? 1 : 0);
  const ranked = rankSites(draft.sites, (site) => suits(site) * trade(network, site));
  const failed: Point[] = [];
  // Asking for much room at first, and then for less, settles the hills as well as the best land.
  for (let share = spread; share > 0.2 && settlements.length < wanted; share *= 0.85) {
    const gap = 1000 * share * Math.sqrt(landKm2 / wanted);
    for (const site of ranked) {
      if (settlements.length >= wanted) break;
      const radius = lerp(radiusM[0], radiusM[1], site.whim) * clamp(0.6 + landKm2 / 30, 0.7, 1);
      const isCrowdedBy = (other: Settlement) =>
        distance(site, other) < Math.max(gap, other.radius + radius + 30);
      if (settlements.some(isCrowdedBy) || !isApart(site, failed, gap / 4)) continue;
      if (!draft.plots.isClear(site.x, site.y, radius + 30, 'grounds')) continue;
      if (network.ways.length === 0) startNetwork(network, draft, site);
      const middle = network.reach(road, site);
      if (!middle) {
        failed.push(site);
        continue;
      }
      const harbour = kind !== 'farm' && isByHarbour(site);
      settlements.push({ kind, x: middle.x, y: middle.y, radius, harbour });
      draft.districts.unite(middle, radius + OUTSKIRTS_M);
    }
  }
}

export function nameSettlement(draft: Draft, { kind, x, y }: Settlement, hasPier: boolean): void {
  draft.places.push({ kind, name: draft.names.next(hasPier ? HARBOUR_NAMES : TYPES[kind].names), x, y });
}

/** A road draws people, and the end of a main road most of all. */
function trade(network: Network, site: Site): number {
  const near = network.nearest(site, 25);
  if (!near) return 1;
  return near.way === network.ways[0] && near.index > near.way.heights.length - 8 ? 4 : 1.3;
}

/** The first road leads from the first settlement to a good site across the island. */
function startNetwork(network: Network, { sites, terrain }: Draft, from: Site): void {
  const farM = Math.min(6000, terrain.sizeM / 2.2);
  const far = (site: Site) => smoothstep(0, farM, distance(site, from));
  const ends = rankSites(sites, (site) => TYPES.town.suits(site) * far(site) * far(site));
  for (const end of spreadOut(ends, 8, farM / 8)) {
    if (network.ways.length === 0) network.link('main-road', from, end);
  }
}

/** Adds links between neighbours that the network joins only by a long way round. */
export function closeLoops(
  network: Network,
  kind: RoadKind,
  stops: Point[],
  reachM: number,
  detour: number,
): void {
  const pairs = stops
    .flatMap((a, i) => stops.slice(i + 1).map((b) => ({ a, b, gap: distance(a, b) })))
    .filter(({ gap }) => gap < reachM && gap > reachM / 10)
    .filter(
      ({ a, b, gap }) =>
        !stops.some((stop) => distance(stop, a) + distance(stop, b) < 1.25 * gap && stop !== a && stop !== b),
    )
    .sort((first, second) => first.gap - second.gap);
  for (const { a, b, gap } of pairs) {
    if (network.isRoundabout(a, b, detour)) network.link(kind, a, b, 8 * gap);
  }
}
