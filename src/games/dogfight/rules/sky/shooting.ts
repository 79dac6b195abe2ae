/** What leaves the guns: an aircraft's mounts, and turrets that aim by themselves. */
import { lerp } from '../../../../kit/sim/exact-math.ts';
import { pointOn, STEP_S, STEPS_PER_SECOND } from '../flight/flight.ts';
import { BULLET_LIFE_S, gunDamagePerSecond, MUZZLE_SPEED, muzzleOf } from '../flight/guns.ts';
import { leadOffset } from '../flight/lead.ts';
import { Vector } from '../flight/vector.ts';
import type { Aircraft, Body } from './bodies.ts';
import { ANY_AIRCRAFT, FOES_OF } from './neighbours.ts';
import type { Sky } from './sky.ts';

const SPREAD = 0.006;
const RANGE_M = MUZZLE_SPEED * BULLET_LIFE_S;
const BURST_ROUNDS = 6;
const STEPS_BETWEEN_ROUNDS = 4;
/** A turret's scatter in radians, at skill 1 and at skill 10. */
const TURRET_SPREAD = [0.06, 0.022];

const muzzle = new Vector();
const along = new Vector();
const aim = new Vector();
const best = new Vector();

function scatter(sky: Sky, spread: number): void {
  const { random } = sky;
  const x = random.next() - random.next();
  const y = random.next() - random.next();
  const z = random.next() - random.next();
  along.set(along.x + spread * x, along.y + spread * y, along.z + spread * z).normalise();
}

export function fireMount(sky: Sky, aircraft: Aircraft): void {
  const { flight, airframe } = aircraft;
  muzzleOf(flight, airframe.type, flight.firedMount, muzzle, along);
  if (!aircraft.pilot && aircraft.aimHelp > 0) helpAim(sky, aircraft);
  scatter(sky, SPREAD);
  along.scale(MUZZLE_SPEED).add(flight.velocity, 1);
  const damage = airframe.guns.damage[flight.firedMount];
  sky.bullets.add(aircraft, muzzle, along, damage, BULLET_LIFE_S * STEPS_PER_SECOND, true);
}

/** Bends the shot towards the mark nearest to the nose: all the way within `aimHelp`, and not at all at twice that. */
function helpAim(sky: Sky, aircraft: Aircraft): void {
  const near = sky.neighbours();
  const count = near.gather(aircraft.position, RANGE_M, FOES_OF.get(aircraft.team)!);
  let least = 2 * aircraft.aimHelp;
  let isFound = false;
  for (let i = 0; i < count; i++) {
    const body = near.body(near.found[i]);
    if (body === aircraft) continue;
    leadOffset(aircraft, body, aim);
    const off = aim.normalise().distanceTo(aircraft.flight.forward);
    if (off >= least) continue;
    least = off;
    isFound = true;
    best.copy(aim);
  }
  if (!isFound) return;
  const share = Math.min(1, 2 - least / aircraft.aimHelp);
  along.scale(1 - share).add(best, share);
}

/** Whether a turret can bear on an aircraft. A gunner covers one end, and cannot fire far below. */
function covers(owner: Body, turret: number, quarry: Body): boolean {
  const range = aim.between(owner.position, quarry.position).length();
  if (quarry.health === 0 || range > owner.turrets[turret].rangeM) return false;
  if (owner.kind === 'target') return true;
  const sign = owner.airframe.type.gunners[turret].facing === 'ahead' ? 1 : -1;
  return sign * aim.dot(owner.flight.forward) > 0 && aim.dot(owner.flight.up) > -0.2 * range;
}

function nearestQuarry(sky: Sky, owner: Body, turret: number): number {
  const near = sky.neighbours();
  const count = near.gather(
    owner.position,
    owner.turrets[turret].rangeM,
    FOES_OF.get(owner.team)! & ANY_AIRCRAFT,
  );
  let quarry = 0;
  let least = Infinity;
  for (let i = 0; i < count; i++) {
    const body = near.body(near.found[i]);
    if (body === owner) continue;
    const range = owner.position.distanceTo(body.position);
    if (range >= least || !covers(owner, turret, body)) continue;
    least = range;
    quarry = body.id;
  }
  return quarry;
}

export function workTurrets(sky: Sky, owner: Body): void {
  for (let index = 0; index < owner.turrets.length; index++) {
    const turret = owner.turrets[index];
    if (--turret.wait > 0) continue;
    const quarry = turret.rounds > 0 ? sky.find(turret.quarry) : undefined;
    if (!quarry || !covers(owner, index, quarry)) {
      turret.quarry = nearestQuarry(sky, owner, index);
      turret.rounds = turret.quarry ? BURST_ROUNDS : 0;
      turret.wait = 18 + sky.random.below(18);
      continue;
    }
    turret.rounds--;
    turret.wait = STEPS_BETWEEN_ROUNDS;
    if (owner.kind === 'aircraft') pointOn(owner.flight, owner.airframe.type.gunners[index].at, muzzle);
    else muzzle.copy(owner.position).z += 3;
    leadOffset(owner, quarry, along);
    along.add(owner.position, 1).add(muzzle, -1).normalise();
    scatter(sky, lerp(TURRET_SPREAD[0], TURRET_SPREAD[1], (owner.gunnerSkill - 1) / 9));
    along.scale(MUZZLE_SPEED).add(owner.velocity, 1);
    const steps = Math.ceil((1.3 * turret.rangeM) / MUZZLE_SPEED / STEP_S);
    const damage = gunDamagePerSecond(turret.calibreMm) * STEPS_BETWEEN_ROUNDS * STEP_S;
    sky.bullets.add(owner, muzzle, along, damage, steps, false);
    const [at, velocity] = [muzzle.toPoint(), along.toPoint()];
    sky.events.push({ kind: 'shot', id: owner.id, at, velocity, lifeS: steps * STEP_S });
  }
}
