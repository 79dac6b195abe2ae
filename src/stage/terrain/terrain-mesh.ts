/**
 * A chunk's triangles: right-angled ones, halved until they are within a tolerance of every sample, so that
 * summits and cuttings keep theirs while plains need few. The sea is part of the same surface.
 */
import type { Site } from './site.ts';

export interface TerrainMesh {
  /** The ground or the water over it, in three.js axes, from the chunk's south-west corner. */
  positions: Float32Array;
  /** One to a vertex: the water's depth below it. */
  depths: Float32Array;
  indices: Uint16Array;
}

/** A skirt hangs this share of its chunk's width, to hide the gap beside a coarser or finer neighbour. */
const SKIRT_SHARE = 1 / 12;

export function meshTerrain(site: Site, toleranceM: number): TerrainMesh {
  const { cells, samples, stepM } = site;
  const sea = site.header.seaLevel ?? -Infinity;
  const sampleAt = (column: number, row: number) => (row + 1) * samples + column + 1;
  const errors = splitErrors(site);
  const positions: number[] = [];
  const beds: number[] = [];
  const indices: number[] = [];
  const add = (x: number, y: number, z: number, bed: number) => {
    positions.push(x, y, z);
    return beds.push(bed) - 1;
  };

  const numbers = new Int32Array(samples * samples).fill(-1);
  const vertex = (column: number, row: number) => {
    const at = sampleAt(column, row);
    if (numbers[at] < 0) numbers[at] = add(column * stepM, site.surface[at], -row * stepM, site.heights[at]);
    return numbers[at];
  };

  const shores = new Map<number, number>();
  const shoreBetween = (one: number, other: number) => {
    const [a, b] = one < other ? [one, other] : [other, one];
    const share = (sea - beds[a]) / (beds[b] - beds[a]);
    const along = (axis: number) =>
      positions[3 * a + axis] + share * (positions[3 * b + axis] - positions[3 * a + axis]);
    if (!shores.has((a << 16) | b)) shores.set((a << 16) | b, add(along(0), sea, along(2), sea));
    return shores.get((a << 16) | b)!;
  };

  const size = cells * stepM;
  const skirt = (a: number, b: number) => {
    const [x, z] = [positions[3 * a], positions[3 * a + 2]];
    const onSide = x === positions[3 * b] && (x === 0 || x === size);
    if (!onSide && !(z === positions[3 * b + 2] && (z === 0 || z === -size))) return;
    const drop = size * SKIRT_SHARE;
    const [lowA, lowB] = [a, b].map((top) =>
      add(positions[3 * top], positions[3 * top + 1] - drop, positions[3 * top + 2], beds[top] - drop),
    );
    indices.push(b, a, lowA, b, lowA, lowB);
  };
  const triangle = (a: number, b: number, c: number) => {
    indices.push(a, b, c);
    skirt(a, b);
    skirt(b, c);
    skirt(c, a);
  };
  /** Cuts at the waterline, so that the sea lies level right up to a cliff. */
  const face = (a: number, b: number, c: number): void => {
    const wet = beds[a] < sea;
    if (wet === beds[b] < sea && wet === beds[c] < sea) return triangle(a, b, c);
    if (wet === beds[b] < sea || wet === beds[c] < sea) return face(b, c, a);
    const [ab, ac] = [shoreBetween(a, b), shoreBetween(a, c)];
    triangle(a, ab, ac);
    triangle(ab, b, c);
    triangle(ab, c, ac);
  };
  /** The corners run anticlockwise, with the right angle at c. */
  const halve = (ax: number, ay: number, bx: number, by: number, cx: number, cy: number): void => {
    const mx = (ax + bx) / 2;
    const my = (ay + by) / 2;
    if (Math.abs(ax - cx) + Math.abs(ay - cy) > 1 && errors[sampleAt(mx, my)] > toleranceM) {
      halve(cx, cy, ax, ay, mx, my);
      halve(bx, by, cx, cy, mx, my);
    } else face(vertex(ax, ay), vertex(bx, by), vertex(cx, cy));
  };
  halve(0, 0, cells, cells, 0, cells);
  halve(cells, cells, 0, 0, cells, 0);

  return {
    positions: new Float32Array(positions),
    depths: Float32Array.from(beds, (bed, i) => positions[3 * i + 1] - bed),
    indices: new Uint16Array(indices),
  };
}

/** The surface over a point, as a mesh that kept every sample would draw it. */
export function facetHeight({ west, south, stepM, samples, surface }: Site, x: number, y: number): number {
  const [across, up] = [(x - west) / stepM, (y - south) / stepM];
  const [column, row] = [Math.floor(across), Math.floor(up)];
  // Diagonals alternate, so every other cell is mirrored.
  const rising = (column + row) % 2 === 0;
  const u = rising ? across - column : 1 - (across - column);
  const v = up - row;
  const start = row * samples + column + (rising ? 0 : 1);
  const side = rising ? 1 : -1;
  const corner = surface[start + (u > v ? side : samples)];
  return (
    surface[start] +
    Math.max(u, v) * (corner - surface[start]) +
    Math.min(u, v) * (surface[start + samples + side] - corner)
  );
}

/** For each sample, the most that the surface can be out if the long edge through it is left whole. */
function splitErrors({ cells, samples, heights, surface, header }: Site): Float32Array {
  const errors = new Float32Array(heights.length);
  const sea = header.seaLevel ?? -Infinity;
  const measure = (at: number, toEnd: number, finer: number) => {
    const off = (values: Float32Array) =>
      Math.abs(values[at] - (values[at - toEnd] + values[at + toEnd]) / 2);
    // An islet or a channel is kept, however low or shallow.
    const wet = heights[at] < sea;
    const lost = wet !== heights[at - toEnd] < sea && wet !== heights[at + toEnd] < sea;
    errors[at] = lost ? Infinity : finer + Math.max(off(heights), off(surface));
  };
  for (let half = 1; half < cells; half *= 2) {
    const quarter = half >> 1;
    for (let row = 0; row <= cells; row += half) {
      const level = row % (2 * half) === 0;
      for (let column = level ? half : 0; column <= cells; column += 2 * half) {
        const at = (row + 1) * samples + column + 1;
        let finer = 0;
        for (let corner = 0; quarter > 0 && corner < 4; corner++) {
          const across = corner & 1 ? quarter : -quarter;
          const up = corner & 2 ? quarter : -quarter;
          const inside =
            Math.min(column + across, row + up) > 0 && Math.max(column + across, row + up) < cells;
          if (inside) finer = Math.max(finer, errors[at + up * samples + across]);
        }
        measure(at, level ? half : half * samples, finer);
      }
    }
    const above = half * samples;
    for (let row = half; row < cells; row += 2 * half) {
      for (let column = half; column < cells; column += 2 * half) {
        const at = (row + 1) * samples + column + 1;
        const rising = (row - column) % (4 * half) === 0;
        const finer = Math.max(errors[at - half], errors[at + half], errors[at - above], errors[at + above]);
        measure(at, rising ? above + half : above - half, finer);
      }
    }
  }
  return errors;
}
