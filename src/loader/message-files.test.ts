import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { filesUnder } from './check/shelf.ts';
import { contentPath } from './content-folder.ts';
import { loadMessages, localesIn } from './message-files.ts';
import { catalogue } from './messages.ts';
import { loadYaml } from './yaml-file.ts';

function content(files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'trigpoint-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'messages'));
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  return folder;
}

test('a translation is one file, with English for whatever it lacks', () => {
  const folder = content({
    'messages/pond.en.yaml':
      'fish:\n  one: A fish\n  other: "{count} fish"\nscale: 1.0\nhello: Hello, {name}',
    'messages/all.de.yaml': '\ufefffish:\r\n  one: Ein Fisch\r\n  other: "{count} Fische"\r\n',
  });
  const say = catalogue(loadMessages('de', folder), 'de');
  expect(localesIn(filesUnder(folder))).toEqual(['en', 'de']);
  expect([say('fish', { count: 1 }), say('fish', { count: 1200 })]).toEqual(['Ein Fisch', '1.200 Fische']);
  expect([say('scale'), say('hello', { name: '$& {name}' })]).toEqual(['1.0', 'Hello, $& {name}']);
  expect(() => say('eel')).toThrow('"eel"');
});

test('a key defined twice is reported with both files', () => {
  const folder = content({ 'messages/a.en.yaml': 'go: Go', 'messages/b.en.yaml': 'stop: Stop\ngo: Walk' });
  expect(() => loadMessages('en', folder)).toThrow(/b\.en\.yaml:2: go is already defined in .*a\.en\.yaml/);
});

test('every fault in a content file is reported with its line', () => {
  const schema = z.strictObject({ fish: z.array(z.strictObject({ name: z.string(), kg: z.number() })) });
  const folder = content({
    'good.yaml': 'fish: [{ name: Pike, kg: 4 }]',
    'bad.yaml': 'fish:\n  - name: Pike\n    kg: heavy\n  - name: Eel\n    kg: 1\n    legs: 0',
    'broken.yaml': 'fish: []\nfish: []',
  });
  const load = (file) => loadYaml(join(folder, file), schema);
  expect(load('good.yaml')).toEqual({ fish: [{ name: 'Pike', kg: 4 }] });
  expect(() => load('bad.yaml')).toThrow(/bad\.yaml:3: fish\.0\.kg: .*\n.*bad\.yaml:6: .*legs/);
  expect(() => load('broken.yaml')).toThrow(/broken\.yaml:2: /);
  expect(() => load('absent.yaml')).toThrow('There is no such file.');
});

test('the messages that ship load in every language', () => {
  for (const locale of localesIn(filesUnder(contentPath())))
    expect(loadMessages(locale)).toHaveProperty(['site.tagline']);
});
