/** Wheels: each is a ray, a spring and a tyre. */
import { clamp, cos, sin } from '../../../../kit/sim/exact-math.ts';
import { ROLLING_DRAG, SPEED_DRAG } from '../design/figures.ts';
import type { Wheels } from '../parts/schema.ts';
import type { Field } from './field.ts';
import type { Rig } from './rig.ts';
import { STEP_SECONDS } from './types.ts';
import {
  cross,
  DEGREE,
  dot,
  FORWARD,
  grow,
  minus,
  plus,
  rotate,
  scaled,
  size,
  toWorld,
  unit,
  UP,
  vec,
  type Vec3,
} from './vector.ts';

/** The share of their travel that springs give under the mass they are made for. */
const SAG = 0.4;
/** Springs soften for a load that is less than this share of that, or they would shake it. */
const LIGHTEST_LOAD = 0.7;
const DAMPING = 0.5;
/** Tyres push this share of the way down from the centre of mass to the road, so it leans but seldom rolls. */
const LEAN = 0.4;
/** The share of a sideways slip that a tyre with grip to spare takes out in a step. */
const BITE = 0.5;
const REAR_GRIP = 1.12;
const HANDBRAKE_GRIP = 0.4;
/** Full lock asks for this share of the tyres' grip at any speed, so a key can be held down. On ice it asks too much. */
const CORNERING = 0.92;
const STEER_RATE = 5;
const CENTRE_RATE = 9;
const REVERSE_SHARE = 0.5;
/** In m/s². */
const BRAKING = 15;
const HANDBRAKING = 7;
const COASTING = 1.6;
const CRAWLING = 6;
const LOW_GEAR = { speed: 9, boost: 0.6 };
const PARKED_SPEED = 1.2;
/** A wall steeper than this carries no wheel. */
const LEAST_FOOTING = 0.45;
const LEAST_AIR_TICKS = 8;

export interface Forces {
  force: Vec3;
  torque: Vec3;
}

function springOf({ ratedKg, travelM, axlesM }: Wheels, massKg: number, gravity: number): number {
  return (Math.min(ratedKg, massKg / LIGHTEST_LOAD) * gravity) / (2 * axlesM.length * SAG * travelM);
}

/** How far below the deck the hubs hang at rest. */
export function hangOf(wheels: Wheels, massKg: number, gravity: number): number {
  const sag = (massKg * gravity) / (2 * wheels.axlesM.length * springOf(wheels, massKg, gravity));
  return Math.max(0, wheels.travelM - sag);
}

/** What the pedals ask of the tyres, in m/s². */
function thrustOf({ armoury }: Field, rig: Rig, wheels: Wheels, speed: number, slope: number): number {
  const { throttle, brake } = rig.controls;
  const pace = Math.abs(speed);
  const slowing = (most: number) => clamp((-speed * BITE) / STEP_SECONDS + slope, -most, most);
  if (throttle * speed < 0 && pace > PARKED_SPEED) return slowing(BRAKING * Math.abs(throttle));
  const drag = ROLLING_DRAG + SPEED_DRAG * pace;
  if (throttle === 0) return slowing(pace < PARKED_SPEED ? BRAKING : brake ? HANDBRAKING : COASTING + drag);
  const share = pace / (wheels.topSpeed * (throttle < 0 ? REVERSE_SHARE : 1));
  const gear = 1 + LOW_GEAR.boost * Math.max(0, 1 - pace / LOW_GEAR.speed);
  const engine = ((rig.totals.pushN * rig.powered) / rig.totals.massKg) * gear * (1 - share * share);
  const crawl = CRAWLING * (1 - pace / armoury.tuning.crawlSpeed);
  return (
    throttle * Math.max(engine, crawl) * (brake ? 0.4 : 1) -
    Math.sign(speed) * (drag + (brake ? HANDBRAKING / 2 : 0))
  );
}

/** How sharply it is steered, as one over the radius of the turn. */
function curveOf(rig: Rig, wheels: Wheels, speed: number, hold: number): number {
  const change = rig.controls.steer - rig.steering;
  const most = (change * rig.steering < 0 ? CENTRE_RATE : STEER_RATE) * STEP_SECONDS;
  rig.steering += clamp(change, -most, most);
  const lock = wheels.lockDeg * DEGREE;
  const tightest = sin(lock) / cos(lock) / (wheels.axlesM[0] - wheels.axlesM.at(-1)!);
  const held = (wheels.grip * hold * CORNERING * (rig.controls.brake ? 2 : 1)) / (speed * speed + 1e-6);
  return rig.steering * Math.min(tightest, held);
}

export function drive(field: Field, rig: Rig, wheels: Wheels): Forces {
  const { gravity } = field.armoury.tuning;
  const { massKg } = rig.totals;
  const [up, nose, middle] = [rotate(rig.rotation, UP), rotate(rig.rotation, FORWARD), rig.middle()];
  const [right, down] = [cross(nose, up), scaled(up, -1)];
  const speed = dot(rig.velocity, nose);
  const curve = curveOf(rig, wheels, speed, gravity * (0.7 + 0.3 * field.land.gripAt(rig.position)));
  const thrust = thrustOf(field, rig, wheels, speed, gravity * nose.z);
  const spring = springOf(wheels, massKg, gravity);
  const damper = 2 * DAMPING * Math.sqrt((spring * massKg) / rig.wheels.length);
  const rearM = wheels.axlesM.at(-1)!;
  const [force, torque] = [vec(), vec()];
  let [downs, grips] = [0, 0];

  for (const wheel of rig.wheels) {
    const tangent = ((wheel.at.y - rearM) * curve) / (1 - wheel.at.x * curve);
    wheel.steer = tangent / (1 + 0.28 * tangent * tangent);
    wheel.roll += (speed * STEP_SECONDS) / wheels.radiusM;
    const top = toWorld(rig, vec(wheel.at.x, wheel.at.y, 0));
    const hit = field.land.cast(top, down, wheels.travelM + wheels.radiusM);
    wheel.isDown = hit !== null && hit.normal.z > LEAST_FOOTING && dot(hit.normal, up) > LEAST_FOOTING;
    wheel.at.z = -clamp(hit ? hit.timeOfImpact - wheels.radiusM : Infinity, 0, wheels.travelM);
    wheel.slip = 0;
    if (!hit || !wheel.isDown) continue;

    const contact = plus(top, down, hit.timeOfImpact);
    const arm = minus(contact, middle);
    const motion = rig.velocityAt(contact, middle);
    const load = Math.max(0, spring * (wheels.travelM + wheel.at.z) - damper * dot(motion, hit.normal));
    const across = unit(cross(plus(nose, right, tangent), hit.normal));
    const along = cross(hit.normal, across);
    const isRear = wheel.at.y < 0;
    const footing = field.land.gripAt(contact);
    const most =
      load * wheels.grip * footing * (!isRear ? 1 : rig.controls.brake ? HANDBRAKE_GRIP : REAR_GRIP);
    // Each tyre answers for the mass that rests on it.
    const share = Math.min(load / gravity, (1.5 * massKg) / rig.wheels.length);
    const tyreArm = plus(arm, up, -dot(arm, up) * (1 - LEAN));
    const slip = dot(plus(rig.velocity, cross(rig.spin, tyreArm)), across);
    const side = share * ((-slip * BITE) / STEP_SECONDS + gravity * across.z);
    // Steering comes before driving, so that a held throttle never spins it, but some drive is always left.
    const held = clamp(side, -most, most);
    const spare = Math.max(0.6 * most, Math.sqrt(most * most - held * held));
    const tyre = plus(scaled(across, held), along, clamp(share * thrust, -spare, spare));
    if (held !== side) wheel.slip = Math.abs(slip);
    if (Math.abs(share * thrust) > spare || (rig.controls.brake && isRear))
      wheel.slip += Math.min(4, Math.abs(speed));
    grow(force, plus(tyre, hit.normal, load));
    grow(torque, plus(cross(tyreArm, tyre), cross(arm, hit.normal), load));
    downs++;
    grips += footing / rig.wheels.length;
  }

  if (downs > 0 && rig.airTicks >= LEAST_AIR_TICKS && rig.velocity.z < -2)
    field.events.push({ type: 'landed', machine: rig.id, speed: -rig.velocity.z });
  rig.airTicks = downs > 0 ? 0 : rig.airTicks + 1;
  const drift = speed > 0 ? dot(rig.velocity, right) / (size(rig.velocity) + 3) : 0;
  const yawError = -curve * speed - drift * COUNTERSTEER - dot(rig.spin, up);
  grow(torque, steadying(rig, up, downs, yawError * Math.sqrt(grips)));
  return { force, torque };
}

const YAW_HELP = 6;
/** How fast the nose comes round to the way that it is sliding, so that a slide is not a spin. */
const COUNTERSTEER = 1.5;
const AIR_LEVELLING = { spring: 12, damper: 5 };
/** The cosines of the tilts between which it is helped back onto its wheels. */
const [SAFE_TILT, LOST_TILT] = [0.92, 0.15];

/** A driver's knack: it turns as much as it is steered, and comes down from a jump on its wheels. */
function steadying(rig: Rig, up: Vec3, downs: number, yawError: number): Vec3 {
  const torque = scaled(up, clamp(yawError, -1.5, 1.5) * YAW_HELP * rig.inertia.z);
  const isTipping = up.z < SAFE_TILT && downs <= rig.wheels.length / 2;
  if (up.z < LOST_TILT || !(downs === 0 || isTipping)) return torque;
  const tumble = plus(rig.spin, up, -dot(rig.spin, up));
  const righting = plus(scaled(cross(up, UP), AIR_LEVELLING.spring), tumble, -AIR_LEVELLING.damper);
  return plus(torque, righting, rig.inertia.y);
}

const RECOVERY = { ticks: 36, restTicks: 75, hop: 7, fastest: 4, turn: 4.5 };

/** Hops it into the air, and rolls it upright before it comes down. */
export function recover(field: Field, rig: Rig): void {
  const up = rotate(rig.rotation, UP);
  rig.isOverturned = up.z < 0.4;
  const isSlow = size(rig.velocity) < RECOVERY.fastest * (rig.isOverturned ? 3 : 1);
  if (rig.isMovedOutside) return;
  if (rig.controls.recover && isSlow && field.ticks - rig.recoveredAt > RECOVERY.restTicks) {
    rig.recoveredAt = field.ticks;
    grow(rig.velocity, plus(UP, rotate(rig.rotation, FORWARD), rig.controls.throttle / 2), RECOVERY.hop);
    rig.body!.setLinvel(rig.velocity, true);
    field.events.push({ type: 'recovered', machine: rig.id });
  }
  if (field.ticks - rig.recoveredAt > RECOVERY.ticks) return;
  const tilt = cross(up, UP);
  const axis = up.z > 0 ? tilt : up.z < -0.9 ? rotate(rig.rotation, FORWARD) : unit(tilt);
  rig.body!.setAngvel(plus(scaled(axis, RECOVERY.turn), UP, -rig.controls.steer), true);
}
