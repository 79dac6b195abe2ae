import type { Person, Place } from '../../../../kit/net/match-run.ts';
import { cos, sin } from '../../../../kit/sim/exact-math.ts';
import type { Battle } from '../battle.ts';
import { classesAt, newCommander, settle, veteran, type Commander } from '../commander.ts';
import type { Slots } from '../formations.ts';
import { Tactician } from '../tactics/tactician.ts';
import { sightingsOf } from '../tactics/sightings.ts';
import { areEnemies, TEAMS, type TeamName } from '../teams.ts';
import { Company } from './company.ts';
import type { Point } from './manoeuvres.ts';

/** Between the squads of a team as they appear. */
const ABREAST_M = 10;
/** An AI gives orders once in so many steps. */
export const THINK_STEPS = 10;
/** Until then, AI commanders are made afresh to match each person who musters. */
const OPENING_S = 3;
const RADIANS = Math.PI / 180;

type Pose = Point & { heading: number };

export interface Seat {
  index: number;
  team: number;
  person: Person | undefined;
  company?: Company;
  /** There while an AI is in command. */
  tactician?: Tactician;
  isPaused: boolean;
}

/** Who commands which squad, as people come and go. */
export class Seats {
  readonly all: Seat[];
  /** Every company that a person has led, also those that have since left the field. */
  readonly veterans: Company[] = [];
  private readonly starts = new Map<number, Pose>();

  constructor(
    private readonly battle: Battle,
    places: Place[],
    private readonly hasAi: boolean,
  ) {
    this.all = places.map(({ team, person }, index) => ({
      index,
      team: TEAMS.indexOf(team as TeamName),
      person,
      isPaused: false,
    }));
    for (const { id, at, heading } of battle.plan.teams)
      this.starts.set(TEAMS.indexOf(id), { ...at, heading: heading * RADIANS });
  }

  companies(): Company[] {
    return this.all.flatMap(({ company }) => company ?? []);
  }

  people(): Seat[] {
    return this.all.filter(({ person }) => person);
  }

  /** How many players, people or AI, are on a team, and how many against it. */
  count(team: number): { allies: number; enemies: number } {
    const taken = this.all.filter(({ person, company }) => person ?? company);
    return {
      allies: taken.filter((seat) => seat.team === team).length,
      enemies: taken.filter((seat) => areEnemies(seat.team, team)).length,
    };
  }

  /** Gives each free seat to an AI, if the host has asked for that. */
  fill(): void {
    for (const { index, person } of this.all) if (!person) this.seat(index, undefined);
  }

  seat(index: number, person: Person | undefined): void {
    const { battle } = this;
    const seat = this.all[index];
    seat.person = person;
    seat.isPaused = false;
    if (this.hasAi && !person && !seat.company) this.bringOn(seat, this.aiFor(index));
    const isLed = person && person.number === seat.company?.person;
    seat.tactician = isLed || !seat.company ? undefined : new Tactician(battle.tables, index);
  }

  /** A person's own squad takes the place of whichever was in their seat, unless it is that one. */
  muster(index: number, commander: Commander): void {
    const seat = this.all[index];
    if (!seat.person || seat.company?.person === seat.person.number) return;
    this.veterans.push(this.bringOn(seat, settle(this.battle.tables, commander), seat.person.number));
    seat.tactician = undefined;
    if (this.battle.seconds > OPENING_S) return;
    for (const other of this.all)
      if (other.company && other.company.person === undefined) this.bringOn(other, this.aiFor(other.index));
  }

  moveStart(team: number, at: Point): void {
    this.starts.set(team, { heading: this.starts.get(team)?.heading ?? 0, ...at });
  }

  /** The first seat's squad is at the team's start, and the others are to its right and left by turns. */
  startOf(index: number): Pose {
    const { team } = this.all[index];
    const start = this.starts.get(team)!;
    const turn = index - this.all.findIndex((seat) => seat.team === team);
    const right = ABREAST_M * Math.ceil(turn / 2) * (turn % 2 ? 1 : -1);
    return { ...this.placeIn(start, { right, forward: 0 }), heading: start.heading };
  }

  /** Where an offset from a pose is, or as far towards it as one can walk. */
  placeIn({ x, y, heading }: Pose, { right, forward }: Slots[number]): Point {
    const east = right * cos(heading) + forward * sin(heading);
    const north = forward * cos(heading) - right * sin(heading);
    const share = this.battle.field.walkableShare(x, y, x + east, y + north, 0);
    return { x: x + east * share, y: y + north * share };
  }

  step(): void {
    const { battle } = this;
    for (const { index, company, tactician } of this.all) {
      if (!company) continue;
      if (!tactician) company.stepsPlayed++;
      else if ((battle.combat.now + index) % THINK_STEPS === 0)
        for (const order of tactician.decide(battle.board(index), sightingsOf(battle, index)))
          company.orders.obey(order);
      company.step();
    }
  }

  /** It is as experienced as the people who have mustered are, on average. */
  private aiFor(index: number): Commander {
    const { tables, rulebook } = this.battle;
    const total = this.veterans.reduce((sum, { commander }) => sum + commander.experience, 0);
    const experience = Math.floor(total / (this.veterans.length || 1));
    const classes = classesAt(tables, 'commander', 1);
    const name = rulebook.aiNames[index % rulebook.aiNames.length];
    return veteran(tables, newCommander(tables, name, classes[index % classes.length].id), experience);
  }

  private bringOn(seat: Seat, commander: Commander, person?: number): Company {
    seat.company?.disband();
    seat.company = new Company(this.battle, seat.index, seat.team, commander, person);
    seat.company.deploy();
    return seat.company;
  }
}
