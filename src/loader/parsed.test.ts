import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { folderChecker } from '../app/folder-checker.ts';
import { scratchFolder } from '../server/server.fixture.ts';
import { parsedOnce } from './parsed.ts';
import { readYaml } from './yaml-file.ts';

test('a text is parsed once, and each reader has a copy of its own', () => {
  const parse = vi.fn(() => ({ list: [1] }));
  parsedOnce('test', 'one text', parse).list.push(2);
  expect(parsedOnce('test', 'one text', parse)).toEqual({ list: [1] });
  expect(parse).toHaveBeenCalledTimes(1);
  expect(parsedOnce('another way', 'one text', () => 7)).toBe(7);
});

test('values that JSON cannot hold read the same a second time', async () => {
  const file = join(await scratchFolder(), 'odd.yaml');
  writeFileSync(file, '[.inf, .nan, -0.0]');
  for (let i = 0; i < 2; i++) expect(readYaml(file).value).toEqual([Infinity, NaN, -0]);
});

test('what the side process has checked needs no parsing here', async () => {
  const folder = join(await scratchFolder(), 'skirmish');
  const text = 'checked: elsewhere\n';
  mkdirSync(folder);
  writeFileSync(join(folder, 'rulebook.yaml'), text);
  await folderChecker()('skirmish', folder);
  expect(parsedOnce('core', text, () => 'parsed again')).toEqual({ checked: 'elsewhere' });
});
