/**
 * Covers the hidden area with quadrilaterals, strip by strip between neighbouring lines. Taken from west to
 * east, the edges of two lines pair up: one from each is a piece of boundary, and two from one are a cap.
 */
import { capPoints, shapeCap } from './cap.ts';
import { Quads, type FogMesh } from './quads.ts';
import { lineAt, lineY, UNITS_PER_CELL, type Grid } from './rows.ts';

const MOST_QUADS_PER_PAIR = 5;
const USUAL_QUADS_PER_EDGE = 0.7;
const PAST_ALL = 0x3fffffff;
const NO_QUAD = -1;

export class Mesher {
  private readonly quads: Quads;
  private readonly stale: Uint8Array;
  private readonly cap = capPoints();
  private current: FogMesh | undefined;
  /** The strip being meshed. */
  private strip = 0;

  constructor(private readonly grid: Grid) {
    this.stale = new Uint8Array(grid.rows.length + 1).fill(1);
    this.quads = new Quads(this.stale.length);
    this.quads.reserve(USUAL_QUADS_PER_EDGE * grid.rows.reduce((edges, row) => edges + row.length, 0));
  }

  /** A row shapes the strips on its two sides, and the caps in the strips beyond those. */
  touch(firstRow: number, lastRow: number): void {
    this.stale.fill(1, Math.max(0, firstRow - 1), lastRow + 3);
    this.current = undefined;
  }

  mesh(): FogMesh {
    if (this.current) return this.current;
    const { stale } = this;
    for (let first = stale.indexOf(1), end = 0; first >= 0; first = stale.indexOf(1, end)) {
      // Blank strips in a run share one quadrilateral, so a run is redone as a whole.
      while (first > 0 && this.isBlank(first - 1)) first--;
      for (end = first; end < stale.length && (stale[end] || this.isBlank(end)); end++) this.quads.clear(end);
      stale.fill(0, first, end);
      this.meshStrips(first, end);
    }
    return (this.current = this.quads.packed());
  }

  private isBlank(strip: number): boolean {
    return lineAt(this.grid, strip).length + lineAt(this.grid, strip + 1).length === 0;
  }

  private meshStrips(first: number, end: number): void {
    const { grid } = this;
    const east = grid.width * (grid.cellSize / UNITS_PER_CELL);
    for (let strip = first, next = first + 1; strip < end; strip = next++) {
      this.strip = strip;
      if (this.isBlank(strip)) {
        while (next < end && this.isBlank(next)) next++;
        this.quads.reserve(1);
        this.quad(0, east, lineY(grid, strip), 0, east, lineY(grid, next));
      } else {
        this.meshStrip(strip);
      }
    }
  }

  private meshStrip(strip: number): void {
    const { grid } = this;
    const south = lineAt(grid, strip);
    const north = lineAt(grid, strip + 1);
    const southY = lineY(grid, strip);
    const northY = lineY(grid, strip + 1);
    const scale = grid.cellSize / UNITS_PER_CELL;
    this.quads.reserve(1 + (MOST_QUADS_PER_PAIR * (south.length + north.length)) / 2);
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
      const quad = this.quad(cap[i], cap[i + 2], farY, cap[i], cap[i + 2], farY);
      if (quad === NO_QUAD) continue;
      // Bring the side that faces the cap down, or up, onto it.
      this.quads.positions[quad + (towards > 0 ? 1 : 7)] = cap[i + 1];
      this.quads.positions[quad + (towards > 0 ? 3 : 5)] = cap[i + 3];
    }
    return cap[count - 2];
  }

  /** Adds a trapezium with level south and north sides, unless it has no width. Returns where it is. */
  private quad(
    southWest: number,
    southEast: number,
    southY: number,
    northWest: number,
    northEast: number,
    northY: number,
  ): number {
    if (southWest === southEast && northWest === northEast) return NO_QUAD;
    const { positions } = this.quads;
    const at = this.quads.add(this.strip);
    positions[at] = southWest;
    positions[at + 1] = southY;
    positions[at + 2] = southEast;
    positions[at + 3] = southY;
    positions[at + 4] = northEast;
    positions[at + 5] = northY;
    positions[at + 6] = northWest;
    positions[at + 7] = northY;
    return at;
  }
}
