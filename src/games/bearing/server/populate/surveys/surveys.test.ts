import { expect, test } from 'vitest';
import { testLand } from '../../../../../world/format/land.fixture.ts';
import { tileLand } from '../../../../../world/format/tiler.ts';
import { fieldOf, rulebook } from '../../../rules/rules.fixture.ts';
import { checkSurveys } from '../../check/surveys.ts';
import { pitchCamp } from '../camp.ts';
import { Plan } from '../plan.ts';
import { raisePillars } from './index.ts';

const size = { widthM: 2304, heightM: 2304, cellM: 16 };
const LANDS = {
  'a bare plain': size,
  'an unbroken forest': {
    ...size,
    areas: [{ cover: 'forest', rings: [[0, 0, 2304, 0, 2304, 2304, 0, 2304]] }],
  },
};

test.each(Object.keys(LANDS))('on %s, surveys stall until pillars are raised', (name) => {
  const plan = new Plan(tileLand(testLand(LANDS[name])), rulebook);
  const check = () => checkSurveys({ field: fieldOf(plan.world), layer: plan.layer });
  pitchCamp(plan);
  expect(check()).toEqual([expect.stringMatching(/reveals only [1-7]\d\.\d% of the land/)]);
  raisePillars(plan);
  expect(check()).toEqual([]);
});
