import type { Vector } from '../../../../stage/models/people/skeleton.ts';

/** A tapered capsule of flesh or cloth, which melts into the lumps before it. */
export interface Lump {
  from: Vector;
  to?: Vector;
  /** One radius, or that at each end. */
  radius: number | [number, number];
  /** Stretches it about `from`, along each axis. */
  stretch?: Vector;
  /** How far from its neighbours it begins to join them. */
  meltM?: number;
  /** It is scooped out of the lumps before it. */
  isHollow?: boolean;
  bone?: string;
  colour?: number;
}

const EVEN: Vector = [1, 1, 1];
const MELT_M = 0.02;

/** A lump, ready to be measured from many points. */
export class Blob {
  readonly meltM: number;
  private readonly axis: Vector;
  private readonly shrink: Vector;
  private readonly radii: [number, number];
  private readonly lengthSquared: number;
  private readonly thinnest: number;

  constructor(readonly lump: Lump) {
    const { from, to = from, radius, stretch = EVEN, meltM = MELT_M } = lump;
    this.meltM = meltM;
    this.shrink = stretch.map((it) => 1 / it) as Vector;
    this.axis = to.map((it, i) => (it - from[i]) / stretch[i]) as Vector;
    this.lengthSquared = Math.hypot(...this.axis) ** 2 || 1;
    this.radii = typeof radius === 'number' ? [radius, radius] : radius;
    this.thinnest = Math.min(...stretch);
  }

  /** Its least and greatest coordinate along an axis, with room for its melting. */
  span(axis: number, marginM: number): [number, number] {
    const { from, to = from } = this.lump;
    const reach = (Math.max(...this.radii) + (this.meltM + marginM) / this.thinnest) / this.shrink[axis];
    return [Math.min(from[axis], to[axis]) - reach, Math.max(from[axis], to[axis]) + reach];
  }

  /** Negative inside. */
  distanceTo(x: number, y: number, z: number): number {
    const { axis, shrink, radii } = this;
    const { from } = this.lump;
    const px = (x - from[0]) * shrink[0];
    const py = (y - from[1]) * shrink[1];
    const pz = (z - from[2]) * shrink[2];
    const along = Math.max(0, Math.min(1, (px * axis[0] + py * axis[1] + pz * axis[2]) / this.lengthSquared));
    const dx = px - along * axis[0];
    const dy = py - along * axis[1];
    const dz = pz - along * axis[2];
    return (
      (Math.sqrt(dx * dx + dy * dy + dz * dz) - radii[0] - along * (radii[1] - radii[0])) * this.thinnest
    );
  }

  /** The distance to the whole, once this has been added to it or scooped from it. */
  join(whole: number, own: number): number {
    const { meltM } = this;
    const sign = this.lump.isHollow ? -1 : 1;
    const overlap = Math.max(0, meltM - Math.abs(sign * whole - own)) / meltM;
    return sign * (Math.min(sign * whole, own) - (overlap * overlap * meltM) / 4);
  }
}
