/** What melee needs: machines whose motion is given, and a battle that follows another's decisions. */
import { push, takeAway, type Field } from './field.ts';
import { launch } from './guns.ts';
import type { Rig } from './rig.ts';
import { addScrap, takeScrap } from './scrap.ts';
import { STEP_SECONDS, type BattleEvent, type Motion, type Status } from './types.ts';
import { apart, minus, plus, size, unit, vec } from './vector.ts';

/** Further than this from its given place, a knocked machine jumps back to it. */
const JUMP_M = 12;
/** A correction of more than this could land it deep inside another machine. */
const LEAP_M = 1.5;
/** In m/s²: a gentle push until its owner should have heard of the last touch, and then more each second. */
const REJOIN = { gentle: 2, afterS: 0.4, growth: 40 };
const REJOIN_RATE = 2.5;

/** Forcing two bodies apart would turn a jump into velocity. */
function haunt({ machines }: Field, rig: Rig): void {
  const isInside = [...machines.values()].some(
    (other) =>
      other !== rig && apart(other.position, rig.position) < other.layout.radiusM + rig.layout.radiusM,
  );
  if (isInside !== rig.isGhost) rig.isStale = true;
  rig.isGhost = isInside;
}

/**
 * Its owner has not yet heard of a crash here, so the given motion runs on. Put back on that at once, it would hit
 * again each step, with momentum from nowhere. So once knocked it keeps what the crash left it, and is steered back.
 */
export function moveOutside(field: Field, rig: Rig, given: Motion): void {
  const level = (a: Motion['position']) => vec(a.x, a.y);
  const gap = level(minus(given.position, rig.position));
  const lag = level(minus(given.velocity, rig.velocity));
  if (size(gap) > JUMP_M || (size(gap) < 0.1 && size(lag) < 0.3)) rig.knockedAt = undefined;
  if (rig.knockedAt === undefined) {
    rig.setMotion(given);
    if (rig.isMovedOutside && (rig.isGhost || size(gap) > LEAP_M)) haunt(field, rig);
    return;
  }
  const late = Math.max(0, (field.ticks - rig.knockedAt) * STEP_SECONDS - REJOIN.afterS);
  const most = (REJOIN.gentle + REJOIN.growth * late) * STEP_SECONDS;
  const change = plus(lag, gap, REJOIN_RATE);
  const velocity = plus(rig.velocity, unit(change), Math.min(most, size(change)));
  // It rides over the ground that is here, as high as it is over the ground there.
  const { x, y } = rig.position;
  const z =
    given.position.z + field.land.heightAt(x, y) - field.land.heightAt(given.position.x, given.position.y);
  rig.setMotion({ ...given, position: vec(x, y, z), velocity: { ...velocity, z: given.velocity.z } });
}

export function follow(field: Field, event: BattleEvent): void {
  if (event.type === 'scrapDropped') {
    if (!field.droppedAt.has(event.scrap.id)) addScrap(field, event.scrap, event.from);
    return;
  }
  if (event.type === 'scrapTaken') return takeScrap(field, event.scrap, event.machine);
  // It works out for itself where shots land and what crashes.
  if (event.type === 'blast') {
    if (!event.isPlasma) field.events.push(event);
    return;
  }
  const rig = field.machines.get(event.machine);
  if (!rig) return;
  switch (event.type) {
    case 'fired':
      if (!rig.isMovedOutside) return;
      launch(field, rig, event.gun, event.at, event.velocity, event.power);
      break;
    case 'charged':
    case 'overheated':
    case 'cooled':
      if (!rig.isMovedOutside) return;
      break;
    case 'damaged':
    case 'mended':
      rig.health[event.part] = event.health;
      break;
    case 'partLost':
      rig.lose(event.part);
      break;
    case 'destroyed':
      takeAway(field, rig);
      break;
    case 'pushed':
      if (!rig.isMovedOutside) push(field, rig, event.impulse, rig.middle());
      return;
    default:
      return;
  }
  field.events.push(event);
}

export function statusOf({ energyKj, heat, isOverheated, scrap, controls, guns }: Rig): Status {
  const { throttle, steer } = controls;
  return {
    energyKj,
    heat,
    isOverheated,
    scrap,
    throttle,
    steer,
    guns: guns.flatMap((gun) => [gun.yaw, gun.pitch, gun.charge]),
  };
}

/** A machine that is moved here works its own power, heat and guns, so it takes only its scrap. */
export function setStatus(
  rig: Rig,
  { energyKj, heat, isOverheated, scrap, throttle, steer, guns }: Status,
): void {
  rig.scrap = scrap;
  if (!rig.isMovedOutside) return;
  Object.assign(rig, { energyKj, heat, isOverheated, controls: { ...rig.controls, throttle, steer } });
  rig.guns.forEach((gun, index) => ([gun.yaw, gun.pitch, gun.charge] = guns.slice(3 * index, 3 * index + 3)));
}
