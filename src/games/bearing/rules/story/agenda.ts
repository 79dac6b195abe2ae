import { distance } from '../../../../kit/sim/exact-math.ts';
import { STEP_SECONDS } from '../../../../world/ground/walk.ts';
import type { Happening } from '../happenings.ts';
import { withId } from '../ids.ts';
import type { Play } from '../play.ts';
import type { TaskEntry } from './book.ts';
import type { CastTask, Goal, Speaker, Task } from './state.ts';
import type { Story } from './story.ts';

/** Each try at an errand allows this much more of the first try's time, so that nobody fails for ever. */
const MORE_TIME_PER_TRY = 0.5;

/** What goals depend on, beyond progress. */
export interface Deeds {
  /** Since the task in hand began. */
  hasRidden: boolean;
  errandTries: number;
}

/** The task in hand: begins it, tells when its goal is met, and keeps an errand's time. */
export class Agenda {
  private readonly play: Play;

  constructor(
    private readonly story: Story,
    readonly deeds: Deeds = { hasRidden: false, errandTries: 0 },
  ) {
    this.play = story.play;
  }

  get task(): Task | undefined {
    return this.play.player.progress.tasks.at(0);
  }

  begin(entry: TaskEntry): void {
    if (!this.castOf(entry.id)) return;
    Object.assign(this.deeds, { hasRidden: false, errandTries: 0 });
    this.show(entry);
    this.startErrand(entry.id);
    this.play.happen({ type: 'task-begun', task: entry.id });
  }

  /** Also when the player comes back, since the world may have been populated again meanwhile. */
  show({ id, chapter, goal: wanted }: TaskEntry): void {
    const { layer, player, setting } = this.play;
    const { progress } = player;
    const cast = this.castOf(id);
    if (!cast) return;
    const held = this.task?.id === id ? this.task : undefined;
    const goal = { ...cast.goal };
    if (goal.kind === 'survey' && held?.goal.kind === 'survey') goal.count = held.goal.count;
    else if (goal.kind === 'survey' && goal.count > 1) goal.count = progress.surveysDone + 1;
    const task: Task = { ...held, id, chapter, goal, stakes: cast.stakes };
    if ('guide' in goal && 'role' in wanted)
      task.person = this.speaker(
        goal.guide,
        setting.story.roles[wanted.role].isExtra ? undefined : wanted.role,
      );
    if (goal.kind === 'job') task.brief = withId(layer.jobs, goal.job)!.brief;
    const sender = held?.hasLapsed && cast.errand;
    if (sender)
      Object.assign(held, { goal: { kind: 'talk', guide: sender.from }, person: this.speaker(sender.from) });
    else progress.tasks = [task];
    for (const { id: stake, x, y, z } of held ? [] : cast.stakes.map((each) => layer.story.stakes[each]))
      if (progress.stakes.every((it) => it.id !== stake)) progress.stakes.push({ id: stake, x, y, z });
    for (const { x, y, radiusM } of cast.sketches ?? []) player.fog.reveal(x, y, radiusM);
    this.point(goal);
  }

  isAchieved({ id, goal: wanted }: TaskEntry): boolean {
    const { task } = this;
    if (!this.castOf(id)) return true;
    if (task?.id !== id || task.hasLapsed) return false;
    if (wanted.kind === 'talk' && wanted.until) return wanted.until in this.play.player.progress.choices;
    return this.isMet(task.goal);
  }

  finish({ id, scene }: TaskEntry): void {
    const { progress } = this.play.player;
    const { task } = this;
    if (task?.id !== id) return;
    progress.tasks = [];
    progress.tasksDone.push(id);
    if (scene) this.story.voice(scene, task);
    this.play.happen({ type: 'task-done', task: id });
  }

  hear(happening: Happening): void {
    const goal = this.task?.goal;
    if (happening.type === 'ride-ended' && goal?.kind === 'ride' && happening.truck === goal.truck)
      this.deeds.hasRidden = true;
  }

  /** Sends the player back for another try, once an errand's time is up. */
  keepTime(): void {
    const { task, play } = this;
    if (task?.until === undefined || play.player.clock < task.until) return;
    delete task.until;
    const guide = this.castOf(task.id)?.errand?.from;
    if (guide === undefined) return;
    Object.assign(task, { hasLapsed: true, goal: { kind: 'talk', guide }, person: this.speaker(guide) });
    play.happen({ type: 'errand-lapsed', task: task.id });
  }

  retry(entry: TaskEntry): void {
    delete this.task!.hasLapsed;
    this.show(entry);
    this.startErrand(entry.id);
  }

  private startErrand(id: string): void {
    const errand = this.castOf(id)?.errand;
    if (!errand) return;
    const seconds = errand.seconds * (1 + MORE_TIME_PER_TRY * this.deeds.errandTries++);
    this.task!.until = this.play.player.clock + Math.round(seconds / STEP_SECONDS);
  }

  private isMet(goal: Goal): boolean {
    const { progress, walker } = this.play.player;
    switch (goal.kind) {
      case 'talk':
        return this.story.talking?.guide === goal.guide && this.story.talking.task === this.task?.id;
      case 'job':
        return goal.job in progress.bestScores;
      case 'chair':
        return progress.guidesSeated.includes(goal.guide);
      case 'survey':
        return progress.surveysDone >= goal.count;
      case 'truck':
        return progress.trucksRepaired.includes(goal.truck);
      case 'ride':
        return this.deeds.hasRidden || this.hasWalked(goal);
      case 'power':
        return progress.sourcesRepaired.includes(goal.source);
      case 'tower':
        return progress.towersClimbed.includes(goal.source);
      case 'visit':
        return !progress.ride && distance(walker, goal.circle) <= goal.circle.radiusM;
    }
  }

  /** Whoever gets off early and goes on to a Guide at the far end has made the journey. */
  private hasWalked({ from, truck }: Extract<Goal, { kind: 'ride' }>): boolean {
    const { layer, player } = this.play;
    const [toStart, toEnd] = [from, truck].map((id) => distance(layer.transport.trucks[id], player.walker));
    return this.story.talking?.task === this.task?.id && toEnd < toStart;
  }

  private point(goal: Goal): void {
    const { guides, transport, power } = this.play;
    // The first Guide waves from the tents, and needs no photograph.
    if ('guide' in goal && goal.guide > 0) guides.hint(goal.guide);
    else if (goal.kind === 'truck') transport.hint(goal.truck);
    else if ('source' in goal) power.hint(goal.source);
  }

  private speaker(guide: number, role?: string): Speaker {
    const { character } = withId(this.play.layer.guides, guide)!;
    return role && role !== character ? { character, standsInFor: role } : { character };
  }

  private castOf(id: string): CastTask | undefined {
    return this.play.layer.story.tasks[id];
  }
}
