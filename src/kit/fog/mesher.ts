/**
 * Covers the hidden area with quadrilaterals, strip by strip between neighbouring lines. Taken from west to
 * east, the edges of two lines pair up: one from each is a piece of boundary, and two from one are a cap.
 */
import { capPoints, shapeCap } from './cap.ts';
import { lineAt, lineY, UNITS_PER_CELL, type Grid } from './rows.ts';

export interface FogMesh {
  /** x, y pairs. */
  positions: Float32Array;
  /** Anticlockwise triangles. */
  indices: Uint32Array;
}

const NUMBERS_PER_QUAD = 8;
const MOST_QUADS_PER_PAIR = 5;
const PAST_ALL = 0x3fffffff;

export class Mesher {
  private positions = new Float32Array(0);
  /** The mesh before, from which untouched strips are copied. */
  private spare = new Float32Array(0);
  private used = 0;
  /** Every quadrilateral is joined up alike, so these only ever grow. */
  private indices = new Uint32Array(0);
  /** Where each strip's numbers start in `positions`, and where the last ends. */
  private readonly starts: Uint32Array;
  private readonly stale: Uint8Array;
  private readonly cap = capPoints();
  private current: FogMesh | undefined;

  constructor(private readonly grid: Grid) {
    this.starts = new Uint32Array(grid.rows.length + 2);
    this.stale = new Uint8Array(grid.rows.length + 1).fill(1);
  }

  /** A row shapes the strips on its two sides, and the caps in the strips beyond those. */
  touch(firstRow: number, lastRow: number): void {
    this.stale.fill(1, Math.max(0, firstRow - 1), lastRow + 3);
    this.current = undefined;
  }

  mesh(): FogMesh {
    if (this.current) return this.current;
    const { grid, stale, starts } = this;
    [this.positions, this.spare] = [this.spare, this.positions];
    this.used = 0;
    this.reserve(Math.ceil(0.7 * grid.rows.reduce((edges, row) => edges + row.length, 0)) + 1);
    const isBlank = (strip: number) => lineAt(grid, strip).length + lineAt(grid, strip + 1).length === 0;
    for (let strip = 0, end = 1; strip < stale.length; strip = end++) {
      if (isBlank(strip)) {
        while (end < stale.length && isBlank(end)) end++;
        starts.fill(this.used, strip, end);
        const east = grid.width * (grid.cellSize / UNITS_PER_CELL);
        this.reserve(1);
        this.quad(0, east, lineY(grid, strip), 0, east, lineY(grid, end));
      } else if (stale[strip]) {
        starts[strip] = this.used;
        this.meshStrip(strip);
      } else {
        while (end < stale.length && !stale[end] && !isBlank(end)) end++;
        this.copyStrips(strip, end);
      }
    }
    starts[stale.length] = this.used;
    stale.fill(0);
    const indices = this.indicesFor(this.used / NUMBERS_PER_QUAD);
    return (this.current = { positions: this.positions.subarray(0, this.used), indices });
  }

  private copyStrips(first: number, end: number): void {
    const { starts } = this;
    const kept = this.spare.subarray(starts[first], starts[end]);
    this.reserve(kept.length / NUMBERS_PER_QUAD);
    this.positions.set(kept, this.used);
    const shift = this.used - starts[first];
    for (let strip = first; strip < end; strip++) starts[strip] += shift;
    this.used += kept.length;
  }

  private meshStrip(strip: number): void {
    const { grid } = this;
    const south = lineAt(grid, strip);
    const north = lineAt(grid, strip + 1);
    const southY = lineY(grid, strip);
    const northY = lineY(grid, strip + 1);
    const scale = grid.cellSize / UNITS_PER_CELL;
    this.reserve(1 + (MOST_QUADS_PER_PAIR * (south.length + north.length)) / 2);
    // Where the hidden stretch in hand began, on each line.
    let southWest = 0;
    let northWest = 0;
    let s = 0;
    let n = 0;
    while (s < south.length || n < north.length) {
      const southEdge = s < south.length ? south[s] : PAST_ALL;
      const northEdge = n < north.length ? north[n] : PAST_ALL;
      const isSouthCap = s + 1 < south.length && south[s + 1] <= northEdge;
      const isCap = isSouthCap || (n + 1 < north.length && north[n + 1] < southEdge);
      const isHidden = s % 2 === 0;
      const southEast = (isCap && !isSouthCap ? northEdge : southEdge) * scale;
      const northEast = (isSouthCap ? southEdge : northEdge) * scale;
      if (isHidden) this.quad(southWest, southEast, southY, northWest, northEast, northY);
      if (!isCap) {
        southWest = southEast;
        northWest = northEast;
        s++;
        n++;
      } else if (isSouthCap) {
        southWest = northWest = this.meshCap(strip, s, 1, northY);
        s += 2;
      } else {
        southWest = northWest = this.meshCap(strip + 1, n, -1, southY);
        n += 2;
      }
    }
    this.quad(southWest, grid.width * scale, southY, northWest, grid.width * scale, northY);
  }

  /** Fills a hidden cap, or what a revealed one leaves hidden. Returns where it ends in the east. */
  private meshCap(line: number, edge: number, towards: number, farY: number): number {
    const { cap } = this;
    const count = shapeCap(this.grid, line, edge, towards, cap);
    const isRevealed = edge % 2 === 0;
    if (!isRevealed && towards > 0) this.quad(cap[0], cap[6], cap[1], cap[2], cap[4], cap[3]);
    else if (!isRevealed) this.quad(cap[2], cap[4], cap[3], cap[0], cap[6], cap[1]);
    for (let i = 0; isRevealed && i + 2 < count; i += 2) {
      if (!this.quad(cap[i], cap[i + 2], farY, cap[i], cap[i + 2], farY)) continue;
      // Bring the side that faces the cap down, or up, onto it.
      const quad = this.used - NUMBERS_PER_QUAD;
      this.positions[quad + (towards > 0 ? 1 : 7)] = cap[i + 1];
      this.positions[quad + (towards > 0 ? 3 : 5)] = cap[i + 3];
    }
    return cap[count - 2];
  }

  /** Adds a trapezium with level south and north sides, unless it has no width. */
  private quad(
    southWest: number,
    southEast: number,
    southY: number,
    northWest: number,
    northEast: number,
    northY: number,
  ): boolean {
    if (southWest === southEast && northWest === northEast) return false;
    const { positions, used } = this;
    positions[used] = southWest;
    positions[used + 1] = southY;
    positions[used + 2] = southEast;
    positions[used + 3] = southY;
    positions[used + 4] = northEast;
    positions[used + 5] = northY;
    positions[used + 6] = northWest;
    positions[used + 7] = northY;
    this.used = used + NUMBERS_PER_QUAD;
    return true;
  }

  private reserve(quads: number): void {
    const needed = this.used + quads * NUMBERS_PER_QUAD;
    if (needed <= this.positions.length) return;
    const larger = new Float32Array(Math.ceil(1.25 * needed));
    larger.set(this.positions.subarray(0, this.used));
    this.positions = larger;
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
