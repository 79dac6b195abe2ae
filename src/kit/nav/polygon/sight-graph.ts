import { BEARING_STEPS, type Corners } from './corners.ts';
import { grown } from './grown.ts';
import { Seen } from './seen.ts';
import type { Sight } from './sight.ts';

const MOST_LINES = 6e6;
const MOST_TRIANGLES_ENTERED = 2e8;
const SAMPLES = 200;

/** The lines of sight that touch a corner at each end: all that the middle of a shortest path is made of. */
export class SightGraph {
  /** False if there are too many lines to keep. They are then found again each time that a corner is opened. */
  readonly isStored: boolean;
  /** The lines that the last call of `open` chose. */
  first = 0;
  end = 0;
  /** By line, sorted by `leaving` within each corner. */
  target = new Int32Array(1024);
  length = new Float64Array(1024);
  /** The line's bearing at its source, and at its target. */
  leaving = new Float32Array(1024);
  arriving = new Float32Array(1024);
  readonly corners: Corners;
  private readonly sight: Sight;
  private readonly seen: Seen;
  private readonly starts: Int32Array;
  private readonly keys: Float64Array;

  constructor(corners: Corners, sight: Sight, shouldStore: boolean) {
    this.corners = corners;
    this.sight = sight;
    this.seen = new Seen(corners);
    this.keys = new Float64Array(this.seen.corner.length);
    this.starts = new Int32Array(corners.count + 1);
    this.isStored = shouldStore && this.looksSmallEnough() && this.store();
    const size = this.isStored ? this.starts[corners.count] : 0;
    this.target = this.target.slice(0, size);
    this.length = this.length.slice(0, size);
    this.leaving = this.leaving.slice(0, size);
    this.arriving = this.arriving.slice(0, size);
  }

  /** Chooses all the lines from a corner. */
  open(corner: number): void {
    this.first = this.isStored ? this.starts[corner] : 0;
    this.end = this.isStored ? this.starts[corner + 1] : this.writeLines(corner, 0);
  }

  /** Chooses the lines by which a path that reached a corner from some bearing can go on and stay taut. */
  openOnward(corner: number, bearing: number): void {
    this.open(corner);
    const { leaving, first, end } = this;
    const gap = this.corners.tautGap[corner];
    let line = bearing > 0 ? first : end;
    if (bearing > 0) {
      while (line < end && leaving[line] <= bearing - gap) line++;
      this.end = line;
    } else {
      while (line > first && leaving[line - 1] >= bearing + gap) line--;
      this.first = line;
    }
  }

  private looksSmallEnough(): boolean {
    const { count } = this.corners;
    if (count < 10 * SAMPLES) return true;
    let lines = 0;
    for (let i = 0; i < SAMPLES; i++) lines += this.writeLines(Math.floor((i * count) / SAMPLES), 0);
    const scale = count / SAMPLES;
    return lines * scale <= MOST_LINES && this.sight.entered * scale <= MOST_TRIANGLES_ENTERED;
  }

  private store(): boolean {
    const { starts } = this;
    for (let corner = 0; corner < this.corners.count; corner++) {
      starts[corner + 1] = this.writeLines(corner, starts[corner]);
      if (starts[corner + 1] > MOST_LINES || this.sight.entered > MOST_TRIANGLES_ENTERED) return false;
    }
    return true;
  }

  private writeLines(corner: number, at: number): number {
    const { corners, seen, keys } = this;
    this.sight.lookFromCorner(corner, seen);
    const range = keys.length;
    let count = 0;
    for (let i = 0; i < seen.count; i++) {
      const other = seen.corner[i];
      const dx = corners.x[other] - corners.x[corner];
      const bearing = corners.bearing(corner, dx, corners.y[other] - corners.y[corner]);
      if (Math.abs(bearing) < corners.leastBearing[corner]) continue;
      keys[count++] = Math.round((bearing + 2) * BEARING_STEPS) * range + i;
    }
    if (at + count > this.target.length) {
      this.target = grown(this.target, at + count);
      this.length = grown(this.length, at + count);
      this.leaving = grown(this.leaving, at + count);
      this.arriving = grown(this.arriving, at + count);
    }
    keys.subarray(0, count).sort();
    for (let line = at; line < at + count; line++) {
      const steps = Math.floor(keys[line - at] / range);
      const i = keys[line - at] - steps * range;
      this.target[line] = seen.corner[i];
      this.length[line] = seen.distance[i];
      this.leaving[line] = steps / BEARING_STEPS - 2;
      this.arriving[line] = seen.bearing[i];
    }
    return at + count;
  }
}
