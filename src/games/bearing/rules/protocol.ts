import type { DebugShape } from '../../../kit/debug-shapes.ts';
import type { TriggerSummary } from '../../../kit/triggers/summary.ts';
import type { Act, ActionName, Outcome } from './actions.ts';
import type { PackedCommand } from '../../../world/ground/commands.ts';
import type { Happening } from './happenings.ts';
import type { PencilEdit, Stroke } from './pencil.ts';
import type { Live, Nearby } from './play.ts';
import type { Body, Progress } from './player.ts';
import type { MapPoint } from './survey.ts';
import type { Tuning } from './tuning.ts';

export const ROOM_NAME = 'bearing';
/** How much walking the server takes at once from a client that was out of touch. */
export const MOST_SECONDS_BEHIND = 60;
export const MOST_COMMANDS_AT_ONCE = 100;

export interface BearingContent {
  tuning: Tuning;
  /** By land: the asset that is its `WorldManifest`, where a layer has built on it. */
  manifests: Record<string, string>;
}

/** The body as it was after `step` commands. */
export interface Walked extends Body {
  step: number;
}

/** What has just reached the disk. An action's news comes before its answer. */
export interface News extends Walked {
  progress?: Partial<Progress>;
  fog?: Uint8Array;
  happenings?: Happening[];
}

export const POSES = ['stand', 'crouch', 'prone', 'swim', 'climb'] as const;
/** What others see a player wear and carry. */
export const GEAR = ['hat', 'jacket', 'boots', 'chair'] as const;
export type Passerby = [
  id: number,
  look: number,
  x: number,
  y: number,
  z: number,
  heading: number,
  pose: number,
  /** A bit for each of `GEAR`. */
  gear: number,
];

export interface BearingProtocol {
  commands: { [Name in ActionName]: (act: Act<Name>) => Outcome<Name> } & {
    /** `first` numbers the first command, so that one sent twice is walked once. If it `goesOn`, saving can wait. */
    walk(batch: { first: number; commands: PackedCommand[]; goesOn?: boolean }): void;
    /** Whether the map had room for it. */
    pencil(edit: PencilEdit): boolean;
  };
  events: {
    welcome: Walked & {
      progress: Progress;
      fog: Uint8Array;
      pencil: Stroke[];
      camp: MapPoint;
      nearby: Nearby;
      live: Live;
    };
    saved: News;
    /** Only the parts that changed. Null stands for a part that has gone. */
    nearby: { [Name in keyof Nearby]: Nearby[Name] | null };
    live: Live;
    passersby: Passerby[];
    /** Only in a trial, for the editor. */
    workings: { triggers: TriggerSummary[]; guard: DebugShape[] };
  };
}
