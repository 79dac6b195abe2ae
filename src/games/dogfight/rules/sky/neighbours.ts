import { clamp } from '../../../../kit/sim/exact-math.ts';
import type { Point } from '../flight/vector.ts';
import type { Body } from './bodies.ts';

const SMALLEST_CELL_M = 80;

/** Finds what is near a place: a grid over everything that is still whole, sorted afresh for each step. */
export class Neighbours {
  /** In the order of their cells, row by row. */
  readonly bodies: Body[] = [];
  count = 0;
  /** What `gather` found, as indices into `bodies`. The next call overwrites it. */
  found = new Int32Array(0);
  /** The greatest radius of any body. */
  largestM = 0;
  private places = new Float64Array(0);
  private cells = new Int32Array(0);
  private starts = new Int32Array(2);
  private readonly unsorted: Body[] = [];
  private side = 1;
  private west = 0.5;
  private south = 0.5;
  private cellsPerM = 0.5;

  sort(aircraft: readonly Body[], targets: readonly Body[]): void {
    const { unsorted } = this;
    let count = 0;
    for (const body of aircraft) if (body.health > 0) unsorted[count++] = body;
    for (const body of targets) if (body.health > 0) unsorted[count++] = body;
    this.count = count;
    if (count > this.found.length) this.grow(2 * count);
    this.fit();

    const { starts, cells, places, side } = this;
    starts.fill(0, 0, side * side + 1);
    for (let i = 0; i < count; i++) {
      const { x, y } = unsorted[i].position;
      cells[i] = this.line(y - this.south) * side + this.line(x - this.west);
      starts[cells[i]]++;
    }
    for (let cell = 0; cell < side * side; cell++) starts[cell + 1] += starts[cell];
    for (let i = count - 1; i >= 0; i--) {
      const at = --starts[cells[i]];
      const { position } = (this.bodies[at] = unsorted[i]);
      places[3 * at] = position.x;
      places[3 * at + 1] = position.y;
      places[3 * at + 2] = position.z;
    }
  }

  /** Fills `found` with the bodies whose middles are within the radius, and returns how many there are. */
  gather(centre: Point, radiusM: number): number {
    const { x, y, z } = centre;
    const { starts, places, found, side } = this;
    const west = this.line(x - radiusM - this.west);
    const east = this.line(x + radiusM - this.west);
    const north = this.line(y + radiusM - this.south);
    let count = 0;
    for (let row = this.line(y - radiusM - this.south); row <= north; row++) {
      const end = starts[row * side + east + 1];
      for (let at = starts[row * side + west]; at < end; at++) {
        const dx = places[3 * at] - x;
        const dy = places[3 * at + 1] - y;
        const dz = places[3 * at + 2] - z;
        if (dx * dx + dy * dy + dz * dz <= radiusM * radiusM) found[count++] = at;
      }
    }
    return count;
  }

  private line(metres: number): number {
    return clamp(metres * this.cellsPerM, 0, this.side - 1) | 0;
  }

  private grow(room: number): void {
    const side = sideFor(room);
    this.found = new Int32Array(room);
    this.cells = new Int32Array(room);
    this.places = new Float64Array(3 * room);
    this.starts = new Int32Array(side * side + 1);
    while (this.bodies.length < room) this.bodies.push(this.unsorted[0]);
  }

  private fit(): void {
    let west = Infinity;
    let south = Infinity;
    let east = -Infinity;
    let north = -Infinity;
    this.largestM = 0;
    for (let i = 0; i < this.count; i++) {
      const { position, radiusM } = this.unsorted[i];
      west = Math.min(west, position.x);
      east = Math.max(east, position.x);
      south = Math.min(south, position.y);
      north = Math.max(north, position.y);
      this.largestM = Math.max(this.largestM, radiusM);
    }
    this.west = this.count ? west : 0;
    this.south = this.count ? south : 0;
    this.side = sideFor(this.count);
    this.cellsPerM = 1 / Math.max(SMALLEST_CELL_M, Math.max(east - west, north - south) / this.side);
  }
}

const sideFor = (count: number) => Math.max(1, Math.floor(2 * Math.sqrt(count)) - 2);
