import { atan2, clamp, length } from '../../../../kit/sim/exact-math.ts';
import { stepsIn } from '../combat/compendium.ts';
import type { Refusal } from '../events.ts';
import type { Squad } from '../march/squad.ts';
import { CATEGORIES, type Category, type Manoeuvre, type Phase } from '../tables.ts';
import type { Company } from './company.ts';

export interface Point {
  x: number;
  y: number;
}

/** A charge or a retreat goes at least this far, however near the player points. */
const LEAST_DASH_M = 9;
/** A squad is given this long to get under way, and keys that are still held down do not end a hold. */
const GRACE_STEPS = 20;

interface Underway {
  row: Manoeuvre;
  phase: 'wind-up' | 'movement';
  since: number;
  until: number;
  from: Point;
  to: Point;
}

const goesSomewhere = ({ category }: Manoeuvre) => category !== 'hold' && category !== 'reform';

/** One squad's manoeuvres: what they cost, their four phases, and what its classes hook onto them. */
export class Manoeuvres {
  /** For each category, the one that a skill has taught, or else the first in the table. */
  readonly known: Manoeuvre[];
  underway: Underway | undefined;
  private readonly readyAt = new Map<Category, number>();

  constructor(private readonly company: Company) {
    const { manoeuvres } = company.battle.tables;
    const isTaught = ({ id }: Manoeuvre) => company.skills.some(({ manoeuvre }) => manoeuvre === id);
    this.known = CATEGORIES.flatMap((category) => {
      const rows = manoeuvres.filter((row) => row.category === category);
      return rows.findLast(isTaught) ?? rows[0] ?? [];
    });
  }

  stepsUntilReady(category: Category): number {
    return Math.max(0, (this.readyAt.get(category) ?? 0) - this.company.battle.combat.now);
  }

  order(squad: Squad, category: Category, to: Point): Refusal | undefined {
    const { company } = this;
    const { now, states } = company.battle.combat;
    const row = this.known.find((each) => each.category === category);
    if (!row || this.stepsUntilReady(category) > 0) return 'cooldown';
    if (company.resolve < row.cost) return 'resolve';
    if (states.isStunned[company.leader]) return 'stunned';
    company.orders.stop();
    company.resolve -= row.cost;
    this.readyAt.set(category, now + stepsIn(row.cooldownS));
    const from = { x: squad.x, y: squad.y };
    this.underway = { row, phase: 'wind-up', since: now, until: now + stepsIn(row.windUpS), from, to };
    // An attack turns first. A retreat moves first.
    if (category !== 'retreat') squad.reform(headingTo(squad, to));
    this.enter('wind-up', row.windUpStates);
    return undefined;
  }

  /** A plain move during a manoeuvre steers it. False if it has ended the manoeuvre, or there was none. */
  steer(squad: Squad, to: Point): boolean {
    const { underway } = this;
    if (!underway) return false;
    const isMoving = underway.phase === 'movement';
    if (goesSomewhere(underway.row)) {
      if (!isMoving) return true;
      underway.to = to;
      squad.moveTo(to.x, to.y);
    } else if (isMoving && this.company.battle.combat.now > underway.since + GRACE_STEPS) {
      this.finish(squad, underway);
      return false;
    }
    return true;
  }

  step(squad: Squad): void {
    const { underway, company } = this;
    if (!underway) return;
    const { now, shakenAt } = company.battle.combat;
    if (underway.phase === 'wind-up') {
      if (shakenAt[company.leader] > underway.since) this.breakOff();
      else if (now >= underway.until) this.start(squad, underway);
      return;
    }
    this.runHooks('movement');
    const { row, from, since, until } = underway;
    const hasStopped = !squad.isMoving && now > since + GRACE_STEPS;
    const isThere =
      goesSomewhere(row) && (hasStopped || length(squad.x - from.x, squad.y - from.y) > row.rangeM);
    if (isThere || now >= until) this.finish(squad, underway);
  }

  /** Ends it with no finish. Part of the cost of a broken wind-up comes back. */
  cancel(): void {
    const { underway, company } = this;
    if (!underway) return;
    const { row, phase } = underway;
    if (phase === 'wind-up') {
      company.gainResolve(row.cost * company.battle.rulebook.resolve.refund);
      this.readyAt.delete(row.category);
    }
    this.leave(underway);
  }

  /** As `cancel`, when it is the enemy's doing. */
  breakOff(): void {
    if (this.underway) this.announce('broken');
    this.cancel();
  }

  private start(squad: Squad, underway: Underway): void {
    const { row, to } = underway;
    const { combat } = this.company.battle;
    this.takeStates(row.windUpStates);
    underway.phase = 'movement';
    underway.since = combat.now;
    underway.until = combat.now + stepsIn(row.seconds);
    this.enter('start', row.states);
    this.announce('movement');
    if (row.category === 'reform') {
      this.company.formUp();
      squad.reform(headingTo(squad, to));
    } else squad.mode = row.category;
    if (row.category === 'retreat') for (const unit of this.company.members()) combat.holdsFire[unit] = 1;
    if (!goesSomewhere(row)) return;
    const askedM = length(to.x - squad.x, to.y - squad.y) || 1;
    const share = clamp(askedM, row.category === 'advance' ? 0 : LEAST_DASH_M, row.rangeM) / askedM;
    underway.to = { x: squad.x + (to.x - squad.x) * share, y: squad.y + (to.y - squad.y) * share };
    squad.moveTo(underway.to.x, underway.to.y);
  }

  private finish(squad: Squad, underway: Underway): void {
    const { combat, compendium } = this.company.battle;
    this.announce('finish');
    this.runHooks('finish');
    this.leave(underway);
    for (const unit of this.company.members())
      for (const id of underway.row.finishStates) combat.states.give(unit, compendium.state(id), unit);
    if (squad.isMoving) squad.halt();
  }

  private enter(phase: Phase, states: string[]): void {
    const { combat, compendium } = this.company.battle;
    const until = this.underway!.until + 1;
    for (const unit of this.company.members())
      for (const id of states) combat.states.hold(unit, compendium.state(id), until);
    this.announce(phase);
    this.runHooks(phase);
  }

  private leave({ row }: Underway): void {
    const { squad, battle, roster, guests } = this.company;
    this.takeStates([...row.windUpStates, ...row.states]);
    for (const unit of [...roster, ...guests]) if (unit >= 0) battle.combat.holdsFire[unit] = 0;
    squad!.mode = 'defend';
    this.underway = undefined;
  }

  private takeStates(ids: string[]): void {
    const { combat, compendium } = this.company.battle;
    for (const unit of this.company.members())
      for (const id of ids) combat.states.take(unit, compendium.state(id));
  }

  private runHooks(phase: Phase): void {
    const { combat, compendium, march } = this.company.battle;
    for (const unit of this.company.members()) {
      if (combat.states.isStunned[unit] || march.isThrown(unit)) continue;
      for (const art of compendium.hooksOf(combat.breedOf(unit), this.underway!.row.category, phase))
        if (phase !== 'movement' || combat.attacks.stepsUntilReady(unit, art) === 0)
          combat.attacks.hook(unit, art);
    }
  }

  private announce(phase: Phase | 'broken'): void {
    const { id, category } = this.underway!.row;
    this.company.battle.tell({ kind: 'manoeuvre', seat: this.company.seat, id, category, phase });
  }
}

const headingTo = (squad: Squad, { x, y }: Point): number =>
  length(x - squad.x, y - squad.y) < 1 ? squad.heading : atan2(x - squad.x, y - squad.y);
