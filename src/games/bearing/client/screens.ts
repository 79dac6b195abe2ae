import type { Fog } from '../../../kit/fog/index.ts';
import type { Structure } from '../../../world/format/features.ts';
import type { MapPoint, Survey } from '../rules/survey.ts';
import type { ScreenTraits } from './screen-traits.ts';
import { GUIDES_SCREENS, type GuidesScreen } from './guides/screens.ts';
import { JOBS_SCREENS, type JobsScreen } from './jobs/screens.ts';
import { STORY_SCREENS, type StoryScreen } from './story/screens.ts';
import { TRANSPORT_SCREENS, type TransportScreen } from './transport/screens.ts';
import { VIEWS_SCREENS, type ViewsScreen } from './views/screens.ts';

/** What the player is doing. No screen waits on the server or on an animation before it can be left. */
export type Screen =
  | { name: 'walking' | 'map' | 'aiming' }
  | { name: 'marking'; structure: Structure; mark?: MapPoint; isSent?: boolean }
  | { name: 'result'; survey: Survey; fogBefore: Fog }
  | GuidesScreen
  | JobsScreen
  | StoryScreen
  | TransportScreen
  | ViewsScreen;

export const SCREENS: Record<Screen['name'], ScreenTraits> = {
  walking: { moves: true, looks: true },
  aiming: { moves: true, looks: true },
  map: { moves: true, map: true },
  marking: { moves: true, map: true },
  result: { map: true },
  ...GUIDES_SCREENS,
  ...JOBS_SCREENS,
  ...STORY_SCREENS,
  ...TRANSPORT_SCREENS,
  ...VIEWS_SCREENS,
};
