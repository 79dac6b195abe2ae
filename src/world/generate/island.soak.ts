import { expect, it } from 'vitest';
import { STRUCTURE_TYPES } from '../ground/structures/catalogue.ts';
import { pointBy } from '../ground/structures/footprint.ts';
import { DEFAULT_SEED, DEFAULT_SIZE_KM, LEAST_SIZE_KM, MOST_SIZE_KM } from './defaults.ts';
import { generateIsland } from './island.ts';
import { breaches, lacking, linesOf, settlementsOf } from './rules.fixture.ts';
import { visit } from './visits.fixture.ts';

it.each([DEFAULT_SEED, 2, 3, 4])('the full island of seed %i', (seed) => {
  const land = generateIsland({ seed, sizeKm: DEFAULT_SIZE_KM, LEAST_SIZE_KM, MOST_SIZE_KM });
  const { values, cellM } = land.heights;
  const { shareWhere, seesTwoKinds, seesTwoStructures, structuresWithin, isOpen } = visit(land);
  const doorsteps = land.structures
    .filter((_, i) => i % 30 === 0)
    .map((it) => pointBy(it, 0, it.depth / 2 + 2));
  const found = {
    landKm2: (values.reduce((dry, height) => dry + Number(height > 0), 0) * cellM * cellM) / 1e6,
    topM: values.reduce((top, height) => Math.max(top, height)),
    settlements: settlementsOf(land).length,
    piers: linesOf(land, 'pier').length,
    seesTwoKinds: shareWhere(1000, seesTwoKinds),
    threeStructuresIn500M: shareWhere(1000, (point) => structuresWithin(point, 500).length >= 3),
    seesTwoStructuresIn500M: shareWhere(300, (point) => seesTwoStructures(point, 500)),
    seesTwoStructuresIn2Km: shareWhere(300, (point) => seesTwoStructures(point, 2000)),
    canWalkAway: shareWhere(100, (point) => isOpen(point, 120)),
    doorsOpen: doorsteps.filter(([x, y]) => isOpen({ x, y }, 60)).length / doorsteps.length,
  };
  console.log(`Seed ${seed}: ${JSON.stringify(found)}`);

  expect.soft(breaches(land)).toEqual({});
  expect.soft(lacking(land)).toEqual([]);
  expect.soft(Math.abs(found.landKm2 - 270)).toBeLessThan(5);
  expect.soft(found.topM).toBeGreaterThan(350);
  expect.soft(found.settlements).toBeGreaterThanOrEqual(60);
  expect.soft(found.piers).toBeGreaterThanOrEqual(4);
  expect.soft(found.seesTwoKinds).toBeGreaterThanOrEqual(0.95);
  expect.soft(found.threeStructuresIn500M).toBeGreaterThanOrEqual(0.98);
  expect.soft(found.seesTwoStructuresIn500M).toBeGreaterThanOrEqual(0.75);
  expect.soft(found.seesTwoStructuresIn2Km).toBeGreaterThanOrEqual(0.9);
  expect.soft(found.canWalkAway).toBeGreaterThanOrEqual(0.98);
  expect.soft(found.doorsOpen).toBeGreaterThanOrEqual(0.98);
});

it.each([
  [LEAST_SIZE_KM, 60],
  [1.5, 40],
  [2.5, 20],
  [4, 12],
  [8, 3],
  [MOST_SIZE_KM, 1],
])('islands of %d km are whole, over %i seeds', (sizeKm, seeds) => {
  for (let seed = 100; seed < 100 + seeds; seed++) {
    const land = generateIsland({ seed, sizeKm });
    const landmarks = land.structures.filter(({ kind }) => STRUCTURE_TYPES[kind].landmark);
    expect.soft(breaches(land), `seed ${seed}`).toEqual({});
    expect
      .soft(
        settlementsOf(land).map(({ kind }) => kind),
        `seed ${seed}`,
      )
      .toContain('village');
    expect.soft(landmarks.length, `seed ${seed}`).toBeGreaterThan(3);
  }
});
