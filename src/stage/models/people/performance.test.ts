import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { mimed } from './mime.fixture.ts';
import { Performance } from './performance.ts';
import { createPerson } from './person.ts';

const placeOf = ({ object }, bone) => object.getObjectByName(bone).getWorldPosition(new Vector3());

/** The actor walks off with an arm going up, and never comes back. */
const clip = mimed([
  [0, {}],
  [1, { left: { armSpread: 3 }, trunk: { hipX: 3 } }],
  [2, { left: { armSpread: 3 }, trunk: { hipX: 4 } }],
]);
const performance = new Performance('wave', clip, { sort: 'gesture' });

function watch(seconds, stateAt) {
  const person = createPerson(3, 'guide', { pastime: 'mug' });
  return Array.from({ length: 60 * seconds }, (_, frame) => {
    person.update(1 / 60, { pose: 'stand', speed: 0, ...stateAt(frame / 60) });
    return Object.fromEntries(
      ['leftForearm', 'hips', 'leftShin'].map((bone) => [bone, placeOf(person, bone)]),
    );
  });
}

test('a person eases into a clip, repeats it on the spot without a jump, and eases out of it', () => {
  const frames = watch(8, (time) => ({ performance: time > 1 && time < 6.2 ? performance : undefined }));
  const elbows = [0.9, 2.2, 3.1, 4.2, 7.9].map((time) => frames[Math.round(60 * time)].leftForearm.y > 1.35);
  expect(elbows).toEqual([false, true, false, true, false]);
  expect(Math.max(...frames.map(({ hips }) => Math.abs(hips.x)))).toBeLessThan(0.95);
  const steps = frames.slice(1).map(({ leftForearm }, i) => leftForearm.distanceTo(frames[i].leftForearm));
  expect(Math.max(...steps)).toBeLessThan(0.2);
});

test('somebody who is seated stays in the chair', () => {
  const [own, captured] = [undefined, performance].map((each) =>
    watch(1.2, () => ({ isSeated: true, performance: each })).at(-1),
  );
  expect(captured.leftShin.distanceTo(own.leftShin)).toBeLessThan(0.001);
  expect(captured.leftForearm.y).toBeGreaterThan(own.leftForearm.y + 0.2);
});
