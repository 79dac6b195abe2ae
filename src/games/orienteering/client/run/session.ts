import { signal } from '@preact/signals';
import type { Link } from '../../../../stage/net/link.ts';
import { pack } from '../../../../world/ground/commands.ts';
import type { Solids } from '../../../../world/ground/solids.ts';
import { STEP_SECONDS, type WalkCommand } from '../../../../world/ground/walker.ts';
import type { Layout } from '../../rules/run/layout.ts';
import {
  MOST_MOVES_AT_ONCE,
  MOST_STEPS_IN_A_MOVE,
  type Reckoning,
  type Rival,
  type RunProtocol,
} from '../../rules/run/protocol.ts';
import { makeMove, type Move, type Runner } from '../../rules/run/runner.ts';
import { stepsIn, TUNING } from '../../rules/run/tuning.ts';

type Events = RunProtocol['events'];

const STEP_MS = 1000 * STEP_SECONDS;
const STEPS_PER_BATCH = 6;
/** Keys that are held count through a slow frame this long. Any more was spent standing. */
const MOST_HELD_STEPS = stepsIn(2);
/** The page's clock may trail the server's by this much, which is well within the grace. */
const MOST_TRAIL_MS = 500 * TUNING.clock.graceSeconds;
const READY_RADIUS_M = 20;

/**
 * A runner's side of a run, with no screen. Every move is made at once with the server's own rules, and is kept until
 * the server has made it too, so the run goes on through a dropped link.
 */
export class RunSession {
  readonly layout: Layout;
  readonly runner: Runner;
  readonly rivals = signal<Rival[]>([]);
  readonly ended = signal<Events['ended'] | undefined>(undefined);
  /** Whether the start has been called. */
  readonly isCalled = signal(false);
  readonly isReady = signal(false);
  /** From number `first` on. The first `sent` are with the server. */
  private moves: Move[] = [];
  private first = 0;
  private sent = 0;
  private flushedAt = 0;
  private startMs = Infinity;

  constructor(
    readonly link: Pick<Link<RunProtocol>, 'send' | 'status' | 'traffic'>,
    readonly solids: Solids,
    welcome: Events['welcome'],
    private readonly now = () => performance.now(),
  ) {
    this.layout = welcome.layout;
    this.runner = structuredClone(welcome.runner);
    this.rejoin(welcome);
  }

  /** By the race's clock, which does not stop. It is negative before the start. */
  get seconds(): number {
    return (this.now() - this.startMs) / 1000;
  }

  get hasGround(): boolean {
    const { x, y } = this.runner.walker;
    return this.solids.ground.isReady(x, y, READY_RADIUS_M);
  }

  ready(): void {
    this.isReady.value = true;
    this.link.send('play', 'ready');
  }

  /** Takes the steps that are due, and returns how far time is into the next. */
  advance(command: () => WalkCommand): number {
    const { runner } = this;
    const due = () => Math.floor(this.seconds / STEP_SECONDS) - runner.steps;
    const canStep = () => due() > 0 && !runner.ending && this.hasGround;
    while (canStep() && due() > MOST_HELD_STEPS) {
      const { heading, stance } = runner.walker;
      const still = pack({ heading, pitch: 0, forward: 0, right: 0, run: false, jump: false, stance });
      this.make(['go', Math.min(MOST_STEPS_IN_A_MOVE, due() - MOST_HELD_STEPS), still]);
    }
    for (let left = due(); left > 0 && canStep(); left--) this.make(['go', 1, pack(command())]);
    if (runner.steps - this.flushedAt >= STEPS_PER_BATCH) this.flush();
    return Math.max(0, Math.min(1, this.seconds / STEP_SECONDS - runner.steps));
  }

  act(move: Move): void {
    this.make(move);
    this.flush();
  }

  hearField({ clock, rivals }: Events['field']): void {
    this.rivals.value = rivals;
    if (clock === null) return;
    const startMs = this.now() - clock * STEP_MS;
    // Once running, a jump of the clock costs steps, so it is made only if it must be.
    const isRunning = this.now() > this.startMs;
    this.startMs = Math.min(this.startMs, startMs + (isRunning ? MOST_TRAIL_MS : 0));
    this.isCalled.value = true;
  }

  reckon({ made, runner, waiting }: Reckoning): void {
    if (made + waiting.length > this.first + this.moves.length) {
      this.moves = [...waiting];
      this.sent = waiting.length;
    } else this.sent = Math.max(0, this.sent - this.moves.splice(0, made - this.first).length);
    this.first = made;
    const { walker, ...rest } = structuredClone(runner);
    Object.assign(this.runner, rest);
    Object.assign(this.runner.walker, walker);
    for (const move of this.moves) makeMove(this, this.runner, move);
  }

  rejoin(reckoning: Reckoning): void {
    this.reckon(reckoning);
    this.sent = reckoning.waiting.length;
    if (this.isReady.peek()) this.ready();
    this.flush();
  }

  private make(move: Move): void {
    if (this.runner.ending) return;
    makeMove(this, this.runner, move);
    const last = this.moves.length > this.sent ? this.moves.at(-1) : undefined;
    const goesOn = move[0] === 'go' && last?.[0] === 'go' && last[2].join() === move[2].join();
    if (goesOn && last[1] + move[1] <= MOST_STEPS_IN_A_MOVE) last[1] += move[1];
    else this.moves.push(move);
  }

  private flush(): void {
    this.flushedAt = this.runner.steps;
    while (this.sent < this.moves.length) {
      const moves = this.moves.slice(this.sent, this.sent + MOST_MOVES_AT_ONCE);
      this.link.send('play', { first: this.first + this.sent, moves });
      this.sent += moves.length;
    }
  }
}
