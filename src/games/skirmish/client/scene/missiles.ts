import { Color } from 'three';
import { lerp } from '../../../../kit/sim/exact-math.ts';
import type { Effects } from '../../../../stage/effects/effects.ts';
import type { Point, Tint } from '../../../../stage/effects/particle.ts';
import { Strokes } from '../../../../stage/effects/strokes.ts';
import type { Look } from '../look-kinds.ts';
import { INKS } from './colours.ts';

const MOST = 700;
const ARROW_M = 1.1;
/** An arrow that meets only the ground stands in it for this long. */
const STUCK_S = 2.5;
const CHEST_M = 1.2;

interface Missile {
  kind: 'arrow' | 'stone' | 'bolt';
  from: Point;
  /** It is read as it changes, so a missile follows its target. */
  to: Point;
  isAtGround: boolean;
  seconds: number;
  age: number;
  tint: Tint;
}

const glows = new WeakMap<Look, Color>();
export const glowOf = (look: Look): Color =>
  glows.get(look) ?? glows.set(look, new Color(look.glow)).get(look)!;

export const missileOf = ({ stance, body }: Look): Missile['kind'] =>
  stance === 'bow' || body === 'tower' ? 'arrow' : stance === 'sling' ? 'stone' : 'bolt';

/** Arrows, stones and bolts in the air. */
export class Missiles {
  readonly strokes = new Strokes(3 * MOST);
  private flying: Missile[] = [];
  private readonly head = { x: 0.5, y: 0.5, z: 0.5 };
  private readonly tail = { x: 0.5, y: 0.5, z: 0.5 };

  constructor(private readonly effects: Effects) {}

  launch(look: Look, from: Point, to: Point, seconds: number, isAtGround: boolean): void {
    if (this.flying.length < MOST)
      this.flying.push({
        kind: missileOf(look),
        from,
        to,
        isAtGround,
        seconds: Math.max(seconds, 0.1),
        age: 0,
        tint: glowOf(look),
      });
  }

  advance(seconds: number, eye: Point): void {
    const { strokes, head, tail, flying } = this;
    let kept = 0;
    strokes.begin(eye);
    for (const missile of flying) {
      const { kind, from, to, tint } = missile;
      const share = Math.min(1, (missile.age += seconds) / missile.seconds);
      if (missile.age > missile.seconds + (kind === 'arrow' && missile.isAtGround ? STUCK_S : 0)) continue;
      flying[kept++] = missile;
      const awayM = Math.max(1, Math.hypot(to.x - from.x, to.y - from.y));
      place(missile, share, awayM, head);
      place(missile, Math.max(0, share - (3.5 * ARROW_M) / awayM), awayM, tail);
      if (kind === 'bolt') {
        strokes.ink('beam', tint, 0.9).line(head, tail, 0.16, 0.03, 0);
        strokes.ink('glow', tint, 1).dot(head, 0.5);
        if (Math.random() < 30 * seconds) this.effects.spawn('ember', { ...head }, { tint });
        continue;
      }
      if (share < 1) strokes.ink('thread', INKS.white, 0.55).line(head, tail, 0.035, 0.02, 0);
      place(missile, Math.max(0, share - (kind === 'arrow' ? ARROW_M : 0.22) / awayM), awayM, tail);
      strokes.ink('thread', INKS.shaft, 1).line(head, tail, kind === 'arrow' ? 0.035 : 0.1);
    }
    flying.length = kept;
    strokes.end();
  }
}

function place({ kind, from, to, isAtGround }: Missile, share: number, awayM: number, out: Point): void {
  const arc = kind === 'bolt' ? 0.15 : isAtGround ? 1 : 0.45;
  out.x = lerp(from.x, to.x, share);
  out.y = lerp(from.y, to.y, share);
  out.z = lerp(from.z, to.z + (isAtGround ? 0 : CHEST_M), share) + arc * awayM * share * (1 - share);
}
