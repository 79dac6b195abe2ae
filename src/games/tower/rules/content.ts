import type { Props } from './props.ts';
import type { EpisodePlan } from './schema/episode.ts';
import type { Rulebook } from './schema/rulebook.ts';

/** All that the rules read, as plain JSON. */
export interface TowerContent {
  plan: EpisodePlan;
  rulebook: Rulebook;
  props: Props;
  /** Each script's source, by its path. */
  scripts: Record<string, string>;
}
