import { expect, test } from 'vitest';
import { testLand } from '../../../world/format/land.fixture.ts';
import { tileLand } from '../../../world/format/tiler.ts';
import { pack } from '../../../world/ground/commands.ts';
import { rulebook, STILL } from '../rules/rules.fixture.ts';
import { populateBearing } from './populate/index.ts';
import { settingOf } from './setting.ts';
import { Visitor } from './visitor.ts';

const meadow = { cover: 'meadow', rings: [[0, 0, 1024, 0, 1024, 1024, 0, 1024]] };
const setting = settingOf(populateBearing(tileLand(testLand({ areas: [meadow] }))), rulebook);
const NOW_MS = 1e12;
const seconds = (count) => Array.from({ length: 30 * count }, () => pack({ ...STILL, forward: 1 }));

function visit(parts = {}, write = async (changed) => void Object.assign(parts, structuredClone(changed))) {
  const sent = [];
  const seat = { save: { parts: structuredClone(parts), write }, send: (...event) => sent.push(event) };
  const visitor = new Visitor(seat, setting, 1);
  /** Gives the seconds of it that were taken. */
  const walk = (first, count, atMs = NOW_MS) => {
    const { clock } = visitor.play.player;
    visitor.walk(first, seconds(count), atMs);
    return (visitor.play.player.clock - clock) / 30;
  };
  return { visitor, parts, walk, sent };
}

test('walking faster than time passes gains nothing, even by joining again', async () => {
  const { visitor, parts, walk } = visit();
  expect(walk(0, 10)).toBe(10);
  expect(walk(300, 300)).toBeCloseTo(53, -1);
  await visitor.save();
  const again = visit(parts);
  expect(again.walk(again.visitor.step, 300)).toBe(0);
  expect(again.walk(again.visitor.step, 10, NOW_MS + 10_000)).toBeCloseTo(10, 0);
});

test('commands that are sent twice are walked once', () => {
  const { walk } = visit();
  expect([walk(0, 2), walk(0, 2), walk(30, 2)]).toEqual([2, 0, 1]);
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

test('only what changed is written and told, and only once it is on the disk', async () => {
  let finish = () => {};
  const written = [];
  const { visitor, sent } = visit(
    {},
    (changed) =>
      new Promise((resolve) => {
        written.push(Object.keys(changed));
        finish = resolve;
      }),
  );
  const first = visitor.save();
  finish();
  await first;
  sent.length = 0;

  visitor.play.unlock('hat');
  const second = visitor.save();
  await Promise.resolve();
  expect(sent).toEqual([]);
  finish();
  await second;
  expect(written[1]).toEqual(['position', 'progress.unlocked']);
  expect(sent).toMatchObject([
    ['saved', { progress: { unlocked: ['hat'] }, happenings: [{ type: 'unlocked' }] }],
  ]);
});

test('a save that lacks a part opens with that part as a newcomer has it', () => {
  const { progress } = visit({ format: 1, 'progress.surveysDone': 4 }).visitor.play.player;
  expect(progress).toMatchObject({ surveysDone: 4, unlocked: [], bestScores: {} });
});

test('a save from a newer release is refused, not overwritten', () => {
  expect(() => visit({ format: 2 })).toThrow('newer-format');
});

test('a walk that goes on is saved now and then, and one that has stopped at once', () => {
  let writes = 0;
  const { visitor } = visit({}, async () => writes++);
  const writesIn = (count, goesOn) => {
    writes = 0;
    for (let second = 0; second < count; second++) {
      visitor.walk(visitor.step, [pack(STILL)], NOW_MS, goesOn);
      visitor.saveIfDue();
    }
    return writes;
  };
  expect([writesIn(3, false), writesIn(30, true), writesIn(1, false)]).toEqual([3, 2, 1]);
});

test('coming back writes only what has changed since', async () => {
  const { visitor, parts } = visit();
  await visitor.save();
  delete parts['progress.surveysDone'];
  const written = [];
  await visit(parts, async (changed) => void written.push(...Object.keys(changed))).visitor.save();
  expect(written).toEqual(['position', 'progress.surveysDone']);
});
