import type { OnProgress } from '../../../../world/format/land.ts';
import type { World } from '../../../../world/format/world.ts';
import { loadRulebook } from '../content.ts';
import { pitchCamp } from './camp.ts';
import { placeGuides } from './guides/index.ts';
import { setJobTerms } from './job-terms.ts';
import { placeJobs } from './jobs/index.ts';
import { Plan } from './plan.ts';
import { placePower } from './power/index.ts';
import { castStory } from './story/index.ts';
import { raisePillars } from './surveys/index.ts';
import { placeThreats } from './threats/index.ts';
import { placeTrucks } from './transport/index.ts';
import { placeViews } from './views/index.ts';

/** The steps that build come first, since a new structure reshapes the ground around it. */
export const STEPS: Record<string, (plan: Plan) => void> = {
  'Pitching camp': pitchCamp,
  'Siting power plants': placePower,
  'Raising trig pillars': raisePillars,
  'Posting Guides': placeGuides,
  'Parking trucks': placeTrucks,
  'Hiding markers': placeJobs,
  'Writing job sheets': setJobTerms,
  'Casting the story': castStory,
  'Finding views': placeViews,
  'Floating pylons': placeThreats,
};

/** Puts Bearing's layer on a land, in place of any that it has. */
export function populateBearing(world: World, onProgress?: OnProgress): World {
  return planBearing(world, onProgress).world;
}

export function planBearing(world: World, onProgress?: OnProgress): Plan {
  const plan = new Plan(world, loadRulebook());
  for (const [i, [name, step]] of Object.entries(STEPS).entries()) {
    onProgress?.(name, i / Object.keys(STEPS).length);
    step(plan);
  }
  return plan;
}
