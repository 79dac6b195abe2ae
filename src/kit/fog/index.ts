import { contours } from 'd3-contour';

export interface FogOptions {
  columns: number;
  rows: number;
  cellSize: number;
}

/** Circles revealed on a grid. */
export class Fog {
  readonly columns: number;
  readonly rows: number;
  readonly cellSize: number;
  revealedArea = 0;
  private readonly cells: Uint8Array;
  private readonly circles: number[] = [];

  constructor({ columns, rows, cellSize }: FogOptions) {
    this.columns = columns;
    this.rows = rows;
    this.cellSize = cellSize;
    this.cells = new Uint8Array(columns * rows);
  }

  static fromBytes(bytes: Uint8Array): Fog {
    const [columns, rows, cellSize, ...circles] = new Float64Array(Uint8Array.from(bytes).buffer);
    const fog = new Fog({ columns, rows, cellSize });
    for (let i = 0; i < circles.length; i += 3) fog.reveal(circles[i], circles[i + 1], circles[i + 2]);
    return fog;
  }

  reveal(x: number, y: number, radius: number): number {
    const { cells, columns, cellSize } = this;
    let gained = 0;
    for (let i = 0; i < cells.length; i++) {
      const east = ((i % columns) + 0.5) * cellSize - x;
      const north = (Math.floor(i / columns) + 0.5) * cellSize - y;
      if (cells[i] || east * east + north * north > radius * radius) continue;
      cells[i] = 1;
      gained += cellSize * cellSize;
    }
    this.circles.push(x, y, radius);
    this.revealedArea += gained;
    return gained;
  }

  isRevealed(x: number, y: number): boolean {
    return this.cells[Math.floor(y / this.cellSize) * this.columns + Math.floor(x / this.cellSize)] === 1;
  }

  clone(): Fog {
    return Fog.fromBytes(this.toBytes());
  }

  toBytes(): Uint8Array {
    return new Uint8Array(Float64Array.of(this.columns, this.rows, this.cellSize, ...this.circles).buffer);
  }

  outline(): number[][] {
    const { coordinates } = contours().size([this.columns, this.rows]).contour([...this.cells], 0.5);
    return coordinates.flat().map((ring) => ring.flat().map((at) => at * this.cellSize));
  }
}
