import { length } from '../../../../../kit/sim/exact-math.ts';
import { ROAD_KINDS, type LineKind } from '../../../../../world/format/features.ts';
import type { LandHeader } from '../../../../../world/format/land.ts';
import { TILE_CELLS, TILE_MARGIN, TILE_SAMPLES, type Tile } from '../../../../../world/format/tile.ts';
import {
  closedLine,
  eachRunInside,
  eachSampleNear,
  type Lattice,
} from '../../../../../world/ground/lattice.ts';
import { BARRIER_SIZES } from '../../../../../world/ground/obstacles.ts';
import { CLIFF_REACH_M } from '../../../../../world/ground/solids.ts';
import { footprint } from '../../../../../world/ground/structures/footprint.ts';

/** The fine ground's lumps add to the stored slope, and the sum must still be walkable. */
const STEEPEST = 0.7;
/** Over half a cell, so that no step between two open cells passes through a wall, or brushes its end. */
const BERTH_M = 1.3;
const SHORE_M = 0.2;
/** Wide enough that a narrow path's cells join side to side. */
const WAY_REACH_M = 1.5;

/** 1 for each cell of a tile that can be walked without jumping or swimming, going by its stored data alone. */
export function passableCells(header: LandHeader, tile: Tile, lattice: Lattice): Uint8Array {
  const cells = gentleDryCells(header, tile, lattice.samples);
  const paint = (value: number) => (sample: number) => void (cells[sample] = value);
  const shut = paint(0);
  const shutRun = (from: number, to: number) => void cells.fill(0, from, to);
  const lines = tile.lines.filter(({ span }) => span !== 'tunnel');
  for (const { cover, rings } of tile.areas) if (cover === 'water') eachRunInside(lattice, rings, shutRun);
  for (const { kind, points } of lines) {
    if (kind === 'cliff') eachSampleNear(lattice, points, CLIFF_REACH_M + 0.5, shut);
  }
  for (const { kind, points, width } of lines) {
    if (!(ROAD_KINDS as readonly LineKind[]).includes(kind)) continue;
    eachSampleNear(lattice, points, Math.max(width / 2, WAY_REACH_M), paint(1));
  }
  for (const { kind, points, span } of lines) {
    if (kind in BARRIER_SIZES && !span) eachSampleNear(lattice, points, BERTH_M, shut);
  }
  for (const structure of tile.structures) {
    const [outer] = footprint(structure);
    eachRunInside(lattice, [outer], shutRun);
    eachSampleNear(lattice, closedLine(outer), BERTH_M, shut);
  }
  return cells;
}

function gentleDryCells({ seaLevel, widthM, heightM }: LandHeader, tile: Tile, side: number): Uint8Array {
  const { heights, cellM, box } = tile;
  const cells = new Uint8Array(side * side);
  const shore = (seaLevel ?? -Infinity) + SHORE_M;
  const edgeOf = (stored: number) => Math.round((stored * side) / TILE_CELLS);
  const columns = Math.min(TILE_CELLS, Math.floor((widthM - box.west) / cellM));
  const rows = Math.min(TILE_CELLS, Math.floor((heightM - box.south) / cellM));
  for (let row = 0; row < rows; row++) {
    const start = edgeOf(row) * side;
    for (let column = 0; column < columns; column++) {
      const at = (row + TILE_MARGIN) * TILE_SAMPLES + column + TILE_MARGIN;
      const sw = heights[at];
      const se = heights[at + 1];
      const nw = heights[at + TILE_SAMPLES];
      const ne = heights[at + TILE_SAMPLES + 1];
      if (Math.min(sw, se, nw, ne) < shore) continue;
      const east = Math.max(Math.abs(se - sw), Math.abs(ne - nw));
      const north = Math.max(Math.abs(nw - sw), Math.abs(ne - se));
      if (length(east, north) > STEEPEST * cellM) continue;
      for (let cell = edgeOf(column), end = edgeOf(column + 1); cell < end; cell++) cells[start + cell] = 1;
    }
    for (let copy = edgeOf(row) + 1; copy < edgeOf(row + 1); copy++)
      cells.copyWithin(copy * side, start, start + side);
  }
  return cells;
}
