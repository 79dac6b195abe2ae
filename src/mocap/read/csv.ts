import Papa from 'papaparse';
import type { Take } from '../take.ts';
import {
  fieldOf,
  isBodyName,
  isFrameName,
  isPointName,
  isTimeName,
  stateIn,
  timeIn,
  type Field,
} from './columns.ts';
import { faultAt, quoted } from './faults.ts';
import { Frames } from './frames.ts';

interface Row {
  cells: string[];
  line: number;
}
type PointColumns = { name: string } & Record<Field, number>;
/** Which column holds what. One that the file lacks is -1. */
interface Layout {
  time: number;
  body: number;
  /** In a file with a row for each point of each frame, the column that names the point. */
  point: number;
  points: PointColumns[];
  width: number;
}

const BLANK = /^(|[-+]?(nan|inf|infinity|∞)(\(ind\))?|null|none|na|#?n\/a|-|\?)$/i;
/** A point in one cell, as Unity and Python print it. */
const TRIPLE = /"?[([<] *([-\w.+]{1,30})[, ]+([-\w.+]{1,30})[, ]+([-\w.+]{0,30}\d) *[)\]>]"?/g;
const SAMPLE_ROWS = 200;
const FEWEST_POINTS = 13;

function numberIn(cell: string): number {
  const plain = cell === '' ? NaN : Number(cell);
  return Number.isNaN(plain) && cell ? Number(cell.replace('\u2212', '-').replace(',', '.')) : plain;
}
const isNumber = (cell: string) => Number.isFinite(numberIn(cell.trim()));
const isData = ({ cells }: Row) => cells.filter(isNumber).length >= Math.max(3, filled(cells) / 3);
const filled = (cells: string[]) => cells.findLastIndex((cell) => cell.trim() !== '') + 1;

function delimiterOf(text: string): string {
  const sample = text.slice(0, 100_000);
  const count = (mark: string) => sample.split(mark).length;
  // Commas may be decimal ones, so the other marks win when there are many of them.
  return (
    [';', '\t', '|'].find((mark) => count(mark) > count(',') / 3 && count(mark) > 3) ??
    (count(',') > 3 ? ',' : ' ')
  );
}

function layoutByHeader(headers: Row[], file: string): Layout | undefined {
  const { cells, line } = headers.at(-1)!;
  let names = cells.map((cell) => cell.trim());
  // Points may be named on a row of their own, above their X, Y and Z.
  if (names.filter((name) => /^x$/i.test(name)).length > 1) {
    const above = headers.slice(0, -1).findLast((row) => new Set(row.cells).size > FEWEST_POINTS);
    let point = 0;
    let label = '';
    names = names.map((name, i) => {
      if (/^x$/i.test(name)) label = above?.cells[i]?.trim() || String(point++);
      return fieldOf(name) ? `${label} ${name}` : name || (above?.cells[i] ?? '');
    });
  }
  const byName = new Map<string, PointColumns>();
  for (const [column, name] of names.entries()) {
    const { point, field } = (!isTimeName(name) && !isBodyName(name) && fieldOf(name)) || {};
    if (point === undefined || !field) continue;
    if (!byName.has(point)) byName.set(point, { name: point, x: -1, y: -1, z: -1, state: -1 });
    const columns = byName.get(point)!;
    if (columns[field] < 0) columns[field] = column;
  }
  const points = [...byName.values()].filter(({ x, y, z }) => Math.max(x, y, z) >= 0);
  const point = points.length === 1 ? names.findIndex(isPointName) : -1;
  if (points.length < 2 && point < 0) return undefined;
  for (const columns of points) {
    const missing = (['x', 'y', 'z'] as const).find((axis) => columns[axis] < 0);
    if (missing)
      throw faultAt(file, line, `there is no ${missing} column for ${quoted(columns.name || 'the points')}`);
  }
  const time = names.some(isTimeName) ? names.findIndex(isTimeName) : names.findIndex(isFrameName);
  const width = 1 + Math.max(time, ...points.flatMap(({ x, y, z, state }) => [x, y, z, state]));
  return { time, body: names.findIndex(isBodyName), point, points, width };
}

/** With no header: a few leading columns, then the same few for each point, starting with x, y and z. */
function layoutByValues(rows: Row[], file: string): Layout {
  const widths = rows.map(({ cells }) => filled(cells)).sort((a, b) => a - b);
  const width = widths[Math.floor(0.9 * widths.length)];
  const columns = Array.from({ length: width }, (_, i) => rows.map(({ cells }) => cells[i]?.trim() ?? ''));
  const values = columns.map((cells) => cells.map(numberIn).filter(Number.isFinite));
  const isState = (i: number) =>
    values[i].every((value) => value >= 0 && value <= 3 && Number.isInteger(value));
  const isShare = (i: number) => values[i].every((value) => value >= 0 && value <= 1);
  const isTurn = (i: number) =>
    Math.abs(Math.hypot(...values.slice(i, i + 4).map(([first]) => first)) - 1) < 0.02;
  const rises = (i: number) => {
    const times = columns[i].map(timeIn);
    return times.filter((time, row) => time > times[row - 1]).length >= 0.8 * (times.length - 1);
  };
  const isLabel = (cell: string) => !isNumber(cell) && !BLANK.test(cell) && stateIn(cell) === undefined;
  const end = 1 + columns.findLastIndex((cells) => !cells.every(isLabel));
  for (const [stride, hasState] of [
    [8, true],
    [7, false],
    [4, true],
    [3, false],
  ] as const) {
    for (let lead = end % stride; lead <= 4; lead += stride) {
      const starts = Array.from({ length: (end - lead) / stride }, (_, point) => lead + point * stride);
      if (starts.length < FEWEST_POINTS) continue;
      const state = hasState
        ? [stride - 1, 3].find((at) => starts.every((start) => isState(start + at) || isShare(start + at)))
        : -1;
      if (state === undefined) continue;
      if (
        stride > 4 &&
        starts.filter((start) => isTurn(start + (state === 3 ? 4 : 3))).length < starts.length / 2
      )
        continue;
      // States among the coordinates mean that this is another layout, with a column lost.
      if (
        !hasState &&
        starts.filter((start) => [0, 1, 2].some((i) => isState(start + i))).length > starts.length / 2
      )
        continue;
      const rising = [...Array(lead).keys()].filter(rises);
      const time =
        rising.find((i) => values[i].at(-1)! - values[i][0] !== rows.length - 1) ?? rising[0] ?? -1;
      if (lead > 0 && time < 0) continue;
      const points = starts.map((x, i) => ({
        name: String(i),
        x,
        y: x + 1,
        z: x + 2,
        state: state < 0 ? -1 : x + state,
      }));
      return { time, body: -1, point: -1, points, width };
    }
  }
  throw faultAt(
    file,
    rows[0].line,
    `columns are missing: these ${width} are not a time and then x, y, z (and perhaps a state) for each of ${FEWEST_POINTS} or more points`,
  );
}

/** A table with a row for each frame, or for each point of each frame. */
export function readCsv(text: string, file: string): Take {
  const hasTriples = text.slice(0, 100_000).search(TRIPLE) >= 0;
  const delimiter = delimiterOf(hasTriples ? text.slice(0, 100_000).replace(TRIPLE, '0') : text);
  if (hasTriples) text = text.replace(TRIPLE, ['$1', '$2', '$3'].join(delimiter));
  // NumPy writes its header as a comment.
  if (delimiter === ' ') text = text.replace(/^# /, '').replace(/^ +| +(?= )/gm, '');
  const eachRow = (visit: (row: Row) => boolean | void) => {
    let line = 0;
    Papa.parse<string[]>(text, {
      delimiter,
      newline: '\n',
      chunkSize: Math.max(4e6, text.length / 50),
      step: ({ data: cells }, parser) => {
        line++;
        if (filled(cells) > 0 && visit({ cells, line }) === false) parser.abort();
      },
    } as Papa.ParseConfig<string[]>);
  };
  const sample: Row[] = [];
  eachRow((row) => sample.push(row) < SAMPLE_ROWS);
  const isHeader = ({ cells }: Row) =>
    cells.filter((cell) => !isNumber(cell) && fieldOf(cell.slice(0, 200))?.field === 'x').length > 0;
  const firstData = sample.findIndex((row) => isData(row) && !isHeader(row));
  if (firstData < 0)
    throw faultAt(
      file,
      sample.at(-1)?.line ?? 1,
      'there are no rows of numbers. A take is a BVH, CSV or JSON file',
    );
  const headers = sample.slice(0, sample.slice(0, firstData).findLastIndex(isHeader) + 1);
  const named = headers.length > 0 ? layoutByHeader(headers, file) : undefined;
  const layout = named ?? layoutByValues(sample.slice(firstData).filter(isData), file);
  const header = named && headers.at(-1);

  const frames = new Frames(file);
  const indices = layout.point < 0 ? layout.points.map(({ name }) => frames.indexOf(name)) : [];
  const widest = Math.max(layout.width, header?.cells.length ?? 0);
  let [body, stamp]: (string | undefined)[] = [];
  let short: Row | undefined;
  const shortFault = ({ cells, line }: Row, cause: string) =>
    faultAt(file, line, `${cause}: this row has ${cells.length} columns, and should have ${layout.width}`);
  const inFrame = new Set<string>();
  const readRow = (row: Row) => {
    const { cells, line } = row;
    if (line < sample[firstData].line || (/^\s*(#|\/\/)/.test(cells[0]) && !isData(row))) return;
    if (header && cells[layout.points[0].x] === header.cells[layout.points[0].x]) return;
    if (short) throw shortFault(short, 'columns are missing');
    if (cells.length < layout.width) return void (short = row);
    if (filled(cells) > widest)
      throw faultAt(file, line, `this row has ${filled(cells)} columns, and should have ${widest}`);
    if (layout.body >= 0 && (body ??= cells[layout.body]) !== cells[layout.body]) {
      if (cells[layout.time] === stamp) {
        frames.notes[0] = 'The file has more than one person in it, and the first was read.';
        return;
      }
      if (frames.notes.length > 0) return;
      body = cells[layout.body];
    }
    const number = (column: number) => {
      const value = numberIn(cells[column]);
      if (value && Number.isFinite(value)) return value;
      const cell = cells[column].trim();
      if (BLANK.test(cell)) return NaN;
      const other = Number.isNaN(value) ? stateIn(cell) : value;
      if (other === undefined)
        throw faultAt(file, line, `${quoted(cell)} in column ${column + 1} is not a number`);
      return other;
    };
    const name = cells[layout.point]?.trim();
    if (layout.point < 0 || frames.count === 0 || inFrame.has(name) || cells[layout.time] !== stamp) {
      stamp = cells[layout.time];
      frames.begin(timeIn(stamp?.trim() ?? ''), () => line);
      inFrame.clear();
    }
    inFrame.add(name);
    for (const [i, { x, y, z, state }] of layout.points.entries()) {
      frames.set(
        indices[i] ?? frames.indexOf(name),
        number(x),
        number(y),
        number(z),
        state < 0 ? NaN : number(state),
      );
    }
  };
  const [first, second] = sample.slice(firstData).map(({ cells }) => cells[layout.point]);
  // A table that is sorted by its points is put in the order of time.
  if (first !== undefined && first === second && layout.time >= 0) {
    const rows: (Row & { time: number })[] = [];
    eachRow((row) => void rows.push({ ...row, time: timeIn(row.cells[layout.time]?.trim() ?? '') || 0 }));
    rows.sort((a, b) => a.time - b.time).forEach(readRow);
  } else eachRow(readRow);
  if (short) throw shortFault(short, 'the file is cut off');
  return frames.finish((header ?? sample[firstData]).line);
}
