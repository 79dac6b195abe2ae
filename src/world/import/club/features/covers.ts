/** A map's areas as cover, stacked as their colours print. */
import Flatbush from 'flatbush';
import type { Area, Box, Cover, Points } from '../../../format/features.ts';
import { boxesTouch, clipRing, grownBox } from '../../../format/plane.ts';
import { COVER_TYPES } from '../../../ground/covers.ts';
import { boxOfPaths, drawnStretches, ringsOf, withRole, type Item } from '../items.ts';
import { common, disc, strip } from '../shapes.ts';
import type { Role } from '../symbols/standards.ts';
import type { Water } from './waters.ts';

type Paint = Omit<Area, 'rings'>;
/** A flat colour hides what is under it, and a pattern changes it. */
interface Coat {
  rings: Points[];
  depth: number;
  paint: Paint | ((under: Paint) => Paint);
}

const isWooded = ({ cover }: Paint) => COVER_TYPES[cover].sightM < 300;
const slowed =
  (inWood: Cover, inOpen: Cover) =>
  (under: Paint): Paint => {
    const cover = isWooded(under) ? inWood : inOpen;
    const isKept =
      under.cover === 'water' ||
      under.cover === 'paved' ||
      COVER_TYPES[under.cover].pace < COVER_TYPES[cover].pace;
    return isKept ? under : { cover, forbidden: under.forbidden };
  };

const PAINTS: Partial<Record<Role, Coat['paint']>> = {
  open: { cover: 'meadow' },
  'scattered-trees': { cover: 'parkland' },
  'rough-open': { cover: 'rough' },
  forest: { cover: 'forest' },
  'slow-forest': { cover: 'light-green' },
  'walk-forest': { cover: 'middle-green' },
  thicket: { cover: 'dark-green' },
  'impassable-thicket': { cover: 'dark-green', forbidden: 'off-ways' },
  orchard: { cover: 'orchard' },
  vineyard: { cover: 'vineyard' },
  field: { cover: 'field' },
  sand: { cover: 'sand' },
  'bare-rock': { cover: 'rock' },
  crag: { cover: 'rock' },
  paving: { cover: 'paved' },
  canopy: { cover: 'paved' },
  wall: { cover: 'paved' },
  'high-wall': { cover: 'paved', forbidden: 'wholly' },
  private: { cover: 'town', forbidden: 'off-ways' },
  'shallow-water': { cover: 'marsh' },
  'deep-marsh': { cover: 'marsh', forbidden: 'off-ways' },
  undergrowth: slowed('light-green', 'scrub'),
  'dense-undergrowth': slowed('middle-green', 'middle-green'),
  marsh: slowed('marsh', 'marsh'),
  stony: slowed('light-green', 'stony'),
  'boulder-field': slowed('light-green', 'stony'),
  'out-of-bounds': (under) => ({ ...under, forbidden: 'wholly' }),
};
/** The width on the ground of lines that are strips of cover. */
const STRIPS: Partial<Record<Role, [widthM: number, paint: Coat['paint']]>> = {
  ride: [4, { cover: 'rough' }],
  'narrow-marsh': [3, PAINTS.marsh!],
  uncrossable: [2, PAINTS['out-of-bounds']!],
};
const SMALL_MARSH_M = 4;

/** `mapped` is white forest under all else. What lies outside it is left rough, and is out of bounds. */
export function findCovers(items: Item[], waters: Water[], mapped: Points[] | undefined, land: Box): Area[] {
  const { west, south, east, north } = grownBox(land, 100);
  const all = [[west, south, east, south, east, north, west, north]];
  const coats: Coat[] = [
    ...items.flatMap(coatsOf),
    ...waters.map(({ rings, depth }): Coat => ({
      rings,
      depth,
      paint: { cover: 'water', forbidden: 'off-ways' },
    })),
  ];
  const flat = [
    ...(mapped
      ? [{ rings: all, depth: Infinity, paint: { cover: 'rough', forbidden: 'off-ways' } as const }]
      : []),
    { rings: mapped ?? all, depth: Infinity, paint: { cover: 'forest' } as const },
    ...coats.filter(({ paint }) => typeof paint !== 'function').sort((a, b) => b.depth - a.depth),
  ].map(({ rings, depth, paint }) => ({ rings, depth, paint: paint as Paint, box: boxOfPaths(rings) }));
  const index = new Flatbush(flat.length);
  for (const { box } of flat) index.add(box.west, box.south, box.east, box.north);
  index.finish();

  // Each pattern's share of a flat area goes straight over that area, so that what prints later still hides both.
  const shares = flat.map((): Area[] => []);
  const pace = ({ paint }: Coat) => {
    const { cover, forbidden } = (paint as (under: Paint) => Paint)({ cover: 'forest' });
    return forbidden ? 0 : COVER_TYPES[cover].pace;
  };
  for (const pattern of coats
    .filter(({ paint }) => typeof paint === 'function')
    .sort((a, b) => pace(b) - pace(a))) {
    const box = grownBox(boxOfPaths(pattern.rings), 1);
    for (const i of index.search(box.west, box.south, box.east, box.north)) {
      const under = flat[i];
      const paint = (pattern.paint as (under: Paint) => Paint)(under.paint);
      if (paint === under.paint || (under.depth < pattern.depth && paint.forbidden !== 'wholly')) continue;
      const near = under.rings
        .filter((ring) => boxesTouch(box, boxOfPaths([ring])))
        .map((ring) => clipRing(ring, box));
      const rings = common(near, pattern.rings);
      if (rings.length > 0) shares[i].push({ ...paint, rings });
    }
  }
  return flat.flatMap(({ rings, paint }, i) => [{ ...paint, rings }, ...shares[i]]);
}

function coatsOf(item: Item): Coat[] {
  const { role, symbol, look, paths, angle } = item;
  const { depth } = look;
  if (symbol.kind === 'line') {
    const [widthM, paint] = STRIPS[role] ?? [];
    return paint
      ? [{ rings: strip(drawnStretches(item), widthM!), depth, paint }].filter(
          ({ rings }) => rings.length > 0,
        )
      : [];
  }
  if (symbol.kind === 'point') {
    return role === 'marsh'
      ? [{ rings: [disc(paths[0][0], paths[0][1], SMALL_MARSH_M)], depth, paint: PAINTS.marsh! }]
      : [];
  }
  const [paint, rings] = [PAINTS[role], ringsOf(item)];
  if (!paint || rings.length === 0) return [];
  const hasRows = role === 'orchard' || role === 'vineyard' || role === 'field';
  return [{ rings, depth, paint: hasRows ? { ...(paint as Paint), angle } : paint }];
}

/** Ponds that can be waded, which are wet ground with a level surface. */
export const pondsOf = (items: Item[]): Pick<Water, 'rings' | 'isRiver'>[] =>
  withRole(items, 'area', 'shallow-water')
    .map((item) => ({ rings: ringsOf(item), isRiver: false }))
    .filter(({ rings }) => rings.length > 0);
