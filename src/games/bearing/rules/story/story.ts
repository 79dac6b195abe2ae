import type { EventData, TriggerRun, TriggerState } from '../../../../kit/triggers/index.ts';
import { STEP_SECONDS } from '../../../../world/ground/walk.ts';
import type { Happening } from '../happenings.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Play } from '../play.ts';
import { canTouch, type Gaze } from '../reach.ts';
import { Agenda, type Deeds } from './agenda.ts';
import { SKIPPED, tasksOf, type StoryBook, type TaskEntry } from './book.ts';
import { answer, scriptOf, type Entry } from './log.ts';
import { beginningOf, plotOf, PROGRESS } from './plot.ts';
import type { Script, Speaker, Task, Telling } from './state.ts';

const STEPS_PER_TICK = 15;

interface Secrets {
  plot?: TriggerState;
  deeds?: Deeds;
  log?: Entry[];
}

/** Runs the tasks, and keeps the log of all that was said and read. */
export class Story implements Mechanic {
  readonly agenda: Agenda;
  readonly run: TriggerRun<Story>;
  /** For the instant of that action: the Guide who is spoken to, and the task that the player came with. */
  talking: { guide: number; task?: string } | undefined;
  private readonly book: StoryBook;
  private readonly log: Entry[];
  private spoken: Script[] = [];
  private saved: { revision: number; plot: TriggerState } | undefined;

  constructor(
    readonly play: Play,
    { plot, deeds, log = [] }: Secrets = {},
  ) {
    this.book = play.setting.story;
    this.log = log;
    this.agenda = new Agenda(this, deeds);
    this.run = plotOf(this.book).start(this, { saved: plot && { ...plot, time: this.seconds } });
  }

  enter(): void {
    const entry = this.entryInHand();
    if (entry) this.agenda.show(entry);
    else this.play.player.progress.tasks = [];
    this.look();
  }

  step(): void {
    if (this.play.player.clock % STEPS_PER_TICK !== 0) return;
    const { revision } = this.run;
    this.agenda.keepTime();
    this.tick();
    if (this.run.revision !== revision) this.play.touch();
  }

  hear(happening: Happening): void {
    const plain = Object.entries(happening).filter(([, value]) => typeof value !== 'object');
    this.agenda.hear(happening);
    this.look();
    this.run.raise(happening.type, Object.fromEntries(plain) as EventData);
  }

  isTimed(): boolean {
    return this.agenda.task?.until !== undefined;
  }

  /** The triggers' time is the player's clock, so it is left out, and the rest changes seldom. */
  secrets(): Secrets {
    const { run } = this;
    if (this.saved?.revision !== run.revision)
      this.saved = { revision: run.revision, plot: { ...run.save(), time: 0 } };
    return { plot: this.saved.plot, deeds: this.agenda.deeds, log: this.log };
  }

  hasBegun(task: string): boolean {
    return this.run.timesFired(beginningOf(task)) > 0;
  }

  /** What the story has for this Guide to say, now that the player has greeted them. */
  talk(guide: number): Script[] {
    const { agenda } = this;
    const isTheirs = ({ goal }: Task) => 'guide' in goal && goal.guide === guide;
    this.spoken = [];
    this.talking = { guide, task: agenda.task?.id };
    agenda.keepTime();
    this.look();
    const [task, entry] = [agenda.task, this.entryInHand()];
    if (task && entry && isTheirs(task)) {
      if (task.hasLapsed) {
        this.spoken.push({ scene: task.id, speaker: task.person, beats: [{ key: `task.${task.id}.retry` }] });
        agenda.retry(entry);
      } else if ('until' in entry.goal && entry.scene) this.voice(entry.scene, task);
    }
    this.talking = undefined;
    return this.spoken;
  }

  /** A task's scene. One that falls outside a conversation, as when a thing was done early, is a remark. */
  voice(scene: string, { goal, person }: Task): void {
    if ('guide' in goal && goal.guide === this.talking?.guide)
      this.spoken.push(this.enterInLog(scene, person));
    else if (!this.entryOf(scene)) this.tell('remark', scene, person);
  }

  tell(as: Telling, scene: string, speaker?: Speaker): void {
    this.play.happen({ type: 'told', as, script: this.enterInLog(scene, speaker) });
  }

  end(epilogue: string): void {
    this.play.player.progress.hasEnded = true;
    this.tell('epilogue', epilogue);
    this.play.happen({ type: 'story-ended' });
  }

  epilogue(): Script | null {
    const actions = tasksOf(this.book).flatMap((task) => task.do ?? []);
    const [entry] = actions.flatMap((each) => ('end' in each && this.entryOf(each.end)) || []);
    return entry ? this.script(entry) : null;
  }

  /** Whether the question was open, and this is one of its replies. */
  reply(key: string, reply: string): boolean {
    const question = answer(this.book, this.log, key, reply);
    if (question?.remember) {
      this.play.player.progress.choices[question.ask] = reply;
      this.run.set(question.ask, reply);
      this.look();
    }
    return question !== undefined;
  }

  /** The diary is read in order, whichever of a chapter's stakes the player finds. */
  readStake(id: number, gaze: Gaze): boolean {
    const { field, layer, player } = this.play;
    const stake = player.progress.stakes.find((each) => each.id === id);
    if (!stake || !canTouch(field, player.walker, gaze, stake)) return false;
    player.progress.stakes = player.progress.stakes.filter((each) => each !== stake);
    const { chapter, holdsPage } = layer.story.stakes.at(id) ?? {};
    const read = (start: string) => this.log.filter((it) => 'note' in it && it.note.startsWith(start)).length;
    const pagesRead = read(`diary.${chapter}.`);
    const pages = this.book.chapters.find((each) => each.id === chapter)?.pages ?? 0;
    const note =
      holdsPage && pagesRead < pages
        ? `diary.${chapter}.${pagesRead + 1}`
        : `oddment.${(read('oddment.') % this.book.oddments) + 1}`;
    this.log.push({ note });
    this.play.happen({ type: 'told', as: 'note', script: this.script({ note }) });
    return true;
  }

  /** Oldest first, without the scenes that the story no longer has. */
  transcript(): Script[] {
    return this.log.map((entry) => this.script(entry)).filter(({ beats }) => beats.length > 0);
  }

  private get seconds(): number {
    return this.play.player.clock * STEP_SECONDS;
  }

  private tick(): void {
    this.run.tick(Math.max(0, this.seconds - this.run.time));
  }

  private look(): void {
    this.tick();
    this.run.changed(PROGRESS);
    if (this.agenda.task || this.play.player.progress.hasEnded) return;
    // A task that was added to the story behind the player has put theirs aside, and is done.
    const open = tasksOf(this.book).find(({ id }) => this.run.status(id) === 'live');
    if (open) this.agenda.begin(open);
  }

  private entryInHand(): TaskEntry | undefined {
    const id = this.agenda.task?.id;
    return tasksOf(this.book).find((each) => each.id === id);
  }

  private entryOf(scene: string): Entry | undefined {
    return this.log.find((entry) => 'scene' in entry && entry.scene === scene);
  }

  private enterInLog(scene: string, speaker?: Speaker): Script {
    if (!this.entryOf(scene)) this.log.push({ scene, ...(speaker && { speaker }) });
    return this.script(this.entryOf(scene)!);
  }

  private script(entry: Entry): Script {
    const { layer, player } = this.play;
    const isSo = (name: string, value: string) =>
      value === SKIPPED ? !(name in layer.story.tasks) : player.progress.choices[name] === value;
    return scriptOf(this.book, entry, isSo);
  }
}
