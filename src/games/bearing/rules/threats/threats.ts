import type { DebugShape } from '../../../../kit/debug-shapes.ts';
import { STEP_SECONDS } from '../../../../world/ground/walker.ts';
import type { Happening } from '../happenings.ts';
import { withId } from '../ids.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Play } from '../play.ts';
import { isRiding } from '../transport/riding.ts';
import { Eyes } from './eyes.ts';
import { Posting, type SavedPosting } from './guard/posting.ts';
import { Pylons, type Catcher } from './pylons.ts';
import type { ThreatsLive, ThreatsNearby } from './state.ts';
import type { SavedWatch } from './watch.ts';

const SAVE_EVERY_STEPS = 30;
/** A moment's grace comes only this often, or one could cross any danger a moment at a time. */
const GRACE_EVERY_STEPS = 60 / STEP_SECONDS;

interface ThreatsSecrets {
  watches: SavedWatch[];
  posting: SavedPosting | null;
  safeUntil: number;
  nextGraceAt: number;
}

export class Threats implements Mechanic {
  private readonly eyes: Eyes;
  private readonly pylons: Pylons;
  private posting: Posting | undefined;
  private safeUntil: number;
  private nextGraceAt: number;
  private wasRoused = false;

  constructor(
    private readonly play: Play,
    private readonly saved?: ThreatsSecrets,
  ) {
    this.eyes = new Eyes(play.field);
    this.pylons = new Pylons(play, this.eyes, saved?.watches);
    this.safeUntil = saved?.safeUntil ?? 0;
    this.nextGraceAt = saved?.nextGraceAt ?? 0;
  }

  enter(): void {
    this.pylons.lookAbout();
    this.post(this.saved?.posting ?? undefined);
    if (this.pylons.areClose || this.posting) this.spareAgain();
  }

  step(): void {
    const { play, pylons, posting } = this;
    pylons.lookAbout();
    if (!posting && !pylons.areClose) return;
    const { clock } = play.player;
    posting?.prepare(this.safeUntil);
    if (clock < this.safeUntil) return;
    const isHidden = isRiding(play.player);
    const catcher = pylons.step(isHidden) ?? posting?.step(isHidden);
    if (catcher) return this.catch(catcher);
    if (clock % SAVE_EVERY_STEPS !== 0) return;
    const isRoused = pylons.areRoused || posting?.isRoused === true;
    if (isRoused || this.wasRoused) play.touch();
    this.wasRoused = isRoused;
  }

  hear(happening: Happening): void {
    this.pylons.lookAbout();
    const { type } = happening;
    if (type === 'job-started' || !this.play.player.progress.attempt) this.post();
    if (type === 'marker-cleared') this.posting?.alert('marker', happening);
    else if (type === 'horn-used') this.posting?.alert('horn', this.play.player.walker);
    else if (type === 'ride-ended' && this.pylons.areClose) this.spareAgain();
    else if (type === 'unlocked' && happening.unlock === 'pylons' && this.pylons.areClose) this.spare();
  }

  nearby(): ThreatsNearby | undefined {
    const pylons = this.play.has('pylons') ? this.pylons.inEarshot() : [];
    return pylons.length > 0 ? { pylons } : undefined;
  }

  live(): ThreatsLive | undefined {
    const { clock } = this.play.player;
    const live: ThreatsLive = { clock, watchers: this.pylons.told() };
    const guard = this.posting?.told();
    if (guard) live.guard = guard;
    if (clock < this.safeUntil) live.safeUntil = this.safeUntil;
    return guard || live.safeUntil || live.watchers.length > 0 ? live : undefined;
  }

  get isWatching(): boolean {
    return this.pylons.areAhead;
  }

  isTimed(): boolean {
    return this.pylons.areAbout || this.posting?.isNear === true;
  }

  debugShapes(): DebugShape[] {
    return this.posting?.debugShapes() ?? [];
  }

  secrets(): ThreatsSecrets {
    const { safeUntil, nextGraceAt } = this;
    return { watches: this.pylons.saved(), posting: this.posting?.saved() ?? null, safeUntil, nextGraceAt };
  }

  /** A player can rejoin or get off a truck at will, so those spare them only now and then. */
  private spareAgain(): void {
    const { clock } = this.play.player;
    if (clock < this.nextGraceAt) return;
    this.nextGraceAt = clock + GRACE_EVERY_STEPS;
    this.spare();
  }

  /** Gives the job in hand its Guard, if it has one. */
  private post(saved?: SavedPosting): void {
    const { play } = this;
    const { attempt } = play.player.progress;
    const job = attempt && withId(play.layer.jobs, attempt.job);
    this.posting =
      job?.hazard === 'guard'
        ? new Posting(play, this.eyes, job, saved?.job === job.id ? saved : undefined)
        : undefined;
  }

  private spare(): void {
    const { player, field } = this.play;
    this.safeUntil = player.clock + Math.round(field.tuning.threats.graceSeconds / STEP_SECONDS);
    this.play.touch();
  }

  private catch(catcher: Catcher): void {
    const { play } = this;
    play.happen({ type: 'caught', ...catcher });
    play.jobs.abandon();
    play.moveTo(play.player.progress.wakeAt);
    this.pylons.forget();
    this.posting = undefined;
  }
}
