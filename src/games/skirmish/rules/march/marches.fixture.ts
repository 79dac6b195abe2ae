import { expect } from 'vitest';
import { Random } from '../../../../kit/sim/random.ts';
import { randomMap } from '../field/maps.fixture.ts';
import { drillGround, randomMarches } from './drill.fixture.ts';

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
