/** Contours and shores, traced from a tile's heights. Neighbours share the samples at their edge, so lines meet. */
import { contours } from 'd3-contour';
import type { Box, Points } from '../format/features.ts';
import { boxOf, grownBox, ringArea } from '../format/plane.ts';
import { TILE_CELLS, TILE_MARGIN, TILE_SAMPLES, type Tile } from '../format/tile.ts';
import { smoothHeight } from '../ground/stored-height.ts';
import { ORIENTEERING, type Detail } from './detail.ts';

export const INDEX_EVERY = 5;
/** Half a step of the stored heights: ground that lies level at a contour's very height then has one clean edge. */
const TIE_BREAK_M = 1 / 64;
/** Cells wider than this, in symbol millimetres, are divided so that curves stay smooth. */
const WIDEST_CELL = 0.6;
const MOST_DIVISIONS = 3;
/** A closed contour smaller than this many square cells is noise. */
const LEAST_RING_CELLS = 0.6;

export interface Contour {
  heightM: number;
  /** With the high ground on its left. It is closed if it ends where it starts. */
  points: Points;
  box: Box;
}

export const isIndex = (heightM: number, { contourM }: Detail): boolean =>
  heightM % (INDEX_EVERY * contourM) === 0;

/** A tile's surface, sampled to one cell beyond its box. */
export class Relief {
  readonly lowest: number = Infinity;
  readonly highest: number = -Infinity;
  private readonly box: Box;
  private readonly side: number;
  private readonly stepM: number;
  private readonly values: number[] = [];
  private readonly shores = new Map<number, Points[]>();
  private readonly levels = new Map<number, Contour[]>();

  constructor(
    private readonly tile: Tile,
    divisions: number,
    isSoftened: boolean,
  ) {
    this.box = grownBox(tile.box, tile.cellM);
    this.side = (TILE_CELLS + 2) * divisions + 1;
    this.stepM = tile.cellM / divisions;
    for (let row = 0; row < this.side; row++) {
      for (let column = 0; column < this.side; column++) {
        const height = isSoftened
          ? softHeight(tile, (row + TILE_MARGIN - 1) * TILE_SAMPLES + column + TILE_MARGIN - 1)
          : smoothHeight(tile, this.box.west + column * this.stepM, this.box.south + row * this.stepM);
        this.values.push(height);
        this.lowest = Math.min(this.lowest, height);
        this.highest = Math.max(this.highest, height);
      }
    }
  }

  /** Rings around the ground that lies below a height. */
  below(heightM: number): Points[] {
    let rings = this.shores.get(heightM);
    if (!rings) {
      const depths = this.values.map((height) => -height);
      rings = this.lowest < heightM ? this.ringsAbove(depths, TIE_BREAK_M - heightM) : [];
      this.shores.set(heightM, rings);
    }
    return rings;
  }

  /** Every contour above the sea. */
  contours(intervalM: number, seaLevel: number | null): Contour[] {
    const found: Contour[] = [];
    const first = Math.floor(Math.max(this.lowest - TIE_BREAK_M, seaLevel ?? -Infinity) / intervalM) + 1;
    for (let heightM = first * intervalM; heightM < this.highest; heightM += intervalM) {
      if (!this.levels.has(heightM)) this.levels.set(heightM, this.contoursAt(heightM));
      found.push(...this.levels.get(heightM)!);
    }
    return found;
  }

  private contoursAt(heightM: number): Contour[] {
    const { cellM } = this.tile;
    return this.ringsAbove(this.values, heightM + TIE_BREAK_M)
      .flatMap((ring) => runsWithin(ring, grownBox(this.box, this.stepM / 4)))
      .map((points) => ({ heightM, points, box: boxOf(points) }))
      .filter(
        ({ points }) => !isClosed(points) || Math.abs(ringArea(points)) > LEAST_RING_CELLS * cellM * cellM,
      );
  }

  /** d3 puts a sample at the middle of its cell, and closes rings half a cell outside the last samples. */
  private ringsAbove(values: number[], threshold: number): Points[] {
    const { side, stepM, box } = this;
    const polygons = contours().size([side, side]).contour(values, threshold).coordinates;
    return polygons.flat().map((ring) => {
      const points: Points = [];
      for (let i = ring.length - 1; i >= 0; i--) {
        points.push(box.west + (ring[i][0] - 0.5) * stepM, box.south + (ring[i][1] - 0.5) * stepM);
      }
      return points;
    });
  }
}

const reliefs = new WeakMap<Tile, Map<string, Relief>>();

export function reliefOf(tile: Tile, { step, unitM }: Detail): Relief {
  const isSoftened = step !== ORIENTEERING;
  const divisions = isSoftened ? 1 : Math.min(MOST_DIVISIONS, Math.ceil(tile.cellM / (WIDEST_CELL * unitM)));
  const kinds = reliefs.get(tile) ?? reliefs.set(tile, new Map()).get(tile)!;
  const key = `${divisions} ${isSoftened}`;
  return kinds.get(key) ?? kinds.set(key, new Relief(tile, divisions, isSoftened)).get(key)!;
}

/** Coarse tiles pick every nth height, and their contours would jitter without this slight blur. */
function softHeight({ heights }: Tile, at: number): number {
  const around = heights[at - 1] + heights[at + 1] + heights[at - TILE_SAMPLES] + heights[at + TILE_SAMPLES];
  return 0.6 * heights[at] + 0.1 * around;
}

export const isClosed = (points: Points): boolean =>
  points[0] === points.at(-2) && points[1] === points.at(-1);

/** The stretches of a line that lie in a box. */
function runsWithin(points: Points, box: Box): Points[] {
  const runs: Points[] = [[]];
  for (let i = 0; i < points.length; i += 2) {
    const [x, y] = [points[i], points[i + 1]];
    if (x > box.west && x < box.east && y > box.south && y < box.north) runs.at(-1)!.push(x, y);
    else if (runs.at(-1)!.length > 0) runs.push([]);
  }
  // A ring's last stretch goes on into its first.
  if (runs.length > 1 && runs.at(-1)!.length > 0) runs[0] = [...runs.pop()!, ...runs[0].slice(2)];
  return runs.filter((run) => run.length >= 4);
}
