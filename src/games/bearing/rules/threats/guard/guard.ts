import { Brain } from '../../../../../kit/ai/index.ts';
import { distance, length } from '../../../../../kit/sim/exact-math.ts';
import { STEP_SECONDS } from '../../../../../world/ground/walker.ts';
import type { Position } from '../../layer.ts';
import type { Play } from '../../play.ts';
import type { MapPoint } from '../../survey.ts';
import type { Eyes } from '../eyes.ts';
import { placeOf } from '../motion.ts';
import type { GuardActionName, GuardMode, SeenGuard } from '../state.ts';
import type { GuardTuning } from '../tuning.ts';
import { BEHAVIOUR } from './behaviour.ts';
import { GuardBody } from './body.ts';
import { placeAround, searchIndoors, searchOutdoors, type Errand } from './errands.ts';
import type { Peephole } from './peepholes.ts';
import type { Precinct } from './precinct.ts';
import { Senses } from './senses.ts';

type Cause = NonNullable<SeenGuard['alert']>['cause'];

/** Enough to carry on from. One that was searching goes back to the last known position and begins again. */
export type SavedGuard = Position & Pick<SeenGuard, 'track' | 'catch' | 'lastKnown'>;

/** One player's Guard. What is public and not a method is for its actions and goals. */
export class Guard {
  readonly tuning: GuardTuning;
  readonly body: GuardBody;
  readonly senses: Senses;
  readonly brain = new Brain<Guard>(this, BEHAVIOUR);
  mode: GuardMode = 'wander';
  errand: Errand & { routedAt: number; endsAt: number };
  /** What is left of a search, the errand in hand first. */
  searchList: Errand[] = [];
  /** The opening that it is in, or sliding into or out of. */
  frame: { peephole: Peephole; depth: number; hasLooked: boolean } | undefined;
  warp: SeenGuard['warp'];
  willWarp = false;
  private alerted: SeenGuard['alert'];
  private hasSighted = false;
  private action: GuardActionName = 'idle';
  /** The last known position, and when it was learnt. */
  private known: (Position & { at: number }) | undefined;

  constructor(
    private readonly play: Play,
    private readonly eyes: Eyes,
    private readonly precinct: Precinct,
    saved: MapPoint | SavedGuard,
  ) {
    const { solids, tuning } = play.field;
    this.tuning = tuning.threats.guard;
    this.body = new GuardBody(solids.ground, precinct.router!, this.tuning.floatM, saved);
    this.senses = new Senses(this.tuning, 'track' in saved ? saved : undefined);
    this.errand = { to: saved, seconds: 0, routedAt: 0, endsAt: 0 };
    if (!('track' in saved) || !saved.lastKnown) return;
    this.learn(saved.lastKnown);
    [this.mode, this.hasSighted] = ['chase', saved.track > 0];
  }

  get clock(): number {
    return this.play.player.clock;
  }

  get lastKnown(): Position | undefined {
    return this.known;
  }

  get secondsUnseen(): number {
    return (this.clock - this.known!.at) * STEP_SECONDS;
  }

  think(isHidden: boolean): void {
    const { body, senses, brain } = this;
    const { walker } = this.play.player;
    const wasTracking = senses.isTracking;
    const awayM = length(
      distance(body, walker),
      Math.max(0, Math.abs(body.z - walker.z) - this.tuning.floatM),
    );
    senses.update(isHidden ? 0 : this.eyes.ofGuard(body, walker), awayM, this.mode === 'chase');
    if (senses.isTracking && wasTracking) this.learn(walker);
    else if (senses.isTracking) {
      const isRenewed = this.hasSighted;
      this.hasSighted = true;
      this.alert(isRenewed ? 'sighted-again' : 'sighted', walker);
      if (!isRenewed) this.play.happen({ type: 'noticed', by: 'guard' });
    }
    brain.think(STEP_SECONDS);
    this.action = (brain.action?.name as GuardActionName | undefined) ?? this.action;
  }

  alert(cause: Cause, place: Position): void {
    this.learn(place);
    this.alerted = { cause, at: this.clock };
    [this.mode, this.searchList] = ['chase', []];
    if (this.brain.goal?.name === 'chase') this.brain.restart();
  }

  takeErrand(errand: Errand): void {
    this.errand = { ...errand, routedAt: this.clock, endsAt: 0 };
  }

  wanderOn(): void {
    const { random } = this.play;
    const { moveM, idleSeconds, warpShare } = this.tuning.wander;
    const from = this.frame?.peephole.outside ?? this.body;
    this.takeErrand({
      to: placeAround(this.body, from, moveM, random),
      seconds: random.between(...idleSeconds),
    });
    this.willWarp = random.chance(warpShare);
  }

  beginSearch(): void {
    const { tuning, body } = this;
    const place = this.known!;
    const peepholes = this.precinct.peepholesAround(place);
    const canSeeIt = ({ inside }: Peephole) => this.eyes.ofGuard(inside, { ...place, stance: 'stand' }) > 0;
    this.mode = 'search';
    this.searchList =
      peepholes.length > 0
        ? searchIndoors(tuning, body, peepholes, canSeeIt, this.play.random)
        : searchOutdoors(tuning, body, place, this.play.random);
  }

  searchOn(): void {
    if (this.mode !== 'search') return;
    this.searchList.shift();
    if (this.searchList.length > 0) return;
    if (this.hasSighted) this.play.happen({ type: 'escaped', from: 'guard' });
    [this.mode, this.known, this.hasSighted] = ['wander', undefined, false];
  }

  told(arrivedAt: number): SeenGuard {
    const { mode, action, frame, warp, alerted, senses } = this;
    const { x, y, z, heading, vx, vy, vz } = this.body;
    const peephole = frame?.peephole ?? (mode === 'search' ? this.searchList[0].peephole : undefined);
    const { visibility } = senses;
    const [track, caught] = [senses.track.value, senses.catch.value];
    const told: SeenGuard = {
      x,
      y,
      z,
      heading,
      vx,
      vy,
      vz,
      arrivedAt,
      mode,
      action,
      visibility,
      track,
      catch: caught,
    };
    if (this.known) told.lastKnown = placeOf(this.known);
    if (alerted) told.alert = alerted;
    if (peephole) told.opening = { ...peephole.opening, depth: frame?.depth ?? 0 };
    if (warp) told.warp = warp;
    return told;
  }

  saved(): SavedGuard {
    const { senses, known } = this;
    const { x, y, z } = this.frame?.peephole.outside ?? this.body;
    const lastKnown = known && { lastKnown: placeOf(known) };
    return { x, y, z, track: senses.track.value, catch: senses.catch.value, ...lastKnown };
  }

  private learn({ x, y, z }: Position): void {
    this.known = { x, y, z, at: this.clock };
  }
}
