import { setTimeout } from 'node:timers/promises';
import { stateHash } from '../../../kit/sim/state-hash.ts';
import type { SaveParts, Services } from '../../../server/game-server.ts';
import type { Tape } from '../../../server/rooms/tape.ts';
import type { Seat } from '../../../server/rooms/world-room.ts';
import { refuseNewer } from '../../../server/storage/newer.ts';
import { Outage } from '../../../server/storage/outage.ts';
import type { Design } from '../rules/design/design.ts';
import { checkDesign } from '../rules/design/file.ts';
import type { Rulebook } from '../rules/rulebook.ts';
import { newCareer, type Career } from '../rules/run/career.ts';
import { isStep, type Input, type PackedControls } from '../rules/run/commands.ts';
import { decide, mostSteps, resultOf, settle } from '../rules/run/progress.ts';
import { BOARD, type Batch, type RunProtocol, type Saved } from '../rules/run/protocol.ts';
import { VISIT, visitHash, type VisitInput } from './recording.ts';
import type { Referee } from './referee.ts';

const FORMAT = 1;
const STEPS_A_PART = 90;
/** More than a page sends while its level is checked. The rest it sends again. */
const MOST_WAITING = 400;
const RETRY_MS = 2000;

export interface Depot extends Pick<Services, 'log' | 'record'> {
  /** A trial has none, and is not recorded. */
  boards?: Services['boards'];
  rulebook: Rulebook;
  contentHash: string;
  referee: Referee;
  /** For a new player's career. */
  newSeed(): number;
}

/** The part `head`. The others are `career`, `designs`, and `steps.N` for the level that is being driven. */
interface Head extends Pick<Saved, 'count' | 'epoch' | 'author'> {
  format: number;
  steps: number;
  contentHash: string;
}

/** One player's career on the server. Steps are stored as they come, and driven again when their level ends. */
export class Driver {
  private readonly saved: Saved;
  private designs: Design[];
  private written: { career?: Career; steps: number };
  private readonly waiting: Batch[] = [];
  private hasLeft = false;
  private readonly tape?: Tape<VisitInput>;

  constructor(
    private readonly depot: Depot,
    private readonly seat: Seat<RunProtocol>,
  ) {
    const { parts } = seat.save;
    const { head, career, designs = [] } = parts as { head?: Head; career?: Career; designs?: Design[] };
    refuseNewer(head?.format, FORMAT);
    const partCount = Math.ceil((head?.steps ?? 0) / STEPS_A_PART);
    const steps = Array.from({ length: partCount }, (_, i) => parts[`steps.${i}`] as PackedControls[]).flat();
    const { count = 0, epoch = 0, author = '' } = head ?? {};
    this.saved = { career: career ?? newCareer(depot.newSeed()), steps, count, epoch, author };
    this.designs = designs;
    // Other content would make other things of the same steps, so the level starts again.
    if (head?.contentHash !== depot.contentHash) this.saved.steps = [];
    this.written = { career, steps: this.saved.steps.length };
    this.tape = depot.record?.<VisitInput>(
      { scenario: VISIT, seed: this.saved.career.seed, contentHash: depot.contentHash },
      ['resume', this.saved.career],
      () => visitHash(this.saved.career, this.saved.steps),
    );
    for (const step of this.saved.steps) this.tape?.add(step);
    if (head?.contentHash === depot.contentHash) this.welcome();
    else this.startOver().catch(() => undefined);
  }

  leave(): void {
    this.hasLeft = true;
    this.tape?.end();
  }

  /** Batches are taken in turn, since the end of a level takes a while. */
  async receive(batch: Batch): Promise<void> {
    if (this.waiting.length >= MOST_WAITING || this.waiting.push(batch) > 1) return;
    try {
      for (; this.waiting.length > 0 && !this.hasLeft; this.waiting.shift()) await this.take(this.waiting[0]);
    } catch (error) {
      // A welcome has the page send the rest again.
      await setTimeout(RETRY_MS);
      if (await this.writePatiently()) this.welcome();
      throw error;
    } finally {
      this.waiting.length = 0;
    }
  }

  async keepDesigns(given: Design[]): Promise<boolean> {
    const { parts } = this.depot.rulebook.armoury;
    const designs = given.flatMap((design) => checkDesign(parts, design).design ?? []);
    if (designs.length < given.length) return false;
    await this.seat.save.write({ designs });
    this.designs = designs;
    return true;
  }

  private async take({ epoch, author, from, inputs }: Batch): Promise<void> {
    const { saved } = this;
    if (epoch !== saved.epoch || from > saved.count) return;
    for (const input of inputs.slice(saved.count - from)) {
      const isAgreed = isStep(input) ? this.addStep(input) : await this.decide(input);
      if (this.hasLeft) return;
      if (!isAgreed) return this.startOver();
      saved.count++;
      saved.author = author;
    }
    void this.confirm();
  }

  /** In an outage only the latest tries again, since it confirms all before it. */
  private async confirm(): Promise<void> {
    const { count, epoch } = this.saved;
    try {
      await this.write();
      this.seat.send('confirmed', { count });
    } catch (error) {
      if (!(error instanceof Outage)) return;
      await setTimeout(RETRY_MS);
      if (!this.hasLeft && count === this.saved.count && epoch === this.saved.epoch) void this.confirm();
    }
  }

  private addStep(step: PackedControls): boolean {
    const { career, steps } = this.saved;
    if (!career.run?.isDriving || steps.length >= mostSteps(this.depot.rulebook)) return false;
    this.tape?.add(step);
    steps.push(step);
    return true;
  }

  /** Returns whether the page and the server have come to the same thing. */
  private async decide(input: Exclude<Input, PackedControls>): Promise<boolean> {
    const { saved } = this;
    const { rulebook, referee, boards, log } = this.depot;
    const { run } = saved.career;
    if (!run?.isDriving || (input[0] !== 'end' && input[0] !== 'quit')) {
      const career = input[0] === 'end' ? undefined : decide(rulebook, saved.career, input);
      if (!career) return false;
      this.tape?.add(input);
      saved.career = career;
      return true;
    }
    const report = await referee({ run, steps: saved.steps });
    const isAgreed = input[0] === 'quit' || input[1] === stateHash(report);
    if (!isAgreed) log.warn({ account: this.seat.account.id, run }, 'A page saw a level end otherwise.');
    const career = settle(rulebook, saved.career, report);
    const { score, ...figures } = career.tally!.result ?? resultOf(career, career.run!);
    // The board comes first: it can take the same score twice, and a save cannot be settled twice.
    if (score > 0) await boards?.submit(BOARD, this.seat.account.id, { score, figures });
    this.tape?.add(input);
    Object.assign(saved, { career, steps: [] });
    this.written.steps = 0;
    return isAgreed;
  }

  /** Has the page drop whatever is not confirmed, and take the server's word. */
  private async startOver(): Promise<void> {
    this.saved.epoch++;
    if (await this.writePatiently()) this.welcome();
  }

  /** Waits out an outage. False if the player has left first. */
  private async writePatiently(): Promise<boolean> {
    for (; !this.hasLeft; await setTimeout(RETRY_MS)) {
      try {
        await this.write();
        return true;
      } catch (error) {
        if (!(error instanceof Outage)) throw error;
      }
    }
    return false;
  }

  private welcome(): void {
    this.seat.send('welcome', { ...this.saved, designs: this.designs });
  }

  private write(): Promise<void> {
    const { career, steps, ...numbering } = this.saved;
    const head: Head = {
      format: FORMAT,
      ...numbering,
      steps: steps.length,
      contentHash: this.depot.contentHash,
    };
    const parts: SaveParts = career === this.written.career ? { head } : { head, career };
    for (let i = Math.floor(this.written.steps / STEPS_A_PART); i * STEPS_A_PART < steps.length; i++)
      parts[`steps.${i}`] = steps.slice(i * STEPS_A_PART, (i + 1) * STEPS_A_PART);
    this.written = { career, steps: steps.length };
    return this.seat.save.write(parts);
  }
}
