import { distance } from '../../../../kit/sim/exact-math.ts';
import type { Guide } from '../guides/state.ts';
import type { Happening } from '../happenings.ts';
import { withId } from '../ids.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Play } from '../play.ts';
import { newTrack, type Track } from '../player.ts';
import type { Gaze } from '../reach.ts';
import type { MapPoint } from '../survey.ts';
import type { Unlock } from '../unlocks.ts';
import {
  cardOf,
  markersLeft,
  newAttempt,
  secondsLeft,
  type Attempt,
  type Marker,
  type PunchOutcome,
} from './attempt.ts';
import { degreesOff, degreesTo, judgeStand, noteBearing, type PlotOutcome } from './finder.ts';
import type { Job } from './layer.ts';
import { guidesWithNewWork, jobsFinished, jobsOf, lockOn, offerOf, type Offer } from './offers.ts';
import { readingsAt, type Readings } from './readings.ts';
import { scoreAttempt, thinned, type Report } from './score.ts';
import { markerSight, shimmerInReach, type Shimmer } from './shimmers.ts';

/** When more attempts than this are set aside, the oldest lapses. */
const MOST_SET_ASIDE = 20;

interface Secrets {
  /** The markers that the signals of the attempt in hand stand for. */
  hidden: Marker[];
  /** Where the latest bearings were really taken. */
  stood: MapPoint | null;
  aside: { attempt: Attempt; hidden: Marker[]; track: Track }[];
}

export class Jobs implements Mechanic {
  constructor(
    private readonly play: Play,
    private readonly kept: Secrets = { hidden: [], stood: null, aside: [] },
  ) {}

  private get attempt(): Attempt | null {
    return this.play.player.progress.attempt;
  }

  /** The true markers of the attempt in hand. They are not for the client. */
  get markers(): Marker[] {
    return this.attempt?.handset === 'map' ? this.attempt.markers : this.kept.hidden;
  }

  /** An author may have removed a job, or moved its Guide, since the save. */
  enter(): void {
    const { layer, player } = this.play;
    const isStanding = ({ job, guide }: Attempt) => withId(layer.jobs, job)?.guide === guide;
    if (this.attempt && !isStanding(this.attempt)) this.abandon();
    this.kept.aside = this.kept.aside.filter(({ attempt }) => isStanding(attempt));
    player.progress.newWork = player.progress.newWork.flatMap(({ guide: id }) => {
      const guide = withId(layer.guides, id);
      return guide ? { guide: id, x: Math.round(guide.x), y: Math.round(guide.y) } : [];
    });
  }

  /** All the Guide's jobs, the open ones first. */
  offers(guide: Guide): Offer[] {
    const begun = [this.attempt, ...this.kept.aside.map(({ attempt }) => attempt)];
    const offers = jobsOf(this.play.setting, guide.id).map((job) => {
      const attempt = begun.find((each) => each?.job === job.id);
      return offerOf(this.play, job, attempt ? markersLeft(attempt) : null);
    });
    return offers.sort((a, b) => Number(a.lock !== null) - Number(b.lock !== null));
  }

  isOpen(job: Job): boolean {
    const { progress } = this.play.player;
    return !lockOn(job, progress.unlocked, jobsFinished(progress));
  }

  /** Resumes the job if it was set aside, unless `afresh`. An untimed attempt at another job is set aside. */
  take(job: Job, afresh = false): void {
    const { play, kept, attempt: inHand } = this;
    const { player } = play;
    const earlier = kept.aside.find(({ attempt }) => attempt.job === job.id);
    kept.aside = kept.aside.filter((each) => each !== earlier);
    if (inHand && inHand.job !== job.id && inHand.limitSeconds === null) {
      kept.aside.push({ attempt: inHand, hidden: kept.hidden, track: thinned(player.track) });
      kept.aside = kept.aside.slice(-MOST_SET_ASIDE);
    }
    this.abandon();
    const guide = withId(play.layer.guides, job.guide)!;
    const { attempt, hidden, track } =
      earlier && !afresh
        ? earlier
        : { ...newAttempt(play.field, job, guide, play.random, player.clock), track: newTrack() };
    // Setting an attempt aside must not save the walk back to its Guide.
    const [x, y] = track.points.slice(-2);
    if (track.points.length > 0) track.lengthM += distance({ x, y }, player.walker);
    player.progress.attempt = attempt;
    player.track = track;
    kept.hidden = hidden;
    this.lowerFlag(job.guide);
    play.happen({ type: 'job-started', job: job.id });
  }

  punch(gaze: Gaze, number: number): PunchOutcome {
    const { play, attempt } = this;
    const shimmer = shimmerInReach(play.field, play.player, gaze, this.inSight());
    if (!attempt || !shimmer) return 'no-marker';
    const { id, x, y, z } = shimmer;
    if (this.markers[id].number !== number) {
      attempt.wrongNumbers++;
      play.happen({ type: 'number-refused', job: attempt.job });
      return 'wrong-number';
    }
    for (const line of [this.markers[id], cardOf(attempt)[id]])
      Object.assign(line, { number, cleared: true });
    const { handsetsLearned } = play.player.progress;
    if (!handsetsLearned.includes(attempt.handset)) handsetsLearned.push(attempt.handset);
    play.happen({ type: 'marker-cleared', job: attempt.job, x, y, z, left: markersLeft(attempt) });
    return 'cleared';
  }

  takeBearing(signal: number, heading: number): PlotOutcome {
    const { attempt, kept } = this;
    const { field, player } = this.play;
    if (attempt?.handset !== 'finder' || attempt.signals.at(signal)?.number !== null) return 'no-signal';
    const { x, y } = player.walker;
    const bearing = degreesTo({ x, y }, kept.hidden[signal]);
    if (Math.abs(degreesOff(bearing, heading)) > field.tuning.jobs.finder.beamDegrees) return 'no-signal';
    const movedM = kept.stood ? distance(kept.stood, { x, y }) : Infinity;
    if (noteBearing(attempt, signal, bearing, movedM)) kept.stood = { x, y };
    return judgeStand(field.tuning, attempt, kept.hidden, signal);
  }

  /** The player says where the latest bearings were taken. They may say again. */
  markStand(at: MapPoint): PlotOutcome {
    const stand = this.attempt?.stands.at(-1);
    if (!stand) return 'no-signal';
    stand.at = { x: Math.round(at.x), y: Math.round(at.y) };
    return judgeStand(this.play.field.tuning, this.attempt!, this.kept.hidden);
  }

  /** Scores and ends the attempt in hand, if it is this Guide's and is complete. */
  report(guide: Guide): Report | null {
    const { play, attempt } = this;
    if (attempt?.guide !== guide.id || markersLeft(attempt) > 0) return null;
    const { progress } = play.player;
    const finished = jobsFinished(progress);
    const report = (progress.lastReport = scoreAttempt(
      play.field.tuning,
      play.player,
      attempt,
      this.markers,
    ));
    this.end();
    play.happen({
      type: 'job-finished',
      job: attempt.job,
      points: report.points.total,
      isLate: report.isLate,
    });
    this.announceWork(progress.unlocked, finished);
    return report;
  }

  abandon(): void {
    const { attempt } = this;
    if (!attempt) return;
    this.end();
    this.play.happen({ type: 'job-abandoned', job: attempt.job });
  }

  step(): void {
    const { attempt, play } = this;
    if (!attempt?.limitSeconds) return;
    const { clock } = play.player;
    if (secondsLeft(attempt, clock)! < 0 && secondsLeft(attempt, clock - 1)! >= 0)
      play.happen({ type: 'job-late', job: attempt.job });
  }

  hear(happening: Happening): void {
    const { progress } = this.play.player;
    if (happening.type === 'unlocked') {
      const before = progress.unlocked.filter((unlock) => unlock !== happening.unlock);
      this.announceWork(before, jobsFinished(progress));
    } else if (happening.type === 'met-guide') this.lowerFlag(happening.guide);
  }

  /** With the map handset the player knows the places already. */
  nearby(): Shimmer[] | undefined {
    return this.kept.hidden.length > 0 ? this.inSight() : undefined;
  }

  live(): Readings | undefined {
    const { attempt, play } = this;
    return attempt ? readingsAt(play.field.tuning, attempt, this.kept.hidden, play.player.walker) : undefined;
  }

  isTimed(): boolean {
    return this.attempt !== null && (secondsLeft(this.attempt, this.play.player.clock) ?? -1) >= 0;
  }

  secrets(): Secrets {
    return this.kept;
  }

  private inSight(): Shimmer[] {
    const { field, player } = this.play;
    const { faintAtM } = markerSight(field.tuning, player.progress);
    const pips = this.attempt?.handset === 'meter';
    return this.markers.flatMap(({ x, y, z, number, cleared }, id) =>
      cleared || distance({ x, y }, player.walker) > faintAtM
        ? []
        : { id, x, y, z, ...(pips && { callSign: number }) },
    );
  }

  private end(): void {
    this.play.player.progress.attempt = null;
    this.play.player.track = newTrack();
    Object.assign(this.kept, { hidden: [], stood: null });
  }

  private lowerFlag(guide: number): void {
    const { progress } = this.play.player;
    progress.newWork = progress.newWork.filter((work) => work.guide !== guide);
  }

  private announceWork(unlockedBefore: Unlock[], finishedBefore: number): void {
    const { play } = this;
    const { newWork } = play.player.progress;
    const guides = guidesWithNewWork(play, unlockedBefore, finishedBefore);
    for (const guide of guides) {
      const { x, y } = withId(play.layer.guides, guide)!;
      if (!newWork.some((work) => work.guide === guide))
        newWork.push({ guide, x: Math.round(x), y: Math.round(y) });
    }
    if (guides.length > 0) play.happen({ type: 'new-work', guides });
  }
}
