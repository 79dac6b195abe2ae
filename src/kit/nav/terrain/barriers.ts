import { clamp, length } from '../../sim/exact-math.ts';

const NONE = -1;
const FIELDS = 6;
export const LEAST_CLEARANCE = 0.001;
const CLEARANCES_A_CHECK = 6;
const STOPPERS = 4096;

/** The shares of a segment between which it lies within `reach` of a grid. If it never does, the first is larger. */
export function spanInGrid(
  { columns, rows }: { columns: number; rows: number },
  [ax, ay]: number[],
  [bx, by]: number[],
  reach: number,
): [enter: number, leave: number] {
  const [enterX, leaveX] = spanBetween(ax, bx - ax, -reach, columns - 1 + reach);
  const [enterY, leaveY] = spanBetween(ay, by - ay, -reach, rows - 1 + reach);
  return [Math.max(0, enterX, enterY), Math.min(1, leaveX, leaveY)];
}

function spanBetween(from: number, by: number, least: number, most: number): [number, number] {
  if (by === 0) return [0, from < least || from > most ? -1 : 1];
  return by > 0 ? [(least - from) / by, (most - from) / by] : [(most - from) / by, (least - from) / by];
}

/** Straight pieces of barrier, found by the cells that they touch. They are exact, whatever the size of a cell. */
export class Barriers {
  /** For each piece: its two ends, its delay, and 1 if it has gates. */
  private readonly pieces: number[] = [];
  private readonly heads: Int32Array;
  /** Pairs of a piece and the next entry of the same cell. */
  private readonly entries: number[] = [];
  private readonly seenAt: number[] = [];
  private query = 0;
  /** The piece that last stopped a line to a point, by the point's hash. The next line there is most often stopped by it too. */
  private readonly stoppers: Int32Array;

  constructor(
    readonly columns: number,
    readonly rows: number,
    readonly clearance: number,
  ) {
    this.heads = new Int32Array(columns * rows).fill(NONE);
    this.stoppers = new Int32Array(STOPPERS);
  }

  add(from: number[], to: number[], delay: number, hasGates: boolean): void {
    const { heads, entries, columns, rows } = this;
    const reach = this.clearance;
    const [enter, leave] = spanInGrid(this, from, to, reach);
    if (enter > leave) return;
    const [ax, ay] = from;
    const [east, north] = [to[0] - ax, to[1] - ay];
    const piece = this.seenAt.push(0) - 1;
    this.pieces.push(ax, ay, to[0], to[1], delay, hasGates ? 1 : 0);
    const steps = Math.ceil((leave - enter) * length(east, north)) || 1;
    const half = (leave - enter) / (2 * steps);
    const [reachX, reachY] = [reach + half * Math.abs(east) + 1e-9, reach + half * Math.abs(north) + 1e-9];
    for (let step = 0; step < steps; step++) {
      const x = ax + (enter + (2 * step + 1) * half) * east;
      const y = ay + (enter + (2 * step + 1) * half) * north;
      for (let row = Math.max(0, y - reachY) | 0; row <= y + reachY && row < rows; row++) {
        for (let column = Math.max(0, x - reachX) | 0; column <= x + reachX && column < columns; column++) {
          const cell = row * columns + column;
          if (heads[cell] === NONE || entries[heads[cell]] !== piece) {
            heads[cell] = entries.push(piece, heads[cell]) - 2;
          }
        }
      }
    }
  }

  /** Whether a point is within the clearance of a barrier. */
  crowds(x: number, y: number): boolean {
    const { pieces, entries, clearance } = this;
    for (
      let entry = this.heads[(y | 0) * this.columns + (x | 0)];
      entry !== NONE;
      entry = entries[entry + 1]
    ) {
      const at = FIELDS * entries[entry];

      const east = pieces[at + 2] - pieces[at];
      const north = pieces[at + 3] - pieces[at + 1];
      const along = (x - pieces[at]) * east + (y - pieces[at + 1]) * north;
      const share = clamp(along / (east * east + north * north), 0, 1);
      if (length(pieces[at] + share * east - x, pieces[at + 1] + share * north - y) < clearance) return true;
    }
    return false;
  }

  /** The time lost to the barriers on a straight line: Infinity if one stops it. */
  delay(fromX: number, fromY: number, toX: number, toY: number, isOnPath: boolean): number {
    const { heads, entries, seenAt, columns } = this;
    if (entries.length === 0) return 0;
    const query = ++this.query;
    const east = toX - fromX;
    const north = toY - fromY;
    const slot = (toX * 61.7 + toY * 997.3) & (STOPPERS - 1);
    const stopper = this.stoppers[slot];
    if (stopper > 0 && this.delayAt(stopper, fromX, fromY, east, north, isOnPath) === Infinity)
      return Infinity;
    const steps = Math.ceil(Math.max(Math.abs(east), Math.abs(north)) / 2) || 1;
    const reachX = Math.abs(east) / (2 * steps);
    const reachY = Math.abs(north) / (2 * steps);
    let delay = 0;
    for (let step = 0.5; step < steps; step++) {
      const x = fromX + (step * east) / steps;
      const y = fromY + (step * north) / steps;
      for (let row = (y - reachY) | 0; row <= y + reachY; row++) {
        for (let column = (x - reachX) | 0; column <= x + reachX; column++) {
          for (let entry = heads[row * columns + column]; entry >= 0; entry = entries[entry + 1]) {
            const piece = entries[entry];
            if (seenAt[piece] === query) continue;
            seenAt[piece] = query;
            delay += this.delayAt(FIELDS * piece, fromX, fromY, east, north, isOnPath);
            if (delay < Infinity) continue;
            this.stoppers[slot] = FIELDS * piece;
            return delay;
          }
        }
      }
    }
    return delay;
  }

  private delayAt(at: number, x: number, y: number, east: number, north: number, isOnPath: boolean): number {
    const { pieces } = this;
    if (isOnPath && pieces[at + 5] === 1) return 0;
    const ax = pieces[at] - x;
    const ay = pieces[at + 1] - y;
    const bx = pieces[at + 2] - x;
    const by = pieces[at + 3] - y;
    const sideOfA = east * ay - north * ax;
    const sideOfB = east * by - north * bx;
    const sideOfStart = ax * by - ay * bx;
    const crosses = sideOfA > 0 !== sideOfB > 0 && sideOfStart > 0 !== sideOfStart + sideOfA - sideOfB > 0;
    const delay = pieces[at + 4];
    if (crosses && delay === Infinity) return delay;
    // Only an end that lies abreast of the line stops it, so a route may start hard against a wall.
    const squared = east * east + north * north;
    const room = this.clearance * this.clearance * squared;
    const alongA = ax * east + ay * north;
    const alongB = bx * east + by * north;
    const grazesA = sideOfA * sideOfA < room && alongA > 0 && alongA <= squared;
    if (!crosses && !grazesA && !(sideOfB * sideOfB < room && alongB > 0 && alongB <= squared)) return 0;
    if (delay === Infinity) return delay;
    // One who brushes along a fence is checked again and again.
    const whole = length(bx - ax, by - ay);
    const sine = Math.abs(sideOfA - sideOfB) / (whole * Math.sqrt(squared));
    const checks =
      this.clearance > LEAST_CLEARANCE ? Math.min(2 / sine, whole / this.clearance) / CLEARANCES_A_CHECK : 0;
    return checks > 1 ? delay * checks : crosses ? delay : 0;
  }
}
