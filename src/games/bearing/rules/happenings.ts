import type { GuidesHappening } from './guides/state.ts';
import type { JobsHappening } from './jobs/state.ts';
import type { PowerHappening } from './power/state.ts';
import type { StoryHappening } from './story/state.ts';
import type { ThreatsHappening } from './threats/state.ts';
import type { TransportHappening } from './transport/state.ts';
import type { ViewsHappening } from './views/state.ts';
import type { Unlock } from './unlocks.ts';

/** Each is heard by every mechanic, and by the player's client once it is saved, so it holds no secret. */
export type Happening =
  | { type: 'surveyed'; x: number; y: number; gainedM2: number }
  | { type: 'blacked-out' }
  | { type: 'unlocked'; unlock: Unlock }
  | GuidesHappening
  | JobsHappening
  | PowerHappening
  | StoryHappening
  | ThreatsHappening
  | TransportHappening
  | ViewsHappening;
