import type { DebugShape } from '../../../../../kit/debug-shapes.ts';
import { distance } from '../../../../../kit/sim/exact-math.ts';
import { boxAround, boxesTouch } from '../../../../../world/format/plane.ts';
import { STEP_SECONDS } from '../../../../../world/ground/walker.ts';
import { withId } from '../../ids.ts';
import type { Job } from '../../jobs/layer.ts';
import type { Position } from '../../layer.ts';
import type { Play } from '../../play.ts';
import type { MapPoint } from '../../survey.ts';
import type { Eyes } from '../eyes.ts';
import { placeOf } from '../motion.ts';
import type { Catcher } from '../pylons.ts';
import type { SeenGuard } from '../state.ts';
import { Guard, type SavedGuard } from './guard.ts';
import { precinctOf, type Precinct } from './precinct.ts';

/** A Guard whose player is further than this from its area is put away until they come back. */
const AWAKE_WITHIN_M = 500;
/** It arrives at the furthest from the player of this many random places. */
const ARRIVAL_TRIES = 6;

export interface SavedPosting {
  job: number;
  arrivesAt: number;
  guard?: SavedGuard;
}

/** A guarded job in hand: first the wait for its Guard, and then the Guard. */
export class Posting {
  private readonly precinct: Precinct;
  private readonly arrivesAt: number;
  private guard: Guard | undefined;

  constructor(
    private readonly play: Play,
    private readonly eyes: Eyes,
    private readonly job: Job,
    private readonly before?: SavedPosting,
  ) {
    const { arrivesAfterSeconds } = play.field.tuning.threats.guard;
    this.precinct = precinctOf(play.field, job);
    this.arrivesAt = before?.arrivesAt ?? play.player.clock + Math.round(arrivesAfterSeconds / STEP_SECONDS);
  }

  get isNear(): boolean {
    const { x, y } = this.play.player.walker;
    return boxesTouch(this.precinct.box, boxAround(x, y, AWAKE_WITHIN_M));
  }

  get isRoused(): boolean {
    const { guard } = this;
    return guard !== undefined && this.isNear && (guard.mode !== 'wander' || guard.senses.track.value > 0);
  }

  /** Surveys a little of the precinct, and more if the Guard is due soon. */
  prepare(heldUntil: number): void {
    if (this.guard) return;
    const slices = this.arrivesAt > heldUntil ? 1 : 4;
    for (let slice = 0; slice < slices; slice++) this.precinct.prepare();
  }

  /** Returns the Guard's place if it has caught the player. */
  step(isHidden: boolean): Catcher | undefined {
    const { player, layer, field } = this.play;
    if (player.clock < this.arrivesAt || !this.isNear) return undefined;
    const guard = this.summoned();
    if (!guard) return undefined;
    const { walker, progress } = player;
    const guideM = Math.min(
      distance(walker, withId(layer.guides, this.job.guide)!),
      distance(walker, progress.wakeAt),
    );
    guard.think(isHidden || guideM < field.tuning.threats.guard.sanctuaryM);
    return guard.senses.catch.isFull ? { by: 'guard', ...placeOf(guard.body) } : undefined;
  }

  alert(cause: 'marker' | 'horn', place: Position): void {
    const { player, field } = this.play;
    const guard = player.clock >= this.arrivesAt && this.isNear ? this.summoned() : undefined;
    if (guard && (cause === 'marker' || distance(guard.body, place) <= field.tuning.threats.guard.hornM))
      guard.alert(cause, place);
  }

  told(): SeenGuard | undefined {
    const { arrivesAt, before } = this;
    if (!this.isNear) return undefined;
    if (this.guard || !before?.guard) return this.guard?.told(arrivesAt);
    const mode = before.guard.lastKnown ? 'chase' : 'wander';
    const still = { heading: 0, vx: 0, vy: 0, vz: 0, visibility: 0, action: 'idle' } as const;
    return { ...before.guard, ...still, arrivedAt: arrivesAt, mode };
  }

  /** The Guard's plan, and the path that it is on. */
  debugShapes(): DebugShape[] {
    const { guard } = this;
    if (!guard) return [];
    const { path } = guard.body;
    return [
      { kind: 'lines', lines: [path], role: 'route' },
      { kind: 'points', points: [path[0]], role: 'goal' },
      { kind: 'text', at: path[0], text: `${guard.mode}: ${this.told()!.action}`, role: 'edge' },
    ];
  }

  saved(): SavedPosting {
    const guard = this.guard?.saved() ?? this.before?.guard;
    return { job: this.job.id, arrivesAt: this.arrivesAt, ...(guard && { guard }) };
  }

  private summoned(): Guard | undefined {
    if (this.guard || !this.precinct.router) return this.guard;
    this.play.touch();
    return (this.guard = new Guard(
      this.play,
      this.eyes,
      this.precinct,
      this.before?.guard ?? this.farPlace(),
    ));
  }

  private farPlace(): MapPoint {
    const { random, player } = this.play;
    const { west, south, east, north } = this.precinct.box;
    return Array.from({ length: ARRIVAL_TRIES }, () => {
      const [x, y] = this.precinct.router!.snap([random.between(west, east), random.between(south, north)])!;
      return { x, y };
    }).reduce((far, place) => (distance(place, player.walker) > distance(far, player.walker) ? place : far));
  }
}
