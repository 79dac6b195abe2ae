/** Flying with no fight on: to a place, round a place, and beside a leader. */
import { clamp, distance } from '../../../../kit/sim/exact-math.ts';
import { GRAVITY } from '../flight/flight.ts';
import { Vector, type Point } from '../flight/vector.ts';
import type { Aircraft } from '../sky/bodies.ts';
import type { Pilot } from './pilot.ts';

/** A change of height is spread over at most this distance. */
const LEVELLING_M = 500;

const ahead = new Vector();
const slot = new Vector();

function climbTo({ intent, aircraft }: Pilot, heightM: number, withinM: number): void {
  const { flight, airframe } = aircraft;
  const steepest = clamp((flight.speed / airframe.stallSpeed - 1.5) / 2, 0.02, 0.3);
  intent.direction.tilt(clamp((heightM - aircraft.position.z) / withinM, -0.35, steepest));
  if (intent.direction.z > 0.04) intent.speed = Math.max(intent.speed, 1.9 * airframe.stallSpeed);
}

export function flyTowards(pilot: Pilot, place: Point): void {
  const { position, flight, airframe } = pilot.aircraft;
  const { direction, effort } = pilot.intent;
  const range = distance(position, place);
  direction.between(position, place).tilt(0);
  // What lies inside the turning circle can only be reached by first flying on.
  const pace = flight.speed / airframe.stallSpeed;
  const load = 1 + effort * (Math.min(airframe.loadLimit, pace * pace) - 1);
  const turningM = (flight.speed * flight.speed) / (GRAVITY * Math.sqrt(Math.max(0.2, load * load - 1)));
  ahead.copy(flight.forward).tilt(0);
  if (range < 2 * turningM * Math.abs(direction.x * ahead.y - direction.y * ahead.x)) direction.copy(ahead);
  climbTo(pilot, place.z, clamp(range, 200, LEVELLING_M));
}

/** Clockwise, at the height of the centre plus `aboveM`. */
export function circle(pilot: Pilot, centre: Point, radiusM: number, aboveM = 0): void {
  const { position } = pilot.aircraft;
  const inward = clamp((2.5 * (distance(position, centre) - radiusM)) / radiusM, -2, 6) + 0.1;
  ahead.between(position, centre).tilt(0);
  pilot.intent.direction.set(-ahead.y, ahead.x, 0).add(ahead, inward);
  climbTo(pilot, centre.z + aboveM, LEVELLING_M);
}

/** Holds a place in a V behind the leader. `spread` widens it. */
export function keepStation(pilot: Pilot, leader: Aircraft, place: number, spread: number): void {
  const { aircraft, intent } = pilot;
  const rank = 1 + Math.floor(place / 2);
  const spacing = spread * (22 + aircraft.radiusM + leader.radiusM);
  const right = (place % 2 === 0 ? 1 : -1) * rank * spacing;
  ahead.copy(leader.velocity).tilt(0);
  slot.between(aircraft.position, leader.position).add(ahead, -0.6 * rank * spacing);
  slot.set(slot.x + ahead.y * right, slot.y - ahead.x * right, slot.z + (spread - 1) * 40 + 3 * rank);

  const behind = slot.dot(ahead);
  const slowest = 1.5 * aircraft.airframe.stallSpeed;
  intent.speed = Math.max(slowest, leader.flight.speed + 0.3 * behind);
  intent.mayBrake = true;
  intent.effort = 0.85;
  // A little too far forward is mended with the throttle, not by turning back.
  if (behind < 0) slot.add(ahead, Math.min(-behind, 250));
  intent.direction.copy(leader.velocity).add(slot, 0.35);
  const { up, load, speed } = leader.flight;
  if (slot.length() < 150)
    intent.drift.copy(up).scale((load * GRAVITY) / (speed + 1)).z -= GRAVITY / (speed + 1);
}
