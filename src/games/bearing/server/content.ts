import { join } from 'node:path';
import type { ZodType } from 'zod';
import { contentPath } from '../../../loader/content-folder.ts';
import { loadYaml } from '../../../loader/yaml-file.ts';
import type { Rulebook } from '../rules/play.ts';
import { TUNINGS, type Tuning } from '../rules/tuning.ts';
import { loadStory } from './story-content.ts';

export function loadRulebook(folder = contentPath('bearing')): Rulebook {
  const tuning = Object.fromEntries(
    Object.entries<ZodType>(TUNINGS).map(([name, schema]) => [
      name,
      loadYaml(join(folder, 'tuning', `${name}.yaml`), schema),
    ]),
  ) as Tuning;
  return { tuning, story: loadStory(folder) };
}
