import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boundingRadius } from '../../../world/ground/structures/footprint.ts';
import { newGame, STILL, tower, tuning } from './rules.fixture.ts';
import { step } from './step.ts';
import { accuracyOf, markStructure } from './survey.ts';

const north = tower(1, 0, 200);
const east = tower(2, 200, 0);
const south = tower(3, 0, -200);
const besideNorth = tower(4, 30, 200);
const inFog = tower(5, -600, 0);
const distant = tower(6, -1500, -1500);
const structures = [north, east, south, besideNorth, inFog, distant];
const offBy = (structure, metres) => ({
  x: structure.x + boundingRadius(structure) + metres,
  y: structure.y,
});

function survey({ field, player }, first, second, marks = [first, second]) {
  expect(markStructure(field, player, first, marks[0])).toHaveProperty('first');
  return markStructure(field, player, second, marks[1]).survey;
}

test('a mark is true inside the bounding radius, and falls evenly to nothing', () => {
  const accuracies = [-2, 0, 15, 30, 60, 500].map((metres) =>
    accuracyOf(north, offBy(north, metres), tuning),
  );
  expect(accuracies).toEqual([1, 1, 0.75, 0.5, 0, 0].map((value) => expect.closeTo(value, 9)));
});

describe('the radius revealed', () => {
  test('is 500 m for true marks in a line on level ground', () => {
    const game = newGame({ structures });
    const { radiusM, gainedM2 } = survey(game, north, south);
    expect(radiusM).toBeCloseTo(500, -1);
    expect(gainedM2 / (Math.PI * (500 * 500 - 350 * 350))).toBeCloseTo(1, 1);
    expect(game.player.fog.isRevealed(3470, 3000)).toBe(true);
    expect(game.player.fog.isRevealed(3540, 3000)).toBe(false);
  });

  test('grows by half at a right angle, and follows the mean accuracy', () => {
    const { radiusM } = survey(newGame({ structures }), north, east, [north, offBy(east, 30)]);
    expect(radiusM).toBeCloseTo(500 * 0.75 * 1.5, -1);
  });

  test.each([
    [50, 1.5],
    [150, 2],
    [-50, 1],
  ])('has, %i m above the structures, a bonus of %f', (aboveM, bonus) => {
    const height = (_x, y) => 200 - (aboveM * Math.min(200, Math.abs(y - 3000))) / 200;
    const pair = [tower(1, 0, 200, 200 - aboveM), tower(2, 0, -200, 200 - aboveM)];
    const game = newGame({ structures: pair, height: aboveM > 0 ? () => 200 - aboveM : height });
    game.player.walker.z = 200;
    expect(survey(game, ...pair).heightBonus).toBeCloseTo(bonus, 1);
  });

  test('only ever adds to the map', () => {
    const game = newGame({ structures });
    const error = fc.double({ min: 0, max: 59, noNaN: true });
    fc.assert(
      fc.property(error, error, (a, b) => {
        const before = game.player.fog.revealedArea;
        const { gainedM2 } = survey(game, north, east, [offBy(north, a), offBy(east, b)]);
        expect(gainedM2).toBeGreaterThanOrEqual(0);
        expect(game.player.fog.revealedArea).toBeCloseTo(before + gainedM2, 0);
      }),
      { seed: 1, numRuns: 30 },
    );
  });
});

describe('a mark is refused', () => {
  test('from inside the fog', () => {
    const { field, player } = newGame({ structures });
    player.walker.x += 450;
    expect(markStructure(field, player, east, east)).toEqual({ refused: 'standing-in-fog' });
  });

  test('for a structure in fog, or too far away', () => {
    const { field, player } = newGame({ structures });
    expect(markStructure(field, player, inFog, inFog)).toEqual({ refused: 'structure-in-fog' });
    expect(markStructure(field, player, distant, distant)).toEqual({ refused: 'too-far' });
  });

  test('for a structure behind a hill', () => {
    const height = (_x, y) => 10 + Math.max(0, 40 - Math.abs(y - 3100));
    const { field, player } = newGame({ structures, height });
    expect(markStructure(field, player, north, north)).toEqual({ refused: 'out-of-sight' });
  });

  test('if it is too near the first or wide of the truth, and the first still stands', () => {
    const { field, player } = newGame({ structures });
    markStructure(field, player, north, north);
    expect(markStructure(field, player, north, north)).toEqual({ refused: 'too-close' });
    expect(markStructure(field, player, besideNorth, besideNorth)).toEqual({ refused: 'too-close' });
    expect(markStructure(field, player, east, offBy(east, 61))).toEqual({ refused: 'missed' });
    expect(markStructure(field, player, east, east)).toHaveProperty('survey');
  });
});

test('leaving the 10 m ring resets the survey', () => {
  const { field, player } = newGame({ structures });
  markStructure(field, player, north, north);
  let steps = 0;
  while (step(field, player, { ...STILL, forward: 1 }) !== 'left-ring' && ++steps < 1000);
  expect(player.walker.y - 3000).toBeCloseTo(10, 0);
  expect(markStructure(field, player, east, east)).toHaveProperty('first');
});
