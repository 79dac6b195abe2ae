import {
  PATTERNS,
  WINDOW_SHAPES,
  type Finish,
  type Panel,
  type Point3,
  type Spin,
} from '../../../world/ground/structures/shapes.ts';

/** Triangles for many structures, in three.js axes. Every array has its own buffer, so all can be transferred. */
export interface StructureMesh {
  /** Three to a vertex, in metres from the origin asked for. */
  positions: Float32Array;
  /** Three to a vertex, normalised. */
  normals: Int8Array;
  /** Four to a vertex: sRGB, then the pattern's place in `PATTERNS`, plus `INDOORS` if it applies. */
  finishes: Uint8Array;
  /** Four to a vertex, for painted windows: their woodwork's sRGB, then their shape's number from 1. */
  windows: Uint8Array;
  /** Two to a vertex: where it lies in its pattern. */
  uvs: Float32Array;
  /**
   * Four to a vertex, for parts that turn: centimetres to the right of the axle and above it, the axle's
   * bearing in milliradians, then milliradians a second.
   */
  spins: Int16Array;
  indices: Uint32Array;
}

export const INDOORS = 128;
const WINDOW_NAMES = Object.keys(WINDOW_SHAPES);
const FIRST_CAPACITY = 1024;

/** Collects vertices given in the world's axes. */
export class MeshWriter {
  offset: Point3 = [0, 0, 0];
  spin: Spin | undefined;
  private vertices = 0;
  private corners = 0;
  private readonly paint = new Uint8Array(4);
  private readonly woodwork = new Uint8Array(4);
  private mesh = sized(FIRST_CAPACITY, FIRST_CAPACITY);

  /** Sets the look of the vertices that follow. */
  use({ colour, pattern, indoors }: Finish, windows?: Panel['windows']): void {
    setColour(this.paint, colour, PATTERNS.indexOf(pattern) + (indoors ? INDOORS : 0));
    setColour(this.woodwork, windows?.colour ?? 0, windows ? WINDOW_NAMES.indexOf(windows.shape) + 1 : 0);
  }

  /** Returns the new vertex's number. */
  vertex(at: Point3, normal: Point3, u: number, v: number): number {
    if (2 * this.vertices === this.mesh.uvs.length) this.resize(2 * this.vertices, this.mesh.indices.length);
    const { positions, normals, finishes, windows, uvs } = this.mesh;
    const i = this.vertices++;
    positions[3 * i] = at[0] + this.offset[0];
    positions[3 * i + 1] = at[2] + this.offset[2];
    positions[3 * i + 2] = -(at[1] + this.offset[1]);
    normals[3 * i] = Math.round(127 * normal[0]);
    normals[3 * i + 1] = Math.round(127 * normal[2]);
    normals[3 * i + 2] = Math.round(-127 * normal[1]);
    for (let part = 0; part < 4; part++) {
      finishes[4 * i + part] = this.paint[part];
      windows[4 * i + part] = this.woodwork[part];
    }
    uvs[2 * i] = u;
    uvs[2 * i + 1] = v;
    if (this.spin) this.mesh.spins.set(spinOf(at, this.spin), 4 * i);
    return i;
  }

  triangle(a: number, b: number, c: number): void {
    if (this.corners + 3 > this.mesh.indices.length) this.resize(this.mesh.uvs.length / 2, 2 * this.corners);
    const { indices } = this.mesh;
    indices[this.corners++] = a;
    indices[this.corners++] = b;
    indices[this.corners++] = c;
  }

  finish(): StructureMesh {
    this.resize(this.vertices, this.corners);
    return this.mesh;
  }

  private resize(vertices: number, corners: number): void {
    const next = sized(vertices, corners);
    for (const name of Object.keys(next) as (keyof StructureMesh)[]) {
      next[name].set(this.mesh[name].subarray(0, next[name].length));
    }
    this.mesh = next;
  }
}

function sized(vertices: number, corners: number): StructureMesh {
  return {
    positions: new Float32Array(3 * vertices),
    normals: new Int8Array(3 * vertices),
    finishes: new Uint8Array(4 * vertices),
    windows: new Uint8Array(4 * vertices),
    uvs: new Float32Array(2 * vertices),
    spins: new Int16Array(4 * vertices),
    indices: new Uint32Array(corners),
  };
}

function setColour(bytes: Uint8Array, colour: number, last: number): void {
  bytes[0] = colour >> 16;
  bytes[1] = colour >> 8;
  bytes[2] = colour;
  bytes[3] = last;
}

function spinOf([x, y, z]: Point3, { pivot, bearing, radiansPerSecond }: Spin): number[] {
  const right = (x - pivot[0]) * Math.cos(bearing) - (y - pivot[1]) * Math.sin(bearing);
  return [100 * right, 100 * (z - pivot[2]), 1000 * bearing, 1000 * radiansPerSecond].map(Math.round);
}
