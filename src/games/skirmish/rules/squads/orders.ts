import { length } from '../../../../kit/sim/exact-math.ts';
import type { Command } from '../commands.ts';
import type { Refusal } from '../events.ts';
import type { Squad } from '../march/squad.ts';
import { MONSTERS } from '../teams.ts';
import { SIGHT_M } from '../wire/reporter.ts';
import type { Company } from './company.ts';
import type { Point } from './manoeuvres.ts';

/** A squad that follows an enemy plans afresh once they have moved this far. */
const REPLAN_M = 2.5;

export type Order = Exclude<Command, { type: 'pause' }>;

/** Carries out what a player asks of their squad. */
export class Orders {
  /** Where it has been sent, until it is there. */
  goal: Point | undefined;
  private quarry = -1;

  constructor(private readonly company: Company) {}

  obey(order: Order): Refusal | undefined {
    const { company } = this;
    const { squad, errands, manoeuvres } = company;
    if (order.type === 'edit' || order.type === 'formation') {
      if (order.type === 'edit') company.commander.formations[order.index] = order.slots;
      else company.formation = order.index;
      company.formUp();
      return undefined;
    }
    if (!squad) return 'nobody';
    if (order.type === 'revive') return company.isDowned ? errands.callForRevival() : 'no-target';
    if (company.isDowned) return 'downed';
    switch (order.type) {
      case 'move':
        if (manoeuvres.steer(squad, order.to)) return undefined;
        errands.cancel();
        this.follow(-1);
        this.walk(squad, order.to, order.facing);
        return undefined;
      case 'attack':
        if (!this.mayFollow(order.unit)) return 'no-target';
        errands.cancel();
        this.goal = undefined;
        this.follow(order.unit);
        return undefined;
      case 'manoeuvre':
        return manoeuvres.order(squad, order.category, order.to);
      case 'interact':
        return errands.interact(squad, order.unit);
      case 'ability':
        return this.use(order.ability, order.at);
    }
  }

  walk(squad: Squad, to: Point, facing?: number): void {
    this.goal = to;
    squad.mode = this.quarry >= 0 ? 'advance' : 'defend';
    squad.moveTo(to.x, to.y, facing);
  }

  /** Drops whatever it was doing. */
  stop(): void {
    const { squad, errands, manoeuvres } = this.company;
    errands.cancel();
    manoeuvres.cancel();
    this.follow(-1);
    this.goal = undefined;
    if (squad?.isMoving) squad.halt();
  }

  step(squad: Squad): void {
    const { company } = this;
    const { units } = company.battle;
    if (this.quarry >= 0 && !this.mayFollow(this.quarry)) {
      this.follow(-1);
      if (!company.manoeuvres.underway) squad.halt();
    }
    if (company.manoeuvres.underway) return;
    if (this.quarry >= 0) {
      const at = { x: units.x[this.quarry], y: units.y[this.quarry] };
      if (!this.goal || length(at.x - this.goal.x, at.y - this.goal.y) > REPLAN_M) this.walk(squad, at);
    } else if (!squad.isMoving) this.goal = undefined;
    squad.mode = this.quarry >= 0 ? 'advance' : 'defend';
  }

  /** Other players' units can be followed only while the team can see them. */
  private mayFollow(unit: number): boolean {
    const { team, leader, battle } = this.company;
    const { units, combat } = battle;
    if (!combat.isFit[unit] || !units.areFoes(leader, unit)) return false;
    if (units.team[unit] === MONSTERS) return true;
    const near = units.found.subarray(0, units.near(units.x[unit], units.y[unit], SIGHT_M));
    return near.some((other) => units.team[other] === team);
  }

  private follow(quarry: number): void {
    const { roster, guests, battle } = this.company;
    this.quarry = quarry;
    for (const unit of [...roster, ...guests]) if (unit >= 0) battle.combat.ordered[unit] = quarry;
  }

  private use(id: string, at: Point): Refusal | undefined {
    const { abilities, leader, errands, battle } = this.company;
    const { attacks, states } = battle.combat;
    const art = abilities.find((each) => each.id === id);
    if (!art || attacks.stepsUntilReady(leader, art) > 0) return 'cooldown';
    if (states.isStunned[leader] || battle.march.isThrown(leader)) return 'stunned';
    if (!attacks.order(leader, art, at.x, at.y)) return 'no-target';
    errands.cancel();
    return undefined;
  }
}
