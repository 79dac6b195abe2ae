/** Getting the guns onto another aircraft. */
import { clamp } from '../../../../kit/sim/exact-math.ts';
import { GRAVITY, STEPS_PER_SECOND } from '../flight/flight.ts';
import { leadOffset } from '../flight/lead.ts';
import { Vector } from '../flight/vector.ts';
import type { Aircraft, Body } from '../sky/bodies.ts';
import { FLAT_OUT } from './intent.ts';
import type { Pilot } from './pilot.ts';

const GUN_RANGE_M = 380;
const AIMING_RANGE_M = 650;
const FOLLOW_M = 110;
const STEPS_BETWEEN_WANDERS = 24;
/** Each lapse with no shot since the last is this much longer. */
const TIRING = 0.6;

const line = new Vector();
const crossing = new Vector();

/** The pilot's own part in a fight: an aim that wanders, a trigger finger, and attention that lapses. */
export class Gunsight {
  private readonly error = new Vector();
  private readonly nextError = new Vector();
  private wanderSteps = 0;
  private isCooling = false;
  private alertSteps = 0;
  private lapseSteps = 0;
  private lapses = 0;

  /** Points the intent at where the pilot believes that the shots should go, and fires if the nose is there. */
  aim(pilot: Pilot, quarry: Body, rangeM: number): void {
    const { aircraft, intent, skill, random } = pilot;
    const { flight } = aircraft;
    if (--this.wanderSteps <= 0) {
      this.wanderSteps = STEPS_BETWEEN_WANDERS;
      this.nextError.set(2 * random.next() - 1, 2 * random.next() - 1, 2 * random.next() - 1);
    }
    this.error.scale(0.88).add(this.nextError, 0.12 * 1.6 * skill.aimError);

    const seconds = leadOffset(aircraft, quarry, intent.direction);
    if (quarry.kind === 'aircraft') {
      const curve = (skill.foresight * GRAVITY * seconds * seconds) / 2;
      intent.direction.add(quarry.flight.up, quarry.flight.load * curve).z -= curve;
    }
    const range = intent.direction.length();
    intent.direction.normalise().add(this.error, 1).normalise();
    crossing.between(aircraft.velocity, quarry.velocity);
    crossing.add(intent.direction, -crossing.dot(intent.direction));
    intent.drift.copy(crossing).scale(skill.foresight / Math.max(range, 60));

    if (flight.heat > 0.9 || flight.heat < 0.5) this.isCooling = flight.heat > 0.9;
    const tolerance = 0.025 + skill.aimError + (0.6 * quarry.radiusM) / Math.max(range, 30);
    pilot.controls.fire =
      !this.isCooling && range < rangeM && intent.direction.distanceTo(flight.forward) < tolerance;
    if (pilot.controls.fire) this.lapses = 0;
  }

  wake(): void {
    this.lapseSteps = 0;
  }

  /** Nobody can turn hard for ever. A lapse gives the other their chance, so that no fight is an endless circle. */
  isLapsing({ random, skill }: Pilot, isTurningHard: boolean): boolean {
    if (this.lapseSteps > 0) return --this.lapseSteps > 0;
    if (this.alertSteps <= 0)
      this.alertSteps = Math.round(skill.alertS * random.between(0.6, 1.4) * STEPS_PER_SECOND);
    if (isTurningHard && --this.alertSteps === 0)
      this.lapseSteps = Math.round(
        skill.lapseS * (random.between(0.6, 1.4) + TIRING * Math.min(3, this.lapses++)) * STEPS_PER_SECOND,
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
