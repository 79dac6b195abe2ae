/** What an aircraft can do, found by flying it with the instructor. */
import { clamp, TAU, wrapAngle } from '../../../../kit/sim/exact-math.ts';
import type { AircraftType } from './aircraft-type.ts';
import { airframeOf, type Airframe } from './airframe.ts';
import { newControls } from './controls.ts';
import { headingOf, levelFlight, STEP_S, type Flight } from './flight.ts';
import { fly } from './fly.ts';
import { steer } from './instructor.ts';
import { Vector } from './vector.ts';

export interface Performance {
  topSpeedKmh: number;
  /** The best steady climb, in metres a second. */
  climbMs: number;
  /** The least time round a level circle at full throttle, once the speed has settled. */
  circleS: number;
}

const HEIGHT_M = 500;
/** The hardest pull bleeds too much speed to be the quickest way round. */
const EFFORTS = [0.5, 0.65, 0.8, 0.9, 1];

/** Flies at full throttle until settled, and gives how much `read` then changes in a second. It is kept at one height. */
function settledRate(
  airframe: Airframe,
  seconds: number,
  aim: (flight: Flight, direction: Vector) => void,
  read: (flight: Flight) => number,
  effort = 1,
): number {
  const flight = levelFlight({ x: 0, y: 0, z: HEIGHT_M }, 0, 1.8 * airframe.stallSpeed, 1);
  const [controls, direction] = [newControls(1), new Vector()];
  const manner = { effort, drift: new Vector() };
  let change = 0;
  for (let step = 0; step < seconds / STEP_S; step++) {
    flight.position.set(0, 0, HEIGHT_M);
    const before = read(flight);
    aim(flight, direction);
    fly(flight, steer(flight, airframe, direction, controls, manner), airframe);
    change = read(flight) - before;
  }
  return change / STEP_S;
}

/** Raises or lowers the nose until the path is level. */
const levelRise = ({ forward, velocity, speed }: Flight) => forward.z - velocity.z / speed;

export function measurePerformance(type: AircraftType): Performance {
  const airframe = airframeOf(type);
  const north = (flight: Flight, direction: Vector) => direction.set(0, 1, 0).tilt(levelRise(flight));
  const steepest = (_: Flight, direction: Vector) => direction.set(0, 1, 1);
  const round = (flight: Flight, direction: Vector) =>
    direction
      .set(flight.forward.y, -flight.forward.x, 0)
      .tilt(clamp(levelRise(flight) - flight.velocity.z / flight.speed, -0.5, 0.5));
  const turns = EFFORTS.map((effort) =>
    wrapAngle(settledRate(airframe, 40, round, headingOf, effort) * STEP_S),
  );
  return {
    topSpeedKmh: 3.6 * settledRate(airframe, 120, north, ({ position }) => position.y),
    climbMs: settledRate(airframe, 40, steepest, ({ position }) => position.z),
    circleS: (TAU * STEP_S) / Math.max(...turns),
  };
}
