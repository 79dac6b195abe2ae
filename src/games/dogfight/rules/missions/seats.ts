/** The players' flights: who flies in each seat, and what happens as people come, go and are shot down. */
import type { Person, Place } from '../../../../kit/net/match-run.ts';
import { length } from '../../../../kit/sim/exact-math.ts';
import { unpackControls } from '../flight/controls.ts';
import type { SeatReport } from '../protocol.ts';
import type { Aircraft } from '../sky/bodies.ts';
import { claimsOf } from './logbook.ts';
import type { Mission } from './mission.ts';
import { clearOf } from './placing.ts';
import { PLAYERS, type MissionPlan } from './schema.ts';
import { firstStart, freshStart, reliefStart, type Start } from './starts.ts';

interface Career {
  flyer: number;
  spares: number;
  /** The aircraft that they had last, which is theirs again if they come back while it flies. */
  aircraft?: Aircraft;
}

export interface Seat {
  index: number;
  flight: MissionPlan['flights'][number];
  position: number;
  /** Whoever the lobby has put here. They fly once their page is ready. */
  person?: Person;
  isReady: boolean;
  isPaused: boolean;
  aircraft?: Aircraft;
  /** Who flies it now, or did last. */
  flyer?: number;
  aiFlyer?: number;
  returnsAtS?: number;
}

export class Seats {
  readonly all: Seat[];
  /** By a person's number. */
  private readonly careers = new Map<number, Career>();

  constructor(
    private readonly mission: Mission,
    places: readonly Place[],
    private readonly hasWingmen: boolean,
  ) {
    this.all = places.map(({ team, person }, index) => ({
      index,
      person,
      flight: mission.plan.flights.find(({ id }) => id === team)!,
      position: index - places.findIndex((place) => place.team === team),
      isReady: false,
      isPaused: false,
    }));
  }

  /** Those who start have their aircraft at once, and an AI flies it until their page is ready. */
  takeOff(): void {
    for (const seat of this.all)
      if (seat.person || this.hasWingmen) this.launch(seat, firstStart(this.mission, seat));
  }

  seat(index: number, person: Person | undefined): void {
    const seat = Object.assign(this.all[index], { person, isReady: false, isPaused: false });
    if (seat.aircraft && !seat.aircraft.pilot) this.giveToAi(seat);
    if (!this.mission.isFreeForAll) seat.returnsAtS = undefined;
  }

  fly(index: number, controls: number): void {
    const seat = this.all[index];
    if (!seat.person) return;
    if (!seat.isReady) this.welcome(seat, seat.person);
    if (seat.aircraft) unpackControls(controls, seat.aircraft.controls);
  }

  step(): void {
    const { mission } = this;
    const { area, rulebook } = mission;
    for (const seat of this.all) {
      const { aircraft } = seat;
      if (!aircraft) {
        if (mission.seconds < (seat.returnsAtS ?? Infinity) || mission.outcome) continue;
        if (mission.isFreeForAll || this.useSpare(this.careerOf(seat, seat.person!))) this.sendFresh(seat);
        continue;
      }
      const outM = length(aircraft.position.x - area.x, aircraft.position.y - area.y) - area.radiusM;
      if (!aircraft.pilot && outM > rulebook.lostBeyondM) mission.strayed(aircraft);
      if (aircraft.health === 0 || !mission.sky.find(aircraft.id)) this.lose(seat);
    }
  }

  /** Whether no person has an aircraft, or can get one. */
  areAllDown(): boolean {
    return !this.all.some(
      (seat) => seat.person && (seat.aircraft || seat.returnsAtS !== undefined || !seat.isReady),
    );
  }

  sparesOf({ person }: Seat): number {
    return this.careers.get(person?.number ?? 0)?.spares ?? this.mission.plan.spares;
  }

  /** A person's own record, even while an AI stands in for them. */
  flyerOf({ person, flyer }: Seat): number | undefined {
    return this.careers.get(person?.number ?? 0)?.flyer ?? flyer;
  }

  reportOf(seat: Seat): SeatReport | null {
    const { person, returnsAtS } = seat;
    const flyer = this.flyerOf(seat);
    if (flyer === undefined) return null;
    return {
      callsign: callsignOf(seat),
      aircraft: seat.aircraft?.id ?? 0,
      kills: claimsOf(this.mission.logbook, flyer).kills.length,
      ...(person && { person: { name: person.name, number: person.number } }),
      ...(returnsAtS !== undefined && { returnsAtS }),
    };
  }

  private welcome(seat: Seat, person: Person): void {
    const { mission } = this;
    const held = seat.aircraft;
    const career = this.careerOf(seat, person);
    seat.isReady = true;
    if (held && held === career.aircraft) return this.giveToPerson(seat, career);
    // Whoever has flown here before has been shot down since, and leaving is no way to a fresh aircraft.
    if (career.aircraft && !mission.isFreeForAll && !this.useSpare(career)) {
      seat.aircraft = undefined;
      if (held) mission.breakOff(held);
      return;
    }
    if (!held) return this.sendFresh(seat);
    mission.breakOff(held);
    this.launch(seat, reliefStart(held));
  }

  private lose(seat: Seat): void {
    const { mission } = this;
    seat.aircraft = undefined;
    const career = seat.isReady && this.careerOf(seat, seat.person!);
    if (mission.isFreeForAll || (career && career.spares > 0))
      seat.returnsAtS = mission.seconds + mission.rulebook.returnSeconds;
  }

  private useSpare(career: Career): boolean {
    if (career.spares === 0) return false;
    career.spares--;
    return true;
  }

  private sendFresh(seat: Seat): void {
    this.launch(seat, freshStart(this.mission, seat));
  }

  private launch(seat: Seat, { at, heading }: Start): void {
    const { mission } = this;
    const { person } = seat;
    const team = mission.isFreeForAll ? 'hostile' : 'ally';
    const type = String(person?.choices.aircraft ?? this.aiAircraft(seat));
    const chosen = person?.choices.paint;
    const paint = typeof chosen === 'string' ? chosen : mission.isFreeForAll ? seat.index : 0;
    const { toughness, aimHelp } = mission.difficulty;
    const help = person ? { toughness, aimHelp } : { toughness: seat.flight.toughness };
    const aircraft = mission.sky.add({ type, team, at: clearOf(mission.sky.aircraft, at), heading, ...help });
    Object.assign(seat, { aircraft, returnsAtS: undefined });
    mission.forces.admit(PLAYERS, aircraft);
    const entry = {
      id: aircraft.id,
      team,
      type,
      paint,
      callsign: callsignOf(seat),
      seat: seat.index,
    } as const;
    mission.announce(aircraft, { kind: 'aircraft', ...entry });
    if (!person) return this.giveToAi(seat);
    const career = this.careerOf(seat, person);
    career.aircraft = aircraft;
    this.giveToPerson(seat, career);
    if (!seat.isReady)
      mission.sky.setPilot(aircraft.id, { skill: seat.flight.skill, task: { kind: 'dogfight' } });
  }

  private aiAircraft({ flight, index }: Seat): string {
    const fighters = this.mission.types.filter(({ role }) => role === 'fighter');
    return this.mission.isFreeForAll ? fighters[index % fighters.length].id : flight.aircraft;
  }

  private giveToPerson(seat: Seat, { flyer }: Career): void {
    const { sky, logbook } = this.mission;
    sky.setPilot(seat.aircraft!.id, undefined);
    logbook.handOver(seat.aircraft!, (seat.flyer = flyer));
  }

  private giveToAi(seat: Seat): void {
    const { sky, logbook, isFreeForAll, difficulty } = this.mission;
    const aircraft = seat.aircraft!;
    const skill = seat.flight.skill + (isFreeForAll ? difficulty.skillShift : 0);
    sky.setPilot(aircraft.id, { skill, task: { kind: 'dogfight' } });
    seat.aiFlyer ??= logbook.enlist(
      { callsign: callsignOf(seat), team: aircraft.team },
      { seat: seat.index },
    );
    logbook.handOver(aircraft, (seat.flyer = seat.aiFlyer));
  }

  private careerOf(seat: Seat, { name, number }: Person): Career {
    const { logbook, plan, isFreeForAll } = this.mission;
    if (!this.careers.has(number)) {
      const entry = { callsign: callsignOf(seat), team: isFreeForAll ? 'hostile' : 'ally' } as const;
      const flyer = logbook.enlist(entry, { seat: seat.index, person: { name, number } });
      this.careers.set(number, { flyer, spares: plan.spares });
    }
    return this.careers.get(number)!;
  }
}

export const callsignOf = ({ flight, position }: Seat): string => `${flight.callsign} ${position + 1}`;
