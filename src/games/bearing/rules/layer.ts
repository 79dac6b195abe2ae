/** What Bearing puts on a land. Only the server holds all of it. */
import type { Guide } from './guides/state.ts';
import type { Job } from './jobs/layer.ts';
import type { PowerLayer } from './power/state.ts';
import type { StoryTrigger } from './story/book.ts';
import type { StoryLayer } from './story/state.ts';
import type { ThreatsLayer } from './threats/state.ts';
import type { TransportLayer } from './transport/state.ts';
import type { ViewsLayer } from './views/state.ts';

export const LAYER_NAME = 'bearing';
export const LAYER_VERSION = 1;
/** How much of the map a new player has, about the base camp. */
export const CAMP_MAP_RADIUS_M = 350;
/** The camp's middle is this far ahead of a newcomer. */
export const CAMP_MIDDLE_M = 5;

export interface Position {
  x: number;
  y: number;
  z: number;
}

export interface Station extends Position {
  heading: number;
}

export { sideOf, SIDES } from '../../../world/sites/sides.ts';

export interface BearingLayer {
  /** Where a new player stands. */
  camp: Station;
  /** In order of id, as are all these lists: find one with `withId`. The first stands in the camp. */
  guides: Guide[];
  /** The first is the tutorial's. */
  jobs: Job[];
  transport: TransportLayer;
  power: PowerLayer;
  views: ViewsLayer;
  threats: ThreatsLayer;
  story: StoryLayer;
  /** An author's own, which run beside the story's. */
  triggers?: StoryTrigger[];
}
