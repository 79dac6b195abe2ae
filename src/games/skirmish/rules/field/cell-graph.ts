/** A map as the rules see it. Each cell is the ground that is nearer to its centre than to any other. */
export interface CellGraph {
  x: Float64Array;
  y: Float64Array;
  height: Float32Array;
  /** `OPEN`, `GAP`, `LOW` or `SOLID`. */
  form: Uint8Array;
  /** A cell's edges are `first[cell]` up to `first[cell + 1]`: one to each cell that it touches. */
  first: Int32Array;
  to: Int32Array;
  /**
   * The walking time at 1 m/s, which may differ on the way back. Edges that span a gap or a cliff have
   * `Infinity` both ways, and serve only shots and thrown bodies.
   */
  seconds: Float64Array;
  /** The least distance between two centres. */
  spacingM: number;
  locator: { cellAt(x: number, y: number): number };
}
