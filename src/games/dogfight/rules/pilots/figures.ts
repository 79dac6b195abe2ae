/** The pieces that manoeuvres are made of. Each flies one beat, and says whether it is over. */
import { holdRates } from '../flight/instructor.ts';
import type { Evasion } from './evasion.ts';
import { FLAT_OUT } from './intent.ts';
import type { Pilot } from './pilot.ts';

export type Figure = (pilot: Pilot, run: Evasion) => boolean;

const HARD = 9;
/** The controls go on acting for about this long after they are centred. */
const LAG_S = 0.08;

/** Points the nose `right` metres to the side for each one along the course on which the manoeuvre began. */
export const aim =
  (seconds: number, right: number, rise: number): Figure =>
  ({ intent }, { course, side, seconds: flown }) => {
    intent.direction
      .set(course.x + side * right * course.y, course.y - side * right * course.x, 0)
      .tilt(rise);
    return flown >= seconds;
  };

export const straighten =
  (seconds: number, rise: number): Figure =>
  ({ aircraft, intent }, run) => {
    intent.direction.copy(aircraft.flight.forward).tilt(rise);
    return run.seconds >= seconds;
  };

export const levelWings: Figure = ({ aircraft: { flight }, intent }, run) => {
  intent.direction.copy(flight.forward).tilt(Math.max(0, Math.min(0.3, flight.forward.z)));
  run.course.copy(flight.forward).tilt(0);
  return (Math.abs(flight.right.z) < 0.12 && flight.up.z > 0) || run.seconds > 1.5;
};

/** Turns through an angle, towards the attacker if it is positive, climbing by the sine `rise`. */
export const turn =
  (angle: number, rise: number, pace = FLAT_OUT): Figure =>
  ({ aircraft: { flight, airframe }, intent }, run) => {
    const side = 1.5 * run.side * Math.sign(angle);
    const { x, y } = flight.forward;
    intent.direction.set(x + side * y, y - side * x, 0).tilt(rise);
    intent.speed = pace * airframe.stallSpeed;
    return run.turned * run.side * Math.sign(angle) >= Math.abs(angle);
  };

/** Holds rates of pitch and roll by hand until the nose or the wings have gone through an angle. */
const byHand =
  (pitch: number, roll: number, angle: number, pace: number): Figure =>
  ({ aircraft: { flight, airframe }, controls, intent }, run) => {
    holdRates(flight, airframe, pitch, roll * run.side, controls);
    intent.isByHand = true;
    intent.speed = pace * airframe.stallSpeed;
    const done = roll
      ? Math.abs(run.rolled + flight.rollRate * LAG_S)
      : run.pitched + flight.pitchRate * LAG_S;
    return done >= angle;
  };

export const pull = (angle: number, pace = FLAT_OUT): Figure => byHand(HARD, 0, angle, pace);
export const halfRoll: Figure = byHand(0, HARD, Math.PI, FLAT_OUT);
/** Pulling while rolling winds the path round a barrel. */
export const corkscrew: Figure = byHand(0.62, 1.15, 5.53, 2.2);

/** Engine off, brake out and rudder kicked from side to side, with the wings held level. */
export const sideslip: Figure = ({ aircraft: { flight, airframe }, controls, intent }, run) => {
  holdRates(flight, airframe, -0.8 * flight.forward.z, 3 * flight.right.z, controls);
  controls.yaw = run.seconds < 0.8 || run.seconds > 2 ? run.side : -run.side;
  controls.brake = true;
  intent.isByHand = true;
  intent.speed = 0;
  return run.seconds > 2.6 || flight.speed < 1.6 * airframe.stallSpeed;
};

/** With the brake out, while there is speed to spare. */
export const braked =
  (figure: Figure): Figure =>
  (pilot, run) => {
    pilot.controls.brake = pilot.aircraft.flight.speed > 2.1 * pilot.aircraft.airframe.stallSpeed;
    return figure(pilot, run);
  };
