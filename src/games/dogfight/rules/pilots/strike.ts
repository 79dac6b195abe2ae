/** Passes at a target on land or sea: in, attack, out, and round again. */
import { distance } from '../../../../kit/sim/exact-math.ts';
import { GRAVITY } from '../flight/flight.ts';
import { Vector } from '../flight/vector.ts';
import type { Target } from '../sky/bodies.ts';
import { FLAT_OUT } from './intent.ts';
import { flyTowards } from './navigation.ts';
import type { Pilot } from './pilot.ts';

const STRAFING = { heightM: 240, diveFromM: 950, fireFromM: 560, breakAtM: 130, outToM: 750 };
const BOMBING = { heightM: 320, outToM: 1500, stickM: 30 };

const spot = new Vector();
const line = new Vector();

/** Flies on, away from the target, and turns back once there is room for another run. */
function flyOut(pilot: Pilot, target: Target, heightM: number, outToM: number): void {
  const { position, flight } = pilot.aircraft;
  spot.copy(flight.forward).tilt(0).scale(600).add(position, 1).z = target.position.z + heightM;
  flyTowards(pilot, spot);
  pilot.isOutbound = distance(position, target.position) < outToM;
}

export function strafe(pilot: Pilot, target: Target): void {
  const { aircraft, intent, skill } = pilot;
  const range = line.between(aircraft.position, target.position).length();
  intent.speed = FLAT_OUT;
  if (pilot.isOutbound) return flyOut(pilot, target, STRAFING.heightM, STRAFING.outToM);
  const ahead = line.dot(aircraft.flight.forward) / range;
  intent.effort = skill.effort;
  if (range > STRAFING.diveFromM || ahead < 0.7) {
    spot.copy(target.position).z += STRAFING.heightM;
    flyTowards(pilot, spot);
  } else {
    pilot.sight.aim(pilot, target, STRAFING.fireFromM);
    intent.speed = 2.5 * aircraft.airframe.stallSpeed;
    intent.isLow = true;
  }
  const across = distance(aircraft.position, target.position);
  pilot.isOutbound = across < STRAFING.breakAtM + target.radiusM || (across < 300 && ahead < 0.7);
}

export function bomb(pilot: Pilot, target: Target): void {
  const { position, velocity, airframe } = pilot.aircraft;
  pilot.intent.speed = airframe.cruiseSpeed;
  if (pilot.isOutbound) return flyOut(pilot, target, BOMBING.heightM, BOMBING.outToM);
  const height = Math.max(0, position.z - target.position.z);
  const seconds = (velocity.z + Math.sqrt(velocity.z * velocity.z + 2 * GRAVITY * height)) / GRAVITY;
  spot.copy(target.position).add(target.velocity, seconds);
  // It bombs from whatever height it came in at, if that is enough.
  spot.z = Math.max(target.position.z + BOMBING.heightM, position.z - 30);
  flyTowards(pilot, spot);

  line.copy(position).add(velocity, seconds);
  pilot.controls.fire = distance(line, spot) < BOMBING.stickM + target.radiusM;
  const across = distance(position, spot);
  pilot.isOutbound = across < distance(position, line) - BOMBING.stickM - target.radiusM - 10;
}
