import { Color } from 'three';
import { lerp, smoothstep } from '../../kit/sim/exact-math.ts';
import type { Frame } from './hooks.ts';
import { Lamps } from './lamps.ts';
import type { Particle, Point } from './particle.ts';
import type { EmitterData } from './schema.ts';
import { Strokes } from './strokes.ts';

/** A spark is as long as its path over this time. */
const STREAK_SECONDS = 0.045;
const CALM_FLASH = 0.3;

export const metresBetween = (a: Point, b: Point): number =>
  Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2);

/** Turns particles into strokes and lights. */
export class Painter {
  readonly strokes: Strokes;
  readonly lamps: Lamps;
  private readonly colours = new Map<EmitterData, Color[]>();
  private readonly colour = new Color();
  private readonly at = { x: 0.5, y: 0.5, z: 0.5 };
  private readonly tail = { x: 0.5, y: 0.5, z: 0.5 };

  constructor(particles: number, lights: number) {
    this.strokes = new Strokes(particles);
    this.strokes.object.renderOrder++;
    this.lamps = new Lamps(lights);
  }

  paint(particle: Particle, { eye, isCalm }: Frame): void {
    const { at, tail, strokes } = this;
    const { effect, emitter } = particle;
    const { emits, follows, fadesIn, sizeM, scaledBy } = emitter;
    const share = particle.age / particle.life;
    at.x = particle.x + (follows ? effect.at.x : 0);
    at.y = particle.y + (follows ? effect.at.y : 0);
    at.z = particle.z + (follows ? effect.at.z : 0);
    const colour = this.colourOf(particle, share);
    const radiusM = particle.size * lerp(sizeM[0], sizeM[1], share * (2 - share));
    let opacity = particle.opacity * (1 - share * share);
    if (scaledBy.opacity) opacity *= effect.parameters[scaledBy.opacity];
    if (fadesIn > 0 && particle.life < Infinity) opacity *= smoothstep(0, fadesIn, share);
    if (isCalm && particle.life < 1 && (emits === 'flash' || emits === 'light')) opacity *= CALM_FLASH;
    if (emits === 'light')
      this.lamps.offer(at, colour, opacity * emitter.strength, emitter.reachM, metresBetween(at, eye));
    const shape = emits === 'light' ? 'glow' : emits === 'spark' ? 'beam' : emits;
    strokes.ink(shape, colour, opacity * emitter.opacity, particle.seed);
    if (emits !== 'spark') return strokes.dot(at, radiusM);
    tail.x = at.x - STREAK_SECONDS * particle.vx;
    tail.y = at.y - STREAK_SECONDS * particle.vy;
    tail.z = at.z - STREAK_SECONDS * particle.vz + radiusM;
    strokes.line(at, tail, radiusM, radiusM / 2, 0.2);
  }

  private colourOf({ emitter, effect: { tint } }: Particle, share: number): Color {
    let ends = this.colours.get(emitter);
    if (!ends) this.colours.set(emitter, (ends = emitter.colour.map((it) => new Color(it))));
    const colour = this.colour.lerpColors(ends[0], ends[1], share);
    return tint ? colour.setRGB(colour.r * tint.r, colour.g * tint.g, colour.b * tint.b) : colour;
  }
}
