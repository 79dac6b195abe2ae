import Papa from 'papaparse';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { readTable } from '../../editor/documents/table-format.ts';
import { rowCourse } from '../../games/orienteering/rules/run/run.fixture.ts';
import { loadMessages } from '../../loader/message-files.ts';
import { catalogue } from '../../loader/messages.ts';
import { tableKind } from '../../loader/table-kind.ts';
import { REAL } from '../../world/course/course.fixture.ts';
import { drawCourseSheet, planCourseSheet } from '../../world/course/draw/course-sheet.ts';
import { descriptionRows } from '../../world/course/draw/description-sheet.ts';
import { writeCourses } from '../../world/course/write/write-courses.ts';
import { writeGpx } from '../../world/course/write/write-gpx.ts';
import { testTiles } from '../../world/format/land.fixture.ts';
import { printSheet } from '../../world/map/sheet/print-sheet.ts';
import { MARKUP } from './values.fixture.ts';

const NAME = `${MARKUP}\u0001\u001b\ud800\uffff`;

const WRITERS = {
  'a course file': (name) =>
    writeCourses({ name, createdAt: 0 }, [rowCourse({ name, classes: [{ name }] })], REAL),
  'a track': (name) => writeGpx({ name, startedAt: 0, points: [9, 9], seconds: [0] }, REAL),
  'a printed course'(name) {
    const [tiles, course, say] = [
      testTiles({ name, widthM: 512, heightM: 512 }),
      rowCourse({ name }),
      catalogue(loadMessages()),
    ];
    const rows = descriptionRows(course, say, { event: name });
    const plan = planCourseSheet(tiles, course, rows.length, {});
    const { bytes } = printSheet(tiles, plan, {
      format: 'svg',
      say,
      overprint: (sheet) => drawCourseSheet(sheet, course, rows),
    });
    return Buffer.from(bytes).toString();
  },
};

function parsed(xml: string) {
  const [parser, tags] = [new SaxesParser(), new Set()];
  let text = '';
  parser.on('opentag', ({ name }) => tags.add(name));
  parser.on('text', (more) => (text += more));
  parser.write(xml).close();
  return { tags, text };
}

test.each(Object.entries(WRITERS))('a name stays text in %s', (_, write) => {
  const { tags, text } = parsed(write(NAME));
  expect(tags).toEqual(parsed(write('Plain')).tags);
  expect(text).toContain(MARKUP.slice(0, 35));
});

test('text in a table is no formula to a spreadsheet, and is read back as it was', () => {
  const kind = tableKind({
    name: 'notes',
    about: '',
    file: 'notes',
    row: z.strictObject({ note: z.string(), sum: z.number() }),
  });
  const rows = ['=1+1', '@A1', '+A1', '-A1*2', "'=quoted", "'tis"].map((note) => ({ note, sum: -1.5 }));
  for (const before of ['', 'note,sum\nold,0.5\n']) {
    const csv = readTable(before, kind).write(rows);
    const cells = Papa.parse(csv.trim()).data.slice(1);
    expect(cells.map(([note, sum]) => [note[0], sum])).toEqual(rows.map(() => ["'", '-1.5']));
    expect(readTable(csv, kind).value).toEqual(rows);
  }
});
