import { signal } from '@preact/signals';
import { stateHash } from '../../../../kit/sim/state-hash.ts';
import type { Link } from '../../../../stage/net/link.ts';
import type { BattleEvent } from '../../rules/battle/types.ts';
import type { Design } from '../../rules/design/design.ts';
import type { Level } from '../../rules/levels/level.ts';
import type { Rulebook } from '../../rules/rulebook.ts';
import type { Career, Run } from '../../rules/run/career.ts';
import { isStep, type Input } from '../../rules/run/commands.ts';
import { Game } from '../../rules/run/game.ts';
import { MOST_BATCH, type Batch, type RunProtocol } from '../../rules/run/protocol.ts';

const STEPS_A_BATCH = 10;
/** Half a minute, which is also about what a busy server needs to check the level before. */
const MOST_UNCONFIRMED = 900;
const SLICE_MS = 30;

type Welcome = RunProtocol['events']['welcome'];

export interface Surroundings {
  link: Link<RunProtocol>;
  rulebook: Rulebook;
  loadPhysics(): Promise<unknown>;
  /** Without it, a level is made on this thread. */
  levelOf?: (run: Run) => Promise<Level>;
  /** Keeps what is not confirmed across a reload, so that reloading undoes nothing. */
  keep: { read(): Batch | undefined; write(unconfirmed: Batch): void };
}

/** Plays the rules at once, and streams the inputs to the server until it has them all. It also runs under Node. */
export class Session {
  /** Undefined until the server's word has been caught up with. */
  readonly career = signal<Career | undefined>(undefined);
  /** How much of a level has been driven again since a reload, from 0 to 1. */
  readonly caughtUp = signal(0);
  readonly designs = signal<Design[]>([]);
  /** So much is unconfirmed that driving must wait. */
  readonly isWaiting = signal(false);
  /** How many inputs the server has on its disk. */
  readonly confirmed = signal(0);
  game!: Game;
  private outbox?: Batch;
  private sent = 0;
  private readonly author = Math.random().toString(36).slice(2);

  constructor(private readonly around: Surroundings) {
    around.link.on('welcome', (welcome) => this.greet(welcome));
    around.link.on('confirmed', ({ count }) => this.confirm(count));
  }

  get isSaved(): boolean {
    return this.outbox?.inputs.length === 0;
  }

  /** Gives what took place, or undefined if the rules refuse it. The step that ends a level also settles it. */
  apply(input: Input): readonly BattleEvent[] | undefined {
    const events = this.game.apply(input);
    if (!events) return undefined;
    const { inputs } = this.outbox!;
    inputs.push(input);
    if (!isStep(input) || inputs.length - this.sent >= STEPS_A_BATCH) this.flush();
    if (isStep(input)) this.endIfOver();
    this.career.value = this.game.career;
    return events;
  }

  flush(): void {
    const { outbox } = this;
    if (!outbox) return;
    this.around.keep.write(outbox);
    this.isWaiting.value = outbox.inputs.length > MOST_UNCONFIRMED;
    while (this.sent < outbox.inputs.length) {
      const inputs = outbox.inputs.slice(this.sent, this.sent + MOST_BATCH);
      this.around.link.send('inputs', { ...outbox, from: outbox.from + this.sent, inputs });
      this.sent += inputs.length;
    }
  }

  /** Resolves with whether they are saved. */
  async keepDesigns(designs: Design[]): Promise<boolean> {
    const isKept = await this.around.link.request('designs', designs).catch(() => false);
    if (isKept) this.designs.value = designs;
    return isKept;
  }

  private endIfOver(): void {
    const { sortie } = this.game;
    if (sortie && sortie.outcome !== 'driving') this.apply(['end', stateHash(sortie.report())]);
  }

  private confirm(count: number): void {
    const outbox = this.outbox!;
    const gone = outbox.inputs.splice(0, count - outbox.from).length;
    outbox.from += gone;
    this.sent = Math.max(0, this.sent - gone);
    this.isWaiting.value = outbox.inputs.length > MOST_UNCONFIRMED;
    if (gone > 0 && this.isSaved) this.around.keep.write(outbox);
    this.confirmed.value = count;
  }

  private greet(welcome: Welcome): void {
    const { epoch, count } = welcome;
    const had = this.outbox ?? this.around.keep.read();
    const follows =
      had?.epoch === epoch &&
      (count === had.from ||
        (had.author === welcome.author && count > had.from && count <= had.from + had.inputs.length));
    const inputs = follows ? had.inputs.slice(count - had.from) : [];
    const carriesOn = follows && this.outbox !== undefined;
    this.outbox = { epoch, author: follows ? had.author : this.author, from: count, inputs };
    this.sent = 0;
    this.flush();
    this.designs.value = welcome.designs;
    this.confirmed.value = count;
    if (!carriesOn) void this.catchUp(welcome.career, [...welcome.steps, ...inputs]);
  }

  private async catchUp(career: Career, inputs: Input[]): Promise<void> {
    const game = (this.game = new Game(this.around.rulebook, career));
    this.career.value = undefined;
    await this.around.loadPhysics();
    const { levelOf } = this.around;
    const needsLevel = () => levelOf !== undefined && game.needsLevel;
    for (let done = 0; (done < inputs.length || needsLevel()) && game === this.game;) {
      if (needsLevel()) game.supply(await levelOf!(game.career.run!));
      const until = performance.now() + SLICE_MS;
      while (done < inputs.length && !needsLevel() && performance.now() < until) {
        const { sortie } = game;
        game.apply(inputs[done++]);
        if (sortie && !game.career.run?.isDriving) sortie.free();
      }
      this.caughtUp.value = done / (inputs.length || 1);
      await new Promise((resolve) => setTimeout(resolve));
    }
    if (game !== this.game) return;
    this.endIfOver();
    this.career.value = game.career;
  }
}
