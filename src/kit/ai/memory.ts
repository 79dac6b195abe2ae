import type { DebugShape, Point } from '../debug-shapes.ts';
import { requireFinite, requireList, requireNotNegative, requirePositive } from '../sim/arguments.ts';
import { requirePlace, type Point3 } from './arguments.ts';

/** Where something was last known to be. */
export interface Trace<Key> {
  key: Key;
  at: Point3;
  /** From the last two notes, if they were close in time. Otherwise zero. */
  velocity: Point3;
  seconds: number;
  /** Whatever you call the way in which it was learnt. */
  sense: string;
}

export interface MemoryOptions<Key> {
  /** Never, unless given. */
  forgetSeconds?: number;
  /** Notes further apart than this give no velocity. 1 unless given. */
  glimpseSeconds?: number;
  /** What `traces` gave, to carry on from a save. */
  traces?: readonly Trace<Key>[];
}

const copyOf = <Key>(trace: Trace<Key>): Trace<Key> => ({
  ...trace,
  at: [...trace.at],
  velocity: [...trace.velocity],
});

/** One agent's last known positions. Times are in seconds, on any clock of yours. */
export class Memory<Key = string> {
  private readonly known = new Map<Key, Trace<Key>>();
  private readonly forgetSeconds: number;
  private readonly glimpseSeconds: number;

  constructor(options?: MemoryOptions<Key>) {
    const { forgetSeconds = Infinity, glimpseSeconds = 1, traces = [] } = { ...options };
    if (forgetSeconds !== Infinity) requirePositive('forgetSeconds', forgetSeconds);
    requireNotNegative('glimpseSeconds', glimpseSeconds);
    requireList('traces', traces);
    [this.forgetSeconds, this.glimpseSeconds] = [forgetSeconds, glimpseSeconds];
    for (const [i, trace] of traces.entries()) {
      requirePlace(`traces[${i}].at`, trace?.at);
      requirePlace(`traces[${i}].velocity`, trace.velocity);
      requireFinite(`traces[${i}].seconds`, trace.seconds);
      this.known.set(trace.key, copyOf(trace));
    }
  }

  note(key: Key, at: Point3, seconds: number, sense = 'sight'): void {
    requirePlace('at', at);
    requireFinite('seconds', seconds);
    const before = this.known.get(key);
    if (!before) for (const old of this.known.keys()) this.fresh(old, seconds);
    const gap = before?.sense === sense ? seconds - before.seconds : 0;
    const speed = (axis: number) =>
      gap > 0 && gap <= this.glimpseSeconds ? (at[axis] - before!.at[axis]) / gap : 0;
    const velocity: Point3 = [speed(0), speed(1), speed(2)];
    this.known.set(key, { key, at: [at[0], at[1], at[2]], velocity, seconds, sense });
  }

  /** Undefined if it was never known, or has been forgotten. */
  recall(key: Key, now: number): Trace<Key> | undefined {
    requireFinite('now', now);
    const trace = this.fresh(key, now);
    return trace && copyOf(trace);
  }

  /** Where it would be if it had kept going, for at most `mostSeconds`. */
  expect(key: Key, now: number, mostSeconds = 1): Point3 | undefined {
    requireNotNegative('mostSeconds', mostSeconds);
    const trace = this.recall(key, now);
    if (!trace) return undefined;
    const { at, velocity } = trace;
    const gone = Math.max(0, Math.min(now - trace.seconds, mostSeconds));
    return [at[0] + gone * velocity[0], at[1] + gone * velocity[1], at[2] + gone * velocity[2]];
  }

  forget(key: Key): void {
    this.known.delete(key);
  }

  /** All that it remembers, newest first, as plain data. */
  traces(now: number): Trace<Key>[] {
    requireFinite('now', now);
    return [...this.known.keys()]
      .flatMap((key) => this.recall(key, now) ?? [])
      .sort((a, b) => b.seconds - a.seconds);
  }

  /** Each last known position, and the way from there to where it is expected. */
  debugShapes(now: number): DebugShape[] {
    const lines = this.traces(now).map(({ key, at }) =>
      [at, this.expect(key, now)!].map(([x, y]): Point => [x, y]),
    );
    return [
      { kind: 'lines', role: 'edge', lines },
      { kind: 'points', role: 'goal', points: lines.map(([at]) => at) },
    ];
  }

  private fresh(key: Key, now: number): Trace<Key> | undefined {
    const trace = this.known.get(key);
    if (!trace || now - trace.seconds <= this.forgetSeconds) return trace;
    this.known.delete(key);
    return undefined;
  }
}
