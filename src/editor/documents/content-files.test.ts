import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { idOf, referenceTo } from '../../loader/content-kind.ts';
import { tableKind } from '../../loader/table-kind.ts';
import { triggerSchemas } from '../../loader/trigger-schema.ts';
import { Names } from '../forms/names.ts';
import { ContentFiles, Unchangeable } from './content-files.ts';
import { Drafts } from './drafts.ts';
import { Workspace } from './workspace.ts';

const row = z.strictObject({
  id: idOf('fish', { messages: ['fish.*'] }),
  speed: z.number(),
  rare: z.boolean().optional(),
});
const FISH = tableKind({ name: 'fish', about: '', file: 'fish', row });
const POND = {
  name: 'pond',
  about: '',
  files: 'pond.yaml',
  schema: triggerSchemas({ conditions: { bites: referenceTo('fish') }, actions: {} }).content,
};

const TEXTS = {
  'fish.csv': 'Our fish;;\r\nID;Speed;Notes\r\npike;1,5;"fierce; old"\r\n\r\ncarp;0,25;\r\n',
  'pond.yaml':
    'triggers:\n  - { id: bite, when: { bites: pike } }\n  # Then.\n  - { id: land, needs: [bite] }\n',
  'messages/fish.en.yaml': 'fish:\n  pike: 5\n',
};
const SAVED = Object.entries(TEXTS).map(([path, text]) => ({ path, text, version: text }));
const open = () => new ContentFiles([FISH, POND], SAVED);
const at = (file, ...path) => ({ file, path });

describe('a table', () => {
  it('keeps its title, notes, blank rows and decimal commas', () => {
    const files = open();
    files.set(at('fish.csv', 0, 'speed'), 1.125);
    files.insert(at('fish.csv'), { id: 'eel', speed: 2.5 });
    expect(files.version('fish.csv').text).toBe(`${TEXTS['fish.csv'].replace('1,5', '1,1250')}eel;2,5;\r\n`);
  });

  it('gains a column when one is first used', () => {
    const files = open();
    files.set(at('fish.csv', 1, 'rare'), true);
    const reread = new ContentFiles([FISH], [{ path: 'fish.csv', text: files.version('fish.csv').text }]);
    expect(reread.get('fish.csv')).toEqual([
      { id: 'pike', speed: 1.5 },
      { id: 'carp', speed: 0.25, rare: true },
    ]);
  });
});

describe('steps', () => {
  it('follow a new name through every file, and are undone as one', () => {
    const files = open();
    const names = new Names(files);
    files.step('rename', () => {
      files.set(at('fish.csv', 0, 'id'), 'zander');
      names.follow(names.ruleAt(at('fish.csv', 0, 'id')), 'fish.csv', 'pike', 'zander');
    });
    expect(files.get(at('pond.yaml', 'triggers', 0, 'when'))).toEqual({ bites: 'zander' });
    expect([files.message('fish.pike'), files.message('fish.zander')]).toEqual([undefined, '5']);
    expect(
      names.offered(names.ruleAt(at('pond.yaml', 'triggers', 1, 'needs', 0)), 'pond.yaml').names,
    ).toEqual(['bite', 'land']);
    files.travel(true);
    expect(Object.fromEntries(files.paths().map((path) => [path, files.version(path).text]))).toEqual(TEXTS);
  });

  it('change nothing if a part of them fails', () => {
    const files = open();
    files.step('break', () => files.setText('pond.yaml', 'triggers: ['));
    const change = () =>
      files.step('both', () => [
        files.set(at('fish.csv', 0, 'speed'), 9),
        files.set(at('pond.yaml', 'a'), 1),
      ]);
    expect(change).toThrow(Unchangeable);
    expect(files.version('fish.csv').text).toBe(TEXTS['fish.csv']);
  });
});

describe('two editors', () => {
  function editors() {
    const disk = { ...TEXTS };
    const listed = (path) => ({ path, text: disk[path], version: disk[path] });
    const call = async (_address, body) => {
      if (!body) return { files: Object.keys(disk).map(listed) };
      const stale = body.files
        .filter(({ path, version }) => version !== disk[path])
        .map(({ path }) => listed(path));
      if (stale.length > 0) throw Object.assign(new Error(), { refused: { error: 'changed', files: stale } });
      for (const { path, text } of body.files) disk[path] = text;
      return { files: body.files.map(({ path }) => listed(path)) };
    };
    const editor = () => {
      const files = open();
      const drafts = new Drafts('test', { setItem() {}, removeItem() {} });
      drafts.close();
      const workspace = new Workspace('pond', files, SAVED, call, drafts);
      const delay = (index, seconds) =>
        files.step('delay', () => files.set(at('pond.yaml', 'triggers', index, 'delay'), seconds));
      return { files, workspace, delay };
    };
    return { disk, ann: editor(), ben: editor() };
  }

  it('are asked before one saves over the other, and cannot keep both changes to one line', async () => {
    const { disk, ann, ben } = editors();
    ann.delay(0, 1);
    ben.delay(0, 2);
    await ann.workspace.save();
    expect(await ben.workspace.save()).toBe(false);
    const [conflict] = ben.workspace.conflicts.value;
    expect(conflict.both).toBeUndefined();
    ben.workspace.settle(conflict, 'theirs', '');
    expect(await ben.workspace.save()).toBe(true);
    expect(disk['pond.yaml']).toContain('delay: 1');
    ben.files.travel(true);
    expect(ben.files.version('pond.yaml').text).toContain('delay: 2');
  });

  it('take up each other’s saves only in files that they have not changed', async () => {
    const { ann, ben } = editors();
    ann.delay(0, 1);
    ann.files.step('words', () => ann.files.setMessage('fish.carp', 'Carp'));
    ben.delay(1, 2);
    await ann.workspace.save();
    expect(await ben.workspace.refresh()).toEqual(['messages/fish.en.yaml']);
    expect(ben.files.message('fish.carp')).toBe('Carp');
    await ben.workspace.save();
    expect(ben.workspace.conflicts.value[0].both).toMatch(/delay: 1[^]*# Then\.[^]*delay: 2/);
  });
});
