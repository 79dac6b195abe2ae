import type { EmitterData } from './schema.ts';

export interface Point {
  x: number;
  y: number;
  z: number;
}

/** Linear red, green and blue. Above 1 it glows. */
export interface Tint {
  r: number;
  g: number;
  b: number;
}

/** One showing of an effect. Whoever spawned it may go on changing it. */
export interface Effect {
  /** Its parent, which it follows. Offsets and velocities turn with the heading. */
  at: Point & { heading?: number };
  /** They are read as they change. A condition holds while its parameter is above 0. */
  parameters: Record<string, number>;
  /** Multiplies its colours. */
  tint?: Tint;
  /** It runs on, but shows nothing and makes nothing. */
  isHidden: boolean;
  /** Set it to end all emitters, with no chain. Particles live out their lives. */
  isStopped: boolean;
  /** How many of its emitters have yet to end. */
  running: number;
}

/** A particle or a light, which hooks may change. It goes back to the pool when it dies, so keep none. */
export class Particle {
  effect!: Effect;
  emitter!: EmitterData;
  /** Its emitter's, while it lives only as long as that does. */
  source: unknown;
  /** In the land's coordinates, or right, ahead and up from the effect's place if it follows. */
  x = 0.5;
  y = 0.5;
  z = 0.5;
  vx = 0.5;
  vy = 0.5;
  vz = 0.5;
  age = 0.5;
  life = 0.5;
  /** These multiply what its emitter gives. */
  size = 0.5;
  opacity = 0.5;
  /** Its own random number, from 0 to 1. */
  seed = 0.5;
}

/** A fixed number of particles. When all are in use, a new one takes the place of one that is nearly spent. */
export class ParticlePool {
  /** The first `count` are alive. */
  readonly all: Particle[];
  count = 0;
  private cursor = 0;

  constructor(capacity: number) {
    this.all = Array.from({ length: capacity }, () => new Particle());
  }

  take(): Particle {
    const { all } = this;
    if (this.count < all.length) return all[this.count++];
    let oldest = all[this.cursor];
    for (let tries = 0; tries < 8; tries++) {
      const other = all[(this.cursor = (this.cursor + 1) % all.length)];
      if (spent(other) > spent(oldest)) oldest = other;
    }
    return oldest;
  }

  release(index: number): void {
    const { all } = this;
    const dead = all[index];
    all[index] = all[--this.count];
    all[this.count] = dead;
  }
}

/** What lives as long as its emitter would not be made again, so it is the last to go. */
const spent = ({ age, life }: Particle) => (life === Infinity ? -1 : age / life);
