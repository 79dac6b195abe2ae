import { length } from '../../../../kit/sim/exact-math.ts';
import { COVERS } from '../../../../world/format/features.ts';
import { entryInto, type Collider } from '../../../../world/ground/collider.ts';
import { KEPT_CLEAR } from '../../../../world/ground/cover-raster.ts';
import { COVER_TYPES } from '../../../../world/ground/covers.ts';
import { nearestSample } from '../../../../world/ground/lattice.ts';
import type { Cell, Solids } from '../../../../world/ground/solids.ts';
import type { Point3 } from '../../../../world/ground/structures/shapes.ts';

/** A cell lists what is within 1.5 m of it, so samples this far apart miss nothing that stands. */
const SAMPLE_M = 2;
const CANOPY_M = COVERS.map((cover) => COVER_TYPES[cover].canopyM);
const HIDES_PER_M = COVERS.map((cover) => 1 / COVER_TYPES[cover].sightM);

/** The middle and half-sizes of each collider's box in a cell, side by side, which is far quicker to scan. */
const boxesOfCells = new WeakMap<Cell, Float64Array>();

/**
 * Sight for rays that lie one above another, as a watcher's do. The land and the solids along their upright
 * plane are gathered once, so that nine rays cost little more than one.
 */
export class Curtain {
  private readonly ends = [NaN, NaN, NaN, NaN];
  private readonly heights: number[] = [];
  private readonly covers: number[] = [];
  private readonly crossed: Collider[] = [];
  private samples = 0;
  private sampleM = 0;
  /** What stopped the last ray usually stops the next. */
  private blocker: Collider | undefined;

  constructor(private readonly solids: Solids) {}

  /** Whether nothing solid lies between two points, and not so much growth as hides one from the other. */
  readonly isClear = (from: Readonly<Point3>, to: Readonly<Point3>): boolean => {
    if (this.blocker && entryInto(this.blocker, from as Point3, to as Point3) < 1) return false;
    const { ends, heights, covers } = this;
    if (ends[0] !== from[0] || ends[1] !== from[1] || ends[2] !== to[0] || ends[3] !== to[1])
      this.hang(from[0], from[1], to[0], to[1]);
    for (const collider of this.crossed) {
      if (entryInto(collider, from as Point3, to as Point3) >= 1) continue;
      this.blocker = collider;
      return false;
    }
    const rise = (to[2] - from[2]) / this.samples;
    let hidden = 0;
    for (let i = 0; i < this.samples; i++) {
      const above = from[2] + (i + 0.5) * rise - heights[i];
      if (above < 0) return false;
      if (covers[i] >= 0 && above < CANOPY_M[covers[i]]) hidden += HIDES_PER_M[covers[i]];
    }
    return hidden * this.sampleM <= 1;
  };

  private hang(fromX: number, fromY: number, toX: number, toY: number): void {
    const { solids, ends } = this;
    const { ground } = solids;
    ends[0] = fromX;
    ends[1] = fromY;
    ends[2] = toX;
    ends[3] = toY;
    const lengthM = length(toX - fromX, toY - fromY);
    const samples = (this.samples = Math.max(1, Math.ceil(lengthM / SAMPLE_M)));
    this.sampleM = lengthM / samples;
    this.crossed.length = 0;
    let last: Cell | undefined;
    for (let i = 0; i < samples; i++) {
      const x = fromX + ((toX - fromX) * (i + 0.5)) / samples;
      const y = fromY + ((toY - fromY) * (i + 0.5)) / samples;
      this.heights[i] = ground.heightAt(x, y);
      const patch = ground.patchAt(x, y);
      const sample = patch ? nearestSample(patch, x, y) : 0;
      this.covers[i] = !patch || patch.flags[sample] & KEPT_CLEAR ? -1 : (patch.cover[sample] ?? -1);
      const cell = solids.near(x, y);
      if (cell !== last && cell.colliders.length > 0) this.gather(cell);
      last = cell;
    }
  }

  private gather(cell: Cell): void {
    const { ends, crossed } = this;
    const [x, y] = [(ends[0] + ends[2]) / 2, (ends[1] + ends[3]) / 2];
    const [east, north] = [(ends[2] - ends[0]) / 2, (ends[3] - ends[1]) / 2];
    const [wide, deep] = [Math.abs(east), Math.abs(north)];
    const boxes = boxesOf(cell);
    for (let i = 0; i < boxes.length; i += 4) {
      const offX = boxes[i] - x;
      const offY = boxes[i + 1] - y;
      if (Math.abs(offX * north - offY * east) > boxes[i + 2] * deep + boxes[i + 3] * wide) continue;
      if (Math.abs(offX) > boxes[i + 2] + wide || Math.abs(offY) > boxes[i + 3] + deep) continue;
      crossed.push(cell.colliders[i >> 2]);
    }
  }
}

function boxesOf(cell: Cell): Float64Array {
  let boxes = boxesOfCells.get(cell);
  if (boxes) return boxes;
  boxes = new Float64Array(4 * cell.colliders.length);
  for (const [i, { west, south, east, north, opaque }] of cell.colliders.entries()) {
    const [halfWidth, halfDepth] = opaque ? [(east - west) / 2, (north - south) / 2] : [-1e9, -1e9];
    boxes.set([(west + east) / 2, (south + north) / 2, halfWidth, halfDepth], 4 * i);
  }
  boxesOfCells.set(cell, boxes);
  return boxes;
}
