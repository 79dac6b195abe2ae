import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folderOf } from '../../loader/check/pond.fixture.ts';
import { contentPath } from '../../loader/content-folder.ts';
import { addCheck } from './check.ts';
import { addSchema } from './schema.ts';

async function trigpoint(...args) {
  const lines = [];
  vi.spyOn(console, 'log').mockImplementation((line) => lines.push(line));
  onTestFinished(() => void vi.restoreAllMocks());
  const program = new Command();
  addCheck(program);
  addSchema(program);
  await program.parseAsync(args, { from: 'user' });
  const { exitCode = 0 } = process;
  process.exitCode = 0;
  return { lines, exitCode };
}

test('check passes a copy of the content, and names the line of a bad value in it', async () => {
  const folder = folderOf({});
  cpSync(contentPath(), folder, { recursive: true });
  expect((await trigpoint('check', folder)).exitCode).toBe(0);

  const file = join(folder, 'bearing/tuning/survey.yaml');
  const text = readFileSync(file, 'utf8');
  writeFileSync(file, text.replace(/^rangeM: .*/m, 'rangeM: "\\e[2Jfar"'));
  const line = text.split('\n').findIndex((each) => each.startsWith('rangeM')) + 1;
  const { lines, exitCode } = await trigpoint('check', file);
  expect([exitCode, lines]).toEqual([
    1,
    [
      `${file}:${line}: rangeM: It must be a number, but it is the text " [2Jfar".`,
      'Checked 1 file: 1 fault, no warnings.',
    ],
  ]);
});

test('check refuses what is neither content nor a world', async () => {
  const folder = folderOf({ 'notes/a.txt': 'hello', 'half.world': 'TRIGPOINT' });
  await expect(trigpoint('check', join(folder, 'absent'))).rejects.toThrow('There is no file or folder');
  await expect(trigpoint('check', join(folder, 'notes'))).rejects.toThrow(
    'holds no content files and no worlds',
  );
  const { lines, exitCode } = await trigpoint('check', folder, '--json');
  expect([exitCode, JSON.parse(lines[0]).faults]).toEqual([
    1,
    [{ file: join(folder, 'half.world'), cause: 'It is cut off after 9 bytes.' }],
  ]);
});

test('schema writes a JSON Schema for each kind', async () => {
  const out = join(folderOf({}), 'schemas');
  const { lines } = await trigpoint('schema', '--out', out);
  const survey = JSON.parse(
    readFileSync(
      lines.find((file) => file.endsWith('bearing.survey.schema.json')),
      'utf8',
    ),
  );
  expect(survey.properties.rangeM).toMatchObject({ type: 'number', exclusiveMinimum: 0 });
});
