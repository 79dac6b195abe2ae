import {
  BufferAttribute,
  type BufferGeometry,
  Color,
  LatheGeometry,
  MathUtils,
  SphereGeometry,
  Vector2,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { BONE_NAMES, type BoneName, type Vector } from './skeleton.ts';

/** One bone, or two that share the skin on either side of a joint's height. */
export type Binding = BoneName | { above: BoneName; below: BoneName; y: number; blendM: number };
export type Profile = [radius: number, y: number][];

/** From afar, the corners of a part that share a cube of this size count as one. */
const FAR_CELL_M = 0.085;

/** Gathers coloured parts into one skinned geometry. */
export class Clay {
  private readonly parts: BufferGeometry[] = [];

  add(part: BufferGeometry, colour: number, binding: Binding): void {
    const { above, below, y, blendM } =
      typeof binding === 'string' ? { above: binding, below: binding, y: 0, blendM: 1 } : binding;
    const { position } = part.attributes;
    const rgb = new Color(colour).toArray();
    const bones = [BONE_NAMES.indexOf(above), BONE_NAMES.indexOf(below)];
    const colours = new BufferAttribute(new Float32Array(3 * position.count), 3);
    const indices = new BufferAttribute(new Uint8Array(4 * position.count), 4);
    const weights = new BufferAttribute(new Float32Array(4 * position.count), 4);
    for (let vertex = 0; vertex < position.count; vertex++) {
      const share = MathUtils.smoothstep(position.getY(vertex), y - blendM, y + blendM);
      colours.setXYZ(vertex, rgb[0], rgb[1], rgb[2]);
      indices.setXY(vertex, bones[0], bones[1]);
      weights.setXY(vertex, share, 1 - share);
    }
    part.deleteAttribute('uv');
    part
      .setAttribute('color', colours)
      .setAttribute('skinIndex', indices)
      .setAttribute('skinWeight', weights);
    this.parts.push(part);
  }

  /** Its draw range is the whole model. The rest of its index is the same model, for far away. */
  finish(): BufferGeometry {
    const geometry = mergeGeometries(this.parts);
    const indices = Array.from(geometry.index!.array);
    geometry.setDrawRange(0, indices.length);
    let first = 0;
    for (const part of this.parts) {
      for (const vertex of thinned(part)) indices.push(first + vertex);
      first += part.attributes.position.count;
    }
    return geometry.setIndex(indices);
  }
}

function thinned({ attributes: { position }, index }: BufferGeometry): number[] {
  const firstInCell = new Map<number, number>();
  const standIns = Array.from({ length: position.count }, (_, vertex) => {
    const along = (axis: number) => Math.floor(position.getComponent(vertex, axis) / FAR_CELL_M);
    const cell = (along(0) * 64 + along(1)) * 64 + along(2);
    if (!firstInCell.has(cell)) firstInCell.set(cell, vertex);
    return firstInCell.get(cell)!;
  });
  const kept: number[] = [];
  for (let i = 0; i < index!.count; i += 3) {
    const [a, b, c] = [standIns[index!.getX(i)], standIns[index!.getX(i + 1)], standIns[index!.getX(i + 2)]];
    if (a !== b && b !== c && a !== c) kept.push(a, b, c);
  }
  return kept;
}

/** An ellipsoid, with fewer faces the smaller it is. `roll` turns it about z. */
export function blob(at: Vector, radii: Vector, roll = 0): BufferGeometry {
  const size = Math.max(...radii);
  const [around, down] = size > 0.12 ? [16, 11] : size > 0.045 ? [9, 6] : [7, 4];
  return new SphereGeometry(1, around, down)
    .scale(...radii)
    .rotateZ(roll)
    .translate(...at);
}

/** A profile, from the bottom up, turned about the y axis. `gap` leaves that angle open at the front. */
export function turned(profile: Profile, sides = 10, gap = 0): BufferGeometry {
  const points = profile.map(([radius, y]) => new Vector2(radius, y));
  return new LatheGeometry(points, sides, Math.PI + gap / 2, 2 * Math.PI - gap);
}

/** The stretch of a rising profile between two heights, `thicker` by a garment. */
export function stretch(profile: Profile, from: number, to: number, thicker = 0): Profile {
  const heights = [from, ...profile.map(([, y]) => y).filter((y) => y > from && y < to), to];
  return heights.map((y) => [radiusAt(profile, y) + thicker, y]);
}

export function radiusAt(profile: Profile, y: number): number {
  const above = Math.max(
    1,
    profile.findIndex(([, height]) => height >= y),
  );
  const [[lowRadius, low], [highRadius, high]] = profile.slice(above - 1, above + 1);
  return MathUtils.mapLinear(y, low, high, lowRadius, highRadius);
}

export function mixed(colour: number, other: number, share: number): number {
  return new Color(colour).lerp(new Color(other), share).getHex();
}
