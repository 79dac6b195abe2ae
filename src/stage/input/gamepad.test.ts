import { expect, test } from 'vitest';
import { PAD, PadReader } from './gamepad.ts';

const pad = (down, axes = [0, 0, 0, 0]) => ({
  mapping: 'standard',
  axes,
  buttons: Array.from({ length: 16 }, (_, button) => ({ pressed: down.includes(button) })),
});

test('a held button is pressed once, and a held direction repeats', () => {
  const reader = new PadReader();
  const presses = Array.from({ length: 60 }, () => {
    reader.read([null, pad([PAD.a, PAD.down])], 1 / 60);
    return reader.pressed;
  }).flat();
  expect(presses.filter((button) => button === PAD.a)).toHaveLength(1);
  expect(presses.filter((button) => button === PAD.down)).toHaveLength(7);
  reader.read([], 1 / 60);
  expect(reader.released).toEqual([PAD.a, PAD.down]);
});

test('a drifting stick is still, and a full diagonal is no stronger than a full push', () => {
  const reader = new PadReader();
  reader.read([pad([], [0.1, -0.1, 0, 0])], 0);
  expect(reader.left).toEqual({ right: 0, up: 0 });
  reader.read([pad([], [0.25, 0, 0, 0])], 0);
  expect(reader.isInUse).toBe(false);
  reader.read([pad([], [1, -1, 0, 0])], 0);
  expect(reader.left).toEqual({ right: expect.closeTo(Math.SQRT1_2), up: expect.closeTo(Math.SQRT1_2) });
});
