import { clamp } from '../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../kit/sim/random.ts';
import type { Armoury } from '../parts/armoury.ts';
import { crash, findCrash } from './crashes.ts';
import { damage } from './damage.ts';
import { drive, recover } from './driving.ts';
import { takeAway, type Field } from './field.ts';
import { workGuns } from './guns.ts';
import { hover } from './hovering.ts';
import { Land } from './land.ts';
import { follow, moveOutside, setStatus, statusOf } from './outside.ts';
import { stand, unbury, wakeAndSleep } from './placing.ts';
import { Rig } from './rig.ts';
import { Room } from './room.ts';
import { collectScrap } from './scrap.ts';
import { cast, flyShots } from './shots.ts';
import { runSystems } from './systems.ts';
import { STEP_SECONDS, type Battle, type BattleEvent, type BattleOptions, type Controls } from './types.ts';
import { copy, plus, set, type Vec3 } from './vector.ts';

export { loadPhysics } from './land.ts';

const WAKE_TICKS = 10;
const SCRAP_TICKS = 2;
const FURTHEST_M = 1e6;

const pedal = (value: number) => clamp(value || 0, -1, 1);
const sound = (point: Vec3 | null | undefined) =>
  point && Math.abs(point.x) + Math.abs(point.y) + Math.abs(point.z) < FURTHEST_M ? copy(point) : undefined;

/** Controls can come from a page, so no number in them may reach the physics unchecked. */
function tamed(controls: Readonly<Controls>): Controls {
  const { throttle, steer, aim, aimVelocity } = controls;
  return {
    ...controls,
    throttle: pedal(throttle),
    steer: pedal(steer),
    aim: sound(aim) ?? null,
    aimVelocity: sound(aimVelocity),
  };
}

function propel(field: Field, rig: Rig): void {
  const { wheels } = rig.layout.parts[0].part;
  const isDriven = rig.base === 'wheels' || rig.base === 'hover';
  if (isDriven) recover(field, rig);
  // The wheels of one that is moved outside still follow the ground, to be drawn.
  const forces = wheels ? drive(field, rig, wheels) : isDriven ? hover(field, rig) : undefined;
  set(rig.expected, rig.velocity);
  if (!forces || rig.isMovedOutside) return;
  const body = rig.body!;
  body.resetForces(false);
  body.resetTorques(false);
  body.addForce(forces.force, true);
  body.addTorque(forces.torque, true);
  rig.expected = plus(rig.velocity, forces.force, STEP_SECONDS / rig.totals.massKg);
  rig.expected.z -= field.armoury.tuning.gravity * STEP_SECONDS;
}

function step(field: Field): BattleEvent[] {
  const { world } = field.land;
  if (field.ticks % WAKE_TICKS === 0) wakeAndSleep(field);
  const awake: Rig[] = [];
  for (const rig of field.machines.values()) {
    if (rig.isStale) rig.refit(world);
    if (!rig.isAsleep) awake.push(rig);
  }
  for (const rig of awake) {
    if (rig.base === 'loose' || (rig.isMovedOutside && field.options.follows) || rig.isGone) continue;
    runSystems(field, rig);
    if (!rig.isGone) workGuns(field, rig);
  }
  const moving = awake.filter(({ isGone, base }) => !isGone && base !== 'fixed');
  for (const rig of moving) propel(field, rig);
  stepWorld(world);
  const moved = moving.filter(({ base, body }) => base !== 'loose' || !body!.isSleeping());
  for (const rig of moved) rig.readMotion();
  const crashes = moved.map((rig) => findCrash(field, rig));
  for (const rig of moved) unbury(field, rig);
  for (const hurt of crashes) hurt?.();
  flyShots(field);
  if (field.ticks % SCRAP_TICKS === 0 && !field.options.follows) collectScrap(field);
  field.ticks++;
  return field.events.splice(0);
}

export function createBattle(armoury: Armoury, options: BattleOptions): Battle {
  const land = new Land(options.ground, options.solids, armoury.tuning.gravity);
  const room = new Room(land, options.ground);
  const machines = new Map<number, Rig>();
  const random = new Random(options.seed, 'battle');
  const field: Field = {
    armoury,
    options,
    land,
    room,
    random,
    machines,
    shots: [],
    scrap: [],
    droppedAt: new Map(),
    events: [],
    ticks: 0,
    nextId: 0,
  };
  let [nextMachine, isFree] = [0, false];
  /** A machine can be destroyed at any step, so an order for one that has gone is dropped. */
  const withRig = (id: number, act: (rig: Rig) => void) => {
    const rig = machines.get(id);
    if (rig) act(rig);
  };

  return {
    machines,
    get ticks() {
      return field.ticks;
    },
    get shots() {
      return field.shots;
    },
    get scrap() {
      return field.scrap;
    },
    add(machine) {
      const id = machine.id ?? nextMachine;
      if (machines.has(id)) throw new Error(`There is a machine ${id} already.`);
      nextMachine = Math.max(nextMachine, id + 1);
      const rig = new Rig(id, armoury.parts, machine);
      stand(field, rig, machine);
      if (!rig.sleeps) rig.wake(land.world);
      machines.set(id, rig);
      return rig;
    },
    remove: (id) => withRig(id, (rig) => takeAway(field, rig)),
    control: (id, controls) => withRig(id, (rig) => (rig.controls = tamed(controls))),
    step: () => step(field),
    move: (id, motion) => withRig(id, (rig) => moveOutside(field, rig, motion)),
    tell: (events) => events.forEach((event) => follow(field, event)),
    statusOf: (id) => statusOf(machines.get(id)!),
    setStatus: (id, status) => withRig(id, (rig) => setStatus(rig, status)),
    hurt: (id, part, amount, cause) => withRig(id, (rig) => damage(field, rig, part, amount, -1, cause)),
    crash: (id, jolt) => withRig(id, (rig) => crash(field, rig, jolt)?.()),
    designOf: ({ design, health }) => ({
      name: design.name,
      parts: design.parts.map(({ part, at, turn }, index) => ({
        part,
        at,
        ...(turn ? { turn } : {}),
        ...(health[index] < 1 && { health: health[index] }),
      })),
    }),
    bank(id) {
      const { scrap = 0, tokens = 0 } = machines.get(id) ?? {};
      withRig(id, (rig) => (rig.scrap = rig.tokens = 0));
      return { scrap, tokens };
    },
    heightAt: (x, y) => land.heightAt(x, y),
    gripAt: (at) => land.gripAt(at),
    roomAt: (x, y) => room.at(x, y),
    cast: (from, to, { ignore, landOnly } = {}) => cast(field, from, to, ignore, landOnly),
    state: () => ({
      ticks: field.ticks,
      random: random.state,
      machines: Array.from(machines.values(), (rig) => {
        const { id, position, rotation, velocity, spin, health, tokens } = rig;
        return { id, position, rotation, velocity, spin, health, tokens, status: statusOf(rig) };
      }),
      shots: field.shots.map(({ position }) => position),
      scrap: field.scrap,
    }),
    counts: () => ({ bodies: land.world.bodies.len(), colliders: land.world.colliders.len() }),
    free() {
      if (!isFree) land.world.free();
      isFree = true;
    },
  };
}

/** `world.step()` would go on to search every body and collider for pieces of soft bodies, of which there are none. */
function stepWorld(world: Field['land']['world']): void {
  const { gravity, integrationParameters, islands, broadPhase, narrowPhase, bodies, colliders } = world;
  const { softBodies, impulseJoints, multibodyJoints, ccdSolver } = world;
  world.physicsPipeline.step(
    gravity,
    integrationParameters,
    islands,
    broadPhase,
    narrowPhase,
    bodies,
    colliders,
    softBodies,
    impulseJoints,
    multibodyJoints,
    ccdSolver,
  );
}
