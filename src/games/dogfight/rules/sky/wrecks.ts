/** How a destroyed aircraft comes down. */
import { GRAVITY, STEP_S, STEPS_PER_SECOND } from '../flight/flight.ts';
import { move } from '../flight/fly.ts';
import type { Aircraft } from './bodies.ts';
import type { Fall } from './events.ts';
import type { Sky } from './sky.ts';

/** The least and most seconds until it blows up, unless the ground comes first. */
const FUSES: Record<Fall, [number, number]> = {
  burn: [10, 30],
  spin: [16, 30],
  tumble: [16, 30],
  explode: [0.25, 0.7],
  crash: [0, 0],
};
const TERMINAL_SPEED: Record<Fall, number> = { burn: 125, spin: 85, tumble: 65, explode: 70, crash: 70 };

export function beginFall(sky: Sky, aircraft: Aircraft, fall: Fall): void {
  const { flight } = aircraft;
  aircraft.fall = fall;
  aircraft.fuse = Math.round(sky.random.between(...FUSES[fall]) * STEPS_PER_SECOND);
  flight.power = flight.stall = 0;
  flight.vapour = false;
  flight.firedMount = -1;
}

export function stepWreck(aircraft: Aircraft, fall: Fall): void {
  const { flight, id } = aircraft;
  const { velocity, right, up, sections } = flight;
  const speed = Math.max(1, flight.speed);
  const side = id % 2 === 0 ? 1 : -1;
  // The nose follows the path, like a dart's.
  let pitch = (2.5 * velocity.dot(up)) / speed;
  let yaw = (2.5 * velocity.dot(right)) / speed;
  let roll = 0.55 * side;
  let lift = 0.55 * GRAVITY;
  if (fall === 'spin') {
    roll = sections.leftWing > 0 ? 4.2 : -4.2;
    pitch += 0.9;
    lift = 1.6 * GRAVITY;
  } else if (fall !== 'burn') {
    pitch = -3.2;
    yaw = 0.9 * side;
    lift = 0;
  }
  flight.pitchRate += (pitch - flight.pitchRate) * 0.1;
  flight.rollRate += (roll - flight.rollRate) * 0.1;
  flight.yawRate += (yaw - flight.yawRate) * 0.1;
  const terminal = TERMINAL_SPEED[fall];
  velocity.scale(1 - (GRAVITY * speed * STEP_S) / (terminal * terminal)).add(up, lift * STEP_S);
  velocity.z -= GRAVITY * STEP_S;
  move(flight);
  aircraft.fuse--;
}
