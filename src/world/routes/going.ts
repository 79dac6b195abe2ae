/** The going underfoot, sampled from the very ground that a walker feels. */
import { LruCache } from '../../kit/lru-cache.ts';
import { COVERS, type Box } from '../format/features.ts';
import { tileSize, type TileSource } from '../format/tile.ts';
import { ON_WAY } from '../ground/cover-raster.ts';
import { COVER_CODES, COVER_TYPES } from '../ground/covers.ts';
import { shapeGround, WATER_DROP_M } from '../ground/fine-detail.ts';
import { smoothHeight } from '../ground/stored-height.ts';
import { FLOAT_DEPTH_M, RUN_SPEED, SWIM_SPEED } from '../ground/walker.ts';
import { wadingPace } from '../ground/walking/on-foot.ts';

const BLOCK_SAMPLES = 64;
const BLOCKS_KEPT = 1024;
const PACES = COVERS.map((cover) => COVER_TYPES[cover].pace);
/** Above the ground's own flags. */
export const AFLOAT = 128;

interface Samples {
  /** In m/s. */
  speeds: Float32Array;
  /** Of the feet, which in deep water float. */
  heights: Float32Array;
  flags: Uint8Array;
}

export interface GoingGrid extends Samples {
  columns: number;
  rows: number;
  cellSize: number;
  origin: [x: number, y: number];
}

const samplesFor = (count: number): Samples => ({
  speeds: new Float32Array(count),
  heights: new Float32Array(count),
  flags: new Uint8Array(count),
});

export class Going {
  private readonly blocks = new LruCache<string, Samples>(BLOCKS_KEPT);

  constructor(private readonly tiles: TileSource) {}

  /** Samples that cover a box. `stepM` is the land's cell times a power of two. */
  over(box: Box, stepM: number): GoingGrid {
    const side = Math.min(BLOCK_SAMPLES, tileSize(this.tiles.header, 0) / stepM);
    const [west, south] = [Math.floor(box.west / stepM), Math.floor(box.south / stepM)];
    const columns = Math.floor(box.east / stepM) + 2 - west;
    const rows = Math.floor(box.north / stepM) + 2 - south;
    const grid = samplesFor(columns * rows);
    for (let up = Math.floor(south / side); up * side < south + rows; up++) {
      for (let across = Math.floor(west / side); across * side < west + columns; across++) {
        const key = `${stepM} ${across} ${up}`;
        const block = this.blocks.get(key) ?? this.blocks.set(key, this.sample(across, up, side, stepM));
        const first = Math.max(west, across * side);
        const count = Math.min(west + columns, (across + 1) * side) - first;
        for (let row = Math.max(south, up * side); row < Math.min(south + rows, (up + 1) * side); row++) {
          const from = (row - up * side) * side + first - across * side;
          const to = (row - south) * columns + first - west;
          grid.speeds.set(block.speeds.subarray(from, from + count), to);
          grid.heights.set(block.heights.subarray(from, from + count), to);
          grid.flags.set(block.flags.subarray(from, from + count), to);
        }
      }
    }
    markBroadWays(grid, columns);
    return { ...grid, columns, rows, cellSize: stepM, origin: [west * stepM, south * stepM] };
  }

  private sample(across: number, up: number, side: number, stepM: number): Samples {
    const { header } = this.tiles;
    const [west, south] = [across * side * stepM, up * side * stepM];
    const tileM = tileSize(header, 0);
    const block = samplesFor(side * side);
    if (west >= header.widthM || south >= header.heightM) return block;
    const tile = this.tiles.tile(0, Math.floor(west / tileM), Math.floor(south / tileM));
    if (!tile) throw new Error(`A route needs the land at ${west}, ${south}, which has not been fetched.`);
    const { heights, cover, flags } = shapeGround(header, tile, { west, south, stepM, samples: side });
    const sea = header.seaLevel ?? -Infinity;
    for (let at = 0; at < side * side; at++) {
      let water = sea;
      if (cover[at] === COVER_CODES.water) {
        const surface = smoothHeight(tile, west + (at % side) * stepM, south + Math.floor(at / side) * stepM);
        water = Math.max(sea, surface - WATER_DROP_M);
      }
      const depthM = water - heights[at];
      const isAfloat = depthM > FLOAT_DEPTH_M;
      const pace = depthM > 0 ? Math.min(PACES[cover[at]], wadingPace(depthM)) : PACES[cover[at]];
      block.speeds[at] = isAfloat ? SWIM_SPEED : RUN_SPEED * pace;
      block.heights[at] = isAfloat ? water - FLOAT_DEPTH_M : heights[at];
      block.flags[at] = flags[at] | (isAfloat ? AFLOAT : 0);
    }
    return block;
  }
}

/** A way has an exact line. A sample stands for one only if its neighbours agree, or every path would be a cell wide. */
function markBroadWays({ speeds, flags }: Samples, columns: number): void {
  for (let at = columns; at < flags.length - columns; at++) {
    const all = flags[at] & flags[at - 1] & flags[at + 1] & flags[at - columns] & flags[at + columns];
    if (all & ON_WAY && !(flags[at] & AFLOAT)) speeds[at] = RUN_SPEED;
  }
}
