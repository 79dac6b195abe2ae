import { Fog } from '../../../kit/fog/index.ts';
import type { Points } from '../../../world/format/features.ts';
import type { LandHeader } from '../../../world/format/land.ts';
import type { Solids } from '../../../world/ground/solids.ts';
import { newWalker, type Walker } from '../../../world/ground/walk.ts';
import type { Attempt } from './job.ts';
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

/** Plain data, saved and sent whole. */
export interface Progress {
  guidesMet: number[];
  /** Beside the last Guide spoken to. */
  wakeAt: Station;
  surveysDone: number;
  /** The first half of a survey in hand. */
  firstSighting: Sighting | null;
  attempt: Attempt | null;
  /** By job id. */
  bestScores: Record<string, number>;
}

export interface Player {
  walker: Walker;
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
    progress: {
      guidesMet: [],
      wakeAt: camp,
      surveysDone: 0,
      firstSighting: null,
      attempt: null,
      bestScores: {},
    },
    fog,
    track: newTrack(),
    pencil: [],
  };
}
