import { InputError } from '../../../kit/input-error.ts';
import { smoothstep } from '../../../kit/sim/exact-math.ts';
import type { Transform } from '../../format/georeference.ts';
import type { HeightGrid } from '../../format/land.ts';
import type { Tally } from '../report.ts';
import { cellsApart, nearestSeeds } from '../terrain/grid.ts';
import { blankSea } from './blank-sea.ts';
import type { Dem } from './dem.ts';
import { fillVoids } from './fill-voids.ts';
import { byLattice, readMosaic, type Mosaic } from './mosaic.ts';
import { eachSampleOn, fitSpline, splineAt, stilled, unround, type GridShape } from './resample.ts';

export interface Elevation {
  grid: HeightGrid;
  /** The size of the model's cells: nothing smaller than this shows in it. */
  detailM: number;
  /** 1 for each sample that the model shows as sea. */
  wet?: Uint8Array;
  credits: string[];
}

interface Sheet extends Omit<Elevation, 'credits'> {
  /** 1 for each sample that the model has a height for. */
  known: Uint8Array;
}

const SEAM_M = 150;
const FILLED_SHARE_WORTH_A_NOTE = 0.01;

/** The land's heights. Where files overlap the finest is used, and where none has data the gap is filled. */
export async function readElevation(
  dems: Dem[],
  shape: GridShape,
  toSource: (dem: Dem) => Transform,
  tally: Tally,
  onProgress: (done: number) => void,
): Promise<Elevation> {
  const { columns, rows, cellM } = shape;
  const land = { west: 0, south: 0, east: (columns - 1) * cellM, north: (rows - 1) * cellM };
  const groups = byLattice(dems);
  const used: Dem[] = [];
  let whole: Sheet | undefined;
  for (const [index, group] of groups.entries()) {
    if (whole && !whole.known.includes(0)) break;
    const onRow = (done: number) => onProgress((index + 0.7 * done) / groups.length);
    const mosaic = await readMosaic(group, land, cellM, toSource(group[0]), onRow);
    const sheet = resampled(mosaic, shape);
    if (!sheet) continue;
    used.push(...mosaic.used);
    whole = whole ? laidOver(whole, sheet) : sheet;
  }
  if (!whole)
    throw new InputError(`${dems.map(({ label }) => label).join(' and ')} has only "no data" in this area.`);

  tally.use('elevation files', used.length);
  tally.leaveOut('elevation files that add nothing to the area', dems.length - used.length);
  const { grid, detailM, wet, known } = whole;
  let filled = 0;
  for (let sample = 0; sample < known.length; sample++) if (!known[sample] && !wet?.[sample]) filled++;
  if (filled > FILLED_SHARE_WORTH_A_NOTE * known.length) {
    const percent = Math.round((100 * filled) / known.length);
    tally.note(`${percent}% of the land had no height, and was filled in from the heights around it.`);
  }
  return { grid, detailM, wet, credits: [...new Set(used.map(({ credit }) => credit))] };
}

function resampled(mosaic: Mosaic, shape: GridShape): Sheet | undefined {
  const isVoid = new Uint8Array(mosaic.values.length);
  for (let cell = 0; cell < isVoid.length; cell++) if (Number.isNaN(mosaic.values[cell])) isVoid[cell] = 1;
  if (!isVoid.includes(0)) return undefined;
  fillVoids(mosaic);
  const sea = blankSea(mosaic, isVoid);
  if (mosaic.roundedToM) unround(mosaic, mosaic.roundedToM);
  const spline = { ...mosaic, values: mosaic.values.slice() };
  fitSpline(spline);

  const values = new Float32Array(shape.columns * shape.rows);
  const known = new Uint8Array(values.length);
  const wet = sea && new Uint8Array(values.length);
  eachSampleOn(shape, mosaic.toCell, (sample, across, down) => {
    values[sample] = stilled(splineAt(spline, across, down), mosaic, across, down);
    known[sample] = 1 - isVoid[Math.round(down) * mosaic.columns + Math.round(across)];
    if (wet && splineAt(sea, across, down) > 0.5) wet[sample] = 1;
  });
  return known.includes(1) ? { grid: { ...shape, values }, detailM: mosaic.cellM, known, wet } : undefined;
}

/** Fills the gaps of one sheet from another, which is bent to meet it so that no step shows at the seam. */
function laidOver(top: Sheet, under: Sheet): Sheet {
  const { grid, known } = top;
  const steps = grid.values.map((height, sample) =>
    known[sample] ? height - under.grid.values[sample] : NaN,
  );
  fillVoids({ ...grid, values: steps });
  const nearest = nearestSeeds(grid, known);
  const wet = (top.wet ?? under.wet) && new Uint8Array(known.length);
  let own = 0;
  for (let sample = 0; sample < known.length; sample++) {
    own += known[sample];
    if (wet) wet[sample] = (known[sample] || !under.known[sample] ? top : under).wet?.[sample] ?? 0;
    if (known[sample]) continue;
    const share = smoothstep(SEAM_M, 0, cellsApart(grid, sample, nearest[sample]) * grid.cellM);
    grid.values[sample] = under.grid.values[sample] + share * steps[sample];
    known[sample] = under.known[sample];
  }
  return { grid, known, wet, detailM: own > known.length / 2 ? top.detailM : under.detailM };
}
