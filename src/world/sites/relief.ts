/** The landforms that 5 m contours show: hilltops, saddles, the ends of re-entrants and the tips of spurs. */
import { distance, length } from '../../kit/sim/exact-math.ts';
import { eachSampleIn, latticeBox } from '../ground/lattice.ts';
import { TILE_CELLS, tilesIn, type Tile } from '../format/tile.ts';
import type { Point } from '../generate/polyline.ts';
import type { Ground } from '../ground/ground.ts';
import { bilinear, storedHeight } from '../ground/stored-height.ts';
import { paperDetail } from '../map/detail.ts';
import { uncrowded } from '../map/uncrowded.ts';
import { sidesOf, site, type Site } from './site.ts';

const { contourM: CONTOUR_M } = paperDetail(15_000);
const STEP_M = 8;
/** A landform is judged against the ground this many steps away. */
const REACH = 3;
const MARGIN = 3 * REACH;
const EAST = [0, 0.71, 1, 0.71, 0, -0.71, -1, -0.71];
const NORTH = [1, 0.71, 0, -0.71, -1, -0.71, 0, 0.71];
/** The contours must bend by this far, and the ground to both sides must differ by this much. */
const LEAST_BEND_M = 9;
const LEAST_DEPTH_M = 1.5;
const SLOPES = { least: 0.07, most: 0.55 };
const APART_M = 30;
const NAMESAKES_APART_M = 75;
/** A landform is broad, so there is room on each side of its very point. */
const SPREAD_M = 4;

interface Landform extends Point {
  name: string;
  strength: number;
}

export function reliefSites(ground: Ground, tile: Tile): Site[] {
  const steps = Math.floor((TILE_CELLS * tile.cellM) / STEP_M);
  const land = new Surface(ground, tile, steps + 2 * MARGIN + 1);
  const shore = (ground.header.seaLevel ?? -Infinity) + 2;
  const found: Landform[] = [];
  for (let row = MARGIN; row < MARGIN + steps; row++) {
    for (let column = MARGIN; column < MARGIN + steps; column++) {
      const form = land.at(column, row) > shore && (summitAt(land, column, row) ?? foldAt(land, column, row));
      if (!form) continue;
      found.push({
        x: land.west + column * STEP_M,
        y: land.south + row * STEP_M,
        name: form[0],
        strength: form[1],
      });
    }
  }
  const distinct = uncrowded(
    found.sort((a, b) => b.strength - a.strength),
    APART_M,
  );
  // Two of a name close together, as down one valley, could be taken for each other.
  return distinct
    .filter(
      (form, i) =>
        !distinct.some(
          (other, j) => j < i && other.name === form.name && distance(form, other) < NAMESAKES_APART_M,
        ),
    )
    .map((form) => site(form, form.name, 0.7, [{ x: form.x, y: form.y }, ...sidesOf(form, SPREAD_M, 8)]));
}

/** A tile's stored heights and its neighbours', on a lattice. */
class Surface {
  readonly west: number;
  readonly south: number;
  private readonly heights: Float32Array;

  constructor(
    ground: Ground,
    tile: Tile,
    private readonly side: number,
  ) {
    this.west = tile.box.west - MARGIN * STEP_M;
    this.south = tile.box.south - MARGIN * STEP_M;
    // Past the land's edge nothing compares, so no landform is found there.
    this.heights = new Float32Array(side * side).fill(NaN);
    const { header } = ground;
    const lattice = { west: this.west, south: this.south, stepM: STEP_M, samples: side };
    for (const { column, row } of tilesIn(header, 0, latticeBox(lattice))) {
      const source = ground.tiles.tile(0, column, row)!;
      eachSampleIn(
        lattice,
        source.box,
        (sample, x, y) => (this.heights[sample] = storedHeight(source, x, y)),
      );
    }
  }

  at(column: number, row: number): number {
    return this.heights[row * this.side + column];
  }

  between(across: number, up: number): number {
    return bilinear(this.heights, this.side, across, up);
  }
}

type Form = [name: string, strength: number] | undefined;

const wide = new Float64Array(8);

/** A hilltop with a contour closed round it, or a saddle between such rises. */
function summitAt(land: Surface, column: number, row: number): Form {
  const z = land.at(column, row);
  const tilt = length(
    land.at(column + 1, row) - land.at(column - 1, row),
    land.at(column, row + 1) - land.at(column, row - 1),
  );
  if (tilt > 0.16 * STEP_M) return undefined;
  let highest = -Infinity;
  for (let i = 0; i < 8; i++) {
    wide[i] = land.between(column + 2 * REACH * EAST[i], row + 2 * REACH * NORTH[i]) - z;
    highest = Math.max(highest, wide[i]);
  }
  if (highest < -LEAST_DEPTH_M) {
    const isRinged = Math.floor((z - 0.3) / CONTOUR_M) > Math.floor((z + highest) / CONTOUR_M);
    return isRinged && isAbove(land, column, row, 1) && isAbove(land, column, row, REACH)
      ? ['hill-top', 100]
      : undefined;
  }
  for (let i = 0; i < 4; i++) {
    if (Math.min(wide[i], wide[i + 4], -wide[i + 2], -wide[(i + 6) % 8]) > LEAST_DEPTH_M)
      return ['saddle', 90 - tilt];
  }
  return undefined;
}

function isAbove(land: Surface, column: number, row: number, reach: number): boolean {
  return EAST.every(
    (east, i) => land.between(column + reach * east, row + reach * NORTH[i]) < land.at(column, row),
  );
}

/** Where a re-entrant or a spur gives out. Anywhere else along one could not be told from the rest of it. */
function foldAt(land: Surface, column: number, row: number): Form {
  const east = land.at(column + 2, row) - land.at(column - 2, row);
  const north = land.at(column, row + 2) - land.at(column, row - 2);
  const rise = length(east, north);
  const slope = rise / (4 * STEP_M);
  if (!(slope > SLOPES.least && slope < SLOPES.most)) return undefined;
  const upX = (REACH * east) / rise;
  const upY = (REACH * north) / rise;
  const depth = depthAt(land, column, row, upX, upY);
  if (!(Math.abs(depth) > Math.max(LEAST_DEPTH_M, LEAST_BEND_M * slope))) return undefined;
  // The side of a fold is no place: its floor, or crest, is the lowest or highest point across it.
  if (depth * depthAt(land, column, row, upX / REACH, upY / REACH) <= 0) return undefined;
  const [above, below] = [1.6, -1.6].map(
    (way) => depthAt(land, column + way * upX, row + way * upY, upX, upY) / depth,
  );
  if (depth < 0) return below < 0.35 && above > 0.6 ? ['spur-tip', -depth] : undefined;
  if (above < 0.4 && below > 0.6) return ['re-entrant-top', 2 * depth];
  return below < 0.3 && above > 0.8 ? ['re-entrant-foot', depth] : undefined;
}

/** How much higher the ground is on both sides across the slope, or, if negative, lower. */
function depthAt(land: Surface, across: number, up: number, upX: number, upY: number): number {
  const z = land.between(across, up);
  const right = land.between(across + upY, up - upX) - z;
  const left = land.between(across - upY, up + upX) - z;
  return left * right <= 0 ? 0 : Math.abs(left) < Math.abs(right) ? left : right;
}
