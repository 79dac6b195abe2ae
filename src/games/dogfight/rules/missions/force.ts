import type { Body } from '../sky/bodies.ts';
import type { TaskPlan } from './schema.ts';

/** What has become of one wing, one set of targets, or the players, over all its waves. */
export class Force {
  /** Those that are in the sky, and not beaten. */
  readonly members: Body[] = [];
  readonly finishers = new Set<number>();
  arrived = 0;
  destroyed = 0;
  departed = 0;
  worstDamage = 0;
  waypointsReached = 0;
  /** No more of it will come. */
  isForsaken = false;
  task?: TaskPlan;

  constructor(
    readonly name: string,
    readonly total: number,
  ) {}

  get toCome(): number {
    return this.isForsaken ? 0 : this.total - this.arrived;
  }

  get left(): number {
    return this.members.length + this.toCome;
  }

  get yetToFinish(): number {
    return this.toCome + this.members.filter(({ id }) => !this.finishers.has(id)).length;
  }

  admit(body: Body): void {
    this.members.push(body);
    this.arrived++;
  }

  lose(id: number, how: 'destroyed' | 'departed'): void {
    this.members.splice(
      this.members.findIndex((member) => member.id === id),
      1,
    );
    this[how]++;
    if (how === 'destroyed') this.worstDamage = 1;
  }
}
