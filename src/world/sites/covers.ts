/** Small patches of cover, and the sharp tips of larger ones, where the change is plain on map and ground alike. */
import { COVERS, type Cover, type Points } from '../format/features.ts';
import { boxOf, grownBox, ringArea } from '../format/plane.ts';
import { owns, type Tile } from '../format/tile.ts';
import { pointOf, type Point } from '../generate/polyline.ts';
import { closedLine, eachRunInside, nearestSample } from '../ground/lattice.ts';
import { sideOf } from './sides.ts';
import {
  cornersOf,
  moved,
  reversed,
  rightOf,
  sidesOf,
  site,
  towards,
  type Corner,
  type Site,
} from './site.ts';

const LOOKS: Partial<Record<Cover, string>> = {
  forest: 'forest',
  pines: 'forest',
  'light-green': 'forest',
  'middle-green': 'thicket',
  'dark-green': 'thicket',
  field: 'field',
  orchard: 'orchard',
  vineyard: 'vineyard',
  marsh: 'marsh',
  scrub: 'scrub',
  rock: 'rock',
  water: 'pond',
};
/** Any other cover is open, which is a feature only among trees. */
const OPEN = 'clearing';
const WOODED = ['forest', 'thicket'];
const TILLED = ['field', 'orchard', 'vineyard'];
/** Some edges are vaguer on the ground than others. */
const RANKS: Record<string, number> = { scrub: 2.2, rock: 1.8, forest: 1.6, clearing: 1.6 };
const TIP = { toleranceM: 3.5, leastArmM: 11, straightest: 0.42 };
const SMALL_M2 = { least: 60, most: 2200 };
const STEP_M = 4;
const PROBE_M = 7;
const MARGIN_M = 4 * STEP_M;

type LookAt = (point: Point) => string;

export function coverSites(tile: Tile): Site[] {
  const lookAt = looksOf(tile);
  return tile.areas.flatMap(({ rings }) =>
    rings.flatMap((ring) => {
      const areaM2 = Math.abs(ringArea(ring));
      if (areaM2 < SMALL_M2.least) return [];
      const patch = areaM2 < SMALL_M2.most ? patchSite(tile, ring, lookAt) : undefined;
      if (patch) return patch;
      // Going round once more to the second point finds a corner at the first.
      const corners = cornersOf([...closedLine(ring), ring[2], ring[3]], TIP);
      return corners.flatMap((corner) => (owns(tile, corner.x, corner.y) ? tipSite(corner, lookAt) : []));
    }),
  );
}

/** What shows at a point in or near the tile, once later areas have been painted over earlier ones. */
function looksOf({ areas, box }: Tile): LookAt {
  const { west, south, east } = grownBox(box, MARGIN_M);
  const lattice = { west, south, stepM: STEP_M, samples: Math.ceil((east - west) / STEP_M) + 1 };
  const covers = new Uint8Array(lattice.samples * lattice.samples).fill(COVERS.indexOf('rough'));
  for (const { cover, rings } of areas) {
    const code = COVERS.indexOf(cover);
    eachRunInside(lattice, rings, (from, to) => covers.fill(code, from, to));
  }
  return ({ x, y }) => LOOKS[COVERS[covers[nearestSample(lattice, x, y)]]] ?? OPEN;
}

function standsOut(look: string, around: string): boolean {
  if (look === OPEN) return WOODED.includes(around);
  return look === 'forest' || look === 'scrub'
    ? look !== around && !WOODED.includes(around)
    : look !== around;
}

function tipSite(corner: Corner, lookAt: LookAt): Site[] {
  const { inward } = corner;
  const look = lookAt(moved(corner, inward, PROBE_M));
  const behind = moved(corner, inward, -PROBE_M / 2);
  const around = [
    moved(corner, inward, -PROBE_M),
    ...[1, -1].map((sense) => moved(behind, rightOf(inward), sense * PROBE_M)),
  ];
  if (!around.every((point) => standsOut(look, lookAt(point)))) return [];
  const isEntered = look === OPEN || TILLED.includes(look);
  const firstWay = isEntered ? inward : towards(corner, behind);
  const nooks = sidesOf(corner, 2.5, 4, firstWay);
  return [{ ...site(corner, `${look}-corner`, RANKS[look] ?? 1.2, nooks), pointing: reversed(inward) }];
}

function patchSite(tile: Tile, ring: Points, lookAt: LookAt): Site | undefined {
  const { west, south, east, north } = boxOf(ring);
  const inner = { box: grownBox(tile.box, MARGIN_M - PROBE_M) };
  if (!owns(inner, west, south) || !owns(inner, east, north)) return undefined;
  const middle = { x: (west + east) / 2, y: (south + north) / 2 };
  const look = lookAt(middle);
  const extremes = [north, south, east, west].map((limit, i) =>
    pointOf(ring, ring.findIndex((value, at) => at % 2 === (i < 2 ? 1 : 0) && value === limit) >> 1),
  );
  const outside = (edge: Point, metres: number) => moved(edge, towards(middle, edge), metres);
  if (TILLED.includes(look) || !extremes.every((edge) => standsOut(look, lookAt(outside(edge, PROBE_M)))))
    return undefined;
  const nooks = extremes.map((edge) => ({
    ...outside(edge, look === OPEN ? -2 : 2),
    side: sideOf(middle, edge),
  }));
  return site(middle, look === 'forest' ? 'copse' : look, (RANKS[look] ?? 1.2) - 0.5, nooks);
}
