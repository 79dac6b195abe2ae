/**
 * The flight model. The stick asks for rates of turn, which the wing grants as far as speed allows. The path then
 * follows the nose by lift, and pays for it in drag.
 */
import { clamp } from '../../../../kit/sim/exact-math.ts';
import { dragAt, thrustAt, type Airframe } from './airframe.ts';
import { Authority, BRAKE_STALL_RISE } from './authority.ts';
import type { Controls } from './controls.ts';
import { deriveAxes, GRAVITY, STEP_S, type Flight } from './flight.ts';
import { workGuns } from './guns.ts';

/** The angle of attack, in radians, at which the wing gives all that it has. */
const FULL_LIFT_ANGLE = 0.16;
const SIDE_FORCE_SHARE = 0.4;
/** The share of the way to the asked rate that is made up in a step. */
const STICK_RESPONSE = 0.3;
const ENGINE_RESPONSE = 0.08;
const BRAKE_RESPONSE = 0.2;
/** The brake's drag, for each unit of speed squared. */
const BRAKE_DRAG = 0.0013;
/** The engine fades over this many metres below the ceiling. */
export const THIN_AIR_M = 400;
const VAPOUR_LOAD = 3.8;
const STALL_ONSET_S = 0.4;
const STALL_RECOVERY_S = 0.6;
/** A stalled wing flies again at this multiple of the speed at which it stalls. */
const RECOVERY_MARGIN = 1.12;

const round = Math.fround;
const authority = new Authority();

/** Flies one aircraft for one step, guns included. It reads nothing else, so it serves server and prediction alike. */
export function fly(flight: Flight, controls: Controls, airframe: Airframe): void {
  const air = clamp((airframe.ceilingM - flight.position.z) / THIN_AIR_M, 0, 1);
  const engine = flight.sections.engine > 0 ? 0.45 + 0.55 * flight.sections.engine : 0;
  const power = controls.throttle * air * engine * (1 - 0.6 * flight.braking);
  flight.power = round(flight.power + (power - flight.power) * ENGINE_RESPONSE);
  flight.braking = round(flight.braking + ((controls.brake ? 1 : 0) - flight.braking) * BRAKE_RESPONSE);
  updateStall(flight, controls, airframe);
  authority.measure(flight, airframe);
  accelerate(flight, airframe);
  answerStick(flight, controls);
  move(flight);
  flight.vapour = flight.load > VAPOUR_LOAD || (flight.braking > 0.5 && flight.load > VAPOUR_LOAD - 1);
  workGuns(flight, airframe.guns, controls.fire);
}

function updateStall(flight: Flight, controls: Controls, airframe: Airframe): void {
  const strain = 1 + BRAKE_STALL_RISE * flight.braking * Math.max(0, controls.pitch);
  const needed = airframe.stallSpeed * strain * (flight.stall > 0 ? RECOVERY_MARGIN : 1);
  const change = flight.speed < needed ? STEP_S / STALL_ONSET_S : -STEP_S / STALL_RECOVERY_S;
  flight.stall = round(clamp(flight.stall + change, 0, 1));
}

function accelerate(flight: Flight, airframe: Airframe): void {
  const { velocity, right, forward, up, sections } = flight;
  const speed = Math.max(flight.speed, 1);
  const attack = -velocity.dot(up) / speed;
  const slip = velocity.dot(right) / speed;
  const slope = authority.wingLift / FULL_LIFT_ANGLE;
  const most = authority.mostLift * 1.05;
  const lift = clamp(slope * attack, -most, most);
  const side = clamp(-slope * SIDE_FORCE_SHARE * slip, -most / 2, most / 2);
  flight.load = round(lift / GRAVITY);

  const holes = 1 + 0.25 * (3 - sections.body - sections.leftWing - sections.rightWing);
  const drag =
    dragAt(airframe, speed, flight.load) * holes +
    BRAKE_DRAG * (flight.braking + flight.stall) * speed * speed +
    Math.abs(side * slip);
  // Lift only bends the path: what it would add along it is taken off again, so that no turn makes energy.
  const along = (side * slip - lift * attack + drag) / speed;
  const bend = (lift * lift + side * side) / (2 * speed * speed);
  velocity.scale(1 - (along + bend * STEP_S) * STEP_S);
  velocity.add(up, lift * STEP_S).add(right, side * STEP_S);
  velocity.add(forward, flight.power * thrustAt(airframe, speed) * STEP_S);
  velocity.z -= GRAVITY * STEP_S;
}

function answerStick(flight: Flight, controls: Controls): void {
  const { pitchTrim, pull, push } = authority;
  let pitch = pitchTrim + controls.pitch * (controls.pitch > 0 ? pull - pitchTrim : pitchTrim - push);
  let roll = authority.rollTrim + controls.roll * authority.roll;
  let yaw = authority.yawTrim + controls.yaw * authority.yaw;
  if (flight.stall > 0) {
    // The nose falls, and the lower wing drops.
    const { stall, right, up, forward } = flight;
    const fall = forward.z > -0.6 ? 1.1 * stall : 0;
    pitch -= fall * (forward.z > 0.95 ? 1 : up.z);
    yaw -= fall * right.z;
    roll += stall * (right.z > 0 ? -0.7 : 0.7);
  }
  flight.pitchRate = round(flight.pitchRate + (pitch - flight.pitchRate) * STICK_RESPONSE);
  flight.rollRate = round(flight.rollRate + (roll - flight.rollRate) * STICK_RESPONSE);
  flight.yawRate = round(flight.yawRate + (yaw - flight.yawRate) * STICK_RESPONSE);
}

/** Carries an aircraft on for a step at its velocity and its rates of turn. */
export function move(flight: Flight): void {
  const { position: p, velocity: v, attitude } = flight;
  v.set(round(v.x), round(v.y), round(v.z));
  p.set(round(p.x + v.x * STEP_S), round(p.y + v.y * STEP_S), round(p.z + v.z * STEP_S));

  const a = (flight.pitchRate * STEP_S) / 2;
  const b = (flight.rollRate * STEP_S) / 2;
  const c = (-flight.yawRate * STEP_S) / 2;
  const { x, y, z, w } = attitude;
  const nextX = x + w * a + y * c - z * b;
  const nextY = y + w * b + z * a - x * c;
  const nextZ = z + w * c + x * b - y * a;
  const nextW = w - x * a - y * b - z * c;
  const scale = 1 / Math.sqrt(nextX * nextX + nextY * nextY + nextZ * nextZ + nextW * nextW);
  attitude.x = round(nextX * scale);
  attitude.y = round(nextY * scale);
  attitude.z = round(nextZ * scale);
  attitude.w = round(nextW * scale);
  deriveAxes(flight);
}
