import { TAU } from '../../../../kit/sim/exact-math.ts';
import type { Point, Tint } from '../../../../stage/effects/particle.ts';
import type { Station } from '../../rules/layer.ts';
import type { Sketch } from './sketch.ts';

const PETALS = 10;
const RAYS = 3;
const CHEST_BELOW_EYE_M = 0.5;

export interface Head extends Station {
  pitch: number;
  size: number;
  /** The meters, eased. */
  track: number;
  catch: number;
  /** How well it sees the player, eased. */
  stare: number;
}

/** A point `ahead` along its gaze, and `outM` from that line. */
function onHead(sketch: Sketch, { pitch, size }: Head, ahead: number, outM: number, turn: number): Point {
  const over = outM * Math.cos(turn);
  const sine = size * Math.sin(pitch);
  const cosine = size * Math.cos(pitch);
  return sketch.local(
    size * outM * Math.sin(turn),
    ahead * cosine - over * sine,
    ahead * sine + over * cosine,
  );
}

/** A bud around one eye. It opens as it tracks the player, and its petals blaze one by one as it catches them. */
export function drawHead(sketch: Sketch, head: Head, tint: Tint, time: number): void {
  const { shards, strokes } = sketch;
  const { track, size } = head;
  sketch.standAt(head);
  shards
    .lit(tint, 0.5)
    .add(onHead(sketch, head, 0.15, 0, 0), onHead(sketch, head, -0.95, 0, 0), 0.36 * size, time);
  for (let i = 0; i < PETALS; i++) {
    const turn = (TAU * i) / PETALS;
    const gape = 0.35 + 0.65 * track + 0.05 * Math.sin(2.3 * time + 2 * i);
    shards.lit(tint, 0.45);
    shards.add(
      onHead(sketch, head, 0.1, 0.34, turn + 0.3),
      onHead(sketch, head, -0.75, 0.42, turn + 0.9),
      0.11 * size,
    );
    shards.lit(tint, 0.6 + 2.4 * Math.min(1, Math.max(0, head.catch * PETALS - i)));
    const tip = onHead(sketch, head, 0.75 - 0.4 * gape, 0.16 + 0.72 * gape, turn);
    shards.add(onHead(sketch, head, -0.05, 0.33, turn), tip, 0.11 * size, turn);
  }
  const eye = onHead(sketch, head, 0.42, 0, 0);
  strokes.ink('glow', tint, 0.25 + 0.2 * track).dot(eye, 0.9 * size);
  strokes.ink('ring', tint, 0.7).dot(eye, (0.3 - 0.12 * track) * size);
  strokes.ink('glow', tint, 1).dot(eye, (0.36 + 0.1 * track) * size);
}

/** Its three rays. They grope about, and close on the player as it gets its fix. */
export function drawRays(sketch: Sketch, head: Head, tint: Tint, time: number, eye: Point): void {
  const strayM = 3.2 * (1 - head.track);
  for (let i = 0; i < RAYS; i++) {
    const turn = (TAU * i) / RAYS + 0.8 * time;
    const from = onHead(sketch, head, 0.35, 0.12, turn);
    const sideM = (strayM + 0.12) * Math.sin(turn);
    const x = eye.x + sideM * Math.cos(head.heading);
    const z = eye.z - CHEST_BELOW_EYE_M + 0.35 * strayM * Math.cos(turn);
    const to = sketch.point(x, eye.y - sideM * Math.sin(head.heading), z);
    sketch.strokes.ink('beam', tint, head.stare).line(from, to, 0.012 + 0.015 * head.catch, 0.003);
  }
}
