import { smoothstep } from '../../../../kit/sim/exact-math.ts';
import type { Point, Tint } from '../../../../stage/effects/particle.ts';
import { easing } from './moment.ts';
import { INK, newPoint, setPoint, type Sketch } from './sketch.ts';

const KNOTS = 30;
const HEIGHT_M = 75;
/** Each knot follows the one below at this rate, so the top is some seconds behind. */
const FOLLOWS_PER_SECOND = 6;
const BEADS = 4;
/** It is never thinner than this angle, so that it can be picked out over far roofs. */
const LEAST_RADIANS = 0.0019;

const heightOf = (knot: number) => HEIGHT_M * (knot / (KNOTS - 1)) ** 1.6;

/** The line that runs from a Guard up into the sky. */
export class Tether {
  readonly knots = Array.from({ length: KNOTS }, newPoint);
  private readonly swayed = Array.from({ length: KNOTS }, newPoint);

  hangFrom({ x, y, z }: Point): void {
    this.knots.forEach((knot, i) => setPoint(knot, x, y, z + heightOf(i)));
  }

  update(seconds: number, time: number, foot: Point): void {
    const { knots, swayed } = this;

    for (let i = 0; i < KNOTS; i++) {
      const knot = knots[i];
      const below = i === 0 ? foot : knots[i - 1];
      // It rises clear of the eaves before it starts to trail.
      const share = i === 0 ? 1 : easing(FOLLOWS_PER_SECOND / smoothstep(0, 12, i), seconds);
      const upM = heightOf(i);
      setPoint(knot, knot.x + share * (below.x - knot.x), knot.y + share * (below.y - knot.y), foot.z + upM);
      const swayM = 0.055 * upM;
      const x = knot.x + swayM * Math.sin(0.9 * time - 0.11 * upM);
      setPoint(swayed[i], x, knot.y + swayM * Math.cos(0.7 * time - 0.14 * upM), knot.z);
    }
  }

  draw(sketch: Sketch, body: Point, tint: Tint, time: number, awayM: number): void {
    const { swayed } = this;
    const { strokes } = sketch;
    const radiusM = Math.max(0.022, LEAST_RADIANS * awayM);
    for (let i = 0; i < KNOTS; i++) {
      strokes.ink('thread', INK, smoothstep(KNOTS, 0.7 * KNOTS, i));
      strokes.line(i === 0 ? body : swayed[i - 1], swayed[i], radiusM + 0.0006 * heightOf(i));
    }
    for (let bead = 0; bead < BEADS; bead++) {
      const share = (0.13 * time + bead / BEADS) % 1;
      const along = share * (KNOTS - 1);
      const at = sketch.between(swayed[Math.floor(along)], swayed[Math.floor(along) + 1], along % 1);
      strokes.ink('glow', tint, 4 * share * (1 - share)).dot(at, 0.1 + 5 * radiusM);
    }
  }
}
