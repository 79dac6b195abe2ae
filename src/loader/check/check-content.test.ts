import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadKind } from '../kind-files.ts';
import { checkContent } from './check-content.ts';
import { folderOf, POND, POND_FILES, TASKS } from './pond.fixture.ts';

const SHIPPED = Object.fromEntries(
  Object.entries(POND_FILES).map(([file, text]) => [`content/${file}`, text]),
);

/** Checks some files, away from the shipped ones. */
function findings(files, path = '') {
  const [shipped, folder] = [join(folderOf(SHIPPED), 'content'), folderOf(files)];
  const { faults, warnings } = checkContent([join(folder, path)], [POND], { shippedFolder: shipped });
  const lines = (list, label) => list.map(({ file, line, cause }) => `${label}${file}:${line}: ${cause}`);
  return [...lines(faults, ''), ...lines(warnings, 'warning: ')].map((line) =>
    line.replaceAll(`${folder}/`, '').replaceAll(shipped, 'SHIPPED'),
  );
}
const edited = (file, from, to) => POND_FILES[`pond/${file}`].replace(from, to);
const [FISH, A, B, WORDS] = ['fish.yaml', 'tasks/a.yaml', 'tasks/b.yaml', 'messages/pond.en.yaml'];

test('sound content has no findings, and its files are merged in order', () => {
  expect(findings(POND_FILES)).toEqual([]);
  const { triggers } = loadKind(TASKS, join(folderOf(POND_FILES), 'pond'));
  expect(triggers.map(({ id }) => id)).toEqual(['cast', 'end']);
});

test.each([
  [FISH, 'kg: 4', 'kg: 4,5', '4: fish.0.kg: It must be a number, but it is the text "4,5".'],
  [FISH, 'kg: 4', 'kg: 400', '4: fish.0.kg: It must be at most 99, but it is 400.'],
  [FISH, 'kg: 4', 'kg:', '4: fish.0.kg: It must be a number, but it is empty.'],
  [FISH, 'kg: 4', 'Kg: 4', '4: fish.0.Kg: There is no such key. Did you mean "kg"?'],
  [FISH, 'kg: 4', 'water: wet', '4: fish.0.water: It must be one of fresh, salt, but it is the text "wet".'],
  [FISH, 'kg: 4', 'id: pike', '4: The key "id" is given twice.'],
  [FISH, '    kg', '\tkg', '4: Tabs are not allowed as indentation.'],
  [FISH, 'depthM: 3', 'depthM:\u00a03', '1: This line has a no-break space where a plain one belongs.'],
  [FISH, /^/, '```yaml\n', '1: Remove the ``` lines around the text.'],
  [FISH, 'depthM: 3\n', '', '1: depthM: It is missing.'],
  [FISH, /$/, '  - id: pike\n', '7: There is already a fish "pike", at pond/fish.yaml:3.'],
  [FISH, 'pike.png', 'Pike.png', '5: There is no file "Pike.png". Did you mean "pike.png"?'],
  [A, 'say: hello', 'say: helo', '5: There is no message "line.helo". Did you mean "line.hello"?'],
  [A, 'event: cast', 'evnt: cast', '3: triggers.0.when.evnt: There is no such key. Did you mean "event"?'],
  [A, 'event: cast', 'event: cast, after: 1', '3: triggers.0.when: Each condition has exactly one verb.'],
  [A, 'event: cast', 'event: { nme: cast }', '3: triggers.0.when.event.name: It is missing.'],
  [A, 'event: cast', 'event: cats', '3: The trigger "cast" can never fire: nothing raises the event "cats".'],
  [B, 'caught: eel', 'caught: cod', '8: There is no fish "cod".'],
  [B, 'id: end', 'id: cast', '2: There is already a trigger "cast".'],
  [B, '[cast]', '[cost]', '3: There is no trigger "cost".'],
  [
    B,
    '[cast]',
    '[end]',
    '3: The goal "end" cannot be reached: it waits for "end", which waits on it in turn.',
  ],
  [B, /[^]*/, '- id: end', '1: The file: It must be keys with values, as at pond/tasks/a.yaml:1.'],
  [WORDS, 'Quit', '{key} quits', '6: Text that starts with { or [ needs quotes around it.'],
  [WORDS, 'Quit', '*Quit*', '6: *Quit* has no anchor. Text that starts with * needs quotes.'],
  [WORDS, 'Quit', 'Quit: now', '6: Text with ": " in it needs quotes around it.'],
  [WORDS, 'quit: Quit', '', '1: The game needs the message "quit".'],
])('%s with %s as %j is a fault on its line', (file, from, to, fault) => {
  const found = findings({ ...POND_FILES, [`pond/${file}`]: edited(file, from, to) });
  expect(found[0]).toBe(`pond/${file}:${fault}`);
});

test('what is never used is a warning', () => {
  const found = findings({
    ...POND_FILES,
    [`pond/${B}`]: edited(B, 'caught: eel', 'after: 1'),
    [`pond/${WORDS}`]: edited(WORDS, 'quit:', '  bye: Bye\nquit:'),
    'pond/task.yaml': 'triggers: []',
  });
  expect(found).toEqual([
    'warning: pond/fish.yaml:6: Nothing uses the fish "eel".',
    'warning: pond/messages/pond.en.yaml:6: Nothing uses the message "line.bye".',
    'warning: pond/task.yaml:1: No kind of content has this name in pond, so it is never read.',
  ]);
});

test('a whole copy, under any name, misses the files that it lacks', () => {
  const copy = (without) =>
    Object.fromEntries(
      Object.entries(POND_FILES).flatMap(([file, text]) =>
        file.endsWith(without) ? [] : [[file.replace('pond/', 'mine/'), text]],
      ),
    );
  expect(findings(copy(FISH), 'mine')).toEqual(['mine/fish.yaml:1: There is no such file.']);
  expect(findings(copy(A))[0]).toBe('mine/tasks/b.yaml:3: There is no trigger "cast".');
});

test('a file alone is checked against the shipped content, whatever it is called', () => {
  const alone = (name, text) => findings({ [name]: text }, name);
  expect(alone('a.yaml', edited(A, 'id: cast', 'id: throw'))).toEqual([
    'SHIPPED/pond/tasks/b.yaml:3: There is no trigger "cast".',
  ]);
  expect(alone('copy of b.yml', POND_FILES[`pond/${B}`])).toEqual([]);
  expect(alone('more.yaml', 'triggers: [{ id: more, needs: [end], when: { caught: cod } }]')).toEqual([
    'more.yaml:1: There is no fish "cod".',
  ]);
  expect(alone('all.de.yaml', 'line:\n  hello: Hallo, {nom}\nquitt: Ende')).toEqual([
    'all.de.yaml:2: line.hello has {nom}, which the English message does not.',
    'warning: all.de.yaml:3: quitt is not an English message, so it is never used. Did you mean "quit"?',
  ]);
  expect(alone('shopping.yaml', 'eggs: 6')).toEqual([
    'shopping.yaml:1: Neither its name nor its keys are those of any kind of content.',
  ]);
});

test('a plain value given in two files is a fault that names both', () => {
  const withGold = (file) => ({ [`pond/${file}`]: edited(file, /^/, 'variables: { gold: 1 }\n') });
  expect(findings({ ...POND_FILES, ...withGold(A), ...withGold(B) })).toEqual([
    'pond/tasks/b.yaml:1: variables.gold: It is already given at pond/tasks/a.yaml:1.',
  ]);
});

test.each([
  ['a byte-order mark and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['CR alone', (text) => text.replaceAll('\n', '\r')],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('files saved with %s read the same', (_name, save) => {
  const files = { ...POND_FILES, [`pond/${B}`]: edited(B, 'caught: pike', 'caught: perché') };
  const saved = Object.fromEntries(Object.entries(files).map(([file, text]) => [file, save(text)]));
  expect(findings(saved)[0]).toBe('pond/tasks/b.yaml:7: There is no fish "perché".');
});

test('a file in another encoding, too large, or swollen by anchors is refused', () => {
  const only = (file, bytes) => findings({ ...POND_FILES, [`pond/${file}`]: bytes });
  expect(only(WORDS, Buffer.from(POND_FILES[`pond/${WORDS}`], 'latin1'))).toEqual([
    `pond/${WORDS}:5: This is not UTF-8 text. Save the file as UTF-8.`,
  ]);
  expect(only(FISH, ' '.repeat(5e6))).toEqual(['pond/fish.yaml:1: It is over 4 MB. Split it.']);
  const swollen = Array.from({ length: 30 }, (_, i) => `k${i + 1}: &k${i + 1} [*k${i}, *k${i}]`);
  expect(only(FISH, ['k0: &k0 x', ...swollen].join('\n'))).toEqual([expect.stringContaining('alias count')]);
});

test('in a clone, messages are held against the source that asks for them', () => {
  const clone = folderOf({
    ...SHIPPED,
    'content/pond/messages/menu.en.yaml': 'menu:\n  goOn: Go on\n  spare: Spare\n  eel: ""',
    'src/menu.ts': "say(`menu.${'goOn'}`, 'quit');\nsay('menu.gone');",
  });
  const { faults, warnings } = checkContent([join(clone, 'content')], [POND], {
    shippedFolder: join(clone, 'content'),
  });
  expect(faults).toEqual([
    { file: join(clone, 'src/menu.ts'), line: 2, cause: expect.stringContaining('no message "menu.gone"') },
  ]);
  expect(warnings.map(({ cause }) => cause)).toEqual([
    'Nothing uses the message "menu.spare".',
    'The message "menu.eel" is empty.',
  ]);
});

test('messages that a game draws on freely may come and go', () => {
  const jokes = (name) => ({ ...POND_FILES, 'pond/messages/jokes.en.yaml': `joke:\n  ${name}: Ha` });
  const [shipped, folder] = [
    join(folderOf({ ...SHIPPED, 'content/pond/messages/jokes.en.yaml': 'joke: { old: Ha }' }), 'content'),
    folderOf(jokes('new')),
  ];
  const counts = (game) =>
    Object.values(checkContent([folder], [game], { shippedFolder: shipped }))
      .slice(0, 2)
      .map((list) => list.length);
  expect([counts(POND), counts({ ...POND, openMessages: ['joke'] })]).toEqual([
    [1, 1],
    [0, 0],
  ]);
});
