import { expect, test } from 'vitest';
import { pack } from '../rules/commands.ts';
import { newGame, STILL } from '../rules/rules.fixture.ts';
import { Visitor } from './visitor.ts';

const NOW_MS = 1e12;
const seconds = (count) => Array.from({ length: 30 * count }, () => pack({ ...STILL, forward: 1 }));

function visit(parts = {}, write = async (changed) => void Object.assign(parts, structuredClone(changed))) {
  const { field, player } = newGame({
    areas: [{ cover: 'meadow', rings: [[0, 0, 6000, 0, 6000, 6000, 0, 6000]] }],
  });
  const visitor = new Visitor({ save: { parts: structuredClone(parts), write }, send() {} }, () => player);
  const walk = (first, count, atMs = NOW_MS) => {
    const { y } = visitor.player.walker;
    visitor.walk(field, first, seconds(count), atMs);
    return visitor.player.walker.y - y;
  };
  return { visitor, parts, walk };
}

test('walking faster than time passes gains nothing, even by joining again', async () => {
  const { visitor, parts, walk } = visit();
  const metresPerSecond = walk(0, 10) / 10;
  expect(walk(300, 300) / metresPerSecond).toBeCloseTo(53, -1);
  await visitor.save();
  const again = visit(parts);
  expect(again.walk(again.visitor.step, 300)).toBe(0);
  expect(again.walk(again.visitor.step, 10, NOW_MS + 10_000) / metresPerSecond).toBeCloseTo(10, 0);
});

test('commands that are sent twice are walked once', () => {
  const { walk } = visit();
  const twoSeconds = walk(0, 2);
  expect(walk(0, 2)).toBe(0);
  expect(walk(30, 2)).toBeCloseTo(twoSeconds / 2, 0);
});

test('what fails to be written is written the next time', async () => {
  const written = [];
  const { visitor } = visit({}, async (changed) => {
    if (written.push(Object.keys(changed)) === 1) throw new Error('The disk is full.');
  });
  await expect(visitor.save()).rejects.toThrow('full');
  await visitor.save();
  expect(written[1]).toEqual(written[0]);
  expect(visitor.hasUnsaved).toBe(false);
});

test('a save from a newer release is refused, not overwritten', () => {
  expect(() => visit({ format: 2 })).toThrow('newer Trigpoint');
});
