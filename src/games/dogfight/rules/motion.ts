/** What travels of each body at a tick: its motion, and whether it trails vapour. */
import type { BodyState } from '../../../kit/net/index.ts';
import { clamp, cos, sin } from '../../../kit/sim/exact-math.ts';
import type { Body } from './sky/bodies.ts';

const BYTES = 31;
const UNIT = 32_767;
/** Steps to a metre a second, and to a radian a second. */
const SPEED_STEPS = 128;
const RATE_STEPS = 30;
const VAPOUR_BIT = 0x8000;

export interface Motion extends Omit<BodyState, 'spin'> {
  id: number;
  vapour: boolean;
  /** Pitch, roll and yaw, in radians a second. */
  rates: [number, number, number];
}

export function packMotion(bodies: readonly Body[]): Uint8Array {
  const view = new DataView(new ArrayBuffer(BYTES * bodies.length));
  for (const [index, body] of bodies.entries()) {
    const at = index * BYTES;
    const { position: p, velocity: v } = body;
    const flight = body.kind === 'aircraft' ? body.flight : undefined;
    const half = body.kind === 'target' ? body.heading / 2 : 0;
    const q = flight?.attitude ?? { x: 0, y: 0, z: -sin(half), w: cos(half) };
    view.setUint16(at, body.id | (flight?.vapour ? VAPOUR_BIT : 0));
    [p.x, p.y, p.z].forEach((value, i) => view.setFloat32(at + 2 + 4 * i, value));
    [q.x, q.y, q.z, q.w].forEach((value, i) => view.setInt16(at + 14 + 2 * i, Math.round(value * UNIT)));
    [v.x, v.y, v.z].forEach((value, i) =>
      view.setInt16(at + 22 + 2 * i, clamp(Math.round(value * SPEED_STEPS), -UNIT, UNIT)),
    );
    if (!flight) continue;
    [flight.pitchRate, flight.rollRate, flight.yawRate].forEach((value, i) =>
      view.setInt8(at + 28 + i, clamp(Math.round(value * RATE_STEPS), -127, 127)),
    );
  }
  return new Uint8Array(view.buffer);
}

export function* unpackMotion({ buffer, byteOffset, byteLength }: Uint8Array): Iterable<Motion> {
  const view = new DataView(buffer, byteOffset, byteLength);
  for (let at = 0; at < byteLength; at += BYTES) {
    const place = (i: number) => view.getFloat32(at + 2 + 4 * i);
    const turn = (i: number) => view.getInt16(at + 14 + 2 * i) / UNIT;
    const speed = (i: number) => view.getInt16(at + 22 + 2 * i) / SPEED_STEPS;
    const rate = (i: number) => view.getInt8(at + 28 + i) / RATE_STEPS;
    const head = view.getUint16(at);
    yield {
      id: head & ~VAPOUR_BIT,
      vapour: head >= VAPOUR_BIT,
      position: { x: place(0), y: place(1), z: place(2) },
      rotation: { x: turn(0), y: turn(1), z: turn(2), w: turn(3) },
      velocity: { x: speed(0), y: speed(1), z: speed(2) },
      rates: [rate(0), rate(1), rate(2)],
    };
  }
}
