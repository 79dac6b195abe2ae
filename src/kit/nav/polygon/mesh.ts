import { findRegions } from './regions.ts';
import type { CleanRing, Point } from './rings.ts';
import { next, NONE, previous, triangleOf, Triangulation } from './triangulation.ts';
import { Walls } from './walls.ts';

/** A point, and the free triangles that hold it: several if it lies on an edge or a vertex. */
export class Place {
  x = 0.5;
  y = 0.5;
  count = 0;
  readonly triangles: number[] = [];
}

const triangulate = (rings: CleanRing[]) => new Triangulation(rings.flatMap((ring) => ring.points));

/** The rings as triangles, each free or blocked, with a grid for finding the one under a point. */
export class Mesh {
  readonly triangles: Triangulation;
  /** By triangle: a number shared by all that can be reached from it, or NONE if it is blocked. */
  readonly region: Int32Array;
  /** By half-edge of a free triangle: its twin, or NONE at a wall. */
  readonly passage: Int32Array;
  private readonly columns: number;
  private readonly cellsPerUnit: number;
  private readonly cells: Int32Array;

  /** Pauses between the stages of the work. */
  static *inStages(rings: CleanRing[]): Generator<undefined, Mesh> {
    const triangles = triangulate(rings);
    yield;
    const walls = new Walls(triangles, rings);
    yield;
    return new Mesh(rings, triangles, walls);
  }

  constructor(rings: CleanRing[], triangles = triangulate(rings), walls = new Walls(triangles, rings)) {
    this.triangles = triangles;
    const { region, isWall, order } = findRegions(triangles, walls);
    // Sight spends most of its time waiting for memory, unless neighbours lie together there too.
    triangles.renumber(order);
    this.region = order.map((triangle) => region[triangle]);
    this.passage = triangles.twin
      .slice(0, isWall.length)
      .map((twin, edge) => (isWall[3 * order[triangleOf(edge)] + (edge % 3)] ? NONE : twin));

    const { west, south, east, north, size } = triangles.bounds;
    const wanted = triangles.triangleCount;
    this.cellsPerUnit = Math.min(Math.sqrt(wanted / ((east - west) * (north - south))), wanted / size);
    this.columns = Math.floor((east - west) * this.cellsPerUnit) + 1;
    const rows = Math.floor((north - south) * this.cellsPerUnit) + 1;
    this.cells = new Int32Array(this.columns * rows);
    for (let row = 0, triangle = 0; row < rows; row++) {
      const y = Math.min(north, south + (row + 0.5) / this.cellsPerUnit);
      for (let step = 0; step < this.columns; step++) {
        const column = row % 2 === 0 ? step : this.columns - 1 - step;
        triangle = triangles.walk(triangle, Math.min(east, west + (column + 0.5) / this.cellsPerUnit), y);
        this.cells[row * this.columns + column] = triangle;
      }
    }
  }

  /** A triangle, free or not, that holds a point within the rings' bounds. */
  triangleAt(x: number, y: number): number {
    const { west, south } = this.triangles.bounds;
    const column = ((x - west) * this.cellsPerUnit) | 0;
    const row = ((y - south) * this.cellsPerUnit) | 0;
    return this.triangles.walk(this.cells[row * this.columns + column], x, y);
  }

  /** Fills in a place, and tells whether it is free. */
  locate(place: Place, x: number, y: number): boolean {
    const { triangles } = this;
    const { bounds, origin, twin } = triangles;
    place.x = x;
    place.y = y;
    place.count = 0;
    if (x < bounds.west || x > bounds.east || y < bounds.south || y > bounds.north) return false;
    const triangle = this.triangleAt(x, y);
    let under = NONE;
    for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
      if (triangles.x[origin[edge]] === x && triangles.y[origin[edge]] === y) {
        let spoke = edge;
        do this.addIfFree(place, triangleOf(spoke));
        while ((spoke = twin[previous(spoke)]) !== edge);
        return place.count > 0;
      }
      if (triangles.sideOf(edge, x, y) === 0) under = edge;
    }
    this.addIfFree(place, triangle);
    if (under !== NONE) this.addIfFree(place, triangleOf(twin[under]));
    return place.count > 0;
  }

  areConnected(a: Place, b: Place): boolean {
    const { region } = this;
    for (let i = 0; i < a.count; i++) {
      for (let j = 0; j < b.count; j++) if (region[a.triangles[i]] === region[b.triangles[j]]) return true;
    }
    return false;
  }

  /** The ends of a half-edge. */
  endsOf(edge: number): [Point, Point] {
    const { x, y, origin } = this.triangles;
    const [a, b] = [origin[edge], origin[next(edge)]];
    return [
      [x[a], y[a]],
      [x[b], y[b]],
    ];
  }

  private addIfFree(place: Place, triangle: number): void {
    if (this.region[triangle] !== NONE) place.triangles[place.count++] = triangle;
  }
}
