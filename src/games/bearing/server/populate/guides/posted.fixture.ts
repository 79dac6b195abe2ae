import { expect } from 'vitest';
import { distance } from '../../../../../kit/sim/exact-math.ts';
import { COVER_TYPES } from '../../../../../world/ground/covers.ts';
import { rulebook } from '../../../rules/rules.fixture.ts';
import { checkGuides } from '../../check/guides.ts';
import { checkViews } from '../../check/views.ts';
import { settingOf } from '../../setting.ts';
import { ring } from '../camp-site.ts';
import { pitchCamp } from '../camp.ts';
import { Plan } from '../plan.ts';
import { placeViews } from '../views/index.ts';
import { placeGuides } from './index.ts';

/** The setting of a land with only a camp, Guides and views. */
export function posted(land) {
  const plan = new Plan(land, rulebook);
  for (const step of [pitchCamp, placeGuides, placeViews]) step(plan);
  return settingOf(plan.world, rulebook);
}

export function expectWellPosted(setting, counts) {
  const { guides, views } = setting.layer;
  expect({ guides: guides.length, benches: views.benches.length, scenic: views.scenic.length }).toEqual(
    counts,
  );
  expect([...checkGuides(setting), ...checkViews(setting)]).toEqual([]);
  expect(guides[0].neighbours).toContain(1);
  expect(guides.filter((guide) => !isTrueOf(setting.field.solids.ground, guide))).toEqual([]);
}

/** Judged on the fine ground, which posting never looks at for this. */
function isTrueOf(ground, guide) {
  const within = (radiusM) => [0.25, 0.5, 0.75, 1].flatMap((share) => ring(guide, share * radiusM, 16));
  const isBy = (kinds, radiusM) =>
    ground.header.places.some((it) => kinds.includes(it.kind) && distance(it, guide) < radiusM);
  return {
    camp: () => guide.id === 0,
    town: () => isBy(['town'], 310),
    village: () => isBy(['village', 'hamlet'], 170),
    coast: () => within(140).some(({ x, y }) => ground.roughHeightAt(x, y) < ground.header.seaLevel),
    summit: () => within(200).every(({ x, y }) => ground.roughHeightAt(x, y) < guide.z + 12),
    forest: () => within(60).some(({ x, y }) => COVER_TYPES[ground.coverAt(x, y)].canopyM > 8),
    fields: () => !isBy(['town'], 280) && !isBy(['village'], 140),
  }[guide.setting]();
}
