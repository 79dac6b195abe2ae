import type { EffectBook } from '../../../stage/effects/schema.ts';
import type { TowerContent } from '../rules/content.ts';
import type { Looks } from '../rules/looks.ts';

/** The page's `content`. */
export interface PageContent extends TowerContent {
  /** Whether the server keeps recordings. */
  isRecorded?: boolean;
  looks: Looks;
  effects: EffectBook;
}
