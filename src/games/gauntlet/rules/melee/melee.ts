import type { MatchResult, MatchRules, MatchSetup, Person } from '../../../../kit/net/match-run.ts';
import { atan2, distance } from '../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../kit/sim/random.ts';
import { stateHash } from '../../../../kit/sim/state-hash.ts';
import { createBattle } from '../battle/battle.ts';
import { STEP_SECONDS, type Battle, type BattleEvent, type Machine, type Motion } from '../battle/types.ts';
import type { Design } from '../design/design.ts';
import { padAt, type Level, type Pose as Place } from '../levels/level.ts';
import type { Rulebook } from '../rulebook.ts';
import { allowed, newFighter, resultOf, type Fighter } from './fighter.ts';
import { packMotion } from './packing.ts';
import { SEATS, type MeleeCommand, type News, type Pose, type Row } from './protocol.ts';
import { Rival, rivalDesign } from './rival.ts';
import { Tether } from './tether.ts';

const CLEAR_M = 10;
export const ticksOf = (seconds: number): number => Math.round(seconds / STEP_SECONDS);

/** Eight in an arena. People's machines move as their pages say, and all else is decided here. */
export class Melee implements MatchRules<MeleeCommand> {
  readonly battle: Battle;
  readonly endsAt: number;
  readonly fighters: Fighter[];
  /** What has happened since the last step ended. The next step empties it. */
  happened: (News | BattleEvent)[] = [];
  private readonly pending: News[] = [];
  private readonly random: Random;
  private isTableStale = false;

  constructor(
    readonly rulebook: Rulebook,
    readonly arena: Level,
    seed: number,
    readonly setup: MatchSetup,
  ) {
    this.battle = createBattle(rulebook.armoury, {
      ...arena,
      seed,
      scrapSeconds: rulebook.melee.scrapSeconds,
    });
    this.random = new Random(seed, 'melee');
    this.endsAt = ticksOf(60 * Number(setup.options.minutes));
    this.fighters = setup.places.slice(0, SEATS).map(({ person }, seat) => this.newcomer(seat, person));
  }

  seat(seat: number, person: Person | undefined): void {
    const fighter = this.fighters[seat];
    this.isTableStale = true;
    if (person && person.number !== fighter.owner) {
      this.takeOff(fighter, false);
      this.fighters[seat] = this.newcomer(seat, person);
      return;
    }
    fighter.person = person;
    if (fighter.machine) this.handOver(seat, fighter.machine);
    else if (!person) fighter.state = 'waiting';
  }

  judge(seat: number, pose: Pose): 'stale' | 'foul' | 'fair' {
    return this.fighters[seat].tether?.judge(pose) ?? 'stale';
  }

  command(seat: number, command: MeleeCommand): void {
    const fighter = this.fighters[seat];
    if (!fighter?.person) return;
    if (command[0] === 'pose') fighter.tether?.take(command[1]);
    else if (command[0] === 'launch') this.launch(fighter, command[1], command[2]);
    else if (fighter.tether) this.handOver(seat, fighter.tether.footing);
  }

  step(): void {
    const { battle, fighters } = this;
    for (const [seat, fighter] of fighters.entries()) {
      if (fighter.state === 'waiting' && battle.ticks >= fighter.dueAt) this.spawn(seat);
      fighter.tether?.pull();
      if (fighter.rival) battle.control(fighter.machine!.id, fighter.rival.think());
    }
    const remotes = fighters.flatMap(({ tether, machine }): [Machine, Motion['velocity']][] =>
      tether ? [[machine!, tether.velocity]] : [],
    );
    for (const { rival } of fighters) rival?.fender.brace(remotes);
    const events = battle.step();
    for (const { rival } of fighters) rival?.fender.absorb(events);
    const before = this.pending.splice(0);
    for (const event of events) this.notice(event);
    for (const fighter of fighters) if (fighter.machine) this.workPad(fighter, fighter.machine);
    if (this.isTableStale) this.pending.push({ type: 'table', rows: this.rows() });
    this.isTableStale = false;
    this.happened = [...before, ...events, ...this.pending.splice(0)];
  }

  rows(): Row[] {
    return this.fighters.map((fighter) => {
      const { person, paint, kills, deaths, banked, state, dueAt } = fighter;
      const who = person && { name: person.name, number: person.number };
      return { person: who, paint, kills, deaths, banked, state, dueAt, budget: this.budgetOf(fighter) };
    });
  }

  /** News of a machine as it is now. */
  entryOf(machine: Machine): News {
    const design = this.battle.designOf(machine);
    return { type: 'entered', seat: machine.team, machine: machine.id, design, motion: packMotion(machine) };
  }

  isOver(): boolean {
    return this.battle.ticks >= this.endsAt;
  }

  result(): MatchResult {
    return resultOf(this.rows());
  }

  hash(): string {
    return stateHash([this.battle.state(), this.rows(), this.random.state]);
  }

  dispose(): void {
    this.battle.free();
  }

  private budgetOf({ banked }: Pick<Row, 'banked'>): number {
    return Math.min(this.rulebook.melee.mostBudget, Number(this.setup.options.budget) + banked);
  }

  private newcomer(seat: number, person: Person | undefined): Fighter {
    return newFighter(this.rulebook, seat, person, this.budgetOf({ banked: 0 }), this.random);
  }

  private launch(fighter: Fighter, given: Design | null, paint: string): void {
    if (fighter.state !== 'building') return;
    const design = (given && allowed(this.rulebook, given, this.budgetOf(fighter))) ?? fighter.design;
    Object.assign(fighter, { design, paint, state: 'waiting' });
    this.isTableStale = true;
  }

  /** Where it was lifted from if that is clear, and else as far from the others as can be. */
  private spawn(seat: number): void {
    const fighter = this.fighters[seat];
    const others = [...this.battle.machines.values()];
    const room = (place: Place) => Math.min(1e3, ...others.map(({ position }) => distance(position, place)));
    const [roomiest] = this.random.shuffled(this.arena.spawns).sort((a, b) => room(b) - room(a));
    const place = fighter.returnsTo && room(fighter.returnsTo) > CLEAR_M ? fighter.returnsTo : roomiest;
    // An AI rebuilds where a person can: on a pad.
    if (!fighter.person && fighter.returnsTo)
      fighter.design = rivalDesign(this.rulebook.armoury, this.budgetOf(fighter), this.random);
    Object.assign(fighter, { state: 'fighting', isFresh: true, returnsTo: undefined, hurt: undefined });
    this.isTableStale = true;
    this.enter(seat, fighter.design, place);
  }

  private enter(seat: number, design: Design, place: Place, motion?: Motion): Machine {
    const { battle } = this;
    const fighter = this.fighters[seat];
    const isMovedOutside = fighter.person !== undefined;
    const machine = battle.add({ design, team: seat, at: place, heading: place.heading, isMovedOutside });
    if (motion) battle.move(machine.id, motion);
    fighter.machine = machine;
    if (isMovedOutside) fighter.tether = new Tether(battle, machine);
    else fighter.rival = new Rival(this.rulebook, this.arena, battle, machine, this.random.below(0x7fffffff));
    this.pending.push(this.entryOf(machine));
    return machine;
  }

  /** The same machine under a new id, so that poses of the old one that are still on their way mean nothing. */
  private handOver(seat: number, motion: Motion): void {
    const { battle } = this;
    const fighter = this.fighters[seat];
    const [design, status] = [battle.designOf(fighter.machine!), battle.statusOf(fighter.machine!.id)];
    this.takeOff(fighter, false);
    battle.setStatus(this.enter(seat, design, { ...motion.position, heading: 0 }, motion).id, status);
  }

  private takeOff(fighter: Fighter, isLifted: boolean): void {
    const { machine } = fighter;
    if (machine && !machine.isGone) {
      this.battle.remove(machine.id);
      this.pending.push({ type: 'left', machine: machine.id, isLifted });
    }
    Object.assign(fighter, { machine: undefined, tether: undefined, rival: undefined, padTicks: 0 });
  }

  private seatOf(id: number): number {
    return this.fighters.findIndex(({ machine }) => machine?.id === id);
  }

  private notice(event: BattleEvent): void {
    if (event.type !== 'damaged' && event.type !== 'destroyed') return;
    const { ticks } = this.battle;
    const { creditSeconds, respawnSeconds } = this.rulebook.melee;
    const [seat, attacker] = [this.seatOf(event.machine), this.seatOf(event.by)];
    const fighter = this.fighters[seat];
    if (event.type === 'damaged') {
      if (attacker >= 0 && attacker !== seat) fighter.hurt = { by: attacker, at: ticks };
      return;
    }
    const by = fighter.hurt && ticks - fighter.hurt.at <= ticksOf(creditSeconds) ? fighter.hurt.by : -1;
    if (by >= 0) this.fighters[by].kills++;
    this.takeOff(fighter, false);
    Object.assign(fighter, {
      state: 'waiting',
      dueAt: ticks + ticksOf(respawnSeconds),
      deaths: fighter.deaths + 1,
    });
    this.pending.push({ type: 'wrecked', seat, by });
    this.isTableStale = true;
  }

  private workPad(fighter: Fighter, machine: Machine): void {
    const { evacSeconds, refitSeconds } = this.rulebook.melee;
    const pad = padAt(this.arena, machine.position);
    fighter.isFresh &&= pad !== undefined;
    fighter.padTicks = pad && !fighter.isFresh ? fighter.padTicks + 1 : 0;
    if (!pad || fighter.padTicks < ticksOf(evacSeconds)) return;
    fighter.banked += this.battle.bank(machine.id).scrap;
    this.takeOff(fighter, true);
    fighter.returnsTo = { ...pad, heading: atan2(-pad.x, -pad.y) };
    fighter.state = fighter.person ? 'building' : 'waiting';
    fighter.dueAt = this.battle.ticks + ticksOf(refitSeconds);
    this.isTableStale = true;
  }
}
