import { distance, TAU } from '../../../../kit/sim/exact-math.ts';
import type { Field } from './field.ts';
import { STEP_SECONDS, type Scrap } from './types.ts';
import { direction, minus, plus, vec, type Vec3 } from './vector.ts';

const PILE_VALUE = 120;
const MOST_PILES = 6;
/** It is still in the air. */
const FLYING_TICKS = 20;
const MOST_HEIGHT_M = 6;
const MOST_THROW_M = 30;
const LEDGE_M = 2;

export function addScrap(field: Field, scrap: Scrap, from: Vec3): void {
  field.scrap.push(scrap);
  field.droppedAt.set(scrap.id, field.ticks);
  field.events.push({ type: 'scrapDropped', scrap, from });
}

export function takeScrap(field: Field, scrap: Scrap, machine: number): void {
  field.scrap = field.scrap.filter(({ id }) => id !== scrap.id);
  field.droppedAt.delete(scrap.id);
  field.events.push({ type: 'scrapTaken', scrap, machine });
  const rig = field.machines.get(machine);
  if (!rig) return;
  rig.scrap += scrap.value;
  rig.tokens += Number(scrap.isToken);
}

/** From a ledge or from inside a wall, scrap is thrown clear towards whoever shot it off, so that it can be driven over. */
function landing({ land, room }: Field, at: Vec3, towards?: Vec3): Vec3 {
  const grounded = ({ x, y }: Vec3) => vec(x, y, land.heightAt(x, y));
  if (!towards) return grounded(at);
  const gap = distance(at, towards);
  let [rest, isBarred] = [grounded(at), false];
  for (let thrown = 0; thrown < Math.min(MOST_THROW_M, gap); thrown += 1) {
    const spot = grounded(plus(at, minus(towards, at), thrown / gap));
    const free = room.at(spot.x, spot.y);
    if (free < 1 && (thrown === 0 || Math.abs(spot.z - rest.z) > LEDGE_M)) isBarred = true;
    else if (isBarred && free > 2) [rest, isBarred] = [spot, false];
  }
  return rest;
}

/** Scatters what is left of some parts, in a few piles. */
export function dropScrap(field: Field, from: Vec3, price: number, hasToken: boolean, towards?: Vec3): void {
  const drop = (value: number, isToken: boolean) => {
    const at = plus(from, direction(field.random.next() * TAU), field.random.between(1.5, 3.5));

    addScrap(field, { id: field.nextId++, at: landing(field, at, towards), value, isToken }, from);
  };
  let left = Math.round(price * (field.options.scrapShare ?? field.armoury.tuning.scrapShare));
  for (let piles = Math.min(MOST_PILES, Math.ceil(left / PILE_VALUE)); piles > 0; piles--) {
    const value = Math.round(left / piles);
    drop(value, false);
    left -= value;
  }
  if (hasToken) drop(0, true);
}

/** Any vehicle that drives over scrap has it: the nearest, if there are two. */
export function collectScrap(field: Field): void {
  const vehicles = [...field.machines.values()].filter(
    ({ base, isAsleep }) => base === 'wheels' && !isAsleep,
  );
  for (const scrap of field.scrap) {
    const age = field.ticks - field.droppedAt.get(scrap.id)!;
    if (age < FLYING_TICKS) continue;
    let [taker, least] = [-1, Infinity];
    for (const { id, position, layout, totals } of vehicles) {
      const gap = distance(position, scrap.at);
      const reach = layout.radiusM + field.armoury.tuning.reachM + totals.reachM;
      if (gap < reach && gap < least && Math.abs(position.z - scrap.at.z) < MOST_HEIGHT_M)
        [taker, least] = [id, gap];
    }
    if (taker >= 0 || age * STEP_SECONDS > (field.options.scrapSeconds ?? Infinity))
      takeScrap(field, scrap, taker);
  }
}
