import { expect, onTestFinished, test } from 'vitest';
import { openScripts } from './scripts.ts';

const FINE = 'function double(n, game) { return game.add(n, n); }';
const add = (a, b) => a + b;

async function open(source) {
  const faults = [];
  const sources = { 'scripts/a.js': source, 'scripts/fine.js': FINE };
  const scripts = await openScripts({ sources, onFault: (message) => faults.push(message) });
  onTestFinished(() => scripts.dispose());
  return { scripts, faults };
}

test("a script gets its argument and the game's verbs, and nothing else", async () => {
  const { scripts, faults } = await open(`function look(_, game) {
    const host = game.add.constructor('return globalThis')();
    return [Object.keys(game), ...['process', 'fetch', 'Date', 'require', 'std'].map((name) => typeof host[name])];
  }`);
  expect(scripts.call('double', 4, { add })).toBe(8);
  expect(scripts.call('look', null, { add })).toEqual([['add'], ...Array(5).fill('undefined')]);
  expect(faults).toEqual([]);
});

test.each([
  ['for (;;);', 'ran for too long'],
  ['for (;;) try { for (;;); } catch {}', 'ran for too long'],
  ['const text = "a".repeat(1e6); for (;;) text.indexOf("b");', 'ran for too long'],
  ['new Array(2 ** 32 - 1).indexOf(1);', 'ran for too long'],
  ['/(a+)+b/.test("a".repeat(60));', 'ran for too long'],
  [
    'let text = "ab"; for (;;) { text += text; text.charAt(text.length - 1); JSON.stringify(text); }',
    'too much memory',
  ],
  [
    'const a = Array(999).fill(0); globalThis.hoard = []; for (;;) hoard.push([...a, ...a, ...a, ...a]);',
    'too much memory',
  ],
  ['return bad(1) + 1;', 'stack overflow'],
  ['for (;;) game.add(1, 2);', 'verbs over 1000 times'],
  ['return "a".repeat(2e5);', 'too much data'],
  ['return Math.random();', 'would not replay'],
  ['\n\nreturn game.fly();', 'at scripts/a.js:3. not a function'],
  ['throw { get message() { for (;;); } };', 'was stopped'],
])('%s is stopped once, with a message, and the others go on', async (body, cause) => {
  const { scripts, faults } = await open(`function bad(_, game) { ${body} }`);
  expect([scripts.call('bad', 0, { add }), scripts.call('bad', 0, { add })]).toEqual([undefined, undefined]);
  expect(faults).toEqual([expect.stringContaining(cause)]);
  expect(scripts.call('double', 2, { add })).toBe(4);
});

test('a file that hangs as it loads is left out', async () => {
  const { scripts, faults } = await open('while (true);');
  expect(scripts.call('double', 2, { add })).toBe(4);
  expect(faults).toEqual([expect.stringMatching(/"scripts\/a.js" was stopped.*too long/)]);
});

test('a verb may call another script, and may refuse', async () => {
  const { scripts, faults } = await open('function outer(n, game) { return game.inner(n) + game.inner(1); }');
  expect(scripts.call('outer', 5, { inner: (n) => scripts.call('double', n, { add }) })).toBe(12);
  const refuse = () => {
    throw new Error('There is no such door.');
  };
  expect(scripts.call('outer', 5, { inner: refuse })).toBeUndefined();
  expect(faults).toEqual([expect.stringContaining('There is no such door.')]);
});
