import type { Random } from '../../../../kit/sim/random.ts';
import { STEPS_PER_SECOND } from '../flight/flight.ts';
import { THIN_AIR_M } from '../flight/fly.ts';
import { Vector } from '../flight/vector.ts';
import type { Aircraft } from '../sky/bodies.ts';
import { BEAT_S } from './beat.ts';
import { FLAT_OUT } from './intent.ts';
import { MANOEUVRE_NAMES, MANOEUVRES, type ManoeuvreName, type Situation } from './manoeuvres.ts';
import type { Pilot } from './pilot.ts';

/** A figure that has not ended by now never will, as with a shot-up wing. */
const LONGEST_FIGURE_S = 14;
/** A bomber or a transport jinks no more often than this, so that it still gets where it is going. */
const HEAVY_PAUSE_STEPS = 14 * STEPS_PER_SECOND;
/** An attacker who has ended up this near, and this nearly ahead, has overshot. */
const OVERSHOT_M = 350;
const OVERSHOT_COSINE = 0.75;

const line = new Vector();

/** One of those that suit, at random and never the `last` again, so that the attacker cannot count on it. */
export function chooseManoeuvre(
  situation: Situation,
  skill: number,
  random: Random,
  last?: ManoeuvreName,
): ManoeuvreName {
  const suited = MANOEUVRE_NAMES.filter(
    (name) => name !== last && MANOEUVRES[name].skill <= skill && MANOEUVRES[name].suits(situation),
  );
  return suited.length > 0 ? random.pick(suited) : 'barrelRoll';
}

/** The manoeuvre that a pilot is flying, if any. */
export class Evasion {
  name: ManoeuvreName | undefined = undefined;
  /** 1 if the attacker was on the right, and -1 if on the left. */
  side = 1;
  /** The level direction in which it began. */
  readonly course = new Vector();
  /** Since this figure began: the time, and the radians that the nose, the wings and the heading have gone through. */
  seconds = 0.5;
  pitched = 0.5;
  rolled = 0.5;
  turned = 0.5;
  /** The step before which it starts no other. */
  restsUntil = 0;
  private figure = 0;
  private last: ManoeuvreName | undefined = undefined;
  private readonly lastCourse = new Vector();

  answer(pilot: Pilot, attacker: Aircraft): void {
    const { position, velocity, flight, airframe } = pilot.aircraft;
    const rangeM = line.between(position, attacker.position).length();
    const situation = {
      rangeM,
      isAstern: line.normalise().dot(flight.forward) < -0.5,
      aboveM: attacker.position.z - position.z,
      closing: line.dot(velocity) - line.dot(attacker.velocity),
      pace: flight.speed / airframe.stallSpeed,
      roomBelowM: pilot.ground.roomM,
      roomAboveM: airframe.ceilingM - THIN_AIR_M / 2 - position.z,
    };
    pilot.sight.wake();
    const isHeavy = airframe.type.role !== 'fighter';
    if (isHeavy) this.restsUntil = pilot.sky.steps + HEAVY_PAUSE_STEPS;
    const name = isHeavy ? 'jink' : chooseManoeuvre(situation, pilot.skill.level, pilot.random, this.last);
    this.begin(pilot.aircraft, name, line.x * flight.forward.y - line.y * flight.forward.x < 0 ? -1 : 1);
  }

  begin({ flight }: Aircraft, name: ManoeuvreName, side: number): void {
    this.name = name;
    // A second break is no habit: it is the same turn, kept up.
    this.last = name === 'breakTurn' ? undefined : name;
    this.side = side;
    this.lastCourse.copy(this.course.copy(flight.forward).tilt(0));
    this.startFigure(0);
  }

  /** Flies a beat of it. It ends early if the attacker is gone, or has overshot and can be attacked in turn. */
  fly(pilot: Pilot, name: ManoeuvreName): void {
    const { aircraft, intent, attacker } = pilot;
    const { flight } = aircraft;
    line.copy(flight.forward).tilt(0);
    this.turned += line.x * this.lastCourse.y - line.y * this.lastCourse.x;
    this.lastCourse.copy(line);
    this.seconds += BEAT_S;
    this.pitched += flight.pitchRate * BEAT_S;
    this.rolled += flight.rollRate * BEAT_S;

    intent.effort = pilot.skill.effort;
    intent.speed = FLAT_OUT;
    const { figures } = MANOEUVRES[name];
    if (figures[this.figure](pilot, this)) this.startFigure(this.figure + 1);
    if (this.figure === figures.length || this.seconds > LONGEST_FIGURE_S) this.name = undefined;
    if (!attacker) return;
    const range = line.between(aircraft.position, attacker.position).length();
    const hasOvershot = range < OVERSHOT_M && line.dot(flight.forward) > OVERSHOT_COSINE * range;
    if (hasOvershot || attacker.health === 0) this.name = undefined;
  }

  private startFigure(figure: number): void {
    this.figure = figure;
    this.seconds = this.pitched = this.rolled = this.turned = 0;
  }
}
