import { expect, test } from 'vitest';
import { Random } from '../../../kit/sim/random.ts';
import { paintMap } from './field/maps.fixture.ts';
import { drillGround } from './march/drill.fixture.ts';

test('the search for neighbours agrees with a look at everyone, as bodies come, move and go', () => {
  const { units, addUnit } = drillGround(paintMap(40, 40), 100);
  const random = new Random(1);
  const anywhere = () => [random.between(-2, 42), random.between(-2, 42)];
  for (let round = 0; round < 400; round++) {
    const [x, y] = anywhere();
    addUnit({ x, y, radiusM: random.pick([0.3, 0.5, 0.7, 3]), speed: 0 });
    const living = [...units.serial.keys()].filter((unit) => units.has(unit));
    units.moveTo(random.pick(living), ...anywhere());
    const reach = random.between(0, 12);
    expect(units.found.slice(0, units.near(x, y, reach)).sort()).toEqual(
      Int32Array.from(
        living.filter(
          (unit) => Math.hypot(units.x[unit] - x, units.y[unit] - y) < reach + units.radiusM[unit],
        ),
      ),
    );
    if (random.chance(0.6)) units.remove(random.pick(living));
  }
});

test('newcomers get a free place on their own side of a wall, and clean columns, until the store is full', () => {
  const { units, addUnit } = drillGround(
    paintMap(40, 40, (_x, y) => (y > 20 && y < 22 ? 'W' : '.')),
    30,
  );
  const wounds = units.column(Float32Array).fill(5);
  const all = Array.from({ length: 30 }, () => addUnit({ x: 20, y: 19 }));
  expect(addUnit({ x: 5, y: 5 })).toBe(-1);
  for (const unit of all) {
    expect([units.y[unit] < 21, wounds[unit]]).toEqual([true, 0]);
    expect(all.filter((other) => units.gapM(unit, other) < 0)).toEqual([unit]);
  }
  units.remove(7);
  expect([addUnit({ x: 5, y: 5 }), units.serial[7]]).toEqual([7, 31]);
});
