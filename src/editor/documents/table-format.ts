import Papa from 'papaparse';
import type { ContentKind } from '../../loader/content-kind.ts';
import { asCell } from '../../loader/table/cells.ts';
import { csvOf, gridOf, tableOf } from '../../loader/table/table.ts';
import { isSame, originsOf, type Keyed } from './values.ts';
import type { Reading } from './version.ts';

/** A table as a list of rows. Its title, its notes, its delimiter and every row that is not changed stay as they are. */
export function readTable(text: string, kind: ContentKind): Reading {
  if (text.trim() === '') return { value: [], write: (rows) => csvOf(rows as Keyed[], kind) };
  const grid = gridOf(text, kind);
  const { keys, records, faults, headerRow } = tableOf(grid, kind);
  if (faults.length > 0) return { problem: faults[0] };
  const { rows, delimiter } = grid;
  const before = records.map(({ value }) => value);
  const lines = text.replace(/\n$/, '').split('\n');
  const linesOf = (from: number, to: number) =>
    lines.slice((rows[from]?.line ?? Infinity) - 1, (rows[to]?.line ?? Infinity) - 1);
  const hasCommas = delimiter !== ',' && !/\d\.\d/.test(text) && /\d,\d/.test(text);
  const cellOf = (value: unknown): string => {
    if (Array.isArray(value)) return value.map(cellOf).join(' ');
    if (typeof value !== 'number') return `${(value as string) ?? ''}`;
    // 1.125 could be read as a thousand and more, which 1.1250 cannot.
    return `${value}`.replace(/^-?[1-9]\d{0,2}\.\d{3}$/, '$&0').replace('.', hasCommas ? ',' : '.');
  };

  const write = (value: unknown) => {
    const after = value as Keyed[];
    const added = [...new Set(after.flatMap((row) => Object.keys(row)))].filter((key) => !keys.includes(key));
    const rowText = (row: number) => linesOf(row, row + 1).join('\n');
    const written = after.map((now) => ({ now, lines: [] as string[] }));
    originsOf(before, after).forEach((was, index) => {
      const { now, lines: out } = written[index];
      const old = records[was ?? -1] as (typeof records)[number] | undefined;
      if (old) out.push(...linesOf((records[was! - 1]?.row ?? old.row - 1) + 1, old.row));
      if (old && added.length === 0 && isSame(old.value, now)) return void out.push(rowText(old.row));
      const cells = [...keys, ...added].map((key, column) =>
        old && (!key || isSame(old.value[key], now[key]))
          ? (rows[old.row].cells[column] ?? '')
          : asCell(cellOf(key && now[key])),
      );
      out.push(Papa.unparse([cells], { delimiter }));
    });
    const [first, last] = [records[0]?.row ?? headerRow + 1, records.at(-1)?.row ?? headerRow];
    return [
      ...linesOf(0, headerRow),
      [rowText(headerRow), ...added].join(delimiter),
      ...linesOf(headerRow + 1, first),
      ...written.flatMap((each) => each.lines),
      ...linesOf(last + 1, Infinity),
      '',
    ].join('\n');
  };
  const pathAt = (line: number) => records.flatMap((record, index) => (record.line === line ? index : []));
  return { value: before, write, pathAt };
}
