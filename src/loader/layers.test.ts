import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { releasedContent } from '../app/release/content.ts';
import { scratchFolder } from '../server/server.fixture.ts';
import { checkContent } from './check/check-content.ts';
import { idOf, referenceTo } from './content-kind.ts';
import { loadKind } from './kind-files.ts';
import { SCRIPTS } from './script-kind.ts';
import { tableKind } from './table-kind.ts';

const thing = z.strictObject({
  id: idOf('thing'),
  near: referenceTo('thing').optional(),
  run: referenceTo('script').optional(),
});
const THINGS = {
  name: 'things',
  about: '',
  files: 'things/*.yaml',
  schema: z.strictObject({ things: z.array(thing) }),
};
const MORE = tableKind({ name: 'more', about: '', file: 'more', row: thing });
const GAME = { id: 'yard', title: 'Yard', kinds: [THINGS, MORE, SCRIPTS] };
const FILES = {
  'layers.yaml': 'layers:\n  debug: { export: false }\n  winter: { export: true }\n',
  'things/a.yaml': '# A secret.\nthings:\n  - { id: probe, layer: debug }\n  - { id: well, run: draw }\n',
  'things/b.yaml': 'layer: winter\nthings:\n  - { id: sledge }\n',
  'things/c.yaml': 'layer: debug\nthings:\n  - { id: ruler, near: probe }\n',
  'more.csv': 'id,layer\ngate,\ndummy,Debug\n',
  'scripts/well.js': '// Water.\nfunction draw() {}\n',
};

async function yard(changes = {}) {
  const root = await scratchFolder();
  const folder = join(root, 'yard');
  for (const [path, text] of Object.entries({ ...FILES, ...changes })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const { faults, warnings } = checkContent([root], [GAME], { shippedFolder: root, readsCode: false });
  const findings = [...faults, ...warnings].map(
    ({ file, line, cause }) => `${relative(folder, file)}:${line}: ${cause}`,
  );
  return { root, folder, findings };
}

test('only layers for export are loaded, and a release has no trace of the rest', async () => {
  const { root, folder, findings } = await yard();
  expect(findings).toEqual([]);
  expect(loadKind(THINGS, folder).things).toEqual([{ id: 'well', run: 'draw' }, { id: 'sledge' }]);
  expect(loadKind(MORE, folder)).toEqual([{ id: 'gate' }]);
  expect(
    Object.fromEntries(
      Array.from(releasedContent(root, [GAME]), ([path, bytes]) => [
        path.replace(/[0-9a-f]{16}/, 'HASH'),
        String(bytes),
      ]),
    ),
  ).toEqual({
    'yard/things/HASH.yaml': 'things:\n  - id: well\n    run: draw\n  - id: sledge\n',
    'yard/more.csv': 'id\ngate\n',
    'yard/scripts/well.js': FILES['scripts/well.js'],
  });
});

test.each([
  [{ 'things/b.yaml': 'things: []' }, 'layers.yaml:3: Nothing is on the export layer "winter".'],
  [{ 'more.csv': 'id,layer\ngate,debgu' }, 'more.csv:2: There is no layer "debgu". Did you mean "debug"?'],
  [
    { 'things/a.yaml': FILES['things/a.yaml'].replace('run: draw', 'run: draw, near: probe') },
    'things/a.yaml:4: Without the layers that do not ship: There is no thing "probe".',
  ],
  [{ 'more.csv': 'id\nwell' }, expect.stringContaining('more.csv:2: There is already a thing "well"')],
  [{ 'more.csv': 'id,run\ngate,drew' }, 'more.csv:2: There is no script "drew". Did you mean "draw"?'],
  [{ 'scripts/b.js': '\nfunction idle() {}' }, 'scripts/b.js:2: Nothing uses the script "idle".'],
  [{ 'scripts/b.js': '\n\nlet = = 1;' }, expect.stringMatching(/^scripts.b.js:3: Unexpected/)],
])('the check finds fault %#', async (changes, finding) => {
  expect((await yard(changes)).findings).toEqual([finding]);
});
