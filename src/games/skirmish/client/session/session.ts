import { signal } from '@preact/signals';
import { clamp } from '../../../../kit/sim/exact-math.ts';
import type { Link } from '../../../../stage/net/link.ts';
import type { Board } from '../../rules/board.ts';
import type { Command } from '../../rules/commands.ts';
import { BLOW, type News } from '../../rules/events.ts';
import { STEPS_A_FRAME, type Plan, type Skirmish } from '../../rules/protocol.ts';
import type { Ability, Tables } from '../../rules/tables.ts';
import { STEPS_PER_SECOND } from '../../rules/units.ts';
import { patched } from '../../rules/wire/patch.ts';
import { Sight } from '../../rules/wire/sight.ts';
import { Actor, type Drill } from '../scene/actor.ts';
import { lookOf, type SkirmishContent } from './content.ts';

const FRAME_S = STEPS_A_FRAME / STEPS_PER_SECOND;
/** Playback quickens or slows by this share for each frame that it is behind or ahead. */
const CATCH_UP = 0.25;
/** A hidden tab does not play frames, so any beyond this many are taken in unseen. */
const MOST_WAITING = 20;
/** Nobody goes this far in one frame but by being put there. */
const JUMP_M = 5;

/** One of the rules' `Blows`. It is good only during the call that it is given to. */
export interface Blow {
  kind: number;
  unit: Actor | undefined;
  target: Actor | undefined;
  ability: Ability | undefined;
  amount: number;
  x: number;
  y: number;
}

export interface Audience {
  see(blow: Blow): void;
  hear(news: News): void;
}

/** The battle as the server tells it, played back a frame or so late and smoothly. */
export class Session {
  readonly board = signal<Board | undefined>(undefined);
  readonly tables: Tables;
  readonly actors = new Map<number, Actor>();
  readonly fallen = new Set<Actor>();
  readonly drills = new Map<number, Drill>();
  /** The middle of the player's squad, or where it last was. */
  readonly squad = { x: 0, y: 0, z: 0, vx: 0, vy: 0, heading: 0, count: 0 };
  plan: Plan | undefined;
  seat = -1;
  team = 0;
  share = 0;
  audience: Audience | undefined;
  private sight = new Sight(0);
  private serials = new Uint32Array();
  private waiting: Skirmish['events']['frame'][] = [];
  /** What was told while there was nobody to hear it. */
  private unheard: News[] = [];

  constructor(
    readonly link: Pick<Link<Skirmish>, 'on' | 'send' | 'status' | 'traffic'>,
    readonly content: SkirmishContent,
  ) {
    this.tables = content.tables;
    link.on('opening', ({ seat, team, capacity, frame, board }) => {
      Object.assign(this, { seat, team, waiting: [], unheard: [], plan: undefined });
      for (const kept of [this.actors, this.fallen, this.drills]) kept.clear();
      this.sight = new Sight(capacity);
      this.serials = new Uint32Array(capacity);
      this.play({ bytes: frame }, undefined);
      this.board.value = board;
    });
    link.on('frame', (frame) => {
      if (this.waiting.push(frame) > MOST_WAITING) this.play(this.waiting.shift()!, undefined);
    });
  }

  send(command: Command): void {
    this.link.send('play', command);
  }

  advance(seconds: number): void {
    const { waiting, audience } = this;
    const behind = waiting.length - this.share - seconds / FRAME_S;
    this.share += (seconds / FRAME_S) * clamp(1 + CATCH_UP * behind, 0.8, 3);
    for (; this.share >= 1 && waiting.length > 0; this.share--) this.play(waiting.shift()!, audience);
    this.share = Math.min(this.share, 1);
    for (const news of this.unheard.splice(0)) audience?.hear(news);
  }

  /** Call it once the actors have moved. */
  findSquad(): void {
    const { squad } = this;
    const members = (this.board.peek()?.own?.members ?? []).flatMap(
      ({ unit }) => this.actors.get(unit) ?? [],
    );
    const own = members.filter(({ seat }) => seat === this.seat);
    squad.count = own.length;
    squad.heading = this.plan?.heading ?? squad.heading;
    if (own.length === 0) squad.vx = squad.vy = 0;
    else
      for (const key of ['x', 'y', 'z', 'vx', 'vy'] as const)
        squad[key] = own.reduce((sum, it) => sum + (it[key] || 0), 0) / own.length;
  }

  private play(
    { bytes, news = [], plan, board }: Skirmish['events']['frame'],
    audience: Audience | undefined,
  ): void {
    const { sight, actors, serials, tables } = this;
    sight.apply(bytes);
    if (board) this.board.value = patched(this.board.peek(), board);
    if (plan !== undefined) this.plan = plan ?? undefined;
    for (const item of news) {
      if (item.kind !== 'manoeuvre') continue;
      if (item.phase === 'finish' || item.phase === 'broken') this.drills.delete(item.seat);
      else this.drills.set(item.seat, { category: item.category, phase: item.phase });
    }
    this.unheard = [...this.unheard.slice(-MOST_WAITING), ...news];
    // Blows come first, since the index of one who dies may already be another's.
    if (audience) this.showBlows(audience);
    for (let unit = 0; unit < sight.end; unit++) {
      const isNew = sight.serial[unit] !== serials[unit];
      if (isNew) {
        const type = tables.classes[sight.kind[unit]];
        if ((serials[unit] = sight.serial[unit]))
          actors.set(unit, new Actor(unit, type, lookOf(this.content, type.id)));
        else actors.delete(unit);
      }
      const actor = serials[unit] > 0 ? actors.get(unit) : undefined;
      if (!actor) continue;
      const isJump =
        isNew || Math.abs(sight.x[unit] - actor.to.x) + Math.abs(sight.y[unit] - actor.to.y) > JUMP_M;
      actor.headFor(sight.x[unit], sight.y[unit], sight.heading[unit], FRAME_S, isJump);
      actor.team = sight.team[unit];
      actor.seat = sight.seat[unit];
      actor.health = sight.health[unit];
      actor.activity = sight.activity[unit];
      actor.states = sight.states[unit];
    }
  }

  private showBlows(audience: Audience): void {
    const { actors, sight } = this;
    const { blows } = sight;
    for (let i = 0; i < blows.count; i++) {
      const kind = blows.kind[i];
      const target = actors.get(blows.target[i]);
      if (kind === BLOW.death && target && sight.serial[target.id] !== this.serials[target.id]) {
        target.die();
        actors.delete(target.id);
        this.fallen.add(target);
      }
      const ability = this.tables.abilities[blows.ability[i]];
      audience.see({
        kind,
        unit: actors.get(blows.unit[i]),
        target,
        ability,
        amount: blows.amount[i],
        x: blows.x[i],
        y: blows.y[i],
      });
    }
  }
}
