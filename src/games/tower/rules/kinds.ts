import type { ContentKind } from '../../../loader/content-kind.ts';
import { checkEpisode } from './check.ts';
import { PROPS_KIND } from './props.ts';
import { EPISODE, type EpisodePlan } from './schema/episode.ts';
import { RULEBOOK, type Rulebook } from './schema/rulebook.ts';

export const RULEBOOK_KIND: ContentKind<Rulebook> = {
  name: 'rulebook',
  about: 'The figures for the player, for sound and for the creature.',
  files: 'rulebook.yaml',
  schema: RULEBOOK,
};

export const EPISODE_KIND: ContentKind<EpisodePlan> = {
  name: 'building',
  about: 'The building and all that happens in it, a floor to a file.',
  files: 'building/*.yaml',
  schema: EPISODE,
  ownsMessages: ['lines', 'objectives', 'chapters', 'prompts', 'circuits', 'notes', 'signs', 'endings'].map(
    (key) => `tower.${key}`,
  ),
  check(plan, checker) {
    const [props, rulebook] = [checker.valueOf(PROPS_KIND), checker.valueOf(RULEBOOK_KIND)];
    if (props && rulebook) checker.report(checkEpisode({ plan, props, rulebook }));
  },
};
