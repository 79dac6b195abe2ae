/** The small features that a map reader fixes a position by. */
import { TAU } from '../../../kit/sim/exact-math.ts';
import { Random } from '../../../kit/sim/random.ts';
import { COVERS, type Cover, type SpotKind } from '../../format/features.ts';
import { paintCover } from '../../ground/cover-raster.ts';
import { COVER_TYPES } from '../../ground/covers.ts';
import type { Draft } from '../draft.ts';
import { makeNoise } from '../noise.ts';
import { blob, pointOf, stepped, type Point } from '../polyline.ts';
import { rankSites, siteAt, spreadOut, type Site } from '../sites.ts';
import { levelAround } from '../terrain/earthworks.ts';
import { weightedIndex } from '../../../kit/spawn/table.ts';

interface SpotType {
  sizeM: [least: number, most: number];
  /** How common it is on a cover, at a site. */
  weight: (cover: Cover, site: Site) => number;
}

const isOpen = (cover: Cover) => COVER_TYPES[cover].canopyM === 0;
const isStony = (cover: Cover) => cover === 'rock' || cover === 'stony';
const isTilled = (cover: Cover) => ['field', 'orchard', 'vineyard', 'meadow', 'town'].includes(cover);
const isSoft = (cover: Cover) => ['marsh', 'sand', 'salt'].includes(cover);

const TYPES: Record<SpotKind, SpotType> = {
  boulder: {
    sizeM: [1.4, 3.6],
    weight: (cover, { steepness }) =>
      isTilled(cover) || isSoft(cover) ? 0.15 : 0.6 + 3 * steepness + (isStony(cover) ? 3 : 0),
  },
  tree: {
    sizeM: [7, 14],
    weight: (cover) => (!isOpen(cover) || cover === 'salt' ? 0 : isStony(cover) ? 0.6 : 2.2),
  },
  bush: { sizeM: [2, 3.4], weight: (cover) => (isOpen(cover) && cover !== 'scrub' ? 1 : 0) },
  knoll: {
    sizeM: [8, 13],
    weight: (cover, { slope, relief }) => (isTilled(cover) || slope > 0.3 ? 0 : relief > 0 ? 1.4 : 0.4),
  },
  depression: {
    sizeM: [7, 12],
    weight: (cover, { slope, height }) => (isTilled(cover) || slope > 0.22 || height < 4 ? 0 : 0.9),
  },
  spring: { sizeM: [1.5, 2.5], weight: (cover, { relief }) => (relief < -3 && !isTilled(cover) ? 0.15 : 0) },
};

/** Each square of this side has a chance of a spot. */
const SQUARE_M = 56;

export function scatterSpots(draft: Draft): void {
  const { terrain, plots } = draft;
  const { plan, ground, sizeM } = terrain;
  const random = new Random(terrain.seed, 'spots');
  const covers = paintCover({ areas: draft.areas, lines: [], spots: [], structures: [] }, plan.lattice).cover;
  const add = (kind: SpotKind, { x, y }: Point, inWater = false) => {
    const [least, most] = TYPES[kind].sizeM;
    const size = least + (most - least) * random.next() * Math.sqrt(random.next());
    const radius = kind === 'tree' ? 2 : size / 2 + 0.5;
    if (ground.at(x, y) < 0.6 || !(inWater || plots.isClear(x, y, radius + 3.5))) return;
    draft.spots.push({ kind, x, y, size });
    plots.takeRound('spot', x, y, radius);
  };
  for (const { points } of terrain.streams) {
    const source = pointOf(points, 0);
    if (plots.isClear(source.x, source.y, 4, 'way')) add('spring', source, true);
  }
  const clusters = makeNoise(terrain.seed, 'spot clusters', 380);
  const kinds = Object.keys(TYPES) as SpotKind[];
  for (let south = 0; south < sizeM; south += SQUARE_M) {
    for (let west = 0; west < sizeM; west += SQUARE_M) {
      const [x, y] = [west + random.between(0, SQUARE_M), south + random.between(0, SQUARE_M)];
      if (plan.at(x, y) < 0.6) continue;
      const cover = COVERS[covers[plan.cellAt(x, y)]];
      const clustered = isOpen(cover) ? 1 + 1.1 * clusters(x, y) : 1 + 0.5 * clusters(x, y);
      if (!random.chance(chanceOn(cover) * clustered)) continue;
      const site = siteAt(terrain, x, y, 0);
      const weights = kinds.map((kind) => TYPES[kind].weight(cover, site));
      const kind = kinds[weightedIndex(random, weights)];
      add(kind, site);
      if (kind === 'boulder' && random.chance(0.12)) add(kind, stepped(site, random.between(0, TAU), 13));
    }
  }
}

/** Spots are closer where sight is shorter, and few where the plough has cleared them. */
function chanceOn(cover: Cover): number {
  if (cover === 'paved' || cover === 'water') return 0;
  if (isTilled(cover) || cover === 'salt') return cover === 'meadow' ? 0.2 : 0.06;
  const { sightM } = COVER_TYPES[cover];
  return sightM < 100 ? 0.8 : sightM < 200 ? 0.55 : isStony(cover) ? 0.35 : 0.22;
}

/** Ponds lie in level hollows. */
export function digPonds(draft: Draft): void {
  const { ground, seed } = draft.terrain;
  const random = new Random(seed, 'ponds');
  const suits = ({ slope, relief, height, whim }: Site) =>
    slope < 0.035 && relief < 0 && height > 5 ? whim : 0;
  const isFree = ({ x, y }: Site) => draft.plots.isClear(x, y, 62);
  for (const site of spreadOut(rankSites(draft.sites, suits), draft.oneIn(3.5, 1), 900, isFree)) {
    const radius = random.between(14, 28);
    levelAround(ground, site.x, site.y, radius + 10, 20, site.height - 0.5);
    draft.areas.push({ cover: 'water', rings: [blob(random, site, radius)] });
    draft.plots.takeRound('grounds', site.x, site.y, radius);
  }
}
