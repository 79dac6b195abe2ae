import { Color } from 'three';

import type { Frame } from './hooks.ts';
import { Lamps } from './lamps.ts';
import type { Particle, Point } from './particle.ts';
import type { EmitterData } from './schema.ts';
import { Strokes } from './strokes.ts';

/** A spark is as long as its path over this time. */
const STREAK_SECONDS = 0.045;
const CALM_FLASH = 0.3;
const WHITE = new Color();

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
    const heading = follows ? (effect.at.heading ?? 0) : 0;
    const sine = heading && Math.sin(heading);
    const cosine = heading ? Math.cos(heading) : 1;
    at.x = particle.x * cosine + particle.y * sine + (follows ? effect.at.x : 0);
    at.y = particle.y * cosine - particle.x * sine + (follows ? effect.at.y : 0);
    at.z = particle.z + (follows ? effect.at.z : 0);
    const colour = this.colourOf(particle);
    const radiusM = particle.size * (sizeM[0] + (sizeM[1] - sizeM[0]) * share * (2 - share));
    let opacity = particle.opacity * (1 - share * share);
    if (scaledBy.opacity) opacity *= effect.parameters[scaledBy.opacity];
    if (fadesIn > 0 && particle.life < Infinity) opacity *= Math.min(1, share / fadesIn);
    if (isCalm && particle.life < 1 && (emits === 'flash' || emits === 'flare' || emits === 'light'))
      opacity *= CALM_FLASH;
    if (emits === 'light')
      this.lamps.offer(at, colour, opacity * emitter.strength, emitter.reachM, metresBetween(at, eye));
    const { pen } = strokes;
    pen.shape = emits === 'light' ? 'glow' : emits === 'spark' ? 'beam' : emits;
    pen.tint = colour;
    pen.opacity = opacity * emitter.opacity;
    pen.seed = particle.seed;
    pen.radiusM = radiusM;
    pen.endRadiusM = emits === 'spark' ? radiusM / 2 : radiusM;
    pen.endShare = emits === 'spark' ? 0.2 : 1;
    if (emits !== 'spark') return strokes.draw(at, at);
    tail.x = at.x - STREAK_SECONDS * (particle.vx * cosine + particle.vy * sine);
    tail.y = at.y - STREAK_SECONDS * (particle.vy * cosine - particle.vx * sine);
    tail.z = at.z - STREAK_SECONDS * particle.vz + radiusM;
    strokes.draw(at, tail);
  }

  private colourOf({ emitter, effect, age, life }: Particle): Color {
    let ends = this.colours.get(emitter);
    if (!ends) this.colours.set(emitter, (ends = emitter.colour.map((it) => new Color(it))));
    const { colour } = this;
    const share = age / life;
    const tint = effect.tint ?? WHITE;
    colour.r = tint.r * (ends[0].r + share * (ends[1].r - ends[0].r));
    colour.g = tint.g * (ends[0].g + share * (ends[1].g - ends[0].g));
    colour.b = tint.b * (ends[0].b + share * (ends[1].b - ends[0].b));
    return colour;
  }
}
