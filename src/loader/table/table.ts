/** Turns a spreadsheet's rows into values. It needs no file system, so the editor reads tables with it too. */
import Papa from 'papaparse';
import type { ContentKind } from '../content-kind.ts';
import { jsonSchemaOf, type JsonSchema } from '../json-schema.ts';
import { didYouMean } from '../schema-faults.ts';
import { asCell, CellFault, marksShownBy, valueIn, type Cell, type DecimalMark } from './cells.ts';

export interface GridRow {
  line: number;
  cells: Cell[];
}

export interface Grid {
  rows: GridRow[];
  delimiter: string;
  /** Where the text could not be split into cells. */
  fault?: TableFault;
}

export interface TableFault {
  line: number;
  cause: string;
}

export interface Table {
  /** Each column's key, or nothing for a column of notes. */
  keys: (string | undefined)[];
  /** The header's place among the grid's rows. */
  headerRow: number;
  /** `row` is its place among the grid's rows. */
  records: { row: number; line: number; value: Record<string, unknown> }[];
  faults: TableFault[];
}

const DELIMITERS = [',', ';', '\t', '|'];
const MOST_ROWS_ABOVE_HEADER = 30;
const LONGEST_CELL = 2000;
const NOTES = /^(#|(note|comment|remark|description)s?$)/i;

const folded = (name: Cell) =>
  String(name)
    .toLowerCase()
    .replace(/[\s_()-]/g, '');

function rowSchemaOf(kind: ContentKind): { columns: Record<string, JsonSchema>; required: string[] } {
  const { properties, required = [] } = jsonSchemaOf(kind).items as JsonSchema;
  return {
    columns: { layer: { type: 'string', refersTo: 'layer' }, ...(properties as Record<string, JsonSchema>) },
    required,
  };
}

/** The header is the early row that names most columns. */
function headerOf(rows: GridRow[], keys: string[]): { at: number; named: number } {
  const known = new Set(keys.map(folded));
  const counts = rows
    .slice(0, MOST_ROWS_ABOVE_HEADER)
    .map(({ cells }) => new Set(cells.map(folded).filter((name) => known.has(name))).size);
  const named = Math.max(0, ...counts);
  return { at: counts.indexOf(named), named };
}

function split(text: string, delimiter: string, preview = 0): Grid {
  const grid: Grid = { rows: [], delimiter };
  let [line, cursor] = [1, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    preview,
    newline: '\n',
    step({ data, errors, meta }) {
      if (errors.length > 0) grid.fault ??= { line, cause: 'A quotation mark in this row is never closed.' };
      grid.rows.push({ line, cells: data });
      line += text.slice(cursor, meta.cursor).split('\n').length - 1;
      cursor = meta.cursor;
    },
  });
  return grid;
}

/** Splits a CSV by whichever delimiter gives the best header. */
export function gridOf(csv: string, kind: ContentKind): Grid {
  const text = csv.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const keys = Object.keys(rowSchemaOf(kind).columns);
  const scores = DELIMITERS.map(
    (each) => headerOf(split(text, each, MOST_ROWS_ABOVE_HEADER).rows, keys).named,
  );
  return split(text, DELIMITERS[scores.indexOf(Math.max(...scores))]);
}

/** Numbers such as 1,500 go by the table's other numbers. With none, only 1.500 between commas is plain. */
function decimalMarkOf(marks: Set<DecimalMark>, delimiter: string, text: string): DecimalMark | undefined {
  if (marks.size === 1) return [...marks][0];
  return marks.size === 0 && delimiter === ',' && !text.includes(',') ? '.' : undefined;
}

export function tableOf({ rows, delimiter, fault }: Grid, kind: ContentKind): Table {
  const { columns, required } = rowSchemaOf(kind);
  const known = Object.keys(columns);
  const { at, named } = headerOf(rows, known);
  const table: Table = { keys: [], headerRow: at, records: [], faults: fault ? [fault] : [] };
  if (named === 0)
    table.faults.push({ line: 1, cause: `No row names the columns, such as ${required.join(', ')}.` });
  if (table.faults.length > 0) return table;

  const header = rows[at];
  const names = header.cells.map((cell) => String(cell).trim());
  const refuse = (cause: string, { line } = header) => void table.faults.push({ line, cause });
  table.keys = names.map((name) => known.find((key) => folded(key) === folded(name)));
  names.forEach((name, i) => {
    if (table.keys[i] && table.keys.indexOf(table.keys[i]) < i)
      refuse(`The column "${name}" is given twice.`);
    if (table.keys[i] || !name || NOTES.test(name)) return;
    refuse(
      `There is no column "${name}".${didYouMean(name, known) || ' Start its name with # to keep it as notes.'}`,
    );
  });
  for (const key of required) if (!table.keys.includes(key)) refuse(`The column "${key}" is missing.`);
  if (table.faults.length > 0) return table;

  const body = rows
    .map(({ line, cells }, row) => ({
      row,
      line,
      cells: cells.map((c) => (typeof c === 'string' ? c.trim() : c)),
    }))
    .filter(({ row, cells }) => {
      const first = cells.find((cell) => cell !== '');
      return row > at && first !== undefined && !/^#(\s|$)/.test(String(first));
    });
  for (const record of body) {
    const long = table.keys.find((key, i) => key && String(record.cells[i]).length > LONGEST_CELL);
    if (long) refuse(`${long}: It is over ${LONGEST_CELL} letters long.`, record);
  }
  if (table.faults.length > 0) return table;

  const shown = new Set(
    body.flatMap(({ cells }) =>
      table.keys.flatMap((key, i) => (key && cells[i] ? marksShownBy(cells[i], columns[key]) : [])),
    ),
  );
  // A spreadsheet makes every row as wide as its header, so a wider one has had a cell split in two.
  const isEven = body.some(({ cells }) => cells.length === names.length);
  for (const record of body) {
    const { row, line, cells } = record;
    if (cells.some((cell, i) => cell !== '' && !names[i]) || (isEven && cells.length > names.length)) {
      refuse(`This row has a cell with no column. A value with "${delimiter}" in it needs quotes.`, record);
      continue;
    }
    const value: Record<string, unknown> = {};
    table.keys.forEach((key, i) => {
      if (!key || (cells[i] ?? '') === '') return;
      try {
        value[key] = valueIn(cells[i], columns[key], decimalMarkOf(shown, delimiter, String(cells[i])));
      } catch (error) {
        if (!(error instanceof CellFault)) throw error;
        refuse(`${key}: ${error.message}`, record);
      }
    });
    table.records.push({ row, line, value });
  }
  return table;
}

/** Rows of values as a clean CSV. */
export function csvOf(records: Record<string, unknown>[], kind: ContentKind): string {
  const { columns, required } = rowSchemaOf(kind);
  const fields = Object.keys(columns).filter(
    (key) => required.includes(key) || records.some((each) => key in each),
  );
  const data = records.map((record) =>
    fields.map((key) => asCell([(record[key] ?? []) as Cell | Cell[]].flat().join(' '))),
  );
  return `${Papa.unparse({ fields, data }, { newline: '\n' }).trimEnd()}\n`;
}
