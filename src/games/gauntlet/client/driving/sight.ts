/** What is under the sight, and where each gun's shot would go. */
import { clamp } from '../../../../kit/sim/exact-math.ts';
import type { Battle, Gun, Machine, RayHit } from '../../rules/battle/types.ts';
import { apart, direction, dot, minus, plus, vec, type Vec3 } from '../../rules/battle/vector.ts';
import type { Weapon } from '../../rules/parts/schema.ts';
import type { Figure } from '../machines/figure.ts';

const FARTHEST_M = 450;
/** A gun cannot usefully aim at anything nearer to the pivot than this. */
const NEAREST_M = 3;
const NEAR_MISS_M = 1.2;
const ARC_STEPS = 14;

export interface Sighting {
  at: Vec3;
  /** The machine that the sight is on or just beside. The guns lead it. */
  machine?: Machine;
  /** The part that it is right on. */
  part?: number;
}

/** A line that just misses an enemy is still aimed at its distance, or shots would pass well under the sight. */
export function sight(battle: Battle, own: Machine, from: Vec3, heading: number, pitch: number): Sighting {
  const along = direction(heading, pitch);
  const hit = battle.cast(from, plus(from, along, FARTHEST_M), { ignore: own.id });
  if (hit?.machine) return { at: hit.at, machine: hit.machine, part: hit.part };
  const groundM = hit?.distance ?? FARTHEST_M;
  let nearest: { machine?: Machine; metres: number } = { metres: groundM };
  for (const machine of battle.machines.values()) {
    const metres = dot(minus(machine.position, from), along);
    if (
      machine.team === own.team ||
      machine.base === 'loose' ||
      metres < NEAREST_M ||
      metres > nearest.metres
    )
      continue;
    if (apart(plus(from, along, metres), machine.position) < machine.layout.radiusM + NEAR_MISS_M)
      nearest = { machine, metres };
  }
  return { at: plus(from, along, Math.max(NEAREST_M, nearest.metres)), machine: nearest.machine };
}

export interface Flight {
  /** From the muzzle to where it ends. */
  path: Vec3[];
  hit?: RayHit;
}

/** The flight of a shot with no spread, until it hits something or has gone `mostM` over the ground. */
export function flightOf(
  battle: Battle,
  own: Machine,
  { speed, gravity }: Weapon,
  { muzzle, pointing }: { muzzle: Vec3; pointing: Vec3 },
  mostM: number,
): Flight {
  const velocity = plus(own.velocity, pointing, speed);
  const seconds = mostM / Math.max(0.3 * speed, Math.hypot(velocity.x, velocity.y));
  const steps = gravity * seconds * seconds > 2 ? ARC_STEPS : 1;
  const path = [muzzle];
  for (let step = 1; step <= steps; step++) {
    const time = (seconds * step) / steps;
    const next = plus(plus(muzzle, velocity, time), vec(0, 0, -gravity / 2), time * time);
    const hit = battle.cast(path[step - 1], next, { ignore: own.id });
    path.push(hit?.at ?? next);
    if (hit) return { path, hit };
  }
  return { path };
}

/** Where a shot from each gun that is left would go. A bullet is followed as far as what is in the sight. */
export function traceGuns(
  battle: Battle,
  { machine, barrels, position }: Figure,
  sighting: Sighting | undefined,
): { gun: Gun; flight: Flight }[] {
  const aimM = sighting ? apart(sighting.at, position) : 100;
  return machine.guns.flatMap((gun, i) => {
    const mostM = gun.weapon.blastM > 0 ? gun.weapon.rangeM : clamp(aimM, 10, gun.weapon.rangeM);
    return machine.health[gun.part] > 0
      ? { gun, flight: flightOf(battle, machine, gun.weapon, barrels[i], mostM) }
      : [];
  });
}
