import type { LineKind } from '../../../../../../world/format/features.ts';
import type { Tile } from '../../../../../../world/format/tile.ts';
import { Grid } from '../../../../../../world/generate/grid.ts';
import { evened, type Point } from '../../../../../../world/generate/polyline.ts';
import { insideRings } from '../../../../../../world/format/plane.ts';
import { storedHeight } from '../../../../../../world/ground/stored-height.ts';
import { eachSampleIn, type Lattice } from '../../../../../../world/ground/lattice.ts';
import type { Stock } from '../sites/stock.ts';

/** How firmly a course setter would end an area at each kind of line, as a share of the area's radius. */
const HANDRAILS: Partial<Record<LineKind, number>> = {
  'main-road': 0.6,
  railway: 0.6,
  runway: 0.6,
  road: 0.4,
  track: 0.25,
  stream: 0.25,
  path: 0.12,
};

/** The land as coarse cells, on which areas are laid out. */
export class Board {
  /** 1 on dry land. */
  readonly dry: Grid;
  /** How many marker places each cell has, the dull ones counting for less. */
  readonly places: Grid;
  readonly handrails: Grid;
  readonly lattice: Lattice;
  private readonly drySums: Float64Array;
  private readonly placeSums: Float64Array;

  constructor(stock: Stock, cellM: number) {
    const { widthM, heightM, seaLevel } = stock.ground.header;
    const sizeM = Math.max(widthM, heightM);
    [this.dry, this.places, this.handrails] = [0, 1, 2].map(() => new Grid(sizeM, cellM));
    this.lattice = { west: 0, south: 0, stepM: cellM, samples: this.dry.side };
    for (const tile of stock.tiles) {
      eachSampleIn(this.lattice, tile.box, (cell, x, y) => {
        const isWithin = x > 0 && y > 0 && x < widthM && y < heightM;
        this.dry.values[cell] = isWithin && storedHeight(tile, x, y) > (seaLevel ?? -Infinity) ? 1 : 0;
      });
      this.trace(tile);
    }
    for (const { place } of stock.near({ west: 0, south: 0, east: widthM, north: heightM }))
      this.places.values[this.places.cellAt(place.x, place.y)] += interestOf(place.feature);
    this.drySums = summed(this.dry);
    this.placeSums = summed(this.places);
  }

  /** The share of dry land, and the number of places, in a square as large as a circle about a point. */
  around({ x, y }: Point, radiusM: number): { dryShare: number; places: number } {
    const half = 0.886 * radiusM;
    const { dry, drySums, placeSums } = this;
    const [sw, se] = [dry.cellAt(x - half, y - half), dry.cellAt(x + half, y - half)];
    const [nw, ne] = [dry.cellAt(x - half, y + half), dry.cellAt(x + half, y + half)];
    const dryCells = drySums[ne] - drySums[nw] - drySums[se] + drySums[sw];
    const places = placeSums[ne] - placeSums[nw] - placeSums[se] + placeSums[sw];
    const across = (2 * half) / this.dry.cellM;
    return { dryShare: Math.min(1, dryCells / (across * across)), places };
  }

  private trace({ lines, areas, box }: Tile): void {
    const { handrails, dry } = this;
    for (const { kind, points, span } of lines) {
      const firmness = HANDRAILS[kind];
      if (!firmness || span === 'tunnel') continue;
      const stops = evened(points, handrails.cellM / 2);
      for (let i = 0; i < stops.length; i += 2) {
        const cell = handrails.cellAt(stops[i], stops[i + 1]);
        handrails.values[cell] = Math.max(handrails.values[cell], firmness);
      }
    }
    for (const { cover, rings } of areas) {
      if (cover !== 'water') continue;
      eachSampleIn(this.lattice, box, (cell, x, y) => {
        if (insideRings(rings, x, y)) dry.values[cell] = 0;
      });
    }
  }
}

/** Houses make a small, busy area. One gap in a field wall is much like the next, so fields need more room. */
function interestOf(feature: string): number {
  return feature.startsWith('structure.') ? 1.25 : feature.endsWith('-end') ? 0.375 : 1;
}

/** For each cell, the sum of all to its south-west. */
function summed({ values, side }: Grid): Float64Array {
  const sums = new Float64Array(values.length);
  for (let start = 0; start < values.length; start += side) {
    for (let cell = start, inRow = 0; cell < start + side; cell++) {
      inRow += values[cell];
      sums[cell] = inRow + (start > 0 ? sums[cell - side] : 0);
    }
  }
  return sums;
}
