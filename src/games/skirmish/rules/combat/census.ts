import { clamp } from '../../../../kit/sim/exact-math.ts';
import { NEUTRAL } from '../teams.ts';
import type { Combat } from './combat.ts';

export const SQUARE_M = 5;
/** The teams that fight are those before the neutral one. */
export const SIDES = NEUTRAL;

/**
 * Each side's units, sorted into squares afresh on every step, with a summary of each square. The summaries let
 * a search as wide as an aura pass over nearly every square without looking at anyone in it.
 */
export class Census {
  readonly columns: number;
  readonly rows: number;
  /** A square's units are `listed[first[square]]` up to `listed[first[square + 1]]`. */
  readonly first: Int32Array;
  readonly listed: Int32Array;
  readonly mostThreat: Float32Array;
  readonly widestM: Float32Array;
  readonly auraBits: Int32Array;
  /** By side. */
  readonly counts = new Int32Array(SIDES);
  readonly sideAuraBits = new Int32Array(SIDES);
  readonly sideWidestM = new Float32Array(SIDES);
  private readonly squareOf: Int32Array;
  private readonly bitsOfKind: Int32Array;

  constructor(private readonly combat: Combat) {
    const { field, capacity } = combat.units;
    [this.columns, this.rows] = [field.x, field.y].map(
      (axis) => Math.floor(axis.reduce((a, b) => Math.max(a, b)) / SQUARE_M) + 1,
    );
    const squares = SIDES * this.columns * this.rows;
    this.first = new Int32Array(squares + 1);
    this.mostThreat = new Float32Array(squares);
    this.widestM = new Float32Array(squares);
    this.auraBits = new Int32Array(squares);
    this.listed = new Int32Array(capacity);
    this.squareOf = new Int32Array(capacity);
    this.bitsOfKind = Int32Array.from(combat.compendium.breeds, ({ auraBits }) => auraBits);
  }

  column(x: number): number {
    return clamp(x * (1 / SQUARE_M), 0, this.columns - 1) | 0;
  }

  row(y: number): number {
    return clamp(y * (1 / SQUARE_M), 0, this.rows - 1) | 0;
  }

  /** The square at column 0 of a side's row. */
  rowStart(side: number, row: number): number {
    return (side * this.rows + row) * this.columns;
  }

  take(): void {
    const { first, listed, squareOf, mostThreat, widestM, auraBits, bitsOfKind } = this;
    const { counts, sideAuraBits, sideWidestM } = this;
    const { units, states, isDowned } = this.combat;
    const { serial, team, kind, x, y, radiusM, end } = units;
    const { threat } = states;
    for (const sums of [first, mostThreat, widestM, auraBits, counts, sideAuraBits, sideWidestM])
      sums.fill(0);
    for (let unit = 0; unit < end; unit++) {
      const side = team[unit];
      if (serial[unit] === 0 || side >= SIDES || isDowned[unit]) {
        squareOf[unit] = -1;
        continue;
      }
      const square = this.rowStart(side, this.row(y[unit])) + this.column(x[unit]);
      squareOf[unit] = square;
      first[square]++;
      counts[side]++;
      if (threat[unit] > mostThreat[square]) mostThreat[square] = threat[unit];
      if (radiusM[unit] > widestM[square]) widestM[square] = radiusM[unit];
      if (radiusM[unit] > sideWidestM[side]) sideWidestM[side] = radiusM[unit];
      auraBits[square] |= bitsOfKind[kind[unit]];
      sideAuraBits[side] |= bitsOfKind[kind[unit]];
    }
    for (let square = 1; square < first.length; square++) first[square] += first[square - 1];
    for (let unit = end - 1; unit >= 0; unit--)
      if (squareOf[unit] >= 0) listed[--first[squareOf[unit]]] = unit;
  }
}

/** How far a coordinate is outside the squares of a column or a row. */
export function offSquare(at: number, index: number): number {
  const beyond = at - (index + 1) * SQUARE_M;
  return beyond > 0 ? beyond : beyond < -SQUARE_M ? -beyond - SQUARE_M : 0;
}
