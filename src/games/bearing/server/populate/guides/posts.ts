/** The places where somebody might be posted, from coarse data alone. */
import { atan2, clamp, distance, TAU } from '../../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../../kit/sim/random.ts';
import type { Line, Place, Structure, StructureKind } from '../../../../../world/format/features.ts';
import { STRUCTURE_TYPES } from '../../../../../world/ground/structures/catalogue.ts';
import { boundingRadius, pointBy } from '../../../../../world/ground/structures/footprint.ts';
import type { GuideSetting } from '../../../rules/guides/state.ts';
import type { MapPoint } from '../../../rules/survey.ts';
import { pointFrom } from '../camp-site.ts';
import type { Overland } from './overland.ts';
import { isWood, settingAt } from './setting.ts';

export interface Post extends MapPoint {
  heading: number;
  setting: GuideSetting;
  /** How likely a place it is to be posted, from 0 to a little over 1. */
  appeal: number;
}
type Site = Omit<Post, 'setting'>;

/** Other landmarks have `LANDMARK_APPEAL`, and other structures none. */
const APPEAL: Partial<Record<StructureKind, number>> = {
  fountain: 1,
  lighthouse: 1,
  castle: 1,
  monastery: 0.95,
  'market-hall': 0.9,
  'summit-cross': 0.9,
  temple: 0.9,
  observatory: 0.9,
  'mountain-hut': 0.9,
  watermill: 0.85,
  'stone-circle': 0.85,
  taverna: 0.8,
  boathouse: 0.8,
  well: 0.75,
  'wash-house': 0.75,
  'fisher-hut': 0.7,
  dolmen: 0.6,
  sheepfold: 0.5,
  ruin: 0.45,
  shrine: 0.45,
  cairn: 0.4,
  'solar-tower': 0,
};
const LANDMARK_APPEAL = 0.7;
const BY_SETTING: Record<GuideSetting, number> = {
  camp: 0,
  town: 1.5,
  village: 1.25,
  summit: 1.35,
  coast: 1.05,
  forest: 1,
  fields: 1,
};
const ANYWHERE = { appeal: 0.12, count: 1500 };
const EDGE_M = 25;

export function findPosts(
  land: Overland,
  { places, widthM, heightM }: { places: Place[]; widthM: number; heightM: number },
  random: Random,
): Post[] {
  const settlements = places.filter(({ kind }) => kind === 'town' || kind === 'village' || kind === 'hamlet');
  const unsited = (point: MapPoint, appeal: number) => ({
    ...point,
    heading: random.between(0, TAU),
    appeal,
  });
  const spacingM = clamp(Math.sqrt(land.walkableM2 / ANYWHERE.count), 20, 500);
  return [
    ...land.structures.flatMap((structure) => beside(structure, random)),
    ...land.ways.flatMap((way) => (way.kind === 'pier' ? quay(land, way) : forestEdges(land, way))),
    ...places
      .filter(({ kind }) => kind !== 'water')
      .map(({ x, y, kind }) => unsited({ x, y }, kind === 'peak' ? 0.8 : 0.5)),
    ...land.grid(spacingM).map((point) => unsited(point, ANYWHERE.appeal)),
  ]
    .filter(
      (site) => Math.min(site.x, site.y, widthM - site.x, heightM - site.y) > EDGE_M && land.isWalkable(site),
    )
    .map((site) => {
      const setting = settingAt(land, settlements, site);
      return { ...site, setting, appeal: site.appeal * BY_SETTING[setting] * random.between(0.8, 1.2) };
    });
}

/** Before its front and to one side, clear of the door. */
function beside(structure: Structure, random: Random): Site[] {
  const appeal = APPEAL[structure.kind] ?? (STRUCTURE_TYPES[structure.kind].landmark ? LANDMARK_APPEAL : 0);
  if (appeal === 0) return [];
  const aheadM = structure.outline ? boundingRadius(structure) : structure.depth / 2;
  const [x, y] = pointBy(structure, random.pick([-2.5, 2.5]), aheadM + 3);
  return [{ x, y, heading: structure.angle, appeal }];
}

function quay(land: Overland, { points }: Line): Site[] {
  const ends = [0, points.length - 2].map((i) => ({ x: points[i], y: points[i + 1] }));
  const [root, tip] = ends.sort((a, b) => land.heightAt(b.x, b.y) - land.heightAt(a.x, a.y));
  const inland = atan2(root.x - tip.x, root.y - tip.y);
  return [{ ...pointFrom(root, inland + 0.6, 6), heading: inland, appeal: 1.2 }];
}

/** On the verge, where a way goes into a wood. */
function forestEdges(land: Overland, { points, width }: Line): Site[] {
  const sites: Site[] = [];
  for (let i = 0; i + 2 < points.length; i += 2) {
    const ends = [i, i + 2].map((at) => ({ x: points[at], y: points[at + 1] }));
    if (isWood(land, ends[0]) === isWood(land, ends[1]) || distance(ends[0], ends[1]) > 60) continue;
    const [inside, outside] = isWood(land, ends[0]) ? ends : ends.reverse();
    const out = atan2(outside.x - inside.x, outside.y - inside.y);
    sites.push({ ...pointFrom(outside, out + TAU / 4, width / 2 + 2), heading: out - TAU / 8, appeal: 0.65 });
  }
  return sites;
}
