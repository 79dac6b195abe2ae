import { clamp, length } from '../../kit/sim/exact-math.ts';
import { bicubic, bilinear } from '../ground/stored-height.ts';

/** A square of samples over the whole world, in rows from the south. A `cell` is an index into `values`. */
export class Grid {
  readonly side: number;
  readonly values: Float32Array;

  constructor(
    readonly sizeM: number,
    readonly cellM: number,
    valueAt?: (x: number, y: number, cell: number) => number,
  ) {
    this.side = Math.ceil(sizeM / cellM) + 1;
    this.values = new Float32Array(this.side * this.side);
    if (valueAt) this.update((_, x, y, cell) => valueAt(x, y, cell));
  }

  update(change: (value: number, x: number, y: number, cell: number) => number): this {
    return this.updateRows(0, this.side, change);
  }

  updateRows(from: number, to: number, change: Parameters<Grid['update']>[0]): this {
    const { side, cellM, values } = this;
    for (let row = from; row < Math.min(to, side); row++) {
      for (let column = 0, cell = row * side; column < side; column++, cell++) {
        values[cell] = change(values[cell], column * cellM, row * cellM, cell);
      }
    }
    return this;
  }

  copy(): Grid {
    const copy = new Grid(this.sizeM, this.cellM);
    copy.values.set(this.values);
    return copy;
  }

  map(change: Parameters<Grid['update']>[0]): Grid {
    return this.copy().update(change);
  }

  resampled(cellM: number): Grid {
    return new Grid(this.sizeM, cellM, (x, y) => this.at(x, y));
  }

  x(cell: number): number {
    return (cell % this.side) * this.cellM;
  }

  y(cell: number): number {
    return Math.floor(cell / this.side) * this.cellM;
  }

  cellAt(x: number, y: number): number {
    const last = this.side - 1;
    return (
      clamp(Math.round(y / this.cellM), 0, last) * this.side + clamp(Math.round(x / this.cellM), 0, last)
    );
  }

  /** Metres from a point to the nearest side of the square. */
  toRim(x: number, y: number): number {
    return Math.min(x, y, this.sizeM - x, this.sizeM - y);
  }

  at(x: number, y: number): number {
    return bilinear(this.values, this.side, x / this.cellM, y / this.cellM);
  }

  /** Like `at`, without creases along the cells' edges. */
  smoothAt(x: number, y: number): number {
    const { side, values } = this;
    return bicubic(values, side, clamp(x / this.cellM, 1, side - 2), clamp(y / this.cellM, 1, side - 2));
  }

  /** The rise for each metre east and north, measured `reach` either side of a point. */
  gradientAt(x: number, y: number, reach = this.cellM): [east: number, north: number] {
    return [
      (this.at(x + reach, y) - this.at(x - reach, y)) / (2 * reach),
      (this.at(x, y + reach) - this.at(x, y - reach)) / (2 * reach),
    ];
  }

  slopeAt(x: number, y: number, reach = this.cellM): number {
    const [east, north] = this.gradientAt(x, y, reach);
    return length(east, north);
  }

  slopes(): Grid {
    const { side, cellM, values } = this;
    const slopes = new Grid(this.sizeM, cellM);
    for (let cell = side; cell < values.length - side; cell++) {
      const rise = length(values[cell + 1] - values[cell - 1], values[cell + side] - values[cell - side]);
      slopes.values[cell] = rise / (2 * cellM);
    }
    return slopes;
  }

  /** Averaged over about `radiusM`, with the most weight in the middle. */
  blurred(radiusM: number): Grid {
    const reach = Math.max(1, Math.round(radiusM / this.cellM / 2));
    const result = this.copy();
    const turned = new Float32Array(this.values.length);
    for (let pass = 0; pass < 2; pass++) {
      averageRowsAndTurn(result.values, turned, this.side, reach);
      averageRowsAndTurn(turned, result.values, this.side, reach);
    }
    return result;
  }

  /** Visits the cells within `radius` of a point. */
  eachNear(x: number, y: number, radius: number, visit: (cell: number, distance: number) => void): void {
    const { side, cellM } = this;
    const lastRow = Math.min(side - 1, Math.floor((y + radius) / cellM));
    const firstColumn = Math.max(0, Math.ceil((x - radius) / cellM));
    const lastColumn = Math.min(side - 1, Math.floor((x + radius) / cellM));
    for (let row = Math.max(0, Math.ceil((y - radius) / cellM)); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const distance = length(column * cellM - x, row * cellM - y);
        if (distance <= radius) visit(row * side + column, distance);
      }
    }
  }

  /** The same samples, as the ground's line and polygon scanners take them. */
  get lattice() {
    return { west: 0, south: 0, stepM: this.cellM, samples: this.side };
  }
}

/** Writing rows as columns lets a second call do the other direction. */
function averageRowsAndTurn(from: Float32Array, to: Float32Array, side: number, reach: number): void {
  for (let row = 0; row < side; row++) {
    const start = row * side;
    let sum = 0;
    for (let i = -reach; i <= reach; i++) sum += from[start + clamp(i, 0, side - 1)];
    for (let column = 0; column < side; column++) {
      to[column * side + row] = sum / (2 * reach + 1);
      sum += from[start + Math.min(column + reach + 1, side - 1)] - from[start + Math.max(column - reach, 0)];
    }
  }
}
