import type { Points } from '../../../../../../world/format/features.ts';
import {
  boxesTouch,
  boxOf,
  distanceToRings,
  grownBox,
  insideRings,
  ringArea,
} from '../../../../../../world/format/plane.ts';
import type { Point } from '../../../../../../world/generate/polyline.ts';
import { eachSampleIn } from '../../../../../../world/ground/lattice.ts';
import type { Stock } from '../sites/stock.ts';
import { Board } from './board.ts';
import { FREE, growAreas, RESERVED } from './growth.ts';
import { outlineOf } from './outline.ts';
import type { Scale } from './scale.ts';
import { sowSeeds, type Post } from './seeds.ts';

export interface JobArea {
  post: Post;
  area: Points;
}

/** Each Guide's areas. None overlaps another, or the tutorial's. */
export function layOutAreas(stock: Stock, posts: Post[], scale: Scale, tutorial: Points): JobArea[] {
  const board = new Board(stock, scale.cellM);
  const box = boxOf(tutorial);
  const reserved = grownBox(box, scale.cellM);
  const covers = ({ x, y }: Point) =>
    boxesTouch(reserved, { west: x, south: y, east: x, north: y }) &&
    (insideRings([tutorial], x, y) || distanceToRings([tutorial], x, y) < scale.cellM);
  const owners = new Int32Array(board.dry.values.length).fill(FREE);
  eachSampleIn(board.lattice, reserved, (cell, x, y) => {
    if (covers({ x, y })) owners[cell] = RESERVED;
  });
  const radiusM = Math.sqrt(Math.abs(ringArea(tutorial)) / Math.PI);
  const circle = { x: (box.west + box.east) / 2, y: (box.south + box.north) / 2, radiusM };
  const seeds = sowSeeds(board, stock.regions, posts, scale, { circle, covers });
  const areas = growAreas(board, seeds, scale, owners).flatMap((cells, i) => {
    const area = outlineOf(cells, board.dry);
    return area ? [{ post: posts[seeds[i].guide], area, box: boxOf(area) }] : [];
  });
  // An outline has no holes, so one that has grown right round another cannot stay.
  const all = [{ area: tutorial, box }, ...areas];
  return areas.filter((outer) =>
    all.every(
      (inner) =>
        inner === outer ||
        !boxesTouch(inner.box, outer.box) ||
        !insideRings([outer.area], inner.area[0], inner.area[1]),
    ),
  );
}
