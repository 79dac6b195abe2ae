import { expect, test } from 'vitest';
import { Road } from '../worlds/road.ts';
import { atlas, balanceOf, drive, exposedM, faultsOf, hiddenLine, LEVELS } from './levels.fixture.ts';
import { buildLevel, makeLevel } from './make.ts';
import { planLevel, worldOf } from './plan.ts';

const SEEDS = 1000;
/** Of the enemies in the first world. */
const FIRST_SKILL = 0.15;
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

test('1,000 seeds: every level of a run is within 5% of its budget and 5 points of its share', () => {
  const roads = Object.fromEntries(atlas.plan.worlds.map((id) => [id, new Road(atlas.worlds[id])]));
  const unseen = new Set(Object.values(atlas.pieces).flatMap((pieces) => pieces.map(({ id }) => id)));
  const worst = { miss: 0, share: 0 };
  let [pieces, far] = [0, 0];
  for (let seed = 0; seed < SEEDS; seed++) {
    // Each seed also plans one level of a later loop.
    for (const number of [
      ...Array.from({ length: LEVELS }, (_, i) => i + 1),
      LEVELS + 1 + (seed % (2 * LEVELS)),
    ]) {
      const plan = planLevel(atlas, seed, number, { road: roads[worldOf(atlas, number)] });
      const { miss, share } = balanceOf(plan);
      worst.miss = Math.max(worst.miss, Math.abs(miss));
      worst.share = Math.max(worst.share, Math.abs(share - 0.6));
      for (const { piece } of plan.chosen) unseen.delete(piece.id);
      pieces += plan.chosen.length;
      far += plan.chosen.filter(({ piece }) => piece.offM !== 0).length;
    }
  }
  console.log({ worst, piecesALevel: pieces / SEEDS / (LEVELS + 1), farShare: far / pieces });
  expect(worst.miss).toBeLessThanOrEqual(0.05);
  expect(worst.share).toBeLessThanOrEqual(0.05);
  expect([...unseen]).toEqual([]);
  expect(far / pieces).toBeGreaterThan(0.05);
  expect(far / pieces).toBeLessThan(0.3);
});

test('1,000 seeds: the pad can be reached, and everything stands on sound ground', () => {
  const faults: string[] = [];
  for (let seed = 0; seed < SEEDS; seed++) {
    const number = 1 + (seed % LEVELS);
    faults.push(
      ...faultsOf(makeLevel(atlas, seed, number)).map((fault) => `seed ${seed}, level ${number}: ${fault}`),
    );
  }
  expect(faults).toEqual([]);
});

test('a starter really drives to the pad, twice in each level', () => {
  const stranded = Array.from({ length: 2 * LEVELS }, (_, seed) => seed).filter((seed) => {
    const level = makeLevel(atlas, seed, 1 + (seed % LEVELS));
    return !drive(level, level.route).hasArrived;
  });
  expect(stranded).toEqual([]);
});

test('in the first level, cover hides a good driver, and can spare them every shot', () => {
  const [bare, covered] = [0, 1].map((cover) => {
    const runs = Array.from({ length: 8 }, (_, seed) => {
      const level = buildLevel(atlas, planLevel(atlas, seed, 1), 1, cover);
      const line = hiddenLine(level);
      const [dash, fight] = [drive(level, line, FIRST_SKILL), drive(level, level.route, FIRST_SKILL, true)];
      const isUnhurt = [dash, fight].some(({ hits, hasArrived }) => hits === 0 && hasArrived);
      return { seenM: exposedM(level, line), hits: dash.hits, isUnhurt };
    });
    return {
      seenM: sum(runs.map(({ seenM }) => seenM)) / runs.length,
      hits: sum(runs.map(({ hits }) => hits)) / runs.length,
      unhurt: runs.filter(({ isUnhurt }) => isUnhurt).length,
    };
  });
  console.log({ bare, covered });
  expect(covered.seenM).toBeLessThan(0.6 * bare.seenM);
  expect(covered.hits).toBeLessThan(0.6 * bare.hits);
  expect(covered.unhurt).toBeGreaterThan(bare.unhurt);
});
