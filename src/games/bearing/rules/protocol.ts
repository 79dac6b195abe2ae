import type { Structure } from '../../../world/format/features.ts';
import type { Walker } from '../../../world/ground/walk.ts';
import type { PackedCommand } from './commands.ts';
import type { Offer, PunchOutcome, Report } from './job.ts';
import type { Guide } from './layer.ts';
import type { PencilEdit, Stroke } from './pencil.ts';
import type { Progress } from './player.ts';
import type { Gaze } from './reach.ts';
import type { MapPoint, MarkOutcome } from './survey.ts';
import type { Tuning } from './tuning.ts';

export const ROOM_NAME = 'bearing';
/** How much walking the server takes at once from a client that was out of touch. */
export const MOST_SECONDS_BEHIND = 60;
export const MOST_COMMANDS_AT_ONCE = 100;

export interface BearingContent {
  tuning: Tuning;
}

/** The walker as saved after `step` commands. */
export interface Walked {
  step: number;
  walker: Walker;
}

/** Every action answers with the progress that it left, and with the fog if that changed. Both are saved by then. */
export interface Answer<Outcome> {
  outcome: Outcome;
  progress: Progress;
  fog?: Uint8Array;
}

export const POSES = ['stand', 'crouch', 'prone', 'swim', 'climb'] as const;
export type Passerby = [
  id: number,
  look: number,
  x: number,
  y: number,
  z: number,
  heading: number,
  pose: number,
];

export interface Actions {
  mark(act: { structure: Pick<Structure, 'id' | 'x' | 'y'>; mark: MapPoint }): MarkOutcome;
  cancelSurvey(act: null): null;
  /** Null if the Guide is out of reach. */
  talk(act: {
    guide: number;
    gaze: Gaze;
  }): { firstMeeting: boolean; offers: Offer[]; report: Report | null } | null;
  /** Whether the job was started. */
  takeJob(act: { job: number; gaze: Gaze }): boolean;
  abandonJob(act: null): null;
  punch(act: { number: number; gaze: Gaze }): PunchOutcome;
}

export type Act<Name extends keyof Actions> = Parameters<Actions[Name]>[0];
export type Outcome<Name extends keyof Actions> = ReturnType<Actions[Name]>;

export interface BearingProtocol {
  commands: { [Name in keyof Actions]: (act: Act<Name>) => Answer<Outcome<Name>> } & {
    /** `first` numbers the first command, so that one sent twice is walked once. */
    walk(batch: { first: number; commands: PackedCommand[] }): void;
    /** Whether the map had room for it. */
    pencil(edit: PencilEdit): boolean;
  };
  events: {
    welcome: Walked & { progress: Progress; fog: Uint8Array; pencil: Stroke[]; camp: MapPoint };
    walked: Walked;
    guides: Guide[];
    passersby: Passerby[];
  };
}
