/** All that changes in play, as plain data keyed by the content's ids. Headings are radians clockwise from north. */
import type { TriggerState } from '../../../kit/triggers/index.ts';
import type { Place, Walker } from '../../../world/ground/walker.ts';
import type { Mood, Schedule, Speaker, Weather } from './schema/names.ts';

export interface Spot extends Place {
  sector: string;
}

export interface Body extends Walker, Spot {}

export type Gait = 'still' | 'creep' | 'walk' | 'jog' | 'sprint';

export interface Player extends Body {
  pitch: number;
  gait: Gait;
  /** From 1, fresh, to 0. */
  stamina: number;
  /** Out of breath: no sprinting until some stamina is back. */
  isSpent: boolean;
  /** Rises with each tap of the hurry key, and fades. */
  taps: number;
  /** These three are from 0 to 1. `panic` is how far the heart is from rest, and so how much it distorts. */
  fear: number;
  exertion: number;
  panic: number;
  /** Beats a minute. */
  pulse: number;
  /** How far, in radians, a shot would stray from where the player looks. */
  sway: { heading: number; pitch: number };
  isAiming: boolean;
  isTorchOn: boolean;
  /** When they last kicked, fired, and tore free of the creature. */
  kickedAt: number;
  firedAt: number;
  freedAt: number;
  /** Metres gone since the last footfall. */
  paced: number;
}

export const STAGES = ['calm', 'wary', 'searching', 'hunting'] as const;
export type Stage = (typeof STAGES)[number];
export type Doing =
  | 'stand'
  | 'walk'
  | 'run'
  | 'listen'
  | 'peer'
  | 'knock'
  | 'open'
  | 'batter'
  | 'scream'
  | 'stagger'
  | 'grab'
  | 'rest';

export interface Creature extends Body {
  isPresent: boolean;
  orders: 'stand' | 'walk' | 'prowl' | 'chase' | 'rest';
  marks: string[];
  nextMark: number;
  /** From 0 to 1, and the stage that it amounts to. */
  alertness: number;
  stage: Stage;
  doing: Doing;
  doingSince: number;
  /** Where it last saw or heard something. Its head turns there. */
  lead: Spot | null;
  seesPlayer: boolean;
  stunnedUntil: number;
  paced: number;
}

export interface DoorState {
  /** From 0, closed, to 1. */
  open: number;
  motion: 'still' | 'opening' | 'kicked' | 'closing' | 'slamming';
  isLocked: boolean;
  isJammed: boolean;
}

export interface LampState {
  schedule: Schedule;
  isBroken: boolean;
}

export interface ThingState extends Spot {
  heading: number;
  isShown: boolean;
  /** It went with its sector, and comes back with it. */
  isVaulted: boolean;
  /** How often it has been used. A valve or a lever is turned while this is odd. */
  uses: number;
}

export interface PuzzleState {
  /** The fuse in each way of a box, or '' for none. */
  slots: string[];
  isSolved: boolean;
}

export interface PromptState {
  type: 'timed' | 'rapid';
  /** Under `tower.prompts`. */
  label: string;
  /** From 0 to 1: how much is done, and how much of the time is left. */
  progress: number;
  timeLeft: number;
  pressedAt: number;
}

export interface SceneState {
  id: string;
  shot: number;
  /** Since the shot began. */
  seconds: number;
  /** The rail's next point, and the speed that presses have added. */
  point: number;
  boost: number;
  presses: number;
  prompt: PromptState | null;
}

export interface Line {
  who: Speaker;
  /** Under `tower.lines`. */
  line: string;
  /** How long it has left. */
  seconds: number;
}

/** What a picture of the building needs. */
export interface BuildingState {
  seconds: number;
  hour: number;
  weather: Weather;
  /** For each place, named by its first sector, the sector that is there now. */
  active: Record<string, string>;
  doors: Record<string, DoorState>;
  lamps: Record<string, LampState>;
  things: Record<string, ThingState>;
}

export interface State extends BuildingState {
  phase: 'playing' | 'caught' | 'ended';
  /** Under `tower.endings`, `tower.chapters` and `tower.objectives`, or ''. */
  ending: string;
  chapter: string;
  objective: string;
  mood: Mood;
  player: Player;
  creature: Creature;
  /** How many of each item the player has. */
  items: Record<string, number>;
  /** The notes found, in order. */
  notes: string[];
  puzzles: Record<string, PuzzleState>;
  /** The note or puzzle in front of the player. Time stands still for a note, but not for a puzzle. */
  screen: { type: 'note' | 'puzzle'; id: string } | null;
  scene: SceneState | null;
  /** The first is being spoken. */
  speech: Line[];
  timesCaught: number;
}

export const SAVE_FORMAT = 1;

/** Plain JSON, from which an episode carries on. */
export interface Checkpoint {
  format: number;
  name: string;
  state: State;
  triggers: TriggerState;
}

/** What a press of the use key would act on. `label` is under `tower.uses`. */
export interface Focus extends Place {
  type: 'door' | 'thing';
  id: string;
  label: string;
}
