/** A crash is a change of velocity that the machine's own forces do not explain. */
import { nearestIn } from '../design/rays.ts';
import { damage } from './damage.ts';
import type { Field } from './field.ts';
import type { Rig } from './rig.ts';
import type { Cause } from './types.ts';
import { apart, minus, plus, size, toLocal, toWorld, unit, type Vec3 } from './vector.ts';

/** In m/s. */
const LEAST_KNOCK = 0.3;
const LEAST_CRASH = 1.5;
/** Rapier gives no impulses for a compound's contacts, so they are told by distance. */
const TOUCH_M = 0.1;
/** Even the lightest machine is hurt as if it weighed this much more. */
const FRAILTY_KG = 700;
/** Rock hurts less than steel, and springs take most of a fall. */
const LAND_SHARE = 0.55;
const SAFE_FALL = 2.5;
const CRUSH_ON = 0.7;
/** A given motion can carry a machine into the same thing several times before it hears of the crash. */
const OUTSIDE_REST_TICKS = 20;

function touching({ land: { world } }: Field, rig: Rig): Rig | undefined {
  let found: Rig | undefined;
  world.contactPairsWith(rig.collider!, (collider) => {
    const other = collider.parent()?.userData as Rig | undefined;
    if (!other) return;
    world.contactPair(rig.collider!, collider, (manifold) => {
      for (let index = 0; index < manifold.numContacts(); index++)
        if (manifold.contactDist(index) < TOUCH_M) found = other;
    });
  });
  return found;
}

function partNearest(rig: Rig, point: Vec3): { part: number; at: Vec3 } {
  const local = toLocal(rig, point);
  let [part, nearest, least] = [0, local, Infinity];
  rig.layout.parts.forEach(({ collider }, index) => {
    const at = nearestIn(collider, local);
    // Armour that is flush with the deck takes the blow for it.
    const gap = apart(at, local) + (index === 0 ? 0.3 : 0);
    if (rig.health[index] > 0 && gap < least) [part, nearest, least] = [index, at, gap];
  });
  return { part, at: toWorld(rig, nearest) };
}

/** What is left of a blow after it destroys a part goes into the next. */
function crush(field: Field, rig: Rig, at: Vec3, blow: number, by: number, cause: Cause): void {
  for (let left = blow; left > 0 && !rig.isGone && !field.options.follows;) {
    const { part } = partNearest(rig, at);
    const had = rig.health[part] * rig.layout.parts[part].part.health;
    damage(field, rig, part, left, by, cause);
    left = (left - had) * CRUSH_ON;
  }
}

/** Finds this step's crashes. Gives their damage to be done later, as it can take bodies out of the world. */
export function findCrash(field: Field, rig: Rig): (() => void) | undefined {
  const jolt = minus(rig.velocity, rig.expected);
  const speed = size(jolt);
  if (speed < (rig.isMovedOutside ? LEAST_KNOCK : LEAST_CRASH)) return undefined;
  const other = touching(field, rig);
  if (rig.isMovedOutside) {
    if (other) rig.knockedAt = field.ticks;
    // Its crashes into the land are reported by whoever moves it.
    if (!other || speed < LEAST_CRASH || field.ticks - rig.crashedAt < OUTSIDE_REST_TICKS) return undefined;
  }
  return crash(field, rig, jolt, other);
}

/** With no `other`, it is a crash into the land. */
export function crash(field: Field, rig: Rig, jolt: Vec3, other?: Rig): (() => void) | undefined {
  const speed = size(jolt);
  const isFall = !other && jolt.z > 0.7 * speed;
  const middle = rig.middle();
  const towards = other ? other.middle() : plus(middle, unit(jolt), -2 * rig.layout.radiusM);
  const mine = partNearest(rig, towards);
  const theirs = other && partNearest(other, mine.at);
  field.events.push({ type: 'crash', machine: rig.id, other: other?.id ?? -1, at: mine.at, speed });

  const { safeCrashSpeed, crashDamage } = field.armoury.tuning;
  const excess = speed - safeCrashSpeed * (isFall ? SAFE_FALL : 1);
  if (excess <= 0) return undefined;
  rig.crashedAt = field.ticks;
  const blow = (excess * crashDamage * (rig.totals.massKg + FRAILTY_KG)) / 1000;
  const ramOf = (machine: Rig, part: number) => 1 + machine.layout.parts[part].part.rams;
  const myRam = ramOf(rig, mine.part);
  if (!other || !theirs)
    return () => crush(field, rig, towards, (blow * LAND_SHARE) / myRam, -1, isFall ? 'fall' : 'crash');
  // A turret does not move, so it feels no jolt of its own. A crate is too soft to hurt what hits it.
  const softness = other.base === 'loose' ? 0.25 : 1;
  return () => {
    crush(field, rig, towards, (blow * softness * ramOf(other, theirs.part)) / myRam, other.id, 'crash');
    if (other.base === 'fixed') crush(field, other, mine.at, blow * myRam, rig.id, 'crash');
  };
}
