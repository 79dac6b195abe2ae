/** Brings a mission's wings and targets into the sky, keeps them at their tasks, and follows what befalls them. */
import { headingOf } from '../flight/flight.ts';
import type { Point } from '../flight/vector.ts';
import type { Task } from '../pilots/task.ts';
import type { Aircraft, Body } from '../sky/bodies.ts';
import type { SkyEvent } from '../sky/events.ts';
import { attacks, type Team } from '../sky/teams.ts';
import { Force } from './force.ts';
import type { Mission } from './mission.ts';
import {
  bearingTo,
  clearOf,
  keptInPlay,
  offset,
  placeInFormation,
  pointOf,
  RADIANS_A_DEGREE,
} from './placing.ts';
import { PLAYERS, type TargetPlan, type TaskPlan, type WingPlan } from './schema.ts';
import { newsOf } from './vocabulary.ts';

/** A wave with no bearing comes from within this many degrees of dead ahead. */
const AHEAD_DEGREES = 60;
export const TEAM_PAINTS: Record<Team, number> = { ally: 0, neutral: 1, enemy: 2, hostile: 2 };

export class Forces {
  private readonly byName = new Map([[PLAYERS, new Force(PLAYERS, Infinity)]]);
  private readonly byMember = new Map<number, Force>();

  constructor(private readonly mission: Mission) {
    const { wings, targets } = mission.plan;
    for (const { id, size, waves, task } of wings)
      this.byName.set(id, Object.assign(new Force(id, size * waves), { task }));
    for (const { id, at } of targets) this.byName.set(id, new Force(id, at.length));
  }

  named(name: string): Force {
    return this.byName.get(name)!;
  }

  admit(name: string, body: Body): void {
    const force = this.named(name);
    force.admit(body);
    this.byMember.set(body.id, force);
  }

  bring(name: string, wave: number): void {
    const { plan, triggers } = this.mission;
    if (this.named(name).isForsaken) return;
    const wing = plan.wings.find(({ id }) => id === name);
    const bodies = wing
      ? this.bringWing(wing, wave)
      : this.bringTargets(plan.targets.find(({ id }) => id === name)!);
    for (const body of bodies) this.admit(name, body);
    triggers.join(name, bodies.length);
    triggers.changed(newsOf(name));
  }

  forsake(name: string): void {
    this.named(name).isForsaken = true;
    this.mission.triggers.changed(newsOf(name));
  }

  assign(name: string, task: TaskPlan): void {
    const force = this.named(name);
    force.task = task;
    for (const [index, { pilot }] of this.flyers(force).entries()) pilot!.setTask(this.taskFor(task, index));
  }

  sendAway(name: string): void {
    const force = this.named(name);
    force.task = undefined;
    for (const aircraft of this.flyers(force)) this.mission.breakOff(aircraft);
    this.forsake(name);
  }

  /** Those whose quarry or ward is gone turn to another of its force, or to one that has come since. */
  renewTasks(): void {
    for (const force of this.byName.values()) {
      const name = force.task && subjectOf(force.task);
      if (name === undefined || this.named(name).members.length === 0) continue;
      for (const [index, aircraft] of this.flyers(force).entries()) {
        const { task } = aircraft.pilot!;
        if (task.kind === 'leave' || ('target' in task && this.byMember.get(task.target)?.name === name))
          continue;
        const isSpent = aircraft.airframe.type.bombs > 0 && aircraft.bombs === 0;
        if (isSpent) this.mission.breakOff(aircraft);
        else aircraft.pilot!.setTask(this.taskFor(force.task!, index));
      }
    }
  }

  hear(event: SkyEvent): void {
    const force = this.byMember.get(event.id);
    if (!force) return;
    const { triggers } = this.mission;
    if (event.kind === 'hit') force.worstDamage = Math.max(force.worstDamage, 1 - event.health);
    else if (event.kind === 'reachedWaypoint')
      force.waypointsReached = Math.max(force.waypointsReached, event.index + 1);
    else if (event.kind === 'finishedPath') force.finishers.add(event.id);
    else if (event.kind === 'destroyed' || event.kind === 'departed') {
      force.lose(event.id, event.kind);
      this.byMember.delete(event.id);
      if (force.name !== PLAYERS) triggers.leave(force.name, 1);
    } else return;
    triggers.changed(newsOf(force.name));
  }

  private flyers({ members }: Force): Aircraft[] {
    return members.filter((body): body is Aircraft => body.kind === 'aircraft' && body.pilot !== undefined);
  }

  private bringWing(wing: WingPlan, wave: number): Body[] {
    const { mission } = this;
    const { aircraft: type, team, throttle, toughness, armed: isArmed } = wing;
    const task = this.named(wing.id).task!;
    const at = this.placeOf(wing);
    const heading =
      wing.heading === undefined ? bearingTo(at, this.goalOf(wing, task)) : wing.heading * RADIANS_A_DEGREE;
    const skill = this.shifted(wing.skill, team);
    return Array.from({ length: wing.size }, (_, index) => {
      const spot = clearOf(mission.sky.aircraft, placeInFormation(at, heading, index));
      const pilot = { skill, task: this.taskFor(task, index) };
      const body = mission.sky.add({ type, team, at: spot, heading, throttle, toughness, isArmed, pilot });
      const callsign = `${wing.callsign} ${wave}-${index + 1}`;
      mission.enter(body, {
        kind: 'aircraft',
        id: body.id,
        team,
        type,
        callsign,
        paint: wing.paint ?? TEAM_PAINTS[team],
      });
      return body;
    });
  }

  private bringTargets({ type, team, at: spots, path = [], speed }: TargetPlan): Body[] {
    const { mission } = this;
    const { model, radiusM, hitPoints, guns } = mission.rulebook.targetTypes.find(({ id }) => id === type)!;
    const [[firstX, firstY]] = spots;
    return spots.map(([x, y]) => {
      const body = mission.sky.addTarget({
        model,
        team,
        radiusM,
        hitPoints,
        speed,
        at: { x, y },
        path: path.map(([east, north]) => ({ x: east + x - firstX, y: north + y - firstY })),
        guns: guns && { ...guns, skill: this.shifted(guns.skill, team) },
      });
      mission.enter(body, { kind: 'target', id: body.id, team, callsign: '', model, radiusM });
      return body;
    });
  }

  private shifted(skill: number, team: Team): number {
    return skill + (attacks(team, 'ally') ? this.mission.difficulty.skillShift : 0);
  }

  private placeOf({ at }: WingPlan): Point {
    if (Array.isArray(at)) return pointOf(at);
    const { position, heading } = this.anchorOf(at.from);
    const degrees = at.bearing ?? this.mission.random.between(-AHEAD_DEGREES, AHEAD_DEGREES);
    const spot = offset(position, heading + degrees * RADIANS_A_DEGREE, at.distanceM, 0, at.aboveM);
    return keptInPlay(spot, this.mission.area);
  }

  private goalOf({ at }: WingPlan, task: TaskPlan): Point {
    if (task !== 'dogfight' && 'waypoints' in task) return pointOf(task.waypoints[0]);
    if (task !== 'dogfight' && 'patrol' in task) return pointOf(task.patrol);
    return this.anchorOf(subjectOf(task) ?? (Array.isArray(at) ? PLAYERS : at.from)).position;
  }

  /** One of a force, a person if it has any. If it is gone, the players stand in for it, or their start does. */
  anchorOf(name: string): { position: Point; heading: number } {
    const { members } = this.named(name);
    const body = members.find((each) => each.kind === 'aircraft' && !each.pilot) ?? members.at(0);
    if (body)
      return {
        position: body.position,
        heading: body.kind === 'aircraft' ? headingOf(body.flight) : body.heading,
      };
    if (name !== PLAYERS) return this.anchorOf(PLAYERS);
    const [{ at, heading }] = this.mission.plan.flights;
    return { position: pointOf(at), heading: heading * RADIANS_A_DEGREE };
  }

  private taskFor(task: TaskPlan, index: number): Task {
    if (task === 'dogfight') return { kind: 'dogfight' };
    if ('patrol' in task) return { kind: 'patrol', centre: pointOf(task.patrol), radiusM: task.radiusM };
    if ('waypoints' in task) {
      const points = task.waypoints.map(pointOf);
      const heading = points.length > 1 ? bearingTo(points[0], points.at(-1)!) : 0;
      const { loops, speed } = task;
      return {
        kind: 'waypoints',
        points: points.map((point) => placeInFormation(point, heading, index)),
        loops,
        speed,
      };
    }
    const { members } = this.named(subjectOf(task)!);
    if (members.length === 0) return { kind: 'dogfight' };
    return { kind: 'strike' in task ? 'strike' : 'escort', target: members[index % members.length].id };
  }
}

export function subjectOf(task: TaskPlan): string | undefined {
  return task === 'dogfight'
    ? undefined
    : 'strike' in task
      ? task.strike
      : 'escort' in task
        ? task.escort
        : undefined;
}
