import type { Hook } from '../../../stage/effects/hooks.ts';
import type { Effect, Point } from '../../../stage/effects/particle.ts';
import { effectsKind } from '../../../stage/effects/schema.ts';

const velocityOf = (effect: Effect) => (effect.at as { velocity?: Point }).velocity;

/** For effects whose parent has a `velocity`. */
export const FLYING_HOOKS: Record<string, Hook> = {
  /** It starts at its parent's speed, and drag then leaves it behind. */
  carried(particle) {
    const velocity = velocityOf(particle.effect);
    if (!velocity) return;
    particle.vx += velocity.x;
    particle.vy += velocity.y;
    particle.vz += velocity.z;
  },
  /** It starts anywhere on the way that its parent came in this frame, so that a trail has no clumps. */
  strewn(particle, { seconds }) {
    const velocity = velocityOf(particle.effect);
    if (!velocity) return;
    particle.x -= velocity.x * seconds * particle.seed;
    particle.y -= velocity.y * seconds * particle.seed;
    particle.z -= velocity.z * seconds * particle.seed;
  },
};

export const EFFECTS_KIND = effectsKind(Object.keys(FLYING_HOOKS));
