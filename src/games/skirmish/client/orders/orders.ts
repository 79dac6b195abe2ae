import { signal } from '@preact/signals';
import { clamp, distance } from '../../../../kit/sim/exact-math.ts';
import type { Shell } from '../../../../stage/shell/shell.ts';
import type { Thing } from '../../rules/board.ts';
import { FORMATIONS } from '../../rules/formations.ts';
import { CATEGORIES, type Category } from '../../rules/tables.ts';
import { areEnemies } from '../../rules/teams.ts';
import type { Actor } from '../scene/actor.ts';
import type { Session } from '../session/session.ts';
import { ABILITY_ACTIONS, FORMATION_ACTIONS, type Action } from './bindings.ts';
import type { Camera } from './camera.ts';

export interface Spot {
  x: number;
  y: number;
}

/** While the player steers, the order is renewed this often, for a point this far ahead. */
const STEER = { everyS: 0.15, aheadM: 7, stopM: 1.2 };
/** With no pointer, an order goes this far, and at an enemy who is within `arc` of where the squad is going. */
const BLIND = { aheadM: 18, seeksM: 24, arc: 0.9 };
const FOLLOW_THROUGH_M = 4;
const USE_WITHIN_M = 16;

/** Turns what the player does into commands. It knows nothing of the device. */
export class Orders {
  /** An order from the bar that waits for a click on the ground. */
  readonly armed = signal<Action | undefined>(undefined);
  /** Where the mouse points, if it is what the player aims with. */
  pointed: Spot | undefined;
  /** Where the squad was last sent by a click, and how it is to face there. */
  placed: (Spot & { facing: number; ageS: number }) | undefined;
  quarry: Actor | undefined;
  /** Told of each order, by the name of the lesson that teaches it. */
  onOrder?: (what: string) => void;
  private steered: Spot | undefined;
  private sinceSteerS = 0;

  constructor(
    private readonly session: Session,
    private readonly shell: Shell<Action>,
    private readonly camera: Camera,
  ) {}

  /** What `use` would use. */
  get usable(): Thing | undefined {
    const { board, squad } = this.session;
    return board
      .peek()
      ?.things.filter((thing) => thing.interaction && distance(thing, squad) < USE_WITHIN_M)
      .toSorted((a, b) => distance(a, squad) - distance(b, squad))[0];
  }

  /** Returns whether it was an order. */
  press(action: Action, at?: Spot): boolean {
    const { session } = this;
    const own = session.board.peek()?.own;
    const category = CATEGORIES.find((it) => it === action);
    const ability = own?.abilities[ABILITY_ACTIONS.indexOf(action)];
    if (!own) return false;
    if (own.isDowned && (category || ability || action === 'use')) this.give('revive', { type: 'revive' });
    else if (category)
      this.give(category, {
        type: 'manoeuvre',
        category,
        to: flat(this.through(category, at ?? this.aim(category))),
      });
    else if (ability)
      this.give('ability', { type: 'ability', ability: ability.id, at: flat(at ?? this.aim()) });
    else if (action === 'use' && this.usable)
      this.give('interact', { type: 'interact', unit: this.usable.unit });
    else if (action === 'nextFormation')
      this.give('formation', { type: 'formation', index: (own.formation + 1) % FORMATIONS });
    else if (FORMATION_ACTIONS.includes(action))
      this.give('formation', { type: 'formation', index: FORMATION_ACTIONS.indexOf(action) });
    else return false;
    this.armed.value = this.placed = undefined;
    return true;
  }

  /** A click on a button of the bar. An order that needs a direction waits for one. */
  choose(action: Action): void {
    const ability = this.session.board.peek()?.own?.abilities[ABILITY_ACTIONS.indexOf(action)];
    const row = this.session.tables.abilities.find(({ id }) => id === ability?.id);
    const isAimed = row ? row.aim === 'enemy' : ['charge', 'advance', 'retreat'].includes(action);
    if (isAimed) this.armed.value = this.armed.peek() === action ? undefined : action;
    else this.press(action, this.ahead());
  }

  /** A click on the field. Returns whether it sent the squad there, so that holding on can steer it. */
  click(at: Spot, on: Actor | undefined): boolean {
    const armed = this.armed.peek();
    const thing = on && this.thingOf(on);
    if (armed) this.press(armed, at);
    else if (thing) this.give('interact', { type: 'interact', unit: thing.unit });
    else if (on) this.give('attack', { type: 'attack', unit: on.id });
    else this.move(at);
    if (!armed && on && !thing) this.quarry = on;
    return !armed && !on;
  }

  move(to: Spot, facing?: number): void {
    const { squad } = this.session;
    this.give(facing === undefined ? 'move' : 'face', { type: 'move', to: flat(to), facing });
    this.placed = { ...flat(to), facing: facing ?? Math.atan2(to.x - squad.x, to.y - squad.y), ageS: 0 };
  }

  /** Whether a click on a unit does anything. */
  isClickable(actor: Actor): boolean {
    return (
      (areEnemies(actor.team, this.session.team) && actor.type.health > 0) ||
      (actor.seat < 0 && this.thingOf(actor) !== undefined)
    );
  }

  thingOf(actor: Actor): Thing | undefined {
    return this.session.board
      .peek()
      ?.things.find(({ unit, interaction }) => unit === actor.id && interaction);
  }

  /** `held` is where a held button points. */
  advance(seconds: number, held: Spot | undefined): void {
    const { session, camera } = this;
    const { controls, pad } = this.shell;
    const { squad } = session;
    const own = session.board.peek()?.own;
    const push = camera.onGround(
      pad.left.right + controls.axis('left', 'right'),
      pad.left.up + controls.axis('down', 'up'),
    );
    const strength = Math.hypot(push.x, push.y);
    controls.endStep();
    if (this.placed) this.placed.ageS += seconds;
    if (this.quarry && this.quarry.deadS >= 0) this.quarry = undefined;
    if (!own || own.isDowned || (this.sinceSteerS += seconds) < STEER.everyS) return;
    const send = (to: Spot) => {
      session.send({ type: 'move', to: flat(to) });
      this.sinceSteerS = 0;
      this.placed = this.quarry = undefined;
    };
    const along = ({ x, y }: Spot, metres: number) => ({ x: squad.x + metres * x, y: squad.y + metres * y });
    if (strength > 0) {
      if (!this.steered) this.onOrder?.('steer');
      this.steered = { x: push.x / strength, y: push.y / strength };
      send(along(this.steered, own.manoeuvre ? BLIND.aheadM : STEER.aheadM));
    } else if (this.steered) {
      // Letting go must not cut a manoeuvre short.
      if (!own.manoeuvre) send(along(this.steered, STEER.stopM + 0.3 * Math.hypot(squad.vx, squad.vy)));
      this.steered = undefined;
    } else if (held) send(held);
  }

  /** Where an order would go: to the pointer, or else to the enemy who is most in the way. */
  aim(category?: Category): Spot {
    const { squad, actors, team } = this.session;
    const { right } = this.shell.pad;
    if (this.pointed && this.shell.controls.device.peek() === 'keys') return this.pointed;
    const pushed = right.right || right.up ? this.camera.onGround(right.right, right.up) : this.steered;
    const heading = pushed ? Math.atan2(pushed.x, pushed.y) : squad.heading;
    if (category === 'retreat') return this.ahead(pushed ? heading : heading + Math.PI);
    let best: Spot = this.ahead(heading);
    let leastM = BLIND.seeksM;
    for (const actor of actors.values()) {
      const awayM = distance(actor, squad);
      const isInArc =
        Math.cos(Math.atan2(actor.x - squad.x, actor.y - squad.y) - heading) >
        (pushed ? Math.cos(BLIND.arc) : -1);
      if (awayM >= leastM || !isInArc || !areEnemies(actor.team, team) || !actor.type.health) continue;
      best = actor;
      leastM = awayM;
    }
    return best;
  }

  /** A charge goes through what it is aimed at, and does not pull up before it. */
  through(category: Category, at: Spot): Spot {
    const { squad } = this.session;
    const share = category === 'charge' ? FOLLOW_THROUGH_M / Math.max(1, distance(at, squad)) : 0;
    return { x: at.x + share * (at.x - squad.x), y: at.y + share * (at.y - squad.y) };
  }

  private ahead(heading = this.session.squad.heading): Spot {
    const { x, y } = this.session.squad;
    return { x: x + BLIND.aheadM * Math.sin(heading), y: y + BLIND.aheadM * Math.cos(heading) };
  }

  private give(what: string, command: Parameters<Session['send']>[0]): void {
    this.session.send(command);
    this.sinceSteerS = 0;
    if (what !== 'formation' && what !== 'ability') this.quarry = undefined;
    this.onOrder?.(what);
  }
}

const metres = (value: number) => clamp(Math.round(100 * value) / 100, -1e4, 1e4);
const flat = ({ x, y }: Spot): Spot => ({ x: metres(x), y: metres(y) });
