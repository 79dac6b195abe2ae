/** How much room there is to drive. It is measured on a grid, and only where somebody asks. */
import { lerp } from '../../../../kit/sim/exact-math.ts';
import type { Land } from './land.ts';
import type { Ground } from './types.ts';
import { apart, vec } from './vector.ts';

export const ROOM_CELL_M = 2;
const MOST_ROOM_M = 6;
const STEPS_A_METRE = 20;
/** A wheel climbs a lower solid, and a gentler slope. */
const KERB_M = 0.4;
const MOST_SLOPE = 0.55;

export class Room {
  private readonly columns: number;
  private readonly rows: number;
  /** 0 until it is measured. */
  private known?: Uint8Array;

  constructor(
    private readonly land: Land,
    private readonly ground: Ground,
  ) {
    this.columns = Math.floor(((ground.columns - 1) * ground.cellM) / ROOM_CELL_M) + 1;
    this.rows = Math.floor(((ground.rows - 1) * ground.cellM) / ROOM_CELL_M) + 1;
  }

  at(x: number, y: number): number {
    const across = (x - this.ground.x) / ROOM_CELL_M;
    const along = (y - this.ground.y) / ROOM_CELL_M;
    const column = Math.floor(across);
    const row = Math.floor(along);
    const south = lerp(this.node(column, row), this.node(column + 1, row), across - column);
    const north = lerp(this.node(column, row + 1), this.node(column + 1, row + 1), across - column);
    return lerp(south, north, along - row);
  }

  private node(column: number, row: number): number {
    if (column < 1 || row < 1 || column > this.columns - 2 || row > this.rows - 2) return 0;
    const known = (this.known ??= new Uint8Array(this.columns * this.rows));
    const index = row * this.columns + column;
    known[index] ||=
      1 +
      STEPS_A_METRE * this.measure(this.ground.x + column * ROOM_CELL_M, this.ground.y + row * ROOM_CELL_M);
    return (known[index] - 1) / STEPS_A_METRE;
  }

  private measure(x: number, y: number): number {
    const { land } = this;
    const z = land.heightAt(x, y);
    const isSteep = (reach: number) => {
      const rise = (dx: number, dy: number) =>
        Math.max(Math.abs(land.heightAt(x + dx, y + dy) - z), Math.abs(land.heightAt(x - dx, y - dy) - z));
      const [east, north] = [rise(reach, 0), rise(0, reach)];
      return Math.sqrt(east * east + north * north) > MOST_SLOPE * reach;
    };
    if (isSteep(1)) return 0;
    const most = isSteep(3) ? 2 : MOST_ROOM_M;
    const hull = vec(x, y, z + 1.2);
    const solid = land.nearestSolid(hull);
    if (!solid) return most;
    const isKerb = solid.z < hull.z - 0.1 && solid.z < land.heightAt(solid.x, solid.y) + KERB_M;
    return isKerb ? most : Math.min(most, apart({ ...solid, z: Math.max(solid.z, hull.z) }, hull));
  }
}
