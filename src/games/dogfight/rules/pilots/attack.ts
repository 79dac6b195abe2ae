/** Getting the guns onto another aircraft. */
import { clamp } from '../../../../kit/sim/exact-math.ts';
import { GRAVITY } from '../flight/flight.ts';
import { leadOffset } from '../flight/lead.ts';
import { Vector } from '../flight/vector.ts';
import type { Aircraft, Body } from '../sky/bodies.ts';
import { BEAT_S } from './beat.ts';
import { FLAT_OUT } from './intent.ts';
import type { Pilot } from './pilot.ts';

const GUN_RANGE_M = 380;
const AIMING_RANGE_M = 650;
const FOLLOW_M = 110;
const BEATS_BETWEEN_WANDERS = 12;
const WANDER_SHARE = 0.23;
/** Each lapse with no shot since the last is this much longer. */
const TIRING = 0.6;

const line = new Vector();

/** Sets the intent to the place to aim at, allowing for as much of the quarry's turn as the pilot foresees. */
function leadTurn({ aircraft, intent, skill }: Pilot, quarry: Body): void {
  const seconds = leadOffset(aircraft, quarry, intent.direction);
  if (quarry.kind !== 'aircraft') return;
  const curve = (skill.foresight * GRAVITY * seconds * seconds) / 2;
  intent.direction.add(quarry.flight.up, quarry.flight.load * curve).z -= curve;
}

/** Keeps the nose swinging with the quarry. */
function track({ aircraft, intent: { drift, direction }, skill }: Pilot, quarry: Body): void {
  drift.between(aircraft.velocity, quarry.velocity).add(direction, -drift.dot(direction));
  drift.scale(skill.foresight / Math.max(60, aircraft.position.distanceTo(quarry.position)));
}

/** The pilot's own part in a fight: an aim that wanders, a trigger finger, and attention that lapses. */
export class Gunsight {
  private readonly error = new Vector();
  private readonly nextError = new Vector();
  private wanderBeats = 0;
  private isCooling = false;
  private alertBeats = 0;
  private lapseBeats = 0;
  private lapses = 0;

  /** Points the intent at where the pilot believes that the shots should go, and fires if the nose is there. */
  aim(pilot: Pilot, quarry: Body, rangeM: number): void {
    const { flight } = pilot.aircraft;
    const { direction } = pilot.intent;
    this.wander(pilot);
    leadTurn(pilot, quarry);
    const range = Math.max(30, direction.length());
    direction
      .scale(1 / range)
      .add(this.error, 1)
      .normalise();
    track(pilot, quarry);

    if (flight.heat > 0.9 || flight.heat < 0.5) this.isCooling = flight.heat > 0.9;
    const tolerance = 0.025 + pilot.skill.aimError + (0.6 * quarry.radiusM) / range;
    const isOn = 2 - 2 * direction.dot(flight.forward) < tolerance * tolerance;
    pilot.controls.fire = isOn && !this.isCooling && range < rangeM;
    if (pilot.controls.fire) this.lapses = 0;
  }

  private wander({ random, skill }: Pilot): void {
    if (--this.wanderBeats <= 0) {
      this.wanderBeats = BEATS_BETWEEN_WANDERS;
      this.nextError.set(2 * random.next() - 1, 2 * random.next() - 1, 2 * random.next() - 1);
    }
    this.error.scale(1 - WANDER_SHARE).add(this.nextError, WANDER_SHARE * 1.6 * skill.aimError);
  }

  wake(): void {
    this.lapseBeats = 0;
  }

  /** Nobody can turn hard for ever. A lapse gives the other their chance, so that no fight is an endless circle. */
  isLapsing({ random, skill }: Pilot, isTurningHard: boolean): boolean {
    if (this.lapseBeats > 0) return --this.lapseBeats > 0;
    if (this.alertBeats <= 0)
      this.alertBeats = Math.round((skill.alertS * random.between(0.6, 1.4)) / BEAT_S);
    if (isTurningHard && --this.alertBeats === 0)
      this.lapseBeats = Math.round(
        (skill.lapseS * (random.between(0.6, 1.4) + TIRING * Math.min(3, this.lapses++))) / BEAT_S,
      );
    return false;
  }
}

export function attackAircraft(pilot: Pilot, quarry: Aircraft): void {
  const { aircraft, intent, skill, sight } = pilot;
  const { flight, airframe } = aircraft;
  const range = line.between(aircraft.position, quarry.position).length();
  const ahead = line.normalise().dot(flight.forward);
  intent.effort = skill.effort;
  intent.speed = FLAT_OUT;
  if (range > AIMING_RANGE_M) {
    const seconds = Math.min(8, (0.5 * range) / flight.speed);
    intent.direction.between(aircraft.position, quarry.position).add(quarry.velocity, seconds).normalise();
    // A long climb is flown no more steeply than keeps the speed up for the fight at the top.
    const steepest = clamp((flight.speed / airframe.stallSpeed - 1.6) / 2, 0.05, 0.5);
    if (intent.direction.z > steepest) intent.direction.tilt(steepest);
    return;
  }
  if (sight.isLapsing(pilot, ahead < 0.8)) {
    intent.direction.copy(flight.forward).tilt(0.03).add(line, 0.035);
    return;
  }
  sight.aim(pilot, quarry, GUN_RANGE_M);
  if (ahead < 0.6) intent.drift.set(0, 0, 0);
  if (ahead > 0.6 && line.dot(quarry.flight.forward) > 0.4) {
    const following = quarry.flight.speed + 0.25 * (range - FOLLOW_M);
    intent.speed = Math.max(following, 1.7 * airframe.stallSpeed);
    intent.mayBrake = true;
  } else if (ahead < 0.9 && flight.speed > skill.brakingPace * airframe.stallSpeed) {
    pilot.controls.brake = true;
  }
}
