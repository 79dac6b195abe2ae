import type { OnProgress } from '../../../../../world/format/land.ts';
import type { World } from '../../../../../world/format/world.ts';
import type { Rulebook } from '../../../rules/play.ts';
import { planBearing } from '../index.ts';
import { Plan } from '../plan.ts';
import { Authoring } from './authoring.ts';
import { moveCamp } from './camp.ts';
import { changeGuides } from './guides.ts';
import { changeJobs } from './jobs.ts';
import { changePylons } from './pylons.ts';
import { mendStory } from './story.ts';
import { addTriggers } from './triggers.ts';
import { changeTrucks } from './trucks.ts';
import { changeBenches, changeScenicViews } from './views.ts';
import { readLayerFiles, readWishes, type ReadLayer, type Wishes } from './wishes.ts';

const PLAIN_SHARE = 0.85;

interface Layered {
  world: World;
  /** What else had to change. */
  notes: string[];
}

/**
 * Populates a land as if there were no layers, so that everything gets its usual id, and then carries them out.
 * Throws a `ContentError` with the line of each wish that cannot be met.
 */
export function populateWithLayers(land: World, files: string[], onProgress?: OnProgress): Layered {
  const wishes = readWishes(readLayerFiles(files), land.header);
  const plan = planBearing(land, (stage, done) => onProgress?.(stage, PLAIN_SHARE * done));
  if (files.length === 0) return { world: plan.world, notes: [] };

  onProgress?.('Applying layers', PLAIN_SHARE);
  return carryOut(plan, wishes);
}

/** As `populateWithLayers`, over the layer that a world already has. That takes seconds where populating takes many. */
export function applyLayers(world: World, layers: ReadLayer[], rulebook: Rulebook): Layered {
  return carryOut(Plan.of(world, rulebook), readWishes(layers, world.header));
}

function carryOut(plan: Plan, wishes: Wishes): Layered {
  const plain = structuredClone(plan.layer);
  const authoring = new Authoring(plan, wishes);
  // Each round builds on the one before, so it runs only if that met no refusal.
  const rounds = [
    [moveCamp],
    [changeGuides, changeTrucks, changeBenches, changeScenicViews],
    [changeJobs],
    [() => mendStory(authoring, plain), changePylons, addTriggers],
  ];
  for (const steps of rounds) {
    for (const step of steps) authoring.attempt(() => step(authoring));
    authoring.stopIfRefused();
  }
  return { world: plan.world, notes: [...authoring.notes] };
}
