import { Group } from 'three';
import { clamp, TAU } from '../../kit/sim/exact-math.ts';
import { Random } from '../../kit/sim/random.ts';
import { HOOKS, type Frame, type Hook } from './hooks.ts';
import { metresBetween, Painter } from './painter.ts';
import { Particle, ParticlePool, type Effect, type Point } from './particle.ts';
import type { EffectBook, EffectData, EmitterData } from './schema.ts';

/** These are what is seen from afar. */
const NEVER_THINNED = new Set(['light', 'flash', 'flare']);
/** However far off, at least one particle in this many is made. */
const MOST_THINNING = 6;
/** A longer frame, as after a hidden tab, counts as this long. */
const MOST_SECONDS = 0.25;

interface Options {
  /** The size of the pool. */
  particles?: number;
  /** How many lights shine on lit materials at once. The rest show only their halos. */
  lights?: number;
  hooks?: Record<string, Hook>;
}

/** An emitter at work. */
interface Source {
  effect: Effect;
  data: EffectData;
  emitter: EmitterData;
  age: number;
  dueAt: number;
}

/** Runs a game's effects. Add `object` to the landscape before the first frame, and call `update` in each. */
export class Effects {
  readonly object = new Group();
  readonly pool: ParticlePool;
  /** Softens flashes, for a player who has asked for less motion. */
  isCalm = false;
  private readonly painter: Painter;
  private readonly hooks: Record<string, Hook>;
  private readonly sources: Source[] = [];
  private sourceCount = 0;
  private readonly random = new Random(0, 'effects');
  private readonly frame: Frame = { seconds: 0, eye: { x: 0, y: 0, z: 0 }, isCalm: false };
  private readonly candidate = new Particle();

  constructor(
    private readonly book: EffectBook,
    { particles = 2048, lights = 4, hooks }: Options = {},
  ) {
    this.pool = new ParticlePool(particles);
    this.painter = new Painter(particles, lights);
    this.hooks = { ...HOOKS, ...hooks };
    this.object.add(this.painter.strokes.object, this.painter.lamps.object);
  }

  /** It follows `at`, which is read as it changes. */
  spawn(
    name: string,
    at: Effect['at'],
    { parameters, tint }: Partial<Pick<Effect, 'parameters' | 'tint'>> = {},
  ): Effect {
    const effect = { at, parameters: { ...parameters }, tint, isHidden: false, isStopped: false, running: 0 };
    this.start(name, effect);
    return effect;
  }

  update(frameSeconds: number, eye: Point): void {
    const { frame, pool, painter, sources } = this;
    const seconds = (frame.seconds = Math.min(frameSeconds, MOST_SECONDS));
    frame.eye = eye;
    frame.isCalm = this.isCalm;
    for (let i = pool.count - 1; i >= 0; i--) if (!this.move(pool.all[i])) pool.release(i);
    for (let i = this.sourceCount - 1; i >= 0; i--) if (!this.emit(sources[i], seconds)) this.retire(i);
    painter.strokes.begin(eye);
    painter.lamps.begin();
    // Smoke goes first, so that it never covers what glows in it.
    for (let pass = 0; pass < 2; pass++) {
      for (let i = 0; i < pool.count; i++) {
        const particle = pool.all[i];
        const isDue = (particle.emitter.emits === 'smoke') === (pass === 0);
        if (isDue && !particle.effect.isHidden && particle.age < particle.life)
          painter.paint(particle, frame);
      }
    }
    painter.strokes.end();
  }

  dispose(): void {
    this.painter.strokes.dispose();
  }

  private start(name: string, effect: Effect): void {
    const data = this.book[name];
    if (!data) throw new Error(`There is no effect "${name}".`);
    for (const key in data.parameters) effect.parameters[key] ??= data.parameters[key];
    for (const emitter of data.emitters) {
      const source = (this.sources[this.sourceCount++] ??= { effect, data, emitter, age: 0, dueAt: 0 });
      source.effect = effect;
      source.data = data;
      source.emitter = emitter;
      source.age = -emitter.delay;
      source.dueAt = 0;
      effect.running++;
    }
  }

  private retire(index: number): void {
    const { sources, pool } = this;
    const source = sources[index];
    const { effect, data, emitter } = source;
    sources[index] = sources[--this.sourceCount];
    sources[this.sourceCount] = source;
    for (let i = 0; !emitter.life && i < pool.count; i++)
      if (pool.all[i].source === source) pool.all[i].life = 0;
    if (--effect.running === 0 && data.next && !effect.isStopped) this.start(data.next, effect);
  }

  /** Returns whether the emitter goes on. */
  private emit(source: Source, seconds: number): boolean {
    const { effect, data, emitter } = source;
    const { lasts, every, variance, life, scaledBy } = emitter;
    if (effect.isStopped || (typeof lasts === 'object' && !(effect.parameters[lasts.while] > 0)))
      return false;
    const endsAt = typeof lasts === 'number' ? lasts : Infinity;
    source.age += seconds;
    while (source.dueAt <= Math.min(source.age, endsAt)) {
      const awayM = metresBetween(effect.at, this.frame.eye);
      const isThinned = life && !NEVER_THINNED.has(emitter.emits);
      const thinning = isThinned ? clamp(awayM / data.fullWithinM, 1, MOST_THINNING) : 1;
      const wanted = emitter.count * (scaledBy.count ? effect.parameters[scaledBy.count] : 1);
      const count = every ? Math.floor(wanted + this.random.next()) : Math.ceil(wanted / thinning);
      if (!life || (!effect.isHidden && awayM <= data.rangeM))
        for (let i = 0; i < count; i++) this.make(source, Math.sqrt(thinning));
      source.dueAt += every ? every * thinning * this.random.between(1 - variance, 1 + variance) : Infinity;
    }
    return source.age < endsAt;
  }

  private make(source: Source, stretch: number): void {
    const { random, candidate, frame } = this;
    const { effect, emitter } = source;
    const { offset, velocity, radiusM, life, scaledBy, before, after } = emitter;
    candidate.effect = effect;
    candidate.emitter = emitter;
    candidate.seed = random.next();
    if (before && this.hooks[before](candidate, frame) === false) return;
    const particle = this.pool.take();
    const { at, parameters } = effect;
    const heading = emitter.follows ? 0 : (at.heading ?? 0);
    const sine = Math.sin(heading);
    const cosine = Math.cos(heading);
    const up = random.between(-1, 1);
    const bearing = TAU * random.next();
    const east = Math.sqrt(1 - up * up) * Math.sin(bearing);
    const north = Math.sqrt(1 - up * up) * Math.cos(bearing);
    const pace = scaledBy.speed ? parameters[scaledBy.speed] : 1;
    const speed = random.between(emitter.speed[0], emitter.speed[1]);
    particle.effect = effect;
    particle.emitter = emitter;
    particle.source = life ? undefined : source;
    particle.x = (emitter.follows ? 0 : at.x) + offset[0] * cosine + offset[1] * sine + radiusM * east;
    particle.y = (emitter.follows ? 0 : at.y) + offset[1] * cosine - offset[0] * sine + radiusM * north;
    particle.z = (emitter.follows ? 0 : at.z) + offset[2] + radiusM * up;
    particle.vx = pace * (speed * east + velocity[0] * cosine + velocity[1] * sine);
    particle.vy = pace * (speed * north + velocity[1] * cosine - velocity[0] * sine);
    particle.vz = pace * (speed * up + velocity[2]);
    particle.age = 0;
    particle.life = life ? stretch * random.between(life[0], life[1]) : Infinity;
    particle.size = scaledBy.size ? parameters[scaledBy.size] : 1;
    particle.opacity = 1;
    particle.seed = candidate.seed;
    if (after) this.hooks[after](particle, frame);
  }

  /** Returns whether the particle lives on. */
  private move(particle: Particle): boolean {
    const { seconds } = this.frame;
    const { gravity, drag, update } = particle.emitter;
    const kept = 1 / (1 + drag * seconds);
    particle.age += seconds;
    particle.x += seconds * (particle.vx *= kept);
    particle.y += seconds * (particle.vy *= kept);
    particle.z += seconds * (particle.vz = kept * (particle.vz - gravity * seconds));
    if (update) this.hooks[update](particle, this.frame);
    return particle.age < particle.life;
  }
}
