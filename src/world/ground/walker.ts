/** A person on foot, as plain data, and the figures that describe one. */

export const STEP_SECONDS = 1 / 30;

export const STANCES = ['stand', 'crouch', 'prone'] as const;
export type Stance = (typeof STANCES)[number];
export const MEDIUMS = ['ground', 'air', 'ladder', 'water', 'underwater'] as const;
export type Medium = (typeof MEDIUMS)[number];

/** In the land's metres, with a height. */
export interface Place {
  x: number;
  y: number;
  z: number;
}

export interface Walker {
  x: number;
  y: number;
  /** The feet. */
  z: number;
  heading: number;
  stance: Stance;
  medium: Medium;
  /** How fast the last step really moved, in m/s. It drives animation and footsteps. */
  speed: number;
  /** From 1 up to the running cap. */
  runFactor: number;
  /** From 1, full, down to 0. */
  breath: number;
  /** Velocity, in m/s. */
  vx: number;
  vy: number;
  vz: number;
  /** How far through a stride cycle (two footfalls), from 0 to 1. */
  stride: number;
  /** Steps spent jumping at something without getting anywhere. */
  struggle: number;
}

export interface WalkCommand {
  heading: number;
  /** Positive looks up. */
  pitch: number;
  /** From -1 to 1. */
  forward: number;
  right: number;
  run: boolean;
  /** Held, it also rises in water and scrambles up ground that is too steep to walk. */
  jump: boolean;
  stance: Stance;
}

export const RADIUS_M = 0.3;
export const STEP_UP_M = 0.45;
export const BODY_HEIGHT_M: Record<Stance, number> = { stand: 1.8, crouch: 1.2, prone: 0.6 };
const EYE_HEIGHT_M: Record<Stance, number> = { stand: 1.65, crouch: 1.05, prone: 0.35 };

/** Speeds in m/s. On foot they are for level, open ground. */
export const WALK_SPEED = 3;
export const RUN_SPEED = 6.5;
export const BASE_SWIM_SPEED = 1.8;
export const SWIM_SPEED = 1.5 * BASE_SWIM_SPEED;
export const CLIMB_SPEED = 2.6;
/** The share of a full breath that goes in a second under water. */
export const BASE_BREATH_RATE = 1 / 20;
export const BREATH_RATE = 0.7 * BASE_BREATH_RATE;
/** How far under the surface a swimmer's feet float. Shallower water is waded. */
export const FLOAT_DEPTH_M = 1.35;

export function newWalker(x: number, y: number, z: number, heading: number): Walker {
  const still = { speed: 0, vx: 0, vy: 0, vz: 0, stride: 0, struggle: 0 };
  return { x, y, z, heading, stance: 'stand', medium: 'ground', runFactor: 1, breath: 1, ...still };
}

/** Above the feet. */
export function eyeHeight({ stance }: Pick<Walker, 'stance'>): number {
  return EYE_HEIGHT_M[stance];
}

/** Whether a command that neither moves, jumps nor asks for another stance would change only the heading. */
export function isAtRest({ medium, speed, vx, vy, vz, runFactor, breath }: Walker): boolean {
  const held = medium !== 'air' && medium !== 'underwater';
  return held && speed === 0 && vx === 0 && vy === 0 && vz === 0 && runFactor === 1 && breath === 1;
}
