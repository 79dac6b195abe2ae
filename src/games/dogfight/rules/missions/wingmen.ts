import type { Task } from '../pilots/task.ts';
import type { Aircraft, Body } from '../sky/bodies.ts';
import { attacks } from '../sky/teams.ts';
import type { Order } from './commands.ts';
import type { Mission } from './mission.ts';
import { callsignOf, type Seat } from './seats.ts';

/** The AI pilots of the players' flights, who do as any person tells them. */
export class Wingmen {
  order: Order = 'engage';
  private leader?: Seat;
  private quarry = 0;

  constructor(private readonly mission: Mission) {}

  get seats(): Seat[] {
    return this.mission.isFreeForAll ? [] : this.mission.seats.all.filter(({ aircraft }) => aircraft?.pilot);
  }

  tell(from: Seat, order: Order, target = 0): void {
    const [first] = this.seats;
    if (!first) return;
    const values = { callsign: callsignOf(first) };
    if (order === 'attack' && !isFoe(this.mission.sky.find(target)))
      return this.mission.radio('orders.no-target', values);
    Object.assign(this, { order, leader: from, quarry: target });
    this.mission.radio(`orders.${order}`, values);
    this.direct();
  }

  direct(): void {
    if (this.order === 'attack' && !isFoe(this.mission.sky.find(this.quarry))) this.order = 'engage';
    const flown = ({ aircraft }: Seat) => aircraft !== undefined && !aircraft.pilot;
    const leader = (this.leader && flown(this.leader) ? this.leader : this.mission.seats.all.find(flown))
      ?.aircraft;
    for (const [slot, { aircraft }] of this.seats.entries()) {
      const task = this.taskFor(aircraft!, slot, leader);
      if (JSON.stringify(task) !== JSON.stringify(aircraft!.pilot!.task)) aircraft!.pilot!.setTask(task);
    }
  }

  private taskFor(wingman: Aircraft, slot: number, leader: Aircraft | undefined): Task {
    const { sky, rulebook } = this.mission;
    if (this.order === 'attack') return { kind: 'strike', target: this.quarry };
    if (!leader) return { kind: 'dogfight' };
    if (this.order === 'cover') return { kind: 'escort', target: leader.id };
    const formation: Task = { kind: 'form', leader: leader.id, slot };
    if (this.order === 'form') return formation;
    const isNear = (body: Body) =>
      isFoe(body) &&
      [leader, wingman].some(({ position }) => position.distanceTo(body.position) < rulebook.engageWithinM);
    return sky.aircraft.some(isNear) ? { kind: 'dogfight' } : formation;
  }
}

const isFoe = (body: Body | undefined) => body !== undefined && body.health > 0 && attacks('ally', body.team);
