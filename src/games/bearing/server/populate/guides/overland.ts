import Flatbush from 'flatbush';
import { clamp, distance, length, lerp } from '../../../../../kit/sim/exact-math.ts';
import { COVERS, type Cover, type Line, type Structure } from '../../../../../world/format/features.ts';
import { owns, TILE_CELLS, tilesIn, type Tile, type TileSource } from '../../../../../world/format/tile.ts';
import { paintCover, WAY_KINDS } from '../../../../../world/ground/cover-raster.ts';
import { COVER_CODES, COVER_TYPES } from '../../../../../world/ground/covers.ts';
import { storedHeight } from '../../../../../world/ground/stored-height.ts';
import { boundingRadius } from '../../../../../world/ground/structures/footprint.ts';
import type { MapPoint } from '../../../rules/survey.ts';
import type { Plan } from '../plan.ts';

/** The coarsest tiles that still list every structure and path. */
const COARSEST_CELL_M = 32;
const FEW_CELLS = 100_000;
const STEEPEST = 0.7;

const CANOPY_M = COVERS.map((cover) => COVER_TYPES[cover].canopyM);

const overlands = new WeakMap<Plan, Overland>();

export function overlandOf(plan: Plan): Overland {
  if (!overlands.has(plan)) overlands.set(plan, new Overland(plan.solids.ground.tiles, plan.layer.camp));
  return overlands.get(plan)!;
}

/** For when the camp has moved. */
export function forgetOverland(plan: Plan): void {
  overlands.delete(plan);
}

/** The whole land on one coarse grid, with a rough answer to where one can walk from the camp. */
export class Overland {
  readonly cellM: number;
  readonly seaLevel: number;
  readonly structures: Structure[] = [];
  readonly ways: Line[] = [];
  /** The area that can be walked to. */
  readonly walkableM2: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly heights: Float32Array;
  private readonly covers: Uint8Array;
  private readonly roofs: Uint8Array;
  private readonly index: Flatbush;
  private readonly onWay: Uint8Array;
  private readonly reached: Uint8Array;

  constructor(tiles: TileSource, camp: MapPoint) {
    const { header } = tiles;
    const { widthM, heightM } = header;
    let level = 0;
    const cellAt = () => header.cellM * (1 << level);
    while (
      level + 1 < header.levels &&
      2 * cellAt() <= COARSEST_CELL_M &&
      (widthM * heightM) / (cellAt() * cellAt()) > FEW_CELLS
    )
      level++;
    this.cellM = cellAt();
    this.seaLevel = header.seaLevel ?? -Infinity;
    this.columns = Math.floor(widthM / this.cellM) + 1;
    this.rows = Math.floor(heightM / this.cellM) + 1;
    const cells = this.columns * this.rows;
    this.heights = new Float32Array(cells);
    this.covers = new Uint8Array(cells);
    this.roofs = new Uint8Array(cells);
    this.onWay = new Uint8Array(cells);
    this.reached = new Uint8Array(cells);
    for (const { column, row } of tilesIn(header, level, { west: 0, south: 0, east: widthM, north: heightM }))
      this.read(tiles.tile(level, column, row)!);
    for (const way of this.ways) this.trace(way);
    this.index = new Flatbush(this.structures.length);
    for (const it of this.structures) {
      this.index.add(it.x, it.y);
      this.raise(it);
    }
    this.index.finish();
    this.walkableM2 = this.flood(this.cellOf(camp)) * this.cellM * this.cellM;
  }

  /** The terrain, or the sea bed. Off the land it is as at the edge. */
  heightAt(x: number, y: number): number {
    const across = clamp(x / this.cellM, 0, this.columns - 1);
    const up = clamp(y / this.cellM, 0, this.rows - 1);
    const row = Math.min(Math.floor(up), this.rows - 2);
    const column = Math.min(Math.floor(across), this.columns - 2);
    const { heights, columns } = this;
    const at = row * columns + column;
    const south = lerp(heights[at], heights[at + 1], across - column);
    return lerp(south, lerp(heights[at + columns], heights[at + columns + 1], across - column), up - row);
  }

  /** The top of whatever stands there: a roof, the trees, the ground or the sea. */
  topAt(x: number, y: number): number {
    const cell = this.cellOf({ x, y });
    const ground = this.heightAt(x, y);
    return ground < this.seaLevel
      ? this.seaLevel
      : ground + Math.max(this.roofs[cell], CANOPY_M[this.covers[cell]]);
  }

  structuresNear({ x, y }: MapPoint, radiusM: number): Structure[] {
    return [
      ...this.index.search(x - radiusM, y - radiusM, x + radiusM, y + radiusM).map((i) => this.structures[i]),
      ...this.structures.slice(this.index.numItems),
    ].filter((it) => distance(it, { x, y }) < radiusM);
  }

  coverAt(point: MapPoint): Cover {
    return COVERS[this.covers[this.cellOf(point)]];
  }

  isSea({ x, y }: MapPoint): boolean {
    return this.heightAt(x, y) < this.seaLevel;
  }

  isWalkable(point: MapPoint): boolean {
    return this.reached[this.cellOf(point)] > 0;
  }

  /** How much of the straight line between two places crosses land that cannot be walked to. */
  barredM(from: MapPoint, to: MapPoint): number {
    const samples = Math.ceil(distance(from, to) / this.cellM);
    let barred = 0;
    for (let i = 1; i < samples; i++)
      if (!this.isWalkable({ x: lerp(from.x, to.x, i / samples), y: lerp(from.y, to.y, i / samples) }))
        barred++;
    return barred * this.cellM;
  }

  /** Walkable points on a square grid. */
  grid(spacingM: number): MapPoint[] {
    const points: MapPoint[] = [];
    for (let y = spacingM / 2; y < (this.rows - 1) * this.cellM; y += spacingM)
      for (let x = spacingM / 2; x < (this.columns - 1) * this.cellM; x += spacingM)
        if (this.isWalkable({ x, y })) points.push({ x, y });
    return points;
  }

  private cellOf({ x, y }: MapPoint): number {
    const row = clamp(Math.round(y / this.cellM), 0, this.rows - 1);
    return row * this.columns + clamp(Math.round(x / this.cellM), 0, this.columns - 1);
  }

  private read(tile: Tile): void {
    const { cellM, columns, rows } = this;
    const { west, south } = tile.box;
    const samples = TILE_CELLS + 1;
    const { cover } = paintCover(
      { ...tile, lines: [], structures: [] },
      { west, south, stepM: cellM, samples },
    );
    const [firstColumn, firstRow] = [tile.column * TILE_CELLS, tile.row * TILE_CELLS];
    for (let up = 0; up < Math.min(samples, rows - firstRow); up++) {
      for (let across = 0; across < Math.min(samples, columns - firstColumn); across++) {
        const cell = (firstRow + up) * columns + firstColumn + across;
        this.heights[cell] = storedHeight(tile, west + across * cellM, south + up * cellM);
        this.covers[cell] = cover[up * samples + across];
      }
    }
    for (const it of tile.structures) if (owns(tile, it.x, it.y)) this.structures.push(it);
    for (const it of tile.lines) if (WAY_KINDS.includes(it.kind) && it.span !== 'tunnel') this.ways.push(it);
  }

  private raise(structure: Structure): void {
    const reachM = Math.floor(boundingRadius(structure) / this.cellM) * this.cellM;
    for (let y = structure.y - reachM; y <= structure.y + reachM + 1; y += this.cellM) {
      for (let x = structure.x - reachM; x <= structure.x + reachM + 1; x += this.cellM) {
        const cell = this.cellOf({ x, y });
        this.roofs[cell] = clamp(structure.height, this.roofs[cell], 255);
      }
    }
  }

  private trace({ points }: Line): void {
    for (let i = 0; i + 2 < points.length; i += 2) {
      const [east, north] = [points[i + 2] - points[i], points[i + 3] - points[i + 1]];
      const samples = Math.ceil((2 * length(east, north)) / this.cellM) || 1;
      let lastY = points[i + 1];
      for (let sample = 0; sample <= samples; sample++) {
        const [x, y] = [points[i] + (east * sample) / samples, points[i + 1] + (north * sample) / samples];
        // The flood goes only along the grid, so a slanting way needs its corners.
        this.onWay[this.cellOf({ x, y })] = this.onWay[this.cellOf({ x, y: lastY })] = 1;
        lastY = y;
      }
    }
  }

  /** Answers how many cells it reached. */
  private flood(start: number): number {
    const { columns, heights, covers, onWay, reached, seaLevel } = this;
    const mostRise = STEEPEST * this.cellM;
    const queue = new Int32Array(reached.length);
    let tail = 0;
    const enter = (from: number, cell: number) => {
      if (reached[cell] !== 0) return;
      const isEasy =
        heights[cell] > seaLevel &&
        covers[cell] !== COVER_CODES.water &&
        Math.abs(heights[cell] - heights[from]) < mostRise;
      if (!isEasy && !(onWay[from] && onWay[cell]) && cell !== start) return;
      reached[cell] = 1;
      queue[tail++] = cell;
    };
    enter(start, start);
    for (let head = 0; head < tail; head++) {
      const cell = queue[head];
      if (cell % columns > 0) enter(cell, cell - 1);
      if (cell % columns < columns - 1) enter(cell, cell + 1);
      if (cell >= columns) enter(cell, cell - columns);
      if (cell + columns < reached.length) enter(cell, cell + columns);
    }
    return tail;
  }
}
