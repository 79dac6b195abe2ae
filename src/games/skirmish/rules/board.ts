/** What a player's screens show besides the units. It is plain JSON, fit to be sent a few times a second. */
import type { Spoils } from './commander.ts';
import type { Slots } from './formations.ts';
import type { Category } from './tables.ts';

interface Point {
  x: number;
  y: number;
}

/** `key` is a message. `teaches` names the command or manoeuvre whose control should be shown with it. */
export interface Objective {
  key: string;
  isDone: boolean;
  at?: Point;
  teaches?: string;
}

/** A named unit of the scenario. `interaction` is there while this player may use it. */
export interface Thing extends Point {
  id: string;
  unit: number;
  class: string;
  team: number;
  interaction?: string;
  /** A share of full health, if the scenario wants it watched. Its name is its class's. */
  health?: number;
  isControlPoint: boolean;
}

/** Each has the message `skirmish.match.figures.NAME`. */
export type Figures = Record<'score' | 'kills' | 'losses' | 'downs' | 'captures', number>;

export interface SeatReport {
  seat: number;
  team: number;
  /** The commander's. */
  name: string;
  class: string;
  level: number;
  isAi: boolean;
  /** The commander's unit, or -1 while the squad is wiped. */
  unit: number;
  isDowned: boolean;
  soldiersLeft: number;
  figures: Figures;
}

export interface Member {
  /** -1 for one who has fallen. */
  unit: number;
  class: string;
  level: number;
  health: number;
  fullHealth: number;
}

export interface OwnSquad {
  /** By slot: the commander comes first. */
  members: Member[];
  resolve: number;
  fullResolve: number;
  mode: 'charge' | 'advance' | 'defend' | 'retreat' | 'hold';
  goal?: Point;
  formation: number;
  formations: Slots[];
  manoeuvres: { id: string; category: Category; readyInS: number }[];
  abilities: { id: string; readyInS: number }[];
  /** The commander's. */
  states: { id: string; stacks: number; leftS?: number }[];
  manoeuvre?: { id: string; phase: 'wind-up' | 'movement'; share: number; to: Point };
  isDowned: boolean;
  /** The soldier who has been called to a downed commander. */
  reviver?: number;
  /** There while the squad is wiped, unless it is out for good. */
  respawnInS?: number;
  experience: number;
}

export interface Outcome {
  /** A team, or -1 for a draw. */
  winner: number;
  /** A message. */
  reason: string;
}

export interface Board {
  seconds: number;
  isHeld: boolean;
  canPause: boolean;
  objectives: Objective[];
  /** `key` is a message. */
  countdown?: { key: string; leftS: number };
  /** By team, where the scenario is played for points. */
  score?: { teams: number[]; toWin: number };
  things: Thing[];
  /** Interactions under way, by anyone. */
  channels: { seat: number; unit: number; target: number; interaction: string; share: number }[];
  /** Regions that give states, and so should be seen. */
  regions: (Point & { id: string; radiusM: number; states: string[] })[];
  seats: SeatReport[];
  /** Missing until this seat's squad has mustered. */
  own?: OwnSquad;
  outcome?: Outcome;
}

/** The `details` of a result. */
export interface Debriefing {
  outcome: Outcome;
  seconds: number;
  seats: SeatReport[];
  /** For everyone who played, by `Person.number`. `before` is the commander's experience as they came. */
  spoils: (Spoils & { person: number; seat: number; before: number })[];
}
