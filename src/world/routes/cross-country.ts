import { NodeHeap } from '../../kit/nav/node-heap.ts';
import { distance, length } from '../../kit/sim/exact-math.ts';
import { COVERS } from '../format/features.ts';
import { TILE_CELLS, type Tile } from '../format/tile.ts';
import { IN_STRUCTURE, paintCover, type CoverRaster } from '../ground/cover-raster.ts';
import { COVER_TYPES } from '../ground/covers.ts';
import type { Ground } from '../ground/ground.ts';
import { nearestSample } from '../ground/lattice.ts';
import { AROUND } from './foot-search.ts';

const CELL_M = 16;
const HASTE = 1.25;
const COSTS = { water: 12, structure: 3, climbing: 1.6, scrambling: 25 };
const STEEPEST = 0.7;

const rasters = new WeakMap<Tile, CoverRaster>();

interface Point {
  x: number;
  y: number;
}

export interface Waypoint extends Point {
  /** The metres of level, open ground that take as long as the way here. */
  effortM: number;
}

/** A route choice over a long way, read from the map: round bays, thickets and steep ground. Points are a cell apart. */
export function crossCountry(ground: Ground, from: Point, to: Point): Waypoint[] {
  const { widthM, heightM } = ground.header;
  const columns = Math.floor(widthM / CELL_M) + 1;
  const rows = Math.floor(heightM / CELL_M) + 1;
  const cellOf = ({ x, y }: Point) => Math.floor(y / CELL_M) * columns + Math.floor(x / CELL_M);
  const pointOf = (cell: number) => ({
    x: (cell % columns) * CELL_M,
    y: Math.floor(cell / columns) * CELL_M,
  });
  const best = new Map<number, { cost: number; before: number; isDone?: true }>([
    [cellOf(from), { cost: 0, before: -1 }],
  ]);
  const open = new NodeHeap();
  open.push(cellOf(from), 0);
  for (let cell = open.pop(); cell !== cellOf(to); cell = open.pop()) {
    const here = best.get(cell)!;
    if (here.isDone) continue;
    here.isDone = true;
    const { x, y } = pointOf(cell);
    const z = ground.roughHeightAt(x, y);
    for (const [east, north] of AROUND) {
      const [column, row] = [x / CELL_M + east, y / CELL_M + north];
      const next = row * columns + column;
      if (column < 0 || row < 0 || column >= columns || row >= rows || best.get(next)?.isDone) continue;
      const cost = here.cost + costOf(ground, pointOf(next), z, CELL_M * length(east, north));
      if (cost >= (best.get(next)?.cost ?? Infinity)) continue;
      best.set(next, { cost, before: cell });
      open.push(next, cost + HASTE * distance(pointOf(next), to));
    }
  }
  const points: Waypoint[] = [];
  for (let cell = cellOf(to); cell >= 0; cell = best.get(cell)!.before)
    points.push({ ...pointOf(cell), effortM: best.get(cell)!.cost });
  return points.reverse();
}

function costOf(ground: Ground, { x, y }: Point, fromZ: number, runM: number): number {
  const tile = ground.tileAt(x, y)!;
  if (!rasters.has(tile)) {
    const samples = Math.ceil((TILE_CELLS * tile.cellM) / CELL_M) + 1;
    rasters.set(tile, paintCover(tile, { ...tile.box, stepM: CELL_M, samples }));
  }
  const raster = rasters.get(tile)!;
  const sample = nearestSample(raster, x, y);
  const cover = COVERS[raster.cover[sample]];
  const z = ground.roughHeightAt(x, y);
  if (cover === 'water' || z < (ground.header.seaLevel ?? -Infinity)) return COSTS.water * runM;
  const perM = raster.flags[sample] & IN_STRUCTURE ? COSTS.structure : 1 / COVER_TYPES[cover].pace;
  const scrambleM = Math.max(0, Math.abs(z - fromZ) - STEEPEST * runM);
  return perM * runM + COSTS.climbing * Math.max(0, z - fromZ) + COSTS.scrambling * scrambleM;
}
