/** Doing the task, when there is nothing to attack. */
import { distance } from '../../../../kit/sim/exact-math.ts';
import type { SkyEvent } from '../sky/events.ts';
import { attacks } from '../sky/teams.ts';
import { FLAT_OUT } from './intent.ts';
import { hasGuns } from './lookout.ts';
import { circle, flyTowards, keepStation } from './navigation.ts';
import type { Pilot } from './pilot.ts';
import type { Task } from './task.ts';

const WAYPOINT_REACH_M = 90;
const WAITING_RADIUS_M = 500;
const ESCORT_SPREAD = 2;

/** Whether there is nothing left of the task. */
export function isDone({ task, sky, aircraft, waypoint }: Pilot): boolean {
  if (task.kind === 'waypoints') return waypoint >= task.points.length;
  if (task.kind !== 'strike' && task.kind !== 'escort' && task.kind !== 'form') return false;
  const named = sky.find(task.kind === 'form' ? task.leader : task.target);
  if (!named || named.health === 0 || named === aircraft) return true;
  return task.kind === 'strike' && !hasGuns(aircraft) && (aircraft.bombs === 0 || named.kind === 'aircraft');
}

export function doDuty(pilot: Pilot, events: SkyEvent[] | undefined): void {
  const { task, sky, intent, aircraft } = pilot;
  if (task.kind === 'waypoints') followPath(pilot, task, events);
  else if (task.kind === 'patrol') circle(pilot, task.centre, Math.max(300, 0.6 * task.radiusM));
  else if (task.kind === 'leave') {
    intent.direction.copy(pilot.home);
    intent.speed = FLAT_OUT;
  } else if (task.kind === 'escort' || task.kind === 'form') {
    const leader = sky.find(task.kind === 'form' ? task.leader : task.target)!;
    if (leader.kind === 'target')
      circle(pilot, leader.position, WAITING_RADIUS_M, 300 + 20 * (aircraft.id % 5));
    else if (task.kind === 'form') keepStation(pilot, leader, task.slot, 1);
    else keepStation(pilot, leader, pilot.escortSlot, ESCORT_SPREAD);
  } else circle(pilot, pilot.home, WAITING_RADIUS_M);
}

function followPath(
  pilot: Pilot,
  task: Extract<Task, { kind: 'waypoints' }>,
  events: SkyEvent[] | undefined,
): void {
  const { id, position, airframe, radiusM } = pilot.aircraft;
  const point = task.points[pilot.waypoint];
  pilot.intent.speed = Math.max(task.speed ?? airframe.cruiseSpeed, 1.5 * airframe.stallSpeed);
  flyTowards(pilot, point);
  if (distance(position, point) > WAYPOINT_REACH_M + 4 * radiusM) return;
  events?.push({ kind: 'reachedWaypoint', id, index: pilot.waypoint });
  if (++pilot.waypoint < task.points.length) return;
  events?.push({ kind: 'finishedPath', id });
  if (!task.loops) return;
  // A loop with nowhere to go would be finished again at every step.
  if (task.points.some((each) => distance(each, point) > 3 * WAYPOINT_REACH_M)) pilot.waypoint = 0;
}

/** Escorts of one ward take places in order of arrival. */
export function escortSlotOf({ sky, aircraft }: Pilot, ward: number): number {
  let slot = 0;
  for (const { id, pilot, health } of sky.aircraft)
    if (id < aircraft.id && health > 0 && pilot?.task.kind === 'escort' && pilot.task.target === ward) slot++;
  return slot;
}

/** Sets `home` to a climbing course to one side, away from the foes. */
export function chooseWayOut({ sky, aircraft, home }: Pilot): void {
  const { forward, right } = aircraft.flight;
  let toRight = 0;
  for (const { team, position } of sky.aircraft)
    if (attacks(team, aircraft.team))
      toRight += Math.sign(right.dot(position) - right.dot(aircraft.position));
  const side = toRight > 0 ? -2 : 2;
  home.set(forward.x + side * forward.y, forward.y - side * forward.x, 0).tilt(0.12);
}
