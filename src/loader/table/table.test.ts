import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { scratchFolder } from '../../server/server.fixture.ts';
import { idOf } from '../content-kind.ts';
import { loadKind } from '../kind-files.ts';
import { tableKind } from '../table-kind.ts';
import { workbookAsCsv } from './table-file.ts';
import { csvOf, gridOf, tableOf } from './table.ts';
import { workbook } from './workbook.fixture.ts';

const UNITS = tableKind({
  name: 'units',
  about: '',
  file: 'tables/units',
  row: z.strictObject({
    id: idOf('unit'),
    role: z.enum(['melee', 'ranged']),
    health: z.int(),
    paceM: z.number(),
    isLarge: z.boolean().default(false),
    reaches: z.array(z.number()).default([]),
  }),
});
const EXPECTED = [
  { id: 'pike', role: 'melee', health: 1200, paceM: 1.5, isLarge: true, reaches: [0.5, 2] },
  { id: 'bow', role: 'ranged', health: 80, paceM: 0.07, isLarge: false, reaches: [] },
];
const CLEAN = 'id,role,health,paceM,isLarge,reaches\npike,melee,1200,1.5,true,0.5 2\nbow,ranged,80,0.07,,\n';
const GERMAN =
  'Größen;;;;;\r\n\r\nID;Role;Health;Pace M;is_large;Reaches\r\nPike;MELEE;1.200;1,5;WAHR;0,5 2\r\n;;;;;\r\n bow ;Ranged;80;7 %;FALSCH;\r\n';

async function load(files) {
  const folder = await scratchFolder();
  mkdirSync(join(folder, 'tables'));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, 'tables', name), bytes);
  return loadKind(UNITS, folder);
}

const SHEET = [['Units'], [], CLEAN.split('\n')[0].split(','), ['pike', 'melee', 1200, 1.5, true, '0.5 2']];

test.each([
  ['clean', CLEAN],
  ['from a German spreadsheet', Buffer.from(GERMAN, 'latin1')],
  ['with a byte-order mark and a named delimiter', `\ufeffsep=;\n${GERMAN}`],
  ['as UTF-16 with tabs', Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
  [
    'with quoted decimal commas',
    CLEAN.replace('1.5', '"1,5"').replace('0.07', '"0,07"').replace('1200', '1\u00a0200'),
  ],
  [
    'with thousands and notes',
    CLEAN.replace('1200', '"1,200"').replace('reaches', 'reaches,Notes').replace(' 2', ' 2,"a\nb"'),
  ],
])('a table reads the same %s', async (_, bytes) => {
  expect(await load({ 'units.csv': bytes })).toEqual(EXPECTED);
});

test('a workbook is shown as CSV, and a file that is none as nothing', async () => {
  const shown = [
    workbook([
      ['id', 'n'],
      ['a,b', 2],
    ]),
    CLEAN,
  ].map((bytes) => workbookAsCsv(Buffer.from(bytes)));
  expect(await Promise.all(shown)).toEqual(['id,n\r\n"a,b",2', '']);
});

test('a workbook reads as its CSV does, and its faults name its rows', async () => {
  expect(await load({ 'units.xlsx': workbook([...SHEET, ['bow', 'ranged', 80, 0.07]]) })).toEqual(EXPECTED);
  await expect(load({ 'units.xlsx': workbook([...SHEET, ['bow', 'ranged', 80]]) })).rejects.toThrow(
    'xlsx:5: paceM: It is missing.',
  );
  await expect(load({ 'units.xlsx': CLEAN })).rejects.toThrow('It is not an xlsx workbook');
  await expect(load({ 'units.xlsx': workbook(SHEET), 'units.csv': CLEAN })).rejects.toThrow('Keep only one.');
});

test.each([
  [
    'id;role;health;paceM\npike;melee;5;1,500',
    ':2: paceM: "1,500" could be 1500 or a fraction. Write 1500, or 1,5000.',
  ],
  ['id,role,health,paceM\npike,melee,5,1,5', ':2: This row has a cell with no column.'],
  [CLEAN.replace('paceM', 'pace'), ':1: There is no column "pace". Did you mean "paceM"?'],
  [CLEAN.replace('isLarge', 'Health'), ':1: The column "Health" is given twice.'],
  ['id,role,health\npike,melee,5', ':1: The column "paceM" is missing.'],
  [
    CLEAN.replace('\nbow', '\n\n\nbow').replace('80', '80 hp'),
    ':5: health: It must be a number, but it is the text "80 hp".',
  ],
  [CLEAN.replace('bow', '"bow'), ':3: A quotation mark in this row is never closed.'],
  ['', ':1: No row names the columns'],
])('a doubtful or broken table gets a message: %#', async (text, message) => {
  await expect(load({ 'units.csv': text })).rejects.toThrow(message);
});

test('any numbers come back from a written table, with points or with commas', () => {
  const paces = fc.array(
    fc.double({ min: -1e6, max: 1e6, noNaN: true }).map((n) => n + 0),
    { maxLength: 5 },
  );
  fc.assert(
    fc.property(paces, (numbers) => {
      const rows = [0.5, ...numbers].map((paceM) => ({ id: 'a', role: 'melee', health: 1, paceM }));
      const csv = csvOf(rows, UNITS);
      for (const text of [csv, csv.replaceAll(',', ';').replaceAll('.', ',')])
        expect(tableOf(gridOf(text, UNITS), UNITS).records.map(({ value }) => value)).toEqual(rows);
    }),
    { seed: 1, numRuns: 60 },
  );
});
