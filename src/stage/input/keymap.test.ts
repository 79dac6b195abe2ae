import { signal } from '@preact/signals';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadMessages } from '../../loader/message-files.ts';
import { catalogue } from '../../loader/messages.ts';
import { Keymap } from './keymap.ts';

const DEFAULTS = { forward: ['KeyW', 'ArrowUp'], map: ['KeyM', 'Pad3'], run: ['ShiftLeft'] };
const say = catalogue(loadMessages());
const newKeymap = () => new Keymap(DEFAULTS, signal({}));

test('after any rebinding, every action has a key and no key has two actions', () => {
  const change = fc.tuple(
    fc.constantFrom('forward', 'map', 'run'),
    fc.constantFrom('KeyW', 'KeyM', 'ArrowUp', 'KeyK'),
  );
  const holds = (changes) => {
    const keymap = newKeymap();
    for (const [action, code] of changes) {
      keymap.rebind(action, code);
      expect(keymap.codesOf(action)[0]).toBe(code);
    }
    const codes = keymap.actions.flatMap((action) => keymap.codesOf(action));
    expect(new Set(codes).size).toBe(codes.length);
  };
  fc.assert(fc.property(fc.array(change), holds), { seed: 1 });
});

test.each(['Escape', 'Digit1', 'ControlLeft', ''])('"%s" cannot be bound', (code) => {
  const keymap = newKeymap();
  expect(keymap.rebind('map', code)).toBe(false);
  expect(keymap.codesOf('map')).toEqual(DEFAULTS.map);
});

test('keys are named as the layout prints them', () => {
  const keymap = newKeymap();
  keymap.learn('KeyW', 'z');
  keymap.learn('ShiftLeft', 'Shift');
  expect(keymap.actions.map((action) => keymap.keyLabel(action, say))).toEqual(['Z', 'M', 'Shift']);
  keymap.rebind('map', 'KeyZ');
  keymap.rebind('run', 'Minus');
  keymap.learn('Minus', 'ß');
  expect(keymap.actions.map((action) => keymap.keyLabel(action, say))).toEqual(['Z', 'W', 'ß']);
  expect(keymap.padLabel('map', say)).toBe('Y');
});
