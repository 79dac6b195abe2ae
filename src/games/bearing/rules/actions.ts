import type { z } from 'zod';
import { GUIDES_ACTIONS } from './guides/actions.ts';
import { JOBS_ACTIONS } from './jobs/actions.ts';
import { POWER_ACTIONS } from './power/actions.ts';
import { STORY_ACTIONS } from './story/actions.ts';
import { TRANSPORT_ACTIONS } from './transport/actions.ts';
import { VIEWS_ACTIONS } from './views/actions.ts';
import { SURVEY_ACTIONS } from './survey-actions.ts';

export const ACTIONS = {
  ...SURVEY_ACTIONS,
  ...GUIDES_ACTIONS,
  ...JOBS_ACTIONS,
  ...POWER_ACTIONS,
  ...STORY_ACTIONS,
  ...TRANSPORT_ACTIONS,
  ...VIEWS_ACTIONS,
};

export type ActionName = keyof typeof ACTIONS;
export type Act<Name extends ActionName> = z.infer<(typeof ACTIONS)[Name]['schema']>;
export type Outcome<Name extends ActionName> = ReturnType<(typeof ACTIONS)[Name]['run']>;
