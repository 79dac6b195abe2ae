import { requireFinite, requireNotNegative, requirePositive, requireWhole } from '../../sim/arguments.ts';

export type XY = readonly [x: number, y: number];

/** A wall, a fence or an outline, of no thickness. Repeat the first point to close it. */
export interface TerrainBarrier {
  points: readonly XY[];
  /** The time that crossing it takes. By default it cannot be crossed. */
  delay?: number;
  /** Paths go through it freely, as if each had a gate. */
  hasGates?: boolean;
  /** It is closed, and no route starts or ends inside it. Saying so makes searches quicker. */
  isSolid?: boolean;
}

/** A way, however narrow, with a speed of its own. It also leads over ground whose speed is 0. */
export interface TerrainPath {
  points: readonly XY[];
  speed: number;
  /** At each point, in place of the ground's. */
  heights?: ArrayLike<number>;
  /** It is joined only at its ends, and passes over every barrier. */
  isBridge?: boolean;
  /** It cannot be left for the ground, only for other paths. A route may start or end beside it. */
  isFenced?: boolean;
}

export interface TerrainOptions {
  /** Samples lie `cellSize` apart, in rows: sample `row * columns + column` is at `origin + [column, row] * cellSize`. */
  columns: number;
  rows: number;
  cellSize: number;
  origin?: XY;
  /** On the level, at each sample. 0 blocks the square about the sample. */
  speeds: ArrayLike<number>;
  heights?: ArrayLike<number>;
  /**
   * How many times longer a stretch takes than on the level. `grade` is its rise over its run, and `steepness` is
   * that of the ground's fall line, or 0 on a path. Infinity forbids it.
   */
  slope?: (grade: number, steepness: number) => number;
  barriers?: readonly TerrainBarrier[];
  paths?: readonly TerrainPath[];
  /** How far routes keep from barriers and blocked squares. */
  clearance?: number;
}

const MOST_SAMPLES = 1 << 24;

export function checkPoint(name: string, point: XY): void {
  if (Number.isFinite(point?.[0]) && Number.isFinite(point[1])) return;
  throw new TypeError(`${name} must be [x, y] with two finite numbers, but it is ${String(point)}.`);
}

export function checkLine(name: string, points: readonly XY[]): void {
  if (!Array.isArray(points)) throw new TypeError(`${name} must be a list of [x, y].`);
  const bad = points.findIndex((point) => !(Number.isFinite(point?.[0]) && Number.isFinite(point[1])));
  if (bad >= 0) checkPoint(`${name}[${bad}]`, points[bad]);
}

function checkNumbers(name: string, values: ArrayLike<number>, count: number, maySink: boolean): void {
  if (values?.length !== count) {
    throw new RangeError(`${name} must hold ${count} numbers, but it holds ${values?.length ?? 'none'}.`);
  }
  for (let i = 0; i < count; i++) {
    if (Number.isFinite(values[i]) && (maySink || values[i] >= 0)) continue;
    (maySink ? requireFinite : requireNotNegative)(`${name}[${i}]`, values[i]);
  }
}

export function checkOptions(options: TerrainOptions): void {
  const { columns, rows, cellSize, origin, speeds, heights, slope, barriers = [], paths = [] } = options;
  requireWhole('columns', columns, 2, MOST_SAMPLES / 2);
  requireWhole('rows', rows, 2, Math.floor(MOST_SAMPLES / columns));
  requirePositive('cellSize', cellSize);
  requireNotNegative('clearance', options.clearance ?? 0);
  if (origin) checkPoint('origin', origin);
  checkNumbers('speeds', speeds, columns * rows, false);
  if (heights) checkNumbers('heights', heights, columns * rows, true);
  if (slope !== undefined && typeof slope !== 'function') throw new TypeError('slope must be a function.');
  for (const [i, { points, delay = Infinity }] of barriers.entries()) {
    checkLine(`barriers[${i}].points`, points);
    if (delay !== Infinity) requireNotNegative(`barriers[${i}].delay`, delay);
  }
  for (const [i, path] of paths.entries()) {
    checkLine(`paths[${i}].points`, path.points);
    requirePositive(`paths[${i}].speed`, path.speed);
    if (path.heights) checkNumbers(`paths[${i}].heights`, path.heights, path.points.length, true);
  }
}
