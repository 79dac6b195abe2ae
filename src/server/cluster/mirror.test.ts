import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeWholeFile } from '../../world/format/whole-file.ts';
import { scratchFolder } from '../server.fixture.ts';
import { openDatabase } from '../storage/database.ts';
import { Mirror } from './mirror.ts';
import { SharedFiles } from './shared-files.ts';

async function twoMachines() {
  const root = await scratchFolder();
  const database = await openDatabase(join(root, 'club.db'));
  onTestFinished(() => database.destroy());
  const [files, setAside] = [new SharedFiles(database), [] as string[]];
  const log = pino({}, { write: (line) => setAside.push(readFileSync(JSON.parse(line).aside, 'utf8')) });
  const [here, there] = ['here', 'there'].map((name) => {
    const at = (path: string) => join(root, name, path);
    return Object.assign(new Mirror(at(''), files, log), {
      write: (path, bytes) => writeWholeFile(at(path), bytes),
      read: (path) => (existsSync(at(path)) ? readFileSync(at(path), 'latin1') : undefined),
      remove: (path) => rmSync(at(path), { recursive: true }),
    });
  });
  const levelBoth = async (isOwnWork = false) => (await here.level(isOwnWork), there.level());
  return { here, there, files, setAside, levelBoth };
}

test('files of any size arrive whole, and nothing else in the folder is shared', async () => {
  const { here, there, levelBoth } = await twoMachines();
  const sizes = [0, 1, 2 ** 20 - 1, 2 ** 20, 2 ** 21 + 1];
  for (const size of sizes) await here.write(`worlds/${size}.world`, Buffer.alloc(size, `ü${size}`));
  const others = ['trigpoint.db', 'worlds/notes.txt', 'content/a.yaml.1.part', 'content/.git/config'];
  for (const path of others) await here.write(path, 'mine');
  await levelBoth();
  for (const size of sizes)
    expect(there.read(`worlds/${size}.world`) === here.read(`worlds/${size}.world`)).toBe(true);
  expect(others.filter(there.read)).toEqual([]);
});

test('the server’s own changes and edits by hand spread, and of two that clash one is set aside', async () => {
  const { here, there, setAside, levelBoth } = await twoMachines();
  await here.write('content/tug/a.yaml', 'first');
  await levelBoth();
  await here.write('content/tug/a.yaml', 'by hand');
  await levelBoth();
  expect([there.read('content/tug/a.yaml'), setAside]).toEqual(['by hand', []]);
  await here.write('content/tug/a.yaml', 'mine');
  await there.write('content/tug/a.yaml', 'theirs');
  await levelBoth();
  expect([there.read('content/tug/a.yaml'), setAside]).toEqual(['mine', ['theirs']]);
  here.remove('content/tug/a.yaml');
  await levelBoth(true);
  expect(there.read('content/tug/a.yaml')).toBeUndefined();
});

test('a folder that is emptied or damaged is mended, and harms no other', async () => {
  const { here, there, levelBoth } = await twoMachines();
  const paths = ['worlds/island.world', 'published.content', 'content/tug/a.yaml'];
  for (const path of paths) await here.write(path, path);
  await levelBoth();
  for (const path of paths.slice(0, 2)) await here.write(path, 'damaged');
  here.remove('content');
  await there.write('shared-files.json', '{');
  await levelBoth();
  expect([paths.map(here.read), paths.map(there.read)]).toEqual([paths, paths]);
});

test('what is kept for old pages goes a week after it was last renewed', async () => {
  const { files } = await twoMachines();
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  await files.write('published.content', Buffer.from('for ever'));
  await files.keep(['old', 'current'], (name) => Buffer.from(name));
  vi.advanceTimersByTime(6 * 86_400_000);
  await files.renew(['current']);
  vi.advanceTimersByTime(2 * 86_400_000);
  await files.dropExpired();
  const left = await Promise.all([files.kept('old'), files.kept('current'), files.read('published.content')]);
  expect(left.map((bytes) => bytes?.toString())).toEqual([undefined, 'current', 'for ever']);
});
