import { expect } from 'vitest';
import { Random } from '../../../../kit/sim/random.ts';
import { randomMap } from '../field/maps.fixture.ts';
import { drillGround, randomMarches, randomShape } from './drill.fixture.ts';
import { MODES } from './squad.ts';

/** A soldier whose slot is taken stands beside whoever has it. */
const MOST_OFF_M = 2.5;

export function expectSoundMarch({ ratio, isStill, missM, offM }, name = '') {
  expect({ isStill, isThere: missM < 0.05, isInSlots: offM < MOST_OFF_M }, name).toEqual({
    isStill: true,
    isThere: true,
    isInSlots: true,
  });
  expect(ratio, name).toBeLessThanOrEqual(1.5);
}

/** Nobody may ever be in a wall, or cross one. */
function watchWalls({ units, field }) {
  const cells = units.cell.slice();
  const serials = units.serial.slice();
  return () => {
    for (let unit = 0; unit < units.end; unit++) {
      const [from, to] = [cells[unit], units.cell[unit]];
      if (
        serials[unit] === units.serial[unit] &&
        from !== to &&
        !field.mayStep(from, to, units.radiusM[unit])
      )
        throw new Error(`Unit ${unit} went from cell ${from} to cell ${to}.`);
    }
    cells.set(units.cell);
    serials.set(units.serial);
  };
}

export function expectSoundMarches(seed) {
  const watches = [];
  const marches = randomMarches(seed, (ground, leg) => (watches[leg] ??= watchWalls(ground))());
  for (const [i, march] of marches.entries()) expectSoundMarch(march, `march ${i} of seed ${seed}`);
  return marches;
}

/** Two hordes, of every size of body, change places on a random map. */
export function expectSoundHordes(seed) {
  const random = new Random(seed, 'hordes');
  const ground = drillGround(randomMap(seed));
  const { field, units, march, addUnit, until, placesOf } = ground;
  const camps = [0, 1].map(() => field.paths.nearestRoom(random.below(field.x.length), 0));
  const walkers = Array.from({ length: 40 }, (_, i) => {
    const [from, to] = [camps[i % 2], camps[1 - (i % 2)]];
    const radiusM = i < 2 ? 1.1 : random.pick([0.3, 0.3, 0.42, 0.65]);
    const unit = addUnit({ x: field.x[from], y: field.y[from], radiusM });
    march.sendTo(unit, field.x[to], field.y[to]);
    const route = field.paths.route(units.cell[unit], to, radiusM);
    return { unit, end: route.at(-1), seconds: field.paths.secondsAlong(route) / units.speed[unit] };
  });
  const everyone = walkers.map(({ unit }) => unit);
  const mostS = 1.5 * Math.max(...walkers.map(({ seconds }) => seconds)) + 20;
  const isOver = () => everyone.every((unit) => march.hasArrived(unit) && !march.isMoving(unit));
  expect(until(isOver, mostS, watchWalls(ground)), `seed ${seed}`).toBeLessThan(mostS);
  until(() => false, 6);
  const rest = placesOf(everyone);
  until(() => false, 3);
  expect(placesOf(everyone), `seed ${seed}`).toEqual(rest);
  for (const { unit, end } of walkers)
    expect(
      Math.hypot(units.x[unit] - field.x[end], units.y[unit] - field.y[end]),
      `seed ${seed}`,
    ).toBeLessThan(16);
}

/** Three squads take any order at any time, among blows, losses and gates. Left alone, they come to rest. */
export function expectSoundMuddle(seed) {
  const random = new Random(seed, 'muddle');
  const ground = drillGround(randomMap(seed, 45));
  const { field, units, march, until, placesOf } = ground;
  const anywhere = () => [random.between(-5, 50), random.between(-5, 50)];
  const squads = [0, 0, 0].map(() => ground.addSquad(...anywhere(), 0, randomShape(random)));
  const mishaps = [
    (squad) => squad.moveTo(...anywhere(), random.chance(0.5) ? random.between(-7, 7) : undefined),
    (squad) => squad.moveTo(squad.x + random.between(-3, 3), squad.y),
    (squad) => (squad.mode = random.pick(Object.keys(MODES))),
    (squad) => (random.chance(0.5) ? squad.halt() : squad.reform(random.between(-7, 7))),
    (squad) =>
      squad.setFormation(randomShape(random).map(({ right, forward }) => ({ right, ahead: forward }))),
    (squad, unit) => squad.join(unit),
    (_squad, unit) => march.knockBack(unit, ...anywhere(), random.between(0, 8)),
    (_squad, unit) => random.chance(0.3) && units.remove(unit),
    () => field.cellsWithin(...anywhere(), 2).forEach((cell) => field.setBlocked(cell, true)),
  ];
  const everyone = () => squads.flatMap(({ members }) => members);
  until(
    () => everyone().length === 0,
    20,
    () =>
      everyone().length > 0 &&
      random.chance(0.2) &&
      random.pick(mishaps)(random.pick(squads), random.pick(everyone())),
  );
  for (const squad of squads) squad.mode = 'advance';
  const isOver = () => squads.every((squad) => squad.isSettled || squad.members.length === 0);
  expect(until(isOver, 90), `seed ${seed}`).toBeLessThan(90);
  until(() => false, 10);
  const rest = placesOf(everyone());
  until(() => false, 3);
  expect(placesOf(everyone()), `seed ${seed}`).toEqual(rest);
  expect(everyone().filter((unit) => !field.isOpen(units.cell[unit]))).toEqual([]);
}
