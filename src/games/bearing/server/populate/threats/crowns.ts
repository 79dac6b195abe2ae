import { distance } from '../../../../../kit/sim/exact-math.ts';
import { boxAround } from '../../../../../world/format/plane.ts';
import { paintCover } from '../../../../../world/ground/cover-raster.ts';
import { FINE_DIVISIONS } from '../../../../../world/ground/fine-detail.ts';
import type { Ground } from '../../../../../world/ground/ground.ts';
import { treesIn, type Tree } from '../../../../../world/ground/trees.ts';
import type { MapPoint } from '../../../rules/survey.ts';

/** A broad crown's radius, as a share of its tree's height. */
const SPREAD = 0.4;
/** A tree lower than this leaves a pylon's eye and upper half in the clear. */
const LOW_TREE_M = 5;
const WIDEST_CROWN_M = 8;

export const crownCovers = (tree: Tree, place: MapPoint): boolean =>
  tree.height > LOW_TREE_M && distance(tree, place) < Math.min(WIDEST_CROWN_M, SPREAD * tree.height);

/** Trees follow from cover alone, so this paints a scrap of that and shapes no ground. */
export function isInCrown(ground: Ground, place: MapPoint): boolean {
  const box = boxAround(place.x, place.y, WIDEST_CROWN_M);
  const stepM = ground.header.cellM / FINE_DIVISIONS;
  const [west, south] = [box.west, box.south].map((edge) => stepM * Math.floor(edge / stepM));
  const lattice = { west, south, stepM, samples: Math.ceil((2 * WIDEST_CROWN_M) / stepM) + 2 };
  const corners = [box.west, box.east].flatMap((x) =>
    [box.south, box.north].map((y) => ground.tileAt(x, y)!),
  );
  return [...new Set(corners)].some((tile) =>
    treesIn(ground.header, tile, paintCover(tile, lattice), box).some(
      (tree) => ground.tileAt(tree.x, tree.y) === tile && crownCovers(tree, place),
    ),
  );
}
