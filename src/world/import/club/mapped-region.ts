/** Tells the mapped land from the logos and samples that stand apart on the paper. All is in millimetres. */
import { Delaunay } from 'd3-delaunay';
import type { Points } from '../../format/features.ts';
import { grownBox, insideRings, lineLength } from '../../format/plane.ts';
import { evened } from '../../generate/polyline.ts';
import { eachRunInside } from '../../ground/lattice.ts';
import { spreadOf } from '../extent.ts';
import { cellsApart, edgeSamples, flooded, nearestSeeds } from '../terrain/grid.ts';
import { ringsOf, type Item } from './items.ts';
import { outlineOfCells } from './shapes.ts';

export interface Region {
  items: Item[];
  /** Undefined for a sketch with too little on it to have an edge. */
  outline?: Points[];
  /** Where water that is cut by the map's edge would go on. */
  waterBeyond: Points[];
}

const MOST_CELLS = 400_000;
/** Ink this near belongs together, and bays narrower than twice `CLOSED_MM` are white forest. */
const JOINED_MM = 2.5;
const CLOSED_MM = 9;
const MARGIN_MM = 45;
const CAPTION_MM = 25;
/** No logo or legend has so much contour. */
const OWN_LAND_MM = 150;
const SKETCH_OBJECTS = 100;

class Sheet {
  readonly columns: number;
  readonly rows: number;
  readonly cellMm: number;
  private readonly west: number;
  private readonly south: number;

  constructor(items: Item[]) {
    const { west, south, east, north } = grownBox(spreadOf(items.map(({ box }) => box)), MARGIN_MM);
    [this.west, this.south] = [west, south];
    this.cellMm = Math.max(0.7, Math.sqrt(((east - west) * (north - south)) / MOST_CELLS));
    this.columns = Math.ceil((east - west) / this.cellMm);
    this.rows = Math.ceil((north - south) / this.cellMm);
  }

  cellAt(x: number, y: number): number {
    return (
      Math.floor((y - this.south) / this.cellMm) * this.columns + Math.floor((x - this.west) / this.cellMm)
    );
  }

  /** With 1 in each cell that an item touches. */
  inked(items: Item[]): Uint8Array {
    const { columns, rows, cellMm } = this;
    const cells = new Uint8Array(columns * rows);
    const samples = Math.max(columns, rows) + 1;
    const lattice = { west: this.west + cellMm / 2, south: this.south + cellMm / 2, stepM: cellMm, samples };
    for (const item of items) {
      for (const path of item.paths) {
        const points = evened(path, cellMm);
        for (let i = 0; i < points.length; i += 2) cells[this.cellAt(points[i], points[i + 1])] = 1;
      }
      if (item.symbol.kind !== 'area') continue;
      eachRunInside(lattice, ringsOf(item), (from, to) => {
        const shift = Math.floor(from / samples) * (samples - columns);
        cells.fill(1, from - shift, to - shift);
      });
    }
    return cells;
  }

  grown(cells: Uint8Array, byMm: number, nearest = nearestSeeds(this, cells)): Uint8Array {
    return cells.map((_, cell) =>
      Number(nearest[cell] >= 0 && cellsApart(this, cell, nearest[cell]) * this.cellMm <= byMm),
    );
  }

  outline(cells: Uint8Array): Points[] {
    return outlineOfCells(cells, this.columns).map((ring) =>
      ring.map((value, i) => value * this.cellMm + (i % 2 ? this.south : this.west)),
    );
  }
}

export function findRegion(all: Item[], texts: Item[]): Region {
  const items = ofTheLand(all, texts);
  if (items.length < SKETCH_OBJECTS) return { items, waterBeyond: [] };
  const sheet = new Sheet(items);
  const ink = sheet.inked(items);
  const nearest = nearestSeeds(sheet, ink);
  const closed = sheet.grown(ink, CLOSED_MM, nearest);
  const far = flooded(sheet, edgeSamples(sheet), (cell) => !closed[cell]);
  const outside = sheet.grown(far, CLOSED_MM - sheet.cellMm);

  const water = sheet.inked(items.filter(({ role }) => role === 'deep-water'));
  const dry = sheet.inked(items.filter(({ role }) => role !== 'deep-water'));
  const isWet = (cell: number) => water[nearest[cell]] & (1 - dry[nearest[cell]]);
  const sea = outside.map((isOut, cell) => isOut & isWet(cell));
  // It overlaps the water that is drawn, so that the two join.
  const overlapping = () => sheet.grown(sea, 4 * sheet.cellMm).map((isNear, cell) => isNear & isWet(cell));
  return {
    items,
    outline: sheet.outline(outside.map((isOut) => 1 - isOut)),
    waterBeyond: sea.includes(1) ? sheet.outline(overlapping()) : [],
  };
}

function ofTheLand(items: Item[], texts: Item[]): Item[] {
  const clumps = clumpsOf(items);
  const contourOf = (clump: Item[]) =>
    clump.reduce((sum, { role, paths }) => sum + (role.includes('contour') ? lineLength(paths[0]) : 0), 0);
  const weight = (clump: Item[]) => clump.length + contourOf(clump) / 10;
  const chief = clumps.reduce((best, clump) => (weight(clump) > weight(best) ? clump : best));
  const sure = new Set(
    clumps.filter(
      (clump) => clump === chief || contourOf(clump) > OWN_LAND_MM || weight(clump) > weight(chief) / 2,
    ),
  );
  const hull = hullOf([...sure].flat());
  const kept = clumps.filter((clump) => {
    if (sure.has(clump)) return true;
    const box = spreadOf(clump.map((item) => item.box));
    const reach = grownBox(box, CAPTION_MM);
    const isCaptioned = texts.some(
      ({ box: { west: x, south: y }, object }) =>
        x > reach.west &&
        x < reach.east &&
        y > reach.south &&
        y < reach.north &&
        /\p{L}{3}/u.test(object.text?.words ?? ''),
    );
    const isWithin = insideRings([hull], (box.west + box.east) / 2, (box.south + box.north) / 2);
    // In white forest a lone boulder stands apart too, but a logo is more than a point or two.
    if (isWithin) return !isCaptioned || clump.length <= 2 || contourOf(clump) > OWN_LAND_MM / 5;
    return chief.length < SKETCH_OBJECTS && !isCaptioned;
  });
  const land = new Set(kept.flat());
  return items.filter((item) => land.has(item));
}

/** Items in groups whose ink all but touches. */
function clumpsOf(items: Item[]): Item[][] {
  const sheet = new Sheet(items);
  const near = sheet.grown(sheet.inked(items), JOINED_MM);
  const clumpAt = new Int32Array(near.length).fill(-1);
  const clumps: Item[][] = [];
  for (const item of items) {
    const start = sheet.cellAt(item.paths[0][0], item.paths[0][1]);
    if (clumpAt[start] < 0) {
      clumpAt[start] = clumps.push([]) - 1;
      for (let pending = [start], cell; (cell = pending.pop()) !== undefined;) {
        for (const next of [cell - 1, cell + 1, cell - sheet.columns, cell + sheet.columns]) {
          if (!near[next] || clumpAt[next] >= 0) continue;
          clumpAt[next] = clumpAt[start];
          pending.push(next);
        }
      }
    }
    clumps[clumpAt[start]].push(item);
  }
  return clumps;
}

function hullOf(items: Item[]): Points {
  const step = Math.ceil(items.length / 2000);
  const points = items.flatMap(({ paths }, i) => (i % step === 0 ? evened(paths[0], 10) : []));
  return Array.from(new Delaunay(Float64Array.from(points)).hull).flatMap((i) => [
    points[2 * i],
    points[2 * i + 1],
  ]);
}
