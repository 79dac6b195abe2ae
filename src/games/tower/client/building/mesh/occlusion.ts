/** How open each vertex is to the room, from how much surface there is round the air in front of it. */
import type { Point3 } from '../../../../../world/ground/structures/shapes.ts';
import type { MeshData } from './writer.ts';

const FINEST_M = 0.08;
const MOST_CELLS = 400_000;
/** Cells of blur, cells out from the surface, and weight: one for creases, and one for corners. */
const REACHES = [
  { radius: 1, out: 2.6, weight: 1.7 },
  { radius: 4, out: 5.6, weight: 4.2 },
];
const MARGIN = 7;

export class Occlusion {
  private readonly cellM: number;
  private readonly counts: number[];
  private readonly origin: number[];
  private readonly fields: Float32Array[];

  constructor({ position, casters }: MeshData, low: Point3, high: Point3) {
    const sizes = high.map((at, axis) => at - low[axis] + 1);
    const cellM = (this.cellM = Math.max(FINEST_M, Math.cbrt((sizes[0] * sizes[1] * sizes[2]) / MOST_CELLS)));
    this.counts = high.map((at, axis) => Math.ceil((at - low[axis]) / cellM) + 2 * MARGIN);
    this.origin = low.map((at) => at - (MARGIN - 0.25) * cellM);
    const filled = new Float32Array(this.counts[0] * this.counts[1] * this.counts[2]);
    // Triangles come in pairs, as the corners a, b, c, a, c, d of a quad.
    for (let i = 0; i < casters.length; i += 6)
      this.fill(filled, position, casters[i], casters[i + 1], casters[i + 5]);
    this.fields = REACHES.map(({ radius }) =>
      [0, 1, 2].reduce((field, axis) => this.blur(field, axis, radius), filled),
    );
  }

  shade({ position, normal, traits }: MeshData): void {
    for (let i = 0; i < position.length / 3; i++) {
      let depth = 0;
      REACHES.forEach(({ out, weight }, k) => {
        const at = (axis: number) =>
          (position[3 * i + axis] - this.origin[axis]) / this.cellM + (out * normal[4 * i + axis]) / 127;
        depth += weight * this.sample(this.fields[k], at(0), at(1), at(2));
      });
      traits[4 * i] = 255 * Math.exp(-depth);
    }
  }

  /** Adds a quad's area to the cells that it passes through, so that a wire counts for less than a wall. */
  private fill(field: Float32Array, position: Float32Array, a: number, b: number, d: number): void {
    const { cellM, origin, counts } = this;
    const edge = (to: number) =>
      [0, 1, 2].map((axis) => (position[3 * to + axis] - position[3 * a + axis]) / cellM);
    const [u, v] = [edge(b), edge(d)];
    const [lengthU, lengthV] = [Math.hypot(...u), Math.hypot(...v)];
    const [stepsU, stepsV] = [Math.ceil(1.5 * lengthU), Math.ceil(1.5 * lengthV)];
    const area = (1.5 * lengthU * lengthV) / (stepsU * stepsV);
    const [x0, y0, z0] = origin.map((at, axis) => (position[3 * a + axis] - at) / cellM + 0.5);
    for (let s = 0.5 / stepsU; s < 1; s += 1 / stepsU) {
      for (let t = 0.5 / stepsV; t < 1; t += 1 / stepsV) {
        const x = Math.floor(x0 + s * u[0] + t * v[0]);
        const y = Math.floor(y0 + s * u[1] + t * v[1]);
        const z = Math.floor(z0 + s * u[2] + t * v[2]);
        if (x < 0 || y < 0 || z < 0 || x >= counts[0] || y >= counts[1] || z >= counts[2]) continue;
        const cell = x + counts[0] * (y + counts[1] * z);
        field[cell] = Math.min(1, field[cell] + area);
      }
    }
  }

  /** The margin is wider than the blur, so running on from one row into the next adds nothing that is read. */
  private blur(field: Float32Array, axis: number, radius: number): Float32Array<ArrayBuffer> {
    const stride = [1, this.counts[0], this.counts[0] * this.counts[1]][axis];
    const [reach, share] = [radius * stride, 1 / (2 * radius + 1)];
    const result = new Float32Array(field.length);
    for (let i = 0; i < stride; i++)
      for (let k = 0; k <= radius; k++) result[i] += share * field[i + k * stride];
    for (let i = stride; i < field.length; i++) {
      const entering = i + reach < field.length ? field[i + reach] : 0;
      const leaving = i >= reach + stride ? field[i - reach - stride] : 0;
      result[i] = result[i - stride] + share * (entering - leaving);
    }
    return result;
  }

  private sample(field: Float32Array, x: number, y: number, z: number): number {
    const [width, depth, height] = this.counts;
    if (x < 0 || y < 0 || z < 0 || x >= width - 1 || y >= depth - 1 || z >= height - 1) return 0;
    const [u, v, w] = [x % 1, y % 1, z % 1];
    const cell = Math.floor(x) + width * (Math.floor(y) + depth * Math.floor(z));
    const row = (at: number) => field[at] + u * (field[at + 1] - field[at]);
    const level = (at: number) => row(at) * (1 - v) + row(at + width) * v;
    return Math.max(0, level(cell) * (1 - w) + level(cell + width * depth) * w);
  }
}
