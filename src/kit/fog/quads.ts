export interface FogMesh {
  /** x, y pairs. */
  positions: Float32Array;
  /** Anticlockwise triangles. */
  indices: Uint32Array;
}

const NUMBERS_PER_QUAD = 8;
const FREE = -1;

/** Quadrilaterals, packed in no order, each belonging to a strip. Replacing a strip's leaves the rest alone. */
export class Quads {
  positions = new Float32Array(0);
  private count = 0;
  /** Every quadrilateral is joined up alike, so these only ever grow. */
  private indices = new Uint32Array(0);
  /** A ring of links for each strip. The strips' own links come first, and then one for each quadrilateral. */
  private next: Int32Array;
  private previous: Int32Array;
  private readonly gaps: number[] = [];

  constructor(private readonly strips: number) {
    this.next = new Int32Array(strips);
    for (let strip = 0; strip < strips; strip++) this.next[strip] = strip;
    this.previous = this.next.slice();
  }

  clear(strip: number): void {
    const { next, previous } = this;
    for (let link = next[strip]; link !== strip; link = next[link]) {
      previous[link] = FREE;
      this.gaps.push(link);
    }
    next[strip] = previous[strip] = strip;
  }

  /** Makes room for this many more. */
  reserve(quads: number): void {
    const needed = this.count + quads;
    if (needed * NUMBERS_PER_QUAD <= this.positions.length) return;
    const room = Math.ceil(1.25 * needed);
    const { positions, next, previous } = this;
    (this.positions = new Float32Array(room * NUMBERS_PER_QUAD)).set(positions);
    (this.next = new Int32Array(this.strips + room)).set(next);
    (this.previous = new Int32Array(this.strips + room)).set(previous);
  }

  /** Returns where in `positions` its four corners go, anticlockwise. */
  add(strip: number): number {
    const link = this.gaps.length > 0 ? this.gaps.pop()! : this.strips + this.count++;
    this.insert(link, strip, this.next[strip]);
    return (link - this.strips) * NUMBERS_PER_QUAD;
  }

  /** Closes the gaps with quadrilaterals from the end. */
  packed(): FogMesh {
    const { positions, next, previous, strips, gaps } = this;
    for (const gap of gaps) {
      while (this.count > 0 && previous[strips + this.count - 1] === FREE) this.count--;
      if (gap >= strips + this.count) continue;
      const last = --this.count;
      positions.copyWithin(
        (gap - strips) * NUMBERS_PER_QUAD,
        last * NUMBERS_PER_QUAD,
        (last + 1) * NUMBERS_PER_QUAD,
      );
      this.insert(gap, previous[strips + last], next[strips + last]);
    }
    gaps.length = 0;
    return {
      positions: positions.subarray(0, this.count * NUMBERS_PER_QUAD),
      indices: this.indicesFor(this.count),
    };
  }

  private insert(link: number, after: number, before: number): void {
    this.previous[link] = after;
    this.next[link] = before;
    this.next[after] = this.previous[before] = link;
  }

  private indicesFor(quads: number): Uint32Array {
    if (this.indices.length < 6 * quads) {
      const indices = (this.indices = new Uint32Array(6 * Math.ceil(1.25 * quads)));
      for (let i = 0, corner = 0; i < indices.length; i += 6, corner += 4) {
        indices[i] = indices[i + 3] = corner;
        indices[i + 1] = corner + 1;
        indices[i + 2] = indices[i + 4] = corner + 2;
        indices[i + 5] = corner + 3;
      }
    }
    return this.indices.subarray(0, 6 * quads);
  }
}
