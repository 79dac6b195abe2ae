import { clamp } from '../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../kit/sim/random.ts';
import { newControls, type Controls } from '../flight/controls.ts';
import { STEPS_PER_SECOND } from '../flight/flight.ts';
import { THIN_AIR_M } from '../flight/fly.ts';
import { holdSpeed, steer } from '../flight/instructor.ts';
import { Vector } from '../flight/vector.ts';
import type { Aircraft, Body } from '../sky/bodies.ts';
import type { SkyEvent } from '../sky/events.ts';
import type { Sky } from '../sky/sky.ts';
import { attackAircraft, Gunsight } from './attack.ts';
import { STEPS_PER_BEAT } from './beat.ts';
import { chooseWayOut, doDuty, escortSlotOf, isDone } from './duty.ts';
import { Evasion } from './evasion.ts';
import { GroundWatch } from './ground-watch.ts';
import { FLAT_OUT, Intent } from './intent.ts';
import { chooseQuarry, hasGuns, spotAttacker } from './lookout.ts';
import { skillOf, type Skill } from './skill.ts';
import { bomb, strafe } from './strike.ts';
import { LEAVING_S, type Task } from './task.ts';
import { TrafficWatch } from './traffic-watch.ts';

const BEATS_BETWEEN_LOOKS = 5;
const BEATS_BETWEEN_CHOICES = 15;
const CRUISING_EFFORT = 0.5;
/** As multiples of the stalling speed: it drops everything to gain speed below the first, until it has the second. */
const TOO_SLOW = 1.18;
const FAST_ENOUGH = 1.45;
const DOGFIGHT: Task = { kind: 'dogfight' };

export interface PilotOptions {
  /** From 1 to 10. Anything beyond, as after a shift for difficulty, counts as the nearer end. */
  skill: number;
  task: Task;
}

/** The priorities, highest first. */
export type Activity =
  | 'recovering'
  | 'avoidingGround'
  | 'avoidingCeiling'
  | 'avoidingAircraft'
  | 'evading'
  | 'attacking'
  | 'onTask';

/** Flies one aircraft. It changes nothing in the sky, so one can be run from outside for a person's aircraft. */
export class Pilot {
  /** For overlays, with `evasion.name` and `intent`. */
  activity: Activity = 'onTask';
  quarry: Body | undefined = undefined;
  /** The last attacker that it noticed. */
  attacker: Aircraft | undefined = undefined;
  task: Task = DOGFIGHT;
  /** The index of the point that it is making for. */
  waypoint = 0;
  escortSlot = 0;
  /** Between passes at a surface target. */
  isOutbound = false;
  /** Where it waits with nothing to do or, when leaving, its course. */
  readonly home = new Vector();

  readonly skill: Skill;
  readonly random: Random;
  readonly intent = new Intent();
  readonly sight = new Gunsight();
  readonly evasion = new Evasion();
  readonly ground: GroundWatch;
  private readonly traffic: TrafficWatch;
  private taskBegan = 0;
  private mustChoose = true;

  constructor(
    readonly sky: Sky,
    readonly aircraft: Aircraft,
    options: PilotOptions,
    readonly controls = newControls(),
  ) {
    this.skill = skillOf(options.skill);
    this.random = new Random(sky.seed, `pilot ${aircraft.id} ${sky.steps}`);
    this.ground = new GroundWatch(sky.terrain, aircraft);
    this.traffic = new TrafficWatch(sky, aircraft);
    this.setTask(options.task);
  }

  setTask(task: Task): void {
    this.task = task;
    this.taskBegan = this.sky.steps;
    this.waypoint = 0;
    this.isOutbound = false;
    this.mustChoose = true;
    this.home.copy(this.aircraft.position);
    if (task.kind !== 'leave') return;
    this.evasion.name = undefined;
    chooseWayOut(this);
  }

  hasLeft(): boolean {
    return this.task.kind === 'leave' && this.sky.steps - this.taskBegan >= LEAVING_S * STEPS_PER_SECOND;
  }

  /** Call it once before each step. It returns `controls`, and adds what happens on its path to `events`. */
  fly(events?: SkyEvent[]): Controls {
    if ((this.sky.steps + this.aircraft.id) % STEPS_PER_BEAT === 0) this.decide(events);
    return this.controls;
  }

  private decide(events: SkyEvent[] | undefined): void {
    const { intent, controls, aircraft } = this;
    const { flight, airframe } = aircraft;
    const wasRecovering = this.activity === 'recovering';
    this.think();
    intent.drift.set(0, 0, 0);
    intent.effort = CRUISING_EFFORT;
    intent.speed = airframe.cruiseSpeed;
    intent.mayBrake = intent.isByHand = intent.isLow = controls.fire = controls.brake = false;
    this.pursueAims(events);
    this.keepSafe(wasRecovering);

    const isBraking = controls.brake;
    holdSpeed(flight, airframe, intent.speed, controls, intent.mayBrake);
    controls.brake ||= isBraking;
    if (!intent.isByHand) steer(flight, airframe, intent.direction, controls, intent);
  }

  private think(): void {
    const { sky, aircraft, evasion, quarry } = this;
    const beat = (sky.steps + aircraft.id) / STEPS_PER_BEAT;
    if (isDone(this)) this.setTask(DOGFIGHT);
    const { task } = this;
    const isBombing = task.kind === 'strike' && !hasGuns(aircraft);
    const mayEvade = !evasion.name && sky.steps >= evasion.restsUntil && task.kind !== 'leave' && !isBombing;
    if (mayEvade && beat % BEATS_BETWEEN_LOOKS === 0) {
      const attacker = spotAttacker(this);
      if (attacker) evasion.answer(this, (this.attacker = attacker));
    }
    if (this.mustChoose || beat % BEATS_BETWEEN_CHOICES === 0 || quarry?.health === 0) {
      this.mustChoose = false;
      this.quarry = chooseQuarry(this);
      if (task.kind === 'escort') this.escortSlot = escortSlotOf(this, task.target);
    }
  }

  private pursueAims(events: SkyEvent[] | undefined): void {
    const { evasion, quarry } = this;
    this.activity = evasion.name ? 'evading' : quarry ? 'attacking' : 'onTask';
    if (evasion.name) evasion.fly(this, evasion.name);
    else if (!quarry) doDuty(this, events);
    else if (quarry.kind === 'aircraft') attackAircraft(this, quarry);
    else if (hasGuns(this.aircraft)) strafe(this, quarry);
    else bomb(this, quarry);
  }

  /** From the lowest priority to the highest, so that the highest has the last word. */
  private keepSafe(wasRecovering: boolean): void {
    const { intent, ground, traffic } = this;
    const { flight, airframe, position, velocity } = this.aircraft;
    const { direction } = intent;
    if (intent.isByHand) direction.copy(velocity);
    direction.normalise();

    traffic.look();
    if (traffic.holdBeats > 0) {
      this.takeOver('avoidingAircraft');
      direction.copy(traffic.way);
    }
    const highest = clamp((airframe.ceilingM - 0.8 * THIN_AIR_M - position.z) / 300, -0.3, 1);
    if (direction.z > highest) {
      this.takeOver('avoidingCeiling');
      direction.tilt(highest);
    }
    ground.look(direction, intent.isLow);
    const lowest = ground.lowestPath(intent.isLow);
    const isSinking = velocity.z < (lowest - 0.25) * flight.speed;
    if (direction.z < lowest || ground.isTrapped || isSinking) {
      this.takeOver('avoidingGround');
      const rise = Math.max(lowest, direction.z);
      if (ground.isTrapped && velocity.z > -0.15 * flight.speed) direction.copy(ground.escape);
      // The pull goes upwards first, and the turn can wait.
      else if (isSinking || ground.isTrapped) direction.tilt(0).scale(0.4).add(flight.forward, 1);
      direction.tilt(isSinking ? Math.max(rise, 0) : rise);
      if (lowest > 0) intent.speed = Math.max(intent.speed, 2.2 * airframe.stallSpeed);
    }

    const pace = flight.speed / airframe.stallSpeed;
    const slowing = intent.isByHand ? 0 : 0.25 * Math.max(0, flight.forward.z);
    if (pace - slowing < (wasRecovering ? FAST_ENOUGH : TOO_SLOW) || flight.stall > 0) {
      this.takeOver('recovering');
      this.evasion.name = undefined;
      if (!ground.isTrapped && traffic.holdBeats === 0) direction.copy(flight.forward);
      direction.tilt(clamp(lowest, -0.3, 0.1));
      intent.speed = FLAT_OUT;
    }
  }

  private takeOver(activity: Activity): void {
    const { intent } = this;
    this.activity = activity;
    if (intent.isByHand) this.evasion.name = undefined;
    intent.drift.set(0, 0, 0);
    intent.effort = 1;
    intent.isByHand = intent.mayBrake = this.controls.brake = false;
  }
}
