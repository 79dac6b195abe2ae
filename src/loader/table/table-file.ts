import { execFile, spawnSync } from 'node:child_process';
import { promisify } from 'node:util';
import Papa from 'papaparse';
import { PACKAGE_FOLDER } from '../content-folder.ts';
import type { ContentKind } from '../content-kind.ts';
import { parsedOnce } from '../parsed.ts';
import { ContentError, readBytes, readText, type Source } from '../yaml-file.ts';
import type { Cell } from './cells.ts';
import { gridOf, tableOf, type Grid } from './table.ts';

export const isWorkbook = (file: string): boolean => /\.xlsx$/i.test(file);

const READ_WORKBOOK = `
  import { buffer } from 'node:stream/consumers';
  import read from 'read-excel-file/node';
  console.log(JSON.stringify((await read(await buffer(process.stdin))).map(({ data }) => data)));`;

/** A process contains a file that unpacks without end. It also lets content be read without waiting, which the library cannot do. */
const READER = ['--max-old-space-size=256', '--input-type=module', '--eval', READ_WORKBOOK];
const READER_OPTIONS = { cwd: PACKAGE_FOLDER, encoding: 'utf8', timeout: 30_000, maxBuffer: 8e6 } as const;

const sheetsIn = (json: string) => JSON.parse(json, (_, cell: unknown) => cell ?? '') as Cell[][][];

function sheetsOf(bytes: Buffer): Cell[][][] | undefined {
  return parsedOnce('workbook', bytes, () => {
    const { status, stdout } = spawnSync(process.execPath, READER, { ...READER_OPTIONS, input: bytes });
    return status === 0 ? sheetsIn(stdout) : undefined;
  });
}

/** Its fullest sheet, or nothing if it cannot be read. */
export async function workbookAsCsv(bytes: Buffer): Promise<string> {
  const reading = promisify(execFile)(process.execPath, READER, READER_OPTIONS);
  // A reader that ends early is answered below.
  reading.child.stdin!.on('error', () => undefined).end(bytes);
  const sheets = await reading.then(
    ({ stdout }) => sheetsIn(stdout),
    () => [],
  );
  return Papa.unparse(sheets.sort((a, b) => b.flat().length - a.flat().length)[0] ?? []);
}

function gridsOf(file: string): Grid[] {
  const sheets = sheetsOf(readBytes(file));
  if (!sheets?.length) {
    const cause =
      'It is not an xlsx workbook, or it is damaged, locked with a password, or over 8 MB of cells.';
    throw new ContentError([{ file, line: 1, cause }]);
  }
  return sheets.map((rows) => ({ delimiter: ',', rows: rows.map((cells, i) => ({ line: i + 1, cells })) }));
}

/** Of a workbook's sheets, the first with the table's columns is read. */
export function readTable(file: string, kind: ContentKind): Source {
  const grids = isWorkbook(file) ? gridsOf(file) : [gridOf(readText(file, 'windows-1252'), kind)];
  const tables = grids.map((grid) => tableOf(grid, kind));
  const { records, faults } =
    tables.find((table) => table.records.length > 0) ??
    tables.find(({ keys }) => keys.length > 0) ??
    tables[0];
  if (faults.length > 0) throw new ContentError(faults.map((fault) => ({ file, ...fault })));
  return {
    value: records.map(({ value }) => value),
    // The line says which row it is.
    fault: ([row], cause) => ({
      file,
      line: records[Number(row)]?.line ?? 1,
      cause: cause.replace(/^\d+\.(?=\w+[.:])/, ''),
    }),
  };
}
