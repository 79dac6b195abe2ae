import type { DebugShape } from '../debug-shapes.ts';
import { requireFinite, requireNotNegative } from './arguments.ts';

/** What work yields: nothing where it may be paused, `'frame'` to wait for the next, or a condition to wait for. */
export type Pause = void | 'frame' | (() => boolean);

export interface Work<Result> {
  /** Asked once a frame, until it holds. Without it, the work starts at once. */
  when?: () => boolean;
  /** A generator function. What lies between two yields is one step, and is never cut short. */
  run: () => Iterator<Pause, Result>;
  /** Higher goes first. Equals take turns, a step at a time. */
  priority?: number;
  /** For debug shapes. */
  name?: string;
}

export interface Job<Result> {
  readonly status: 'waiting' | 'running' | 'done' | 'cancelled' | 'failed';
  /** What the work returned, once it is done. */
  readonly result: Result | undefined;
  /** Stops the work, and runs its `finally` blocks. */
  cancel(): void;
}

function requireFunction(name: string, value: unknown): void {
  if (typeof value !== 'function')
    throw new TypeError(`${name} must be a function, but it is ${typeof value}.`);
}

class Task<Result> implements Job<Result> {
  status: Job<Result>['status'];
  result: Result | undefined;
  /** In the latest frame. */
  spentMs = 0;
  private until?: () => boolean;
  private steps?: Iterator<Pause, Result>;
  private isStepping = false;

  constructor(readonly work: Work<Result>) {
    this.until = work.when;
    this.status = work.when ? 'waiting' : 'running';
  }

  get isOver(): boolean {
    return this.status !== 'waiting' && this.status !== 'running';
  }

  cancel(): void {
    if (this.isOver) return;
    this.status = 'cancelled';
    if (!this.isStepping) this.steps?.return?.();
  }

  /** Takes one step, if it can. Returns whether it would take another in this frame. */
  step(): boolean {
    if (this.isOver || (this.until && !this.until()) || this.isOver) return false;
    this.status = 'running';
    this.steps ??= this.work.run();
    if (typeof this.steps?.next !== 'function' || Symbol.asyncIterator in this.steps) {
      throw new TypeError('work.run must be a generator function, and not an async one.');
    }
    this.isStepping = true;
    const { done, value } = this.steps.next();
    this.isStepping = false;
    if (this.isOver) this.steps.return?.();
    else if (done) [this.status, this.result] = ['done', value];
    else {
      this.until = typeof value === 'function' ? value : undefined;
      if (this.until) this.status = 'waiting';
    }
    return !this.isOver && value !== 'frame';
  }
}

/** Spreads long work over frames: when this holds, run that until done, within each frame's budget. */
export class Scheduler {
  /** A queue for each priority, highest first. */
  private readonly queues: { priority: number; tasks: Set<Task<unknown>> }[] = [];
  private latest: Task<unknown>[] = [];
  private budgetMs = 0;
  private isAdvancing = false;

  /** `now` gives milliseconds, as `() => performance.now()` does. */
  constructor(private readonly now: () => number) {
    requireFunction('now', now);
  }

  /** How many jobs are waiting or running. */
  get size(): number {
    return this.queues.flatMap(({ tasks }) => [...tasks]).filter((task) => !task.isOver).length;
  }

  add<Result>(work: Work<Result>): Job<Result> {
    requireFunction('work.run', work?.run);
    if (work.when !== undefined) requireFunction('work.when', work.when);
    const { priority = 0 } = work;
    requireFinite('work.priority', priority);
    let queue = this.queues.find((each) => each.priority === priority);
    if (!queue) this.queues.push((queue = { priority, tasks: new Set() }));
    const task = new Task(work);
    queue.tasks.add(task);
    return task;
  }

  /**
   * Works until the budget is spent or nothing is ready, and returns the milliseconds that it took. One step
   * is always allowed. If work throws, its job fails and the error is passed on: the other jobs are unharmed.
   */
  advance(budgetMs: number): number {
    if (budgetMs !== Infinity) requireNotNegative('budgetMs', budgetMs);
    if (this.isAdvancing) throw new Error('advance cannot be called from within a job.');
    for (const task of this.latest) task.spentMs = 0;
    [this.latest, this.budgetMs, this.isAdvancing] = [[], budgetMs, true];
    try {
      return this.spend(budgetMs);
    } finally {
      this.isAdvancing = false;
    }
  }

  /** Cancels every job. */
  clear(): void {
    for (const { tasks } of this.queues) for (const task of tasks) task.cancel();
  }

  /** The latest frame: a bar for the time that each job took, end to end, and a line at the budget. */
  debugShapes(): DebugShape[] {
    const totalMs = this.latest.reduce((sum, { spentMs }) => sum + spentMs, 0);
    const limitMs = this.budgetMs < Infinity ? this.budgetMs : totalMs;
    const row = (Math.max(totalMs, limitMs) || 1) / 16;
    let from = 0;
    const bars = this.latest.flatMap(({ spentMs, work }, i): DebugShape[] => {
      const [left, right, top, bottom] = [from, (from += spentMs), -i * row, -(i + 0.8) * row];
      const text = `${work.name ?? 'job'}: ${Math.round(spentMs * 100) / 100} ms`;
      return [
        {
          kind: 'polygon',
          role: 'ground',
          rings: [
            [
              [left, top],
              [right, top],
              [right, bottom],
              [left, bottom],
            ],
          ],
        },
        { kind: 'text', role: 'edge', at: [(left + right) / 2, (top + bottom) / 2], text },
      ];
    });
    return [
      ...bars,
      {
        kind: 'lines',
        role: 'goal',
        lines: [
          [
            [limitMs, row / 2],
            [limitMs, -this.latest.length * row],
          ],
        ],
      },
    ];
  }

  private spend(budgetMs: number): number {
    const began = this.now();
    let time = began;
    for (const { tasks } of this.queues.sort((a, b) => b.priority - a.priority)) {
      // A job goes to the back after its turn, so the next frame carries on where this one stopped.
      const ready = new Set(tasks);
      for (const task of ready) {
        ready.delete(task);
        tasks.delete(task);
        try {
          if (task.step()) ready.add(task);
        } catch (error) {
          task.status = 'failed';
          throw error;
        }
        if (!task.isOver) tasks.add(task);
        const tookMs = this.now() - time;
        time += tookMs;
        if (tookMs > 0 && task.spentMs === 0) this.latest.push(task);
        task.spentMs += tookMs;
        if (tookMs > 0 && time - began >= budgetMs) return time - began;
      }
    }
    return time - began;
  }
}
