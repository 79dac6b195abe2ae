/** The four shapes: a plumb bob, a hook, a crowned pole and a hound. Each is about 5 m across its longest way. */
import { TAU } from '../../../../kit/sim/exact-math.ts';
import type { Station } from '../../rules/layer.ts';
import type { PylonKind } from '../../rules/threats/state.ts';
import { beatAt } from './pulse.ts';
import { TINTS, type Sketch } from './sketch.ts';

export interface PylonLook extends Station {
  kind: PylonKind;
  seconds: number;
  /** It opens, and lights piece by piece, as this nears 1. */
  meter: number;
  /** From 0 to 1: how far a Watchdog has thrown itself into a chase. */
  lunge: number;
  spin: number;
}

export const CROWN = { outM: 1.9, upM: 1.75 };

export function drawPylon(sketch: Sketch, look: PylonLook): void {
  const glow = 0.55 + 0.45 * beatAt(look.seconds);
  sketch.standAt(look);
  sketch.shards.lit(TINTS[look.kind], glow);
  BODIES[look.kind](sketch, look, glow);
  // A shaft of light shows where it is in a wood.
  sketch.strokes
    .ink('veil', TINTS[look.kind], 0.75 * glow)
    .line(sketch.local(0, 0, 3), sketch.local(0, 0, 26), 0.12, 0.6, 0);
}

/** The pieces of a dial blaze one after another as the meter fills. */
const dial = (meter: number, piece: number, pieces: number, glow: number) =>
  glow + 2.2 * Math.min(1, Math.max(0, meter * pieces - piece));

function drawEye(
  sketch: Sketch,
  { kind, meter }: PylonLook,
  ahead: number,
  up: number,
  radiusM: number,
): void {
  const at = sketch.local(0, ahead, up);
  sketch.strokes.ink('glow', TINTS[kind], 0.3 + 0.3 * meter).dot(at, radiusM * (3 + 2 * meter));
  sketch.strokes.ink('glow', TINTS[kind], 1).dot(at, radiusM);
}

const BODIES: Record<PylonKind, (sketch: Sketch, look: PylonLook, glow: number) => void> = {
  spike(sketch, look, glow) {
    const { shards } = sketch;
    const { seconds, meter } = look;
    shards.add(sketch.local(0, 0, 0.95), sketch.local(0, 0, -3), 0.8, 0.25 * seconds);
    shards.add(sketch.local(0, 0, 1.45), sketch.local(0, 0, 2.9), 0.42, -0.4 * seconds);
    for (let i = 0; i < 4; i++) {
      const turn = (TAU * (i + 0.5)) / 4 - 0.25 * seconds;
      const drift = 0.08 * Math.sin(seconds + 2 * i) + 0.5 * meter;
      shards.add(sketch.around(turn, 0.95 + drift, 0.6), sketch.around(turn, 0.45 + 2 * drift, -1.6), 0.2);
    }
    for (let i = 0; i < 16; i++) {
      const turn = (TAU * i) / 16 + 0.15 * seconds;
      const up = 1.2 + 0.1 * Math.sin(2 * turn + seconds);
      shards.lit(TINTS.spike, dial(meter, i, 16, glow));
      shards.add(sketch.around(turn, 1.35, up), sketch.around(turn, i % 2 ? 2 : 2.5, up + 0.9 * meter), 0.12);
    }
    drawEye(sketch, look, 0, 1.2, 0.55);
  },

  thorn(sketch, look, glow) {
    const { shards } = sketch;
    const { seconds, meter } = look;
    // Two crescents, open the way that it looks, with barbs down its blind back.
    for (let horn = 0; horn < 4; horn++) {
      const side = horn < 2 ? 1 : -1;
      const splay = horn % 2 ? 0.6 : -0.6;
      for (let i = 0; i < 4; i++) {
        const from = side * (0.5 * i - 0.2);
        const to = from + side * (1.05 - 0.15 * meter);
        const start = sketch.local(
          splay * 2.2 * (1.1 - Math.cos(from)),
          1 - 2.2 * Math.cos(from),
          2.4 * Math.sin(from),
        );
        const end = sketch.local(
          splay * 2.4 * (1.1 - Math.cos(to)),
          1 - (2.3 + 0.15 * i) * Math.cos(to),
          2.7 * Math.sin(to),
        );
        shards.add(start, end, 0.6 - 0.12 * i);
      }
    }
    for (let i = 0; i < 7; i++) {
      const angle = 0.36 * (i - 3);
      const outM = 3.9 - 0.2 * Math.abs(i - 3) + 0.1 * Math.sin(1.3 * seconds + i) + 0.7 * meter;
      shards.lit(TINTS.thorn, dial(meter, i, 7, glow));
      const root = sketch.local(0, 1 - 2.6 * Math.cos(angle), 2.75 * Math.sin(angle));
      shards.add(root, sketch.local(0, 1 - outM * Math.cos(angle), outM * Math.sin(angle)), 0.17);
    }
    shards.lit(TINTS.thorn, 1.2 + meter);
    for (let side = -1; side <= 1; side += 2)
      shards.add(sketch.around(0.61 * side, 0.7, 0), sketch.around(0.61 * side, 3, -0.25), 0.14);
    drawEye(sketch, look, 0.2, 0, 0.7);
  },

  maypole(sketch, look) {
    const { shards, strokes } = sketch;
    const { seconds } = look;
    shards.add(sketch.local(0, 0, 1.9), sketch.local(0, 0, -3), 0.24);
    shards.add(sketch.local(0, 0, 2.5), sketch.local(0, 0, 3.4), 0.2);
    for (let i = 0; i < 12; i++) {
      const turn = (TAU * i) / 12;
      const rim = sketch.around(turn, CROWN.outM, CROWN.upM);
      shards.add(sketch.around(turn, 0.3, 2.55), rim, i % 4 ? 0.1 : 0.22);
      const sway = turn + 0.08 * Math.sin(1.1 * seconds + i);
      const dropM = 0.7 + 0.5 * (i % 2);
      const bob = sketch.around(sway, CROWN.outM, CROWN.upM - dropM);
      shards.add(bob, sketch.around(sway, CROWN.outM, CROWN.upM - dropM - 0.6), 0.1);
      strokes.ink('thread', TINTS.maypole, 0.9).line(rim, bob, 0.015);
      strokes
        .ink('beam', TINTS.maypole, 1)
        .line(rim, sketch.around(turn + TAU / 12, CROWN.outM, CROWN.upM), 0.05);
    }
    for (let i = 0; i < 9; i++) {
      const turn = 1.4 * i + 0.7 * seconds;
      shards.add(
        sketch.around(turn, 0.55, 1.1 - 0.36 * i),
        sketch.around(turn + 0.9, 0.6, 0.7 - 0.36 * i),
        0.09,
      );
    }
    drawEye(sketch, look, 0, 2.2, 0.5);
  },

  watchdog(sketch, look, glow) {
    const { shards } = sketch;
    const { seconds, meter, lunge } = look;
    const gape = 0.12 + 0.35 * meter + 0.7 * lunge;
    const dip = -0.3 - 0.5 * lunge;
    shards.add(sketch.local(0, 0.7, 0), sketch.local(0, -2.4, 0.2), 0.8);
    shards.add(sketch.local(0, 0.9, 0.55), sketch.local(0, 3.1, dip + 0.4 + gape), 0.5);
    shards.add(sketch.local(0, 0.9, -0.2), sketch.local(0, 2.7, dip - gape), 0.3);
    for (let side = -1; side <= 1; side += 2) {
      const tip = sketch.local(0.75 * side, 0.8 - 1.5 * lunge, 2.4 - 0.9 * lunge);
      shards.add(sketch.local(0.35 * side, 1.1, 0.85), tip, 0.22);
      // Its legs trot on nothing.
      for (let pair = 0; pair < 2; pair++) {
        const stride = Math.sin(3.2 * seconds + Math.PI * (pair + side / 2)) * (1 - 0.6 * lunge);
        const ahead = 0.3 - 1.7 * pair;
        const knee = sketch.local(0.65 * side, ahead + 0.45 * stride - 0.6 * lunge, -1.5 + 0.3 * lunge);
        shards.add(sketch.local(0.6 * side, ahead, -0.25), knee, 0.2);
        shards.add(
          knee,
          sketch.local(0.6 * side, ahead + 0.7 * stride - 0.4 - 1.6 * lunge, -2.6 + lunge),
          0.1,
        );
      }
    }
    for (let i = 0; i < 6; i++) {
      const root = sketch.local(
        0.05 * i * i * Math.sin(2 * seconds - 0.6 * i) * (1 - lunge),
        -0.1 - 0.6 * i,
        0.7,
      );
      shards.lit(TINTS.watchdog, dial(meter, i, 6, glow));
      const tip = sketch.between(root, sketch.local(0, -9, 0.7), 0.08, 0.5 + 0.7 * meter);
      shards.add(root, tip, 0.16 - 0.012 * i);
    }
    drawEye(sketch, look, 1.75, 0.05, 0.5 + 0.3 * lunge);
  },
};
