/** Hurting parts, losing them, and blasts. */
import { looseParts } from '../design/layout.ts';
import { entry, nearestIn } from '../design/rays.ts';
import { push, takeAway, type Field } from './field.ts';
import type { Rig } from './rig.ts';
import { dropScrap } from './scrap.ts';
import type { Cause } from './types.ts';
import { apart, minus, plus, scaled, toLocal, toWorld, unit, UP, type Vec3 } from './vector.ts';

/** The share of a blast that reaches a part behind another. */
const SHELTERED = 0.25;
/** No blast throws a machine faster, in m/s. */
const MOST_THROW = 11;
const burstRadius = (amount: number) => 2 + Math.sqrt(amount) / 4;

function destroy(field: Field, rig: Rig, index: number, by: number, cause: Cause): void {
  const { parts } = rig.layout;
  const isFatal = index === 0 || parts[index].part.kind === 'cockpit';
  const middle = rig.middle();
  rig.lose(index);
  const fallen = isFatal
    ? parts.flatMap((_, each) => (rig.health[each] > 0 ? [each] : []))
    : looseParts(rig.layout, (each) => rig.health[each] > 0);
  const lost = [index, ...fallen];
  const places = lost.map((part) => toWorld(rig, parts[part].centre));
  lost.forEach((part, each) => {
    rig.lose(part);
    field.events.push({
      type: 'partLost',
      machine: rig.id,
      part,
      by,
      at: places[each],
      fell: part !== index,
    });
  });
  if (isFatal) {
    const isCrate = rig.base === 'loose';
    field.events.push({
      type: 'destroyed',
      machine: rig.id,
      by,
      cause,
      at: middle,
      value: rig.price,
      isCrate,
    });
    takeAway(field, rig);
  }
  const price = lost.reduce((sum, part) => sum + parts[part].part.price, 0);
  dropScrap(
    field,
    isFatal ? middle : places[0],
    price,
    isFatal && rig.hasToken,
    field.machines.get(by)?.position,
  );
  lost.forEach((part, each) => {
    const { bursts } = parts[part].part;
    if (bursts === 0 || (part !== index && !isFatal)) return;
    blast(field, {
      at: places[each],
      radiusM: burstRadius(bursts),
      damage: bursts,
      push: bursts * 15,
      by,
      power: 1,
    });
  });
}

export function damage(field: Field, rig: Rig, part: number, amount: number, by: number, cause: Cause): void {
  if (field.options.follows || rig.isGone || !(rig.health[part] > 0 && amount > 0)) return;
  if (rig.isAsleep) rig.wake(field.land.world);
  rig.hurtAt = field.ticks;
  if (by >= 0 && by !== rig.id) rig.lastHurtBy = by;
  const whole = rig.layout.parts[part].part.health;
  const health = Math.max(0, rig.health[part] - amount / whole);
  const taken = (rig.health[part] - health) * whole;
  rig.health[part] = health;
  field.events.push({ type: 'damaged', machine: rig.id, part, by, cause, amount: taken, health });
  // Whoever last hurt it has the credit if it cooks or crashes.
  if (health === 0) destroy(field, rig, part, rig.lastHurtBy, cause);
}

interface Blast {
  at: Vec3;
  radiusM: number;
  damage: number;
  push: number;
  by: number;
  power: number;
  /** The team that fired it. A part that bursts spares nobody. */
  spares?: number;
}

/** The share of a blast's damage that each part takes. */
function exposure(rig: Rig, { at, radiusM }: Blast): number[] {
  const { parts } = rig.layout;
  const local = toLocal(rig, at);
  return parts.map(({ collider, part }, index) => {
    const near = 1 - apart(nearestIn(collider, local), local) / radiusM;
    if (near <= 0 || rig.health[index] === 0) return 0;
    const way = minus(collider.centre, local);
    const reached = entry(collider, local, way);
    const isSheltered = parts.some(
      (other, each) => rig.health[each] > 0 && entry(other.collider, local, way) < reached,
    );
    return near * near * (isSheltered ? SHELTERED : 1) * (1 - part.blastProof);
  });
}

export function blast(field: Field, given: Blast): void {
  const { at, radiusM, power, spares } = given;
  field.events.push({ type: 'blast', at, radiusM, power, isPlasma: spares !== undefined });
  if (field.options.follows) return;
  for (const rig of field.machines.values()) {
    if (rig.team === spares || apart(rig.position, at) > radiusM + rig.layout.radiusM) continue;
    const middle = rig.middle();
    const [away, gap] = [unit(minus(middle, at)), apart(middle, at)];
    const top = minus(plus(middle, UP, 0.5), at);
    if (field.land.cast(at, unit(top), gap) && field.land.cast(at, away, gap)) continue;
    const shares = exposure(rig, given);
    shares.forEach((share, part) => damage(field, rig, part, share * given.damage, given.by, 'blast'));
    const strength = Math.min(given.push * Math.sqrt(Math.max(...shares)), MOST_THROW * rig.totals.massKg);
    if (strength > 0)
      push(field, rig, scaled(unit(plus(away, UP, 0.6)), strength), plus(middle, away, -0.35));
  }
}
