import { median } from '../numbers.ts';
import { MOST_POINTS, MOST_TAKE_SECONDS, type Take } from '../take.ts';
import { faultAt } from './faults.ts';

const USUAL_STEP_SECONDS = 1 / 30;
/** Seconds, milliseconds, microseconds, Windows' ticks and nanoseconds. */
const TIME_UNITS = [1, 1e-3, 1e-6, 1e-7, 1e-9];
const MOST_SAMPLES = 20e6;

/** Gathers a camera's frames, in whichever form a file has them, into a take. */
export class Frames {
  private readonly indices = new Map<string, number>();
  private readonly stamps: number[] = [];
  private readonly lines: (() => number)[] = [];
  /** x, y, z and state for each point of each frame. */
  private readonly rows: Float32Array[] = [];
  private readonly row = new Float32Array(4 * MOST_POINTS);
  readonly notes: string[] = [];

  constructor(private readonly file: string) {}

  get count(): number {
    return this.stamps.length;
  }

  /** `stamp` is in any unit, or NaN. The line is asked for only if there is a fault. */
  begin(stamp: number, line: () => number): void {
    this.close();
    this.stamps.push(stamp);
    this.lines.push(line);
    if (this.count * this.indices.size > MOST_SAMPLES)
      throw this.fault(`points times frames may be ${MOST_SAMPLES} at most`);
  }

  fault(cause: string, frame = this.count - 1) {
    return faultAt(this.file, this.lines[frame]?.() ?? 1, cause);
  }

  indexOf(name: string): number {
    let index = this.indices.get(name);
    if (index === undefined) this.indices.set(name, (index = this.indices.size));
    if (index >= MOST_POINTS) throw this.fault(`the limit is ${MOST_POINTS} points`);
    return index;
  }

  /** Says whether the point was seen. */
  set(point: number, x: number, y: number, z: number, state: number): boolean {
    // Cameras write zeros for a point that they lost.
    if (!(Math.abs(x) + Math.abs(y) + Math.abs(z) < 1e9) || (x === 0 && y === 0 && z === 0)) return false;
    const { row } = this;
    row[4 * point] = x;
    row[4 * point + 1] = y;
    row[4 * point + 2] = z;
    row[4 * point + 3] = state;
    return state !== 0;
  }

  private close(): void {
    if (this.rows.length < this.count) this.rows.push(this.row.slice(0, 4 * this.indices.size));
    this.row.fill(NaN, 0, this.count ? 4 * this.indices.size : undefined);
  }

  /** Each frame's time in seconds. The unit is the one that gives a camera's usual rate. */
  private seconds(step: number | undefined): number[] {
    const { stamps } = this;
    // Times that were rounded to whole seconds, or by a spreadsheet, say less than the order of the frames does.
    if (stamps.every(Number.isNaN) || new Set(stamps).size < this.count / 3) {
      if (!step) this.notes.push('The file has no exact times, so its frames are taken to be 30 a second.');
      return stamps.map((_, frame) => frame * (step ?? USUAL_STEP_SECONDS));
    }
    const untimed = stamps.findIndex((stamp) => !Number.isFinite(stamp));
    if (untimed >= 0) throw this.fault("this frame's time is missing, or is not a number", untimed);
    const sorted = Float64Array.from(stamps).sort();
    const usual = median(sorted.map((stamp, i) => stamp - sorted[i - 1] || NaN));
    const oddness = (unit: number) => Math.abs(Math.log((unit * usual) / USUAL_STEP_SECONDS));
    let unit = TIME_UNITS.reduce((best, each) => (oddness(each) < oddness(best) ? each : best));
    if (usual === 1 && stamps.every(Number.isInteger)) {
      unit = step ?? USUAL_STEP_SECONDS;
      if (!step)
        this.notes.push('The file counts frames and has no times, so they are taken to be 30 a second.');
    }
    const seconds = stamps.map((stamp) => (stamp - sorted[0]) * unit);
    const middle = median(seconds);
    if ((sorted.at(-1)! - sorted[0]) * unit > MOST_TAKE_SECONDS) {
      const furthest = seconds.reduce(
        (a, time, b) => (Math.abs(time - middle) > Math.abs(seconds[a] - middle) ? b : a),
        0,
      );
      throw this.fault(
        `this time makes the take longer than the limit of ${MOST_TAKE_SECONDS / 3600} hours`,
        furthest,
      );
    }
    return seconds;
  }

  /** `step` is the seconds between frames, if the file states it. */
  finish(line: number, step?: number): Take {
    this.close();
    const count = this.indices.size;
    if (this.count === 0 || count === 0) throw faultAt(this.file, line, 'there are no frames of points');
    const seconds = this.seconds(step);
    const order = [...seconds.keys()].sort((a, b) => seconds[a] - seconds[b]);
    const positions = new Float32Array(3 * count * this.count).fill(NaN);
    const states = new Float32Array(count * this.count).fill(NaN);
    let best = 0;
    for (const [frame, from] of order.entries()) {
      const row = this.rows[from];
      for (let point = 0; 4 * point < row.length; point++) {
        const at = frame * count + point;
        for (let i = 0; i < 3; i++) positions[3 * at + i] = row[4 * point + i];
        states[at] = row[4 * point + 3];
        if (states[at] > best) best = states[at];
      }
    }
    // States are shares, Kinect's 0 to 2, Azure's 0 to 3 (of which 2 is the best in use), or percentages.
    const sure = best > 3 ? 100 : best > 1 ? 2 : 1;
    return {
      names: [...this.indices.keys()].map((name) => (/^\d*$/.test(name) ? '' : name)),
      times: Float64Array.from(order, (from) => seconds[from]),
      positions,
      confidence:
        best > 0 ? states.map((state) => (state < sure ? Math.max(0, state / sure) : 1)) : undefined,
      source: { file: this.file, line },
      notes: this.notes,
    };
  }
}
