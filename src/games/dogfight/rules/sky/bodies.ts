/** What is in a sky: aircraft, and targets on land and sea. They share one run of ids, from 1. */
import type { Airframe } from '../flight/airframe.ts';
import type { Controls } from '../flight/controls.ts';
import type { Flight } from '../flight/flight.ts';
import type { Point, Vector } from '../flight/vector.ts';
import type { Pilot, PilotOptions } from '../pilots/pilot.ts';
import type { Fall } from './events.ts';
import type { Team } from './teams.ts';

/** Shots and hits are of the mounts alone, so their ratio is the pilot's accuracy. */
export interface Tally {
  shots: number;
  hits: number;
  kills: number;
  assists: number;
}

/** The harm that one attacker has done, and the step of their last hit. */
export interface Wound {
  by: number;
  damage: number;
  step: number;
}

/** One gun that aims by itself. */
export interface Turret {
  calibreMm: number;
  rangeM: number;
  /** The id of what it is shooting at, or 0. */
  quarry: number;
  /** Steps until it next looks round or fires, and the rounds left in this burst. */
  wait: number;
  rounds: number;
}

interface Common {
  readonly id: number;
  team: Team;
  readonly position: Vector;
  readonly velocity: Vector;
  readonly radiusM: number;
  readonly hitPoints: number;
  /** The overall bar, from 1 to 0. At 0 it is destroyed. */
  health: number;
  readonly tally: Tally;
  readonly wounds: Wound[];
  readonly turrets: readonly Turret[];
  /** How well its turrets shoot, from 1 to 10. */
  gunnerSkill: number;
}

export interface Aircraft extends Common {
  readonly kind: 'aircraft';
  readonly airframe: Airframe;
  readonly flight: Flight;
  /** With no pilot, write a person's controls here before each step. They hold until they are changed. */
  readonly controls: Controls;
  pilot: Pilot | undefined;
  /** While a person flies it, shots that would miss by less than this many radians are bent towards the mark. */
  aimHelp: number;
  isFiring: boolean;
  isArmed: boolean;
  /** Steps until it is next checked against the ground. */
  clearSteps: number;
  bombs: number;
  bombWait: number;
  /** Set once it is destroyed, with the steps until the wreck blows up. */
  fall: Fall | undefined;
  fuse: number;
}

export interface Target extends Common {
  readonly kind: 'target';
  /** What it looks like. The rules do not read it. */
  readonly model: string;
  heading: number;
  readonly path: readonly { x: number; y: number }[];
  readonly speed: number;
  readonly loops: boolean;
  /** The index of the point that it is making for. */
  waypoint: number;
}

export type Body = Aircraft | Target;

export interface AircraftSpawn {
  /** An id in the aircraft table. */
  type: string;
  team: Team;
  /** It is raised clear of the ground if need be. */
  at: Point;
  heading: number;
  /** 0.6 unless given. It starts at the speed that this holds, and never too slow to fly. */
  throttle?: number;
  /** Without one, a person flies it. */
  pilot?: PilotOptions;
  /** Multiplies its hit points. 1 unless given. */
  toughness?: number;
  /** If false, its pilot attacks nothing with guns, and it has no gunners. */
  isArmed?: boolean;
  aimHelp?: number;
}

export interface TargetSpawn {
  model: string;
  team: Team;
  /** It sits on the land or the sea. */
  at: { x: number; y: number };
  heading?: number;
  /** It is hit within this distance of its foot. */
  radiusM: number;
  /** A fighter has about 100, and two light guns do about 50 a second. A bomb does up to 250. */
  hitPoints: number;
  path?: readonly { x: number; y: number }[];
  /** Along the path, in metres a second. */
  speed?: number;
  loops?: boolean;
  /** With these it shoots back. */
  guns?: { count: number; calibreMm: number; rangeM: number; skill: number };
}
