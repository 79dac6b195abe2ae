import { BufferGeometry, Color, Float32BufferAttribute, Matrix4, Vector3 } from 'three';
import { clamp } from '../../../../kit/sim/exact-math.ts';
import { mapping, SHEET, type Extents } from './panels.ts';
import type { Coat } from './schema.ts';

export type Triple = readonly [number, number, number];

/** What moves a vertex about its pivot. */
export const MOVERS = { none: 0, aileron: 1, elevator: 2, rudder: 3, propeller: 4, scarf: 5 };

/** A curved surface, as a point for each `u` and `v`. */
export interface Patch {
  us: readonly number[];
  vs: readonly number[];
  at(u: number, v: number): Triple;
  /** A point behind its middle, which tells its outside. */
  inside: Triple;
  coat: string;
  side?: number;
  /** Where a point lies on its coat, in metres along and across. */
  place?(u: number, v: number): readonly [number, number];
  shade?(u: number, v: number): number;
  moves?: keyof typeof MOVERS;
  pivot?(u: number): Triple;
}

const NUDGE = 0.002;

export const steps = (count: number, from = 0, to = 1): number[] =>
  Array.from({ length: count + 1 }, (_, i) => from + ((to - from) * i) / count);

/** Gathers patches into one geometry, in metres right, ahead and up. */
export class Patches {
  /** Applied to whatever is added. */
  readonly transform = new Matrix4();
  private readonly lists = { position: [], normal: [], color: [], uv: [], pivot: [], painted: [] } as Record<
    string,
    number[]
  >;
  private readonly indices: number[] = [];

  constructor(
    private readonly extents: Extents,
    readonly isCoarse: boolean,
  ) {}

  /** Fewer segments, for a model that is far off. */
  segments(count: number, least = 1): number {
    return this.isCoarse ? Math.max(least, Math.round(count / 3)) : count;
  }

  add(patch: Patch): void {
    const { lists, transform } = this;
    const { us, vs, coat, side = 0 } = patch;
    const isPainted = !coat.startsWith('#');
    const colour = new Color(isPainted ? '#ffffff' : coat);
    const extent = isPainted && patch.place ? this.extents[coat as Coat] : undefined;
    const map = mapping(isPainted ? (coat as Coat) : 'bare', side, extent);
    const point = (u: number, v: number) => new Vector3(...patch.at(u, v)).applyMatrix4(transform);
    const within = (all: readonly number[], value: number) =>
      clamp(value, all[0] + 2 * NUDGE, all.at(-1)! - 2 * NUDGE);
    const normalAt = (rawU: number, rawV: number) => {
      const [u, v] = [within(us, rawU), within(vs, rawV)];
      const alongU = point(u + NUDGE, v).sub(point(u - NUDGE, v));
      return alongU.cross(point(u, v + NUDGE).sub(point(u, v - NUDGE))).normalize();
    };
    const [midU, midV] = [us, vs].map((all) => (all[0] + all.at(-1)!) / 2);
    const outward = point(midU, midV).sub(new Vector3(...patch.inside).applyMatrix4(transform));
    const sign = normalAt(midU, midV).dot(outward) < 0 ? -1 : 1;

    const first = lists.painted.length;
    for (const u of us) {
      const pivot = new Vector3(...(patch.pivot?.(u) ?? [0, 0, 0])).applyMatrix4(transform);
      for (const v of vs) {
        const [along, across] = patch.place?.(u, v) ?? [0, 0];
        const shade = patch.shade?.(u, v) ?? 1;
        lists.position.push(...point(u, v));
        lists.normal.push(...normalAt(u, v).multiplyScalar(sign));
        lists.color.push(shade * colour.r, shade * colour.g, shade * colour.b);
        lists.uv.push(
          (map.x + map.perAlong * (along - (extent?.along ?? 0))) / SHEET.width,
          (map.y + map.perAcross * (across - (extent?.across ?? 0))) / SHEET.height,
        );
        lists.pivot.push(...pivot, MOVERS[patch.moves ?? 'none']);
        lists.painted.push(Number(isPainted));
      }
    }
    for (let row = 0; row < us.length - 1; row++) {
      for (let column = 0; column < vs.length - 1; column++) {
        const a = first + row * vs.length + column;
        const [b, c] = sign > 0 ? [a + vs.length, a + 1] : [a + 1, a + vs.length];
        this.indices.push(a, b, c, c, b, a + vs.length + 1);
      }
    }
  }

  geometry(): BufferGeometry {
    const geometry = new BufferGeometry().setIndex(this.indices);
    const count = this.lists.painted.length;
    for (const [name, values] of Object.entries(this.lists))
      geometry.setAttribute(name, new Float32BufferAttribute(values, values.length / count));
    return geometry;
  }
}
