/** Triangles for many structures, in three.js axes. Every array has its own buffer, so all can be transferred. */
export interface StructureMesh {
  /** Three to a vertex, in metres from the origin asked for. */
  positions: Float32Array;
  /** Three to a vertex, normalised. */
  normals: Int8Array;
  /** Four to a vertex: sRGB, then the pattern's place in `PATTERNS`. */
  finishes: Uint8Array;
  /** Two to a vertex: where it lies in its pattern. */
  uvs: Float32Array;
  /** Four to a vertex, for parts that turn: the offset from the axle in centimetres, then milliradians a second. */
  spins: Int16Array;
  indices: Uint32Array;
}
