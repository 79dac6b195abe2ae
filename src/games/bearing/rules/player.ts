import { Fog } from '../../../kit/fog/index.ts';
import type { Points } from '../../../world/format/features.ts';
import type { LandHeader } from '../../../world/format/land.ts';
import type { Solids } from '../../../world/ground/solids.ts';
import { newWalker, type Walker } from '../../../world/ground/walk.ts';
import { newGuidesProgress, type GuidesProgress } from './guides/state.ts';
import { newJobsProgress, type JobsProgress } from './jobs/state.ts';
import { newPowerProgress, type PowerProgress } from './power/state.ts';
import { newStoryProgress, type StoryProgress } from './story/state.ts';
import { newTransportProgress, type TransportProgress } from './transport/state.ts';
import { newViewsProgress, type ViewsProgress } from './views/state.ts';
import type { Unlock } from './unlocks.ts';
import { CAMP_MAP_RADIUS_M, type Station } from './layer.ts';
import type { Stroke } from './pencil.ts';
import type { Sighting } from './survey.ts';
import type { Tuning } from './tuning.ts';

const FOG_CELL_M = 25.6;

/** What the rules are played on. A client has all of it. */
export interface Field {
  solids: Solids;
  tuning: Tuning;
}

/** Plain data that the player may know. Each key is saved and sent by itself, when it changes. */
export interface Progress
  extends GuidesProgress, JobsProgress, PowerProgress, StoryProgress, TransportProgress, ViewsProgress {
  /** Beside the last Guide spoken to. */
  wakeAt: Station;
  /** How many times the server has put the player somewhere else, and which way it last faced them. */
  moves: { count: number; heading: number };
  unlocked: Unlock[];
  surveysDone: number;
  /** The first half of a survey in hand. */
  firstSighting: Sighting | null;
}

/** What a step changes, and so what a client predicts. */
export interface Body {
  walker: Walker;
  /** The player's own time, in steps. It stands while they pause, and while they stand still with nothing timed. */
  clock: number;
}

export interface Player extends Body {
  progress: Progress;
  fog: Fog;
  /** Where the player has walked during the attempt in hand. */
  track: Track;
  pencil: Stroke[];
}

export interface Track {
  points: Points;
  lengthM: number;
  seconds: number;
}

export function newTrack(): Track {
  return { points: [], lengthM: 0, seconds: 0 };
}

export function newPlayer({ widthM, heightM }: LandHeader, camp: Station): Player {
  const fog = new Fog({
    columns: Math.ceil(widthM / FOG_CELL_M),
    rows: Math.ceil(heightM / FOG_CELL_M),
    cellSize: FOG_CELL_M,
  });
  fog.reveal(camp.x, camp.y, CAMP_MAP_RADIUS_M);
  return {
    walker: newWalker(camp.x, camp.y, camp.z, camp.heading),
    clock: 0,
    progress: {
      wakeAt: camp,
      moves: { count: 0, heading: 0 },
      unlocked: [],
      surveysDone: 0,
      firstSighting: null,
      ...newGuidesProgress(),
      ...newJobsProgress(),
      ...newPowerProgress(),
      ...newStoryProgress(),
      ...newTransportProgress(),
      ...newViewsProgress(),
    },
    fog,
    track: newTrack(),
    pencil: [],
  };
}
