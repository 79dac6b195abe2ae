import type { Point3 } from '../../../../../world/ground/structures/shapes.ts';
import type { Coat } from './coats.ts';
import { along, cross, dot, plus, scaled, SITE, sizeOf, unit, within, type Frame } from './vectors.ts';

export interface MeshData {
  position: Float32Array;
  /** The texture's coordinates, then a decal's. */
  weave: Float32Array;
  normal: Int8Array;
  tangent: Int8Array;
  paint: Uint8Array;
  accent: Uint8Array;
  /** Openness to the room, glow, the lamp that it glows with (from 1), and how readily it peels. */
  traits: Uint8Array;
  /** A decal's layer, its depth as a share of its width, its gloss and its sort. */
  mark: Uint8Array;
  drawn: Uint32Array;
  /** Fewer triangles, for shadows. */
  casters: Uint32Array;
  /** Of a ball that holds it all. */
  middle: Point3;
  radius: number;
}

/** A point of a grid, in the writer's frame. `u` and `v` are metres along the tangent and across it. */
export interface Corner {
  at: Point3;
  normal: Point3;
  tangent: Point3;
  u: number;
  v: number;
}

export interface Mark {
  bytes: number[];
  /** The decal's own coordinates, from 0 to 1. */
  place(u: number, v: number): [number, number];
}

const NO_MARK = [0, 0, 0, 0];

/** Gathers grids of triangles. Its fields are the pen: they apply to whatever is written next. */
export class MeshWriter {
  frame: Frame = SITE;
  coat!: Coat;
  role: 'both' | 'drawn' | 'casts' = 'both';
  lamp = 0;
  mark: Mark | undefined;
  private readonly lists = {
    position: [] as number[],
    weave: [] as number[],
    normal: [] as number[],
    tangent: [] as number[],
    paint: [] as number[],
    accent: [] as number[],
    traits: [] as number[],
    mark: [] as number[],
    drawn: [] as number[],
    casters: [] as number[],
  };

  /** `stepM` is the most between vertices, at which indirect light is worked out. */
  constructor(
    readonly stepM: number,
    readonly isFine: boolean,
  ) {}

  /** Seen from the front, columns run to the right and rows upwards. */
  grid(columns: number, rows: number, cornerAt: (column: number, row: number) => Corner): void {
    const { lists, frame, role } = this;
    const first = lists.position.length / 3;
    const hand = Math.sign(dot(cross(frame.axes[0], frame.axes[1]), frame.axes[2]));
    for (let row = 0; row < rows; row++)
      for (let column = 0; column < columns; column++) this.vertex(cornerAt(column, row), hand);
    for (let row = 1; row < rows; row++) {
      for (let column = 1; column < columns; column++) {
        const c = first + row * columns + column;
        const a = c - columns - 1;
        const [b, d] = hand > 0 ? [a + 1, c - 1] : [c - 1, a + 1];
        if (role !== 'casts') lists.drawn.push(a, b, c, a, c, d);
        if (role !== 'drawn') lists.casters.push(a, b, c, a, c, d);
      }
    }
  }

  finish(): MeshData {
    const { lists } = this;
    const [low, high]: Point3[] = [
      [Infinity, Infinity, Infinity],
      [-Infinity, -Infinity, -Infinity],
    ];
    lists.position.forEach((at, i) => {
      low[i % 3] = Math.min(low[i % 3], at);
      high[i % 3] = Math.max(high[i % 3], at);
    });
    const isEmpty = lists.position.length === 0;
    return {
      middle: isEmpty ? [0, 0, 0] : scaled(plus(low, high), 0.5),
      radius: isEmpty ? 0 : sizeOf(plus(high, low, -1)) / 2,
      position: new Float32Array(lists.position),
      weave: new Float32Array(lists.weave),
      normal: new Int8Array(lists.normal),
      tangent: new Int8Array(lists.tangent),
      paint: new Uint8Array(lists.paint),
      accent: new Uint8Array(lists.accent),
      traits: new Uint8Array(lists.traits),
      mark: new Uint8Array(lists.mark),
      drawn: new Uint32Array(lists.drawn),
      casters: new Uint32Array(lists.casters),
    };
  }

  private vertex({ at, normal, tangent, u, v }: Corner, hand: number): void {
    const { lists, frame, coat, mark } = this;
    const [x, y, z] = within(frame, at);
    const [n, t] = [unit(along(frame, normal)), unit(along(frame, tangent))];
    const [markU, markV] = mark?.place(u, v) ?? NO_MARK;
    lists.position.push(x, y, z);
    lists.weave.push(u / coat.sizeM, v / coat.sizeM, markU, markV);
    lists.normal.push(127 * n[0], 127 * n[1], 127 * n[2], 0);
    lists.tangent.push(127 * t[0], 127 * t[1], 127 * t[2], 127 * hand);
    lists.paint.push(...coat.paint);
    lists.accent.push(...coat.accent);
    lists.traits.push(255, coat.glow, this.lamp, coat.peels);
    if (mark) lists.mark.push(...mark.bytes);
  }
}
