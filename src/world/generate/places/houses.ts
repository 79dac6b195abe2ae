/** Lines a settlement's streets with buildings that face them. */
import { distance, lerp } from '../../../kit/sim/exact-math.ts';
import type { Random } from '../../../kit/sim/random.ts';
import type { Structure, StructureKind } from '../../format/features.ts';
import { STRUCTURE_TYPES } from '../../ground/structures/catalogue.ts';
import { pointBy } from '../../ground/structures/footprint.ts';
import type { Draft } from '../draft.ts';
import { headingAt, stepped, type Point } from '../polyline.ts';
import { ROAD_CLASSES } from '../roads/classes.ts';
import type { Network, WayPoint } from '../roads/network.ts';
import type { Settlement, SettlementKind } from './settlements.ts';

interface Quarters {
  /** What is built first, each with its chance, and how far out from the middle (0) to the edge (1). */
  special: [kind: StructureKind, chance: number, out: number][];
  /** The houses of the inner and outer streets. A kind that is listed twice is twice as common. */
  inner: StructureKind[];
  outer: StructureKind[];
  /** The share of the frontage that is tried, in the middle and at the edge. */
  density: [number, number];
  /** The chance of each of its district's own buildings. */
  local: number;
}

const QUARTERS: Record<SettlementKind, Quarters> = {
  town: {
    special: [
      ['hotel', 1, 0.3],
      ['taverna', 1, 0.15],
      ['fire-station', 1, 0.6],
      ['fuel-station', 1, 1],
      ['substation', 1, 1.1],
      ['bandstand', 0.6, 0.4],
      ['clock-tower', 0.5, 0.45],
      ['school', 1, 0.5],
      ['chapel', 1, 0.7],
      ['water-tower', 1, 1],
      ['warehouse', 1, 0.95],
      ['chimney', 1, 0.95],
      ['villa', 1, 0.8],
    ],
    inner: ['townhouse', 'townhouse', 'townhouse', 'shop', 'house'],
    outer: ['house', 'house', 'house', 'cottage', 'villa'],
    density: [1.7, 0.05],
    local: 1,
  },
  village: {
    special: [
      ['shop', 1, 0.1],
      ['taverna', 0.8, 0.2],
      ['market-hall', 0.15, 0.3],
      ['wash-house', 0.5, 0.7],
      ['fuel-station', 0.2, 1],
      ['school', 0.5, 0.6],
      ['water-tower', 0.4, 1],
      ['barn', 1, 0.9],
      ['well', 1, 0.5],
    ],
    inner: ['house', 'house', 'house', 'townhouse', 'cottage', 'shop'],
    outer: ['house', 'house', 'cottage', 'cottage', 'villa', 'barn'],
    density: [1, 0.08],
    local: 1,
  },
  hamlet: {
    special: [
      ['house', 1, 0],
      ['chapel', 0.6, 0.2],
      ['bell-tower', 0.25, 0.3],
      ['taverna', 0.2, 0.2],
      ['well', 1, 0.3],
      ['barn', 1, 0.8],
    ],
    inner: ['house', 'cottage'],
    outer: ['cottage', 'cottage', 'farmhouse'],
    density: [0.6, 0.15],
    local: 0.5,
  },
  farm: {
    special: [
      ['farmhouse', 1, 0],
      ['barn', 1, 0.3],
      ['silo', 0.5, 0.7],
      ['well', 0.6, 0.5],
      ['shed', 0.8, 0.7],
      ['cottage', 0.3, 0.9],
    ],
    inner: [],
    outer: [],
    density: [0, 0],
    local: 0.5,
  },
};

interface Frontage {
  point: WayPoint;
  side: number;
  /** Metres on from the point. */
  along: number;
}

function frontagesNear(network: Network, middle: Point, radius: number): Frontage[] {
  return network
    .within(middle, radius)
    .filter(({ way, index }) => way.kind !== 'path' && !way.bridged[index])
    .sort((a, b) => distance(a, middle) - distance(b, middle))
    .flatMap((point) => [1, -1].map((side) => ({ point, side, along: 0 })));
}

function buildOn(
  draft: Draft,
  kind: StructureKind,
  { point, side, along }: Frontage,
  setbackM: number,
  scale = 1,
) {
  const { way, index } = point;
  const heading = headingAt(way.points, index);
  const away = heading + (side * Math.PI) / 2;
  const fromKerb = setbackM + (STRUCTURE_TYPES[kind].depth * scale) / 2;
  const middle = stepped(stepped(point, heading, along), away, ROAD_CLASSES[way.kind].width / 2 + fromKerb);
  return draft.build(kind, { ...middle, angle: away + Math.PI, scale, gap: Math.min(setbackM - 0.3, 3) });
}

/** Builds on the free frontage that is nearest to being `awayM` from a point. */
export function buildOnStreet(
  draft: Draft,
  network: Network,
  kind: StructureKind,
  near: Point,
  awayM = 0,
): Structure | undefined {
  const miss = ({ point }: Frontage) => Math.abs(distance(point, near) - awayM);
  for (const frontage of frontagesNear(network, near, awayM + 90).sort((a, b) => miss(a) - miss(b))) {
    const structure = buildOn(draft, kind, frontage, 4);
    if (structure) return structure;
  }
  return undefined;
}

export function buildHouses(draft: Draft, network: Network, random: Random, settlement: Settlement): void {
  const { special, inner, outer, density, local } = QUARTERS[settlement.kind];
  const { farmyard, trades } = draft.districts.at(settlement);
  const localKind = (usual: StructureKind) => draft.localKind(usual, settlement, random);
  for (const [kind, chance, out] of special) {
    if (random.chance(chance))
      buildOnStreet(draft, network, localKind(kind), settlement, out * settlement.radius);
  }
  for (const kind of settlement.kind === 'farm' ? farmyard : trades) {
    if (random.chance(local))
      buildOnStreet(draft, network, kind, settlement, random.between(0.6, 1) * settlement.radius);
  }
  for (const frontage of frontagesNear(network, settlement, settlement.radius)) {
    const out = distance(frontage.point, settlement) / settlement.radius;
    if (!random.chance(lerp(density[0], density[1], Math.sqrt(out)))) continue;
    const isInner = out < random.between(0.3, 0.6);
    const setbackM = isInner ? 1.8 : random.between(3, 6);
    const [kind, scale] = [localKind(random.pick(isInner ? inner : outer)), random.between(0.92, 1.2)];
    let house: Structure | undefined;
    for (const along of isInner ? [0, -1.7, 1.7] : [0])
      house ??= buildOn(draft, kind, { ...frontage, along }, setbackM, scale);
    if (!house || isInner || !random.chance(0.25)) continue;
    const [x, y] = pointBy(house, random.between(-5, 5), -house.depth / 2 - random.between(6, 10));
    draft.build(localKind('shed'), { x, y, angle: house.angle });
  }
}
