import { PlaybackClock, RemoteBody } from '../../../../kit/net/index.ts';
import { createBattle } from '../battle/battle.ts';
import type { Battle, BattleEvent, Controls, Machine } from '../battle/types.ts';
import { apart, minus, type Vec3 } from '../battle/vector.ts';
import type { Level } from '../levels/level.ts';
import type { Armoury } from '../parts/armoury.ts';
import { packControls } from '../run/commands.ts';
import { Fender } from './fender.ts';
import { packMotion, unpackBody, unpackEvent, unpackMotion } from './packing.ts';
import {
  MOST_LEAD,
  STEPS_A_MESSAGE,
  type News,
  type Opening,
  type Pose,
  type Row,
  type Snapshot,
} from './protocol.ts';
import { STEP_MS } from './tether.ts';

const PLAYBACK = { leastDelayMs: (STEPS_A_MESSAGE + 1) * STEP_MS, mostDelayMs: 450 };
/** An aim this near to a machine is taken to be at it. */
const AIMED_AT_M = 10;
/** Steps bunch up in frames, so they keep a time of their own until it is this far from the real one. */
const MOST_SKEW_MS = 120;
/** Shots that are older than this, as after a hidden tab, are not worth drawing. */
const STALE_TICKS = 30;

interface Hooks {
  send(pose: Pose): void;
  onNews?(news: News): void;
}

/** A player's own copy of a melee. It drives their machine, and shows the others slightly in the past. */
export class Mirror {
  readonly battle: Battle;
  own: number | undefined;
  rows: Row[] = [];
  /** The newest that has been heard of. */
  latest: Snapshot;
  private readonly seats = new Map<number, number>();
  private readonly clock = new PlaybackClock(PLAYBACK);
  private readonly bodies = new Map<number, RemoteBody>();
  private readonly unshown: Snapshot[] = [];
  private fender?: Fender;
  private tick = 0;
  private steps = 0;
  private stepMs = -Infinity;
  private wasFiring = { fire: false, firePlasma: false };

  constructor(
    armoury: Armoury,
    arena: Level,
    readonly opening: Opening,
    private readonly hooks: Hooks,
    nowMs: number,
  ) {
    this.battle = createBattle(armoury, { ...arena, seed: opening.seat, follows: true });
    this.battle.tell(opening.scrap.map((scrap) => ({ type: 'scrapDropped', scrap, from: scrap.at })));
    this.latest = opening.snapshot;
    // With no step yet, this is taken up at once.
    this.hear(opening.snapshot, nowMs);
  }

  seatOf(machine: number): number | undefined {
    return this.seats.get(machine);
  }

  hear(snapshot: Snapshot, nowMs: number): void {
    this.latest = snapshot;
    this.clock.heard(snapshot.tick * STEP_MS, nowMs);
    this.unshown.push(snapshot);
    for (const { id, motion } of snapshot.bodies.map(unpackBody)) {
      if (!this.bodies.has(id)) this.bodies.set(id, new RemoteBody());
      this.bodies.get(id)!.add(snapshot.tick * STEP_MS, motion);
    }
    // While nothing is stepped, as in the garage, the news must still come.
    if (nowMs - this.stepMs <= STALE_TICKS * STEP_MS) return;
    this.catchUp(snapshot.tick, true);
    // A step that nobody watches uses up the events, which would else all be shown at once.
    if (!this.battle.machines.has(this.own ?? -1)) this.battle.step();
  }

  step(controls: Controls, nowMs: number): BattleEvent[] {
    const { battle } = this;
    this.stepMs = Math.abs(nowMs - this.stepMs - STEP_MS) > MOST_SKEW_MS ? nowMs : this.stepMs + STEP_MS;
    if (this.tick >= this.latest.tick + MOST_LEAD) return [];
    this.tick = Math.max(this.tick + 1, this.latest.tick);
    const shownMs = this.clock.timeAt(this.stepMs)!;
    this.catchUp(shownMs / STEP_MS + 1);
    const remotes: [Machine, Vec3][] = [];
    for (const remote of battle.machines.values()) {
      const shown = remote.id === this.own ? undefined : this.bodies.get(remote.id)?.at(shownMs);
      if (!shown) continue;
      battle.move(remote.id, shown);
      remotes.push([remote, shown.velocity]);
    }
    if (this.own !== undefined) battle.control(this.own, controls);
    this.fender?.brace(remotes);
    const events = battle.step();
    this.fender?.absorb(events);
    const machine = battle.machines.get(this.own ?? -1);
    if (machine && ++this.steps % STEPS_A_MESSAGE === 0) this.hooks.send(this.poseOf(machine, controls));
    else this.wasFiring = { fire: controls.fire, firePlasma: controls.firePlasma };
    return events;
  }

  private poseOf(machine: Machine, given: Controls): Pose {
    const { aim } = given;
    const [target] = [...this.battle.machines.values()]
      .filter((other) => aim && other !== machine && apart(other.position, aim) < AIMED_AT_M)
      .sort((a, b) => apart(a.position, aim!) - apart(b.position, aim!));
    const controls = packControls({
      ...given,
      // A tap between two poses must still fire.
      fire: given.fire || this.wasFiring.fire,
      firePlasma: given.firePlasma || this.wasFiring.firePlasma,
      aim: target ? minus(aim!, target.position) : aim,
    });
    return {
      machine: machine.id,
      tick: this.tick,
      motion: packMotion(machine),
      controls,
      ...(target && { target: target.id }),
    };
  }

  /** Takes up all that happened by a tick. `isUnseen` leaves out what would only be drawn. */
  private catchUp(tick: number, isUnseen = false): void {
    const { battle, unshown } = this;
    for (; unshown.length > 0; unshown.shift()) {
      const { happened, bodies, tick: sentAt } = unshown[0];
      const due = happened.findIndex(([at]) => at > tick);
      for (const [at, what] of due < 0 ? happened : happened.slice(0, due)) {
        const event = Array.isArray(what) ? unpackEvent(battle, what) : what;
        const isPassing = event?.type === 'fired' || event?.type === 'blast' || event?.type === 'pushed';
        if (event && !(isPassing && (isUnseen || at < tick - STALE_TICKS))) this.takeUp(event);
      }
      unshown[0] = { ...unshown[0], happened: due < 0 ? [] : happened.slice(due) };
      if (sentAt > tick) break;
      for (const { id, status } of bodies.map(unpackBody)) battle.setStatus(id, status);
    }
  }

  private takeUp(what: News | BattleEvent): void {
    const { battle } = this;
    if (what.type === 'entered') {
      const { seat, machine: id, design } = what;
      const [motion, isOwn] = [unpackMotion(what.motion), seat === this.opening.seat];
      const machine = battle.add({
        id,
        design,
        team: seat,
        at: motion.position,
        heading: 0,
        isMovedOutside: !isOwn,
      });
      battle.move(id, motion);
      this.seats.set(id, seat);
      if (isOwn) [this.own, this.fender] = [id, new Fender(battle, machine)];
    } else if (what.type === 'left') battle.remove(what.machine);
    else if (what.type === 'table') this.rows = what.rows;
    else if (what.type !== 'wrecked') battle.tell([what]);
    if (what.type === 'left' || what.type === 'destroyed') {
      this.bodies.delete(what.machine);
      this.seats.delete(what.machine);
    }
    if (what.type === 'left' || what.type === 'table' || what.type === 'wrecked') this.hooks.onNews?.(what);
  }
}
