/** Fills the gaps between settlements and landmarks, so that a surveyor anywhere has a few things to aim at. */
import { distance } from '../../../kit/sim/exact-math.ts';
import { Random } from '../../../kit/sim/random.ts';
import type { Structure, StructureKind } from '../../format/features.ts';
import { STRUCTURE_TYPES } from '../../ground/structures/catalogue.ts';
import { Buckets } from '../buckets.ts';
import type { LandUse } from '../cover/land-use.ts';
import type { Draft } from '../draft.ts';

import type { Network } from '../roads/network.ts';
import { siteAt, type Site } from '../sites.ts';
import { weightedIndex } from '../../../kit/spawn/table.ts';

interface Surroundings extends Site {
  farmed: boolean;
  byWay: boolean;
}

interface Wayside {
  kind: StructureKind;
  /** How common it is where it belongs. */
  weight: number;
  belongs: (site: Surroundings) => boolean;
  /** It stands only in the districts that are known for it. */
  local?: boolean;
}

const WAYSIDES: Wayside[] = [
  { kind: 'windmill', weight: 3, belongs: (at) => at.relief > 1 && at.slope < 0.14 && at.altitude < 0.4 },
  { kind: 'chapel', weight: 3, belongs: (at) => at.relief > 0.5 && at.slope < 0.22 },
  { kind: 'watchtower', weight: 6, belongs: (at) => at.toSea < 200 && at.relief > 1 },
  { kind: 'watchtower', weight: 1.5, belongs: (at) => at.relief > 4 },
  { kind: 'lookout', weight: 3, belongs: (at) => !at.farmed && at.relief > 2.5 },
  { kind: 'monument', weight: 1.2, belongs: (at) => at.byWay || at.relief > 3 },
  { kind: 'water-tower', weight: 1.5, belongs: (at) => at.farmed && at.relief > 0.5 },
  { kind: 'silo', weight: 3, belongs: (at) => at.farmed && at.byWay },
  { kind: 'chimney', weight: 0.5, belongs: (at) => !at.farmed && at.toStream < 120 },
  { kind: 'trig-pillar', weight: 1.5, belongs: (at) => at.relief > 4 && at.slope < 0.15 },
  { kind: 'shrine', weight: 9, belongs: (at) => at.byWay },
  { kind: 'shrine', weight: 1, belongs: (at) => at.relief > 0 },
  { kind: 'cairn', weight: 4, belongs: (at) => !at.farmed && at.relief > 1 },
  { kind: 'cairn', weight: 0.3, belongs: (at) => !at.farmed },
  { kind: 'ruin', weight: 3, belongs: (at) => at.slope < 0.25 },
  { kind: 'sheepfold', weight: 3, belongs: (at) => !at.farmed && at.slope < 0.18 },
  { kind: 'well', weight: 3, belongs: (at) => at.relief < 0 && at.slope < 0.16 },
  { kind: 'shed', weight: 2, belongs: (at) => at.farmed },
  { kind: 'barn', weight: 1.5, belongs: (at) => at.farmed && at.slope < 0.12 },
  { kind: 'wind-pump', weight: 1, belongs: (at) => at.farmed && at.slope < 0.1 },
  { kind: 'lime-kiln', weight: 0.7, belongs: (at) => !at.farmed && at.slope < 0.2 },
  { kind: 'summit-cross', weight: 0.7, belongs: (at) => at.relief > 4 && at.altitude > 0.3 },
  { kind: 'haystack', weight: 1.5, belongs: (at) => at.farmed && at.slope < 0.15 },
  { kind: 'beehives', weight: 1.5, belongs: (at) => at.slope < 0.2 && at.altitude < 0.6 },
  { kind: 'dolmen', weight: 0.6, belongs: (at) => !at.farmed && at.slope < 0.18 },
  { kind: 'bunker', weight: 3, belongs: (at) => at.toSea < 140 && at.relief > 0.5 },
  { kind: 'fisher-hut', weight: 9, belongs: (at) => at.toSea < 70 && at.height < 6 },
  { kind: 'wash-house', weight: 6, belongs: (at) => at.byWay && at.toStream < 50 },
  { kind: 'domed-church', weight: 0.3, local: true, belongs: (at) => at.relief > 1 && at.slope < 0.15 },
  { kind: 'dovecote', weight: 0.8, local: true, belongs: (at) => at.slope < 0.22 },
  { kind: 'mausoleum', weight: 0.6, local: true, belongs: (at) => at.relief > 0.5 && at.slope < 0.2 },
  { kind: 'nuraghe', weight: 0.6, local: true, belongs: (at) => at.relief > 1 && at.slope < 0.18 },
  { kind: 'mountain-hut', weight: 0.3, local: true, belongs: (at) => !at.farmed && at.slope < 0.2 },
  { kind: 'headframe', weight: 0.15, local: true, belongs: (at) => !at.farmed && at.slope < 0.15 },
  { kind: 'statue', weight: 0.3, local: true, belongs: (at) => at.byWay },
  { kind: 'trullo', weight: 1.5, local: true, belongs: (at) => at.slope < 0.15 },
  { kind: 'granary', weight: 1, local: true, belongs: (at) => at.farmed && at.slope < 0.15 },
  { kind: 'greenhouse', weight: 2, local: true, belongs: (at) => at.farmed && at.slope < 0.1 },
];
/** How many times as common a kind is in a district that is known for it. */
const AT_HOME = 4;

/** No site is left farther than this from a tall landmark, if one belongs there, and then from any structure. */
const TALL_GAP_M = 520;
const GAP_M = 240;
const SHORE_ROOM_M = 30;
/** A surveyor must be able to tell neighbours apart. */
const SAME_KIND_GAP_M = 420;

export function buildWaysides(draft: Draft, network: Network, { pasture, marsh }: LandUse): void {
  const { terrain } = draft;
  const random = new Random(terrain.seed, 'waysides');
  const built = new Buckets<Structure>(256);
  for (const structure of draft.structures) built.add(structure, structure.x, structure.y);
  const isTall = ({ kind }: { kind: StructureKind }) => STRUCTURE_TYPES[kind].landmark;
  const hasNear = (site: Site, gap: number, counts: (other: Structure) => boolean) =>
    built.some(site.x, site.y, gap, (other) => distance(other, site) < gap && counts(other));

  const fill = (sites: Site[], waysides: Wayside[], isServed: (site: Site) => boolean) => {
    for (const site of sites) {
      if (site.toSea < SHORE_ROOM_M || isServed(site) || marsh.at(site.x, site.y) > -0.05) continue;
      const way = network.nearest(site, 45);
      const at = { ...site, farmed: pasture.at(site.x, site.y) > 0, byWay: way !== undefined };
      const onSalt = terrain.salt.at(site.x, site.y) > 0;
      const own = draft.districts.at(site).waysides;
      const fitting = waysides.filter(
        ({ kind, belongs, local }) =>
          (!local || own.includes(kind)) &&
          (onSalt ? kind === 'cairn' : belongs(at)) &&
          !hasNear(site, SAME_KIND_GAP_M, (other) => other.kind === kind),
      );
      if (fitting.length === 0) continue;
      const { kind } =
        fitting[
          weightedIndex(
            random,
            fitting.map((it) => it.weight * (own.includes(it.kind) ? AT_HOME : 1)),
          )
        ];
      const structure = draft.buildNear(kind, way ?? site, 18, way);
      if (structure) built.add(structure, structure.x, structure.y);
    }
  };

  // What stands on a spur or a knoll is seen from farthest, so those sites have the first turn.
  const prominence = ({ relief, whim, slope }: Site) => Math.min(relief, 6) + 5 * whim - 8 * slope;
  const sites = [...draft.sites, ...remoteSites(draft, random)].sort((a, b) => prominence(b) - prominence(a));
  const scale = Math.min(1, 0.45 + terrain.sizeM / 8000);
  const hasAny = (site: Site, gap: number) => hasNear(site, scale * gap, () => true);
  fill(
    sites,
    WAYSIDES.filter(isTall),
    (site) => hasNear(site, scale * TALL_GAP_M, isTall) || hasAny(site, GAP_M / 2),
  );
  const small = WAYSIDES.filter((wayside) => !isTall(wayside));
  const varied = sites.toSorted((a, b) => b.whim + b.relief / 40 - a.whim - a.relief / 40);
  fill(varied, small, (site) => hasAny(site, GAP_M));
}

/** Sites on the islets and on the salt, where nobody settles but a surveyor still goes. */
function remoteSites({ terrain }: Draft, random: Random): Site[] {
  const { plan, mainland, salt } = terrain;
  const sites: Site[] = [];
  for (let cell = 0; cell < mainland.length; cell += 3) {
    const isRemote = mainland[cell] ? salt.values[cell] > 0 : plan.values[cell] > 3;
    if (isRemote) sites.push(siteAt(terrain, plan.x(cell), plan.y(cell), random.next()));
  }
  return sites;
}
