import type { Particle, Point } from './particle.ts';

export interface Frame {
  seconds: number;
  eye: Point;
  /** The player has asked for less motion and flashing. */
  isCalm: boolean;
}

/** As `before`, it is given only the particle's effect, emitter and seed, and returns false to refuse it. */
export type Hook = (particle: Particle, frame: Frame) => boolean | void;

const SWIRL_PER_SECOND = 2.2;
const FLICKER_HZ = 14;

/** The hooks that any game's effects may name. */
export const HOOKS: Record<string, Hook> = {
  'unless-calm': (_, { isCalm }) => !isCalm,
  /** Spreads over the level only. */
  flatten(particle) {
    particle.vz = particle.emitter.velocity[2];
  },
  /** Turns about the effect's upright axis. */
  swirl(particle, { seconds }) {
    const { at } = particle.effect;
    const { follows } = particle.emitter;
    const east = particle.x - (follows ? 0 : at.x);
    const north = particle.y - (follows ? 0 : at.y);
    const turn = SWIRL_PER_SECOND * seconds * (0.5 + particle.seed);
    particle.x += east * (Math.cos(turn) - 1) + north * Math.sin(turn);
    particle.y += north * (Math.cos(turn) - 1) - east * Math.sin(turn);
  },
  flicker(particle, { isCalm }) {
    const beat = Math.floor(FLICKER_HZ * particle.age) + 97 * particle.seed;
    particle.opacity = isCalm ? 0.7 : 0.25 + 0.75 * Math.abs(Math.sin(beat * beat));
  },
};
