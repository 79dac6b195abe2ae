/** The kit's manual shows only code that runs, and only pictures that it draws. */
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(path, 'utf8');
const all = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match[1]);

const index = read('docs/kit.md');
const pages = ['kit.md', ...all(index, /^\| `trigpoint\/.*\]\(([\w-]+\.md)\)/gm)];
const examples = readdirSync('examples').map((file) => file.replace(/\.ts$/, ''));
const examplesOf = (page) => all(read(`docs/${page}`), /\]\(\.\.\/examples\/([\w-]+)\.ts\)/g);

test('the index lists every entry point, and every example has a page', () => {
  const entries = Object.keys(JSON.parse(read('package.json')).exports).filter(
    (name) => !name.endsWith('.json'),
  );
  expect(new Set(all(index, /^\| `trigpoint(\/\w+)`/gm).map((name) => `.${name}`))).toEqual(new Set(entries));
  expect(new Set(pages.flatMap(examplesOf))).toEqual(new Set(examples));
});

test.each(examples)('examples/%s.ts runs on the public names, and draws its picture', async (name) => {
  const file = `examples/${name}.ts`;
  expect(read(file)).not.toMatch(/from '\./);
  const { stdout } = await promisify(execFile)(process.execPath, ['--import', 'tsx', file]);
  const isShown = pages.some((page) => read(`docs/${page}`).includes(`](pictures/${name}.svg)`));
  expect(stdout.startsWith('<svg')).toBe(isShown);
  // oxlint-disable-next-line vitest/no-conditional-expect -- Not every example draws.
  if (isShown) await expect(stdout).toMatchFileSnapshot(resolve(`docs/pictures/${name}.svg`));
});

test.each(pages)('docs/%s has a picture, and takes each paragraph of code from its examples', (page) => {
  const text = read(`docs/${page}`);
  const linked = examplesOf(page);
  const pictures = all(text, /\]\(pictures\/([\w-]+)\.svg\)/g);
  expect(pictures).not.toEqual([]);
  expect(linked).toEqual(expect.arrayContaining(pictures));

  const squeezed = (code) => code.replace(/\s+/g, ' ').trim();
  const source = squeezed(linked.map((name) => read(`examples/${name}.ts`)).join('\n'));
  const paragraphs = all(text, /^```[jt]s\n(.*?)^```/gms).flatMap((code) => code.split('\n\n'));
  expect(paragraphs).not.toEqual([]);
  expect(paragraphs.filter((code) => !source.includes(squeezed(code)))).toEqual([]);
});
