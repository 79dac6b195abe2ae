import type { OnProgress } from '../../../../world/format/land.ts';
import type { World } from '../../../../world/format/world.ts';
import { loadRulebook } from '../content.ts';
import { settingOf } from '../setting.ts';
import { checkGuides } from './guides.ts';
import { checkJobs } from './jobs.ts';
import { checkPower } from './power.ts';
import { checkStory } from './story.ts';
import { checkThreats } from './threats.ts';
import { checkTransport } from './transport.ts';
import { checkViews } from './views.ts';
import { checkSurveys } from './surveys.ts';

const CHECKS = {
  Guides: checkGuides,
  jobs: checkJobs,
  trucks: checkTransport,
  power: checkPower,
  views: checkViews,
  'pylons and Guards': checkThreats,
  'the story': checkStory,
  surveys: checkSurveys,
};

/** Every reason why Bearing could not be played through on a world, each as a sentence. */
export function checkBearingWorld(world: World, onProgress?: OnProgress): string[] {
  const setting = settingOf(world, loadRulebook());
  return Object.entries(CHECKS).flatMap(([name, check], i, all) => {
    onProgress?.(`Checking ${name}`, i / all.length);
    return check(setting);
  });
}
