import { length } from '../../../../kit/sim/exact-math.ts';
import type { Battle } from '../battle.ts';
import type { Figures } from '../board.ts';
import { stepsIn, type Art } from '../combat/compendium.ts';
import { FOR_GOOD } from '../combat/states.ts';
import { levelOf, type Commander } from '../commander.ts';
import type { Squad } from '../march/squad.ts';
import type { Skill } from '../tables.ts';
import { STEP_S } from '../units.ts';
import { Errands } from './errands.ts';
import { Manoeuvres } from './manoeuvres.ts';
import { Orders } from './orders.ts';

/** A squad this near to its start, or to a control point of its own, is sent fresh soldiers. */
const DEPOT_M = 14;

/** A commander and their squad, for as long as they are in a battle. It outlasts a wipe. */
export class Company {
  /** The unit in each slot, or -1. The commander is first. */
  readonly roster: number[];
  /** Those who have joined along the way. */
  readonly guests: number[] = [];
  /** There while it is on the field. */
  squad: Squad | undefined;
  /** The step at which a wiped squad comes back. */
  respawnAt = Infinity;
  resolve: number;
  formation = 0;
  readonly skills: Skill[];
  readonly abilities: Art[];
  readonly figures: Figures = { score: 0, kills: 0, losses: 0, downs: 0, captures: 0 };
  /** By slot: the bounties of each one's kills. */
  readonly bounties: number[];
  /** How long a person has been in command. */
  stepsPlayed = 0;
  readonly manoeuvres: Manoeuvres;
  readonly errands: Errands;
  readonly orders: Orders;
  private stepsAtDepot = 0;

  /** `person` is the number of whoever's it is. An AI's has none. */
  constructor(
    readonly battle: Battle,
    readonly seat: number,
    readonly team: number,
    readonly commander: Commander,
    readonly person?: number,
  ) {
    const { tables, compendium, rulebook } = battle;
    this.roster = [commander.class, ...commander.soldiers].map(() => -1);
    this.bounties = this.roster.map(() => 0);
    this.resolve = rulebook.resolve.full;
    this.skills = tables.skills.filter(({ id }) => commander.skills.includes(id));
    const learnt = this.skills.flatMap(({ order }) => order ?? []);
    this.abilities = [...compendium.breed(commander.class).row.orders, ...learnt].map((id) =>
      compendium.art(id),
    );
    this.manoeuvres = new Manoeuvres(this);
    this.errands = new Errands(this);
    this.orders = new Orders(this);
  }

  /** The commander's unit, or -1 while the squad is wiped. */
  get leader(): number {
    return this.roster[0];
  }

  get isDowned(): boolean {
    return this.leader >= 0 && this.battle.combat.isDowned[this.leader] === 1;
  }

  /** Wiped, with no return. */
  get isOut(): boolean {
    return !this.squad && this.respawnAt === Infinity;
  }

  /** All who are on their feet. */
  members(): number[] {
    const { isFit } = this.battle.combat;
    return [...this.roster, ...this.guests].filter((unit) => unit >= 0 && isFit[unit]);
  }

  classAt(slot: number): string {
    return slot === 0 ? this.commander.class : this.commander.soldiers[slot - 1];
  }

  levelAt(slot: number): number {
    const { experience, soldierExperience } = this.commander;
    return levelOf(this.battle.tables, slot === 0 ? experience : soldierExperience[slot - 1]);
  }

  /** Brings the whole squad on at its team's start, unless the field is full. */
  deploy(): void {
    const { battle } = this;
    const { x, y, heading } = battle.seats.startOf(this.seat);
    this.squad = battle.march.addSquad(x, y, heading);
    this.respawnAt = Infinity;
    this.reinforce();
    if (this.leader < 0) this.wipe();
  }

  /** Brings back at most so many of the fallen, each in their slot. */
  reinforce(most = Infinity): void {
    const { squad, roster, battle } = this;
    if (!squad) return;
    const empty = [...roster.keys()].filter((slot) => roster[slot] < 0).slice(0, most);
    for (const slot of empty) {
      const { x, y } = battle.seats.placeIn(squad, this.commander.formations[this.formation][slot]);
      const breed = battle.compendium.breed(this.classAt(slot));
      const rank = 1 + battle.tables.levels[this.levelAt(slot) - 1].bonus;
      const { heading } = squad;
      roster[slot] = battle.combat.add({ breed, team: this.team, x, y, heading, seat: this.seat, rank });
      if (roster[slot] >= 0) this.enrol(roster[slot]);
    }
    this.formUp();
  }

  takeIn(unit: number): void {
    this.guests.push(unit);
    this.battle.march.release(unit);
    this.enrol(unit);
  }

  /** Tells the squad its slots. Those who are left of a class take its first ones, which closes the ranks. */
  formUp(): void {
    const { roster, battle } = this;
    const kinds = roster.map((_, slot) => battle.compendium.breed(this.classAt(slot)).index);
    const left = kinds.filter((_, slot) => roster[slot] >= 0);
    const slots = kinds.flatMap((kind, slot) => {
      if (!left.includes(kind)) return [];
      left.splice(left.indexOf(kind), 1);
      const { right, forward } = this.commander.formations[this.formation][slot];
      return { right, ahead: forward, kind };
    });
    this.squad?.setFormation(slots);
  }

  gainResolve(amount: number): void {
    this.resolve = Math.min(this.battle.rulebook.resolve.full, this.resolve + amount);
  }

  /** One of its own has run out of health. True if that is the commander, who is only downed. */
  lose(unit: number): boolean {
    if (unit === this.leader) {
      this.figures.downs++;
      this.manoeuvres.breakOff();
      this.orders.stop();
      this.battle.tell({ kind: 'downed', seat: this.seat });
      return true;
    }
    this.figures.losses++;
    this.strikeOff(unit);
    return false;
  }

  strikeOff(unit: number): void {
    const { roster, guests } = this;
    if (roster.includes(unit)) roster[roster.indexOf(unit)] = -1;
    if (guests.includes(unit)) guests.splice(guests.indexOf(unit), 1);
  }

  step(): void {
    const { battle, squad } = this;
    if (!squad) {
      if (battle.combat.now < this.respawnAt) return;
      this.deploy();
      if (this.squad) battle.tell({ kind: 'respawned', seat: this.seat });
    } else if (this.isDowned && this.members().length === 0) {
      battle.score.wiped(this, battle.combat.attackerSeat[this.leader]);
      this.wipe();
      battle.tell({ kind: 'wiped', seat: this.seat });
    } else {
      this.gainResolve(battle.rulebook.resolve.perSecond * STEP_S);
      this.manoeuvres.step(squad);
      this.errands.step();
      this.orders.step(squad);
      this.drawSoldiers(squad);
    }
  }

  /** Takes it off the field. */
  disband(): void {
    const { battle, squad, roster, guests } = this;
    if (!squad) return;
    this.orders.stop();
    for (const unit of guests) battle.forces.forget(unit);
    for (const unit of [...roster, ...guests]) if (unit >= 0) battle.combat.remove(unit);
    battle.march.removeSquad(squad);
    roster.fill(-1);
    guests.length = 0;
    this.squad = undefined;
  }

  private wipe(): void {
    const { plan, combat } = this.battle;
    this.disband();
    this.respawnAt = combat.now + stepsIn(plan.respawnSeconds ?? Infinity);
  }

  private enrol(unit: number): void {
    const { combat, compendium } = this.battle;
    for (const { states, squadStates } of this.skills)
      for (const id of unit === this.leader ? [...states, ...squadStates] : squadStates)
        combat.states.hold(unit, compendium.state(id), FOR_GOOD);
    this.squad!.join(unit);
  }

  private drawSoldiers(squad: Squad): void {
    const { plan, seats, forces } = this.battle;
    if (!plan.soldierSeconds || this.isDowned || !this.roster.includes(-1)) return;
    const depots = [seats.startOf(this.seat), ...forces.controlPointsOf(this.team)];
    if (!depots.some(({ x, y }) => length(x - squad.x, y - squad.y) <= DEPOT_M)) return;
    if (++this.stepsAtDepot < stepsIn(plan.soldierSeconds)) return;
    this.stepsAtDepot = 0;
    this.reinforce(1);
  }
}
