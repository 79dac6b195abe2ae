import { packControls } from '../rules/flight/controls.ts';
import { STEPS_PER_SECOND } from '../rules/flight/flight.ts';
import type { Command } from '../rules/missions/commands.ts';
import type { Mission } from '../rules/missions/mission.ts';
import { Pilot } from '../rules/pilots/pilot.ts';
import type { Task } from '../rules/pilots/task.ts';
import type { Aircraft } from '../rules/sky/bodies.ts';
import { attacks } from '../rules/sky/teams.ts';

/** About that of a player with a few evenings of practice. */
const USUAL_SKILL = 5;
/** It leaves an objective to deal with a fighter this near. */
const THREAT_M = 700;

/** Flies a seat as a player would: it reads the objectives off the board, and sends only stick, throttle and trigger. */
export class Bot {
  private pilot?: Pilot;

  constructor(
    private readonly mission: Mission,
    private readonly seat: number,
    private readonly skill = USUAL_SKILL,
  ) {}

  /** For the next step. */
  command(): Command {
    const { sky, seats } = this.mission;
    const { aircraft } = seats.all[this.seat];
    if (!aircraft) return 0;
    if (this.pilot?.aircraft !== aircraft)
      this.pilot = new Pilot(sky, aircraft, { skill: this.skill, task: this.taskFor(aircraft) });
    if (sky.steps % STEPS_PER_SECOND === 0) {
      const task = this.taskFor(aircraft);
      if (JSON.stringify(task) !== JSON.stringify(this.pilot.task)) this.pilot.setTask(task);
    }
    return packControls(this.pilot.fly());
  }

  private taskFor({ id, team, position }: Aircraft): Task {
    const { sky, objectives } = this.mission;
    const isThreat = (other: Aircraft) =>
      other.id !== id &&
      other.health > 0 &&
      other.airframe.type.role === 'fighter' &&
      attacks(team, other.team) &&
      other.position.distanceTo(position) < THREAT_M;
    if (sky.aircraft.some(isThreat)) return { kind: 'dogfight' };
    const open = objectives.shown().filter(({ state }) => state === 'open');
    const awayM = (mark: number) => sky.find(mark)!.position.distanceTo(position);
    const prey = open.flatMap(({ marks, isWard, isBonus }) => (isWard || isBonus ? [] : marks));
    const task = this.pilot?.task;
    if (task?.kind === 'strike' && prey.includes(task.target)) return task;
    if (prey.length > 0)
      return { kind: 'strike', target: prey.reduce((a, b) => (awayM(b) < awayM(a) ? b : a)) };
    const place = open.find(({ at }) => at)?.at;
    if (place) return { kind: 'waypoints', points: [place] };
    const [ward] = open.flatMap(({ marks, isWard }) => (isWard ? marks : []));
    return ward ? { kind: 'escort', target: ward } : { kind: 'dogfight' };
  }
}
