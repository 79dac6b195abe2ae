import type { DebugShape } from '../debug-shapes.ts';
import { requireFinite, requireNotNegative, requirePositive } from '../sim/arguments.ts';
import { lerp } from '../sim/exact-math.ts';
import { AXES, blendRotations, copyOf, lengthOf, turn, type BodyState } from './body-state.ts';

export interface RemoteBodyOptions {
  /** A correction longer than this is a jump. A shorter one is eased in. */
  jumpDistance?: number;
  /** How long a body coasts when data runs out. Then it stands still. */
  mostExtrapolationMs?: number;
}

export interface ShownBody extends Required<BodyState> {
  mode: 'interpolated' | 'extrapolated' | 'held';
  /** Whether it got here from where it was last shown by a jump: place it, and do not sweep it. */
  hasJumped: boolean;
}

interface Sample extends Required<BodyState> {
  atMs: number;
  /** Whether the body jumped to here from the sample before. */
  isJump: boolean;
}

const EASE_MS = 150;
const MOST_SAMPLES = 256;
const zero = () => ({ x: 0, y: 0, z: 0 });

/** A body that moves elsewhere. Its velocity is always the sender's, and is never taken from its positions. */
export class RemoteBody {
  private readonly jumpDistance: number;
  private readonly mostExtrapolationMs: number;
  private readonly samples: Sample[] = [];
  /** What is left of a wrong guess, which is added to the position and dies away. */
  private offset = zero();
  private readonly guess = newShown();
  private shownMs = -Infinity;
  private owesJump = true;

  constructor({ jumpDistance = 5, mostExtrapolationMs = 250 }: RemoteBodyOptions = {}) {
    requirePositive('jumpDistance', jumpDistance);
    requireNotNegative('mostExtrapolationMs', mostExtrapolationMs);
    this.jumpDistance = jumpDistance;
    this.mostExtrapolationMs = mostExtrapolationMs;
  }

  /** Takes the state at a time of the sender's. One that is not the newest is ignored. */
  add(atMs: number, state: BodyState, { isJump = false } = {}): void {
    const sample = sampleOf(atMs, state, isJump);
    const last = this.samples.at(-1);
    if (last && atMs <= last.atMs) return;
    if (last) sample.isJump ||= strayBetween(last, sample) > this.jumpDistance;
    const hasGuessed = last !== undefined && this.shownMs > last.atMs;
    const guessed = hasGuessed && copyOf(this.evaluate(this.shownMs, this.guess).position);
    this.samples.push(sample);
    if (this.samples.length > MOST_SAMPLES) this.dropOldest();
    if (!guessed) return;
    const { position } = this.evaluate(this.shownMs, this.guess);
    for (const axis of AXES) this.offset[axis] += guessed[axis] - position[axis];
  }

  /** The body at a time of the sender's, which should not run backwards. Give `out` to have it refilled. */
  at(timeMs: number, out = newShown()): ShownBody | undefined {
    requireFinite('timeMs', timeMs);
    const { samples } = this;
    if (samples.length === 0) return undefined;
    while (samples.length > 1 && samples[1].atMs <= timeMs) this.dropOldest();
    this.evaluate(timeMs, out);
    out.hasJumped =
      this.owesJump || lengthOf(this.offset.x, this.offset.y, this.offset.z) > this.jumpDistance;
    if (out.hasJumped) this.offset = zero();
    const left = EASE_MS / (EASE_MS + Math.max(0, timeMs - this.shownMs));
    for (const axis of AXES) out.position[axis] += this.offset[axis] *= left;
    this.owesJump = false;
    this.shownMs = timeMs;
    return out;
  }

  /** From above: the samples still held, a tenth of a second of the velocity of each, and any jumps. */
  debugShapes(): DebugShape[] {
    const at = ({ position }: Sample): [number, number] => [position.x, position.y];
    const lines = this.samples.map((sample): [number, number][] => [
      at(sample),
      [sample.position.x + sample.velocity.x / 10, sample.position.y + sample.velocity.y / 10],
    ]);
    return [
      { kind: 'lines', role: 'edge', lines },
      { kind: 'points', role: 'detail', points: this.samples.filter(({ isJump }) => !isJump).map(at) },
      { kind: 'points', role: 'goal', points: this.samples.filter(({ isJump }) => isJump).map(at) },
    ];
  }

  private dropOldest(): void {
    this.samples.shift();
    this.owesJump ||= this.samples[0].isJump;
  }

  private evaluate(timeMs: number, out: ShownBody): ShownBody {
    let index = this.samples.length - 1;
    while (index > 0 && this.samples[index].atMs > timeMs) index--;
    const from = this.samples[index];
    const to = this.samples.at(index + 1);
    const sinceMs = Math.max(0, timeMs - from.atMs);
    if (to && !to.isJump) return interpolate(from, to, sinceMs, out);
    const isHeld = sinceMs > this.mostExtrapolationMs;
    const seconds = Math.min(sinceMs, this.mostExtrapolationMs) / 1000;
    for (const axis of AXES) {
      out.position[axis] = from.position[axis] + from.velocity[axis] * seconds;
      out.velocity[axis] = isHeld ? 0 : from.velocity[axis];
      out.spin[axis] = isHeld ? 0 : from.spin[axis];
    }
    turn(from.rotation, from.spin, seconds, out.rotation);
    out.mode = isHeld ? 'held' : sinceMs > 0 ? 'extrapolated' : 'interpolated';
    return out;
  }
}

function newShown(): ShownBody {
  const rotation = { x: 0, y: 0, z: 0, w: 1 };
  return { position: zero(), rotation, velocity: zero(), spin: zero(), mode: 'held', hasJumped: false };
}

function sampleOf(atMs: number, { position, rotation, velocity, spin = zero() }: BodyState, isJump: boolean) {
  requireFinite('atMs', atMs);
  for (const [name, { x, y, z }] of Object.entries({ position, velocity, spin }))
    requireFinite(name, x + y + z);
  const { x, y, z, w } = rotation;
  requirePositive("rotation's length", Math.sqrt(x * x + y * y + z * z + w * w));
  const copies = { position: copyOf(position), velocity: copyOf(velocity), spin: copyOf(spin) };
  return { atMs, ...copies, rotation: { x, y, z, w }, isJump } satisfies Sample;
}

/** How far a sample lies from where the two velocities lead. */
function strayBetween(from: Sample, to: Sample): number {
  const seconds = (to.atMs - from.atMs) / 1000;
  const [x, y, z] = AXES.map(
    (axis) =>
      to.position[axis] - from.position[axis] - ((from.velocity[axis] + to.velocity[axis]) / 2) * seconds,
  );
  return lengthOf(x, y, z);
}

/** The position follows the cubic that leaves and arrives with the two velocities. */
function interpolate(from: Sample, to: Sample, sinceMs: number, out: ShownBody): ShownBody {
  const spanMs = to.atMs - from.atMs;
  const t = sinceMs / spanMs;
  const bend = (t * (1 - t) * spanMs) / 1000;
  for (const axis of AXES) {
    const straight = lerp(from.position[axis], to.position[axis], t * t * (3 - 2 * t));
    out.position[axis] = straight + bend * ((1 - t) * from.velocity[axis] - t * to.velocity[axis]);
    out.velocity[axis] = lerp(from.velocity[axis], to.velocity[axis], t);
    out.spin[axis] = lerp(from.spin[axis], to.spin[axis], t);
  }
  blendRotations(from.rotation, to.rotation, t, out.rotation);
  out.mode = 'interpolated';
  return out;
}
