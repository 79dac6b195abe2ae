import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { STAGES } from '../../rules/state.ts';
import { poseOf } from './cast.ts';
import { CreatureAnimator } from './creature-animator.ts';
import { createBones } from './creature-bones.ts';
import { POSES } from './creature-poses.ts';
import { sculpt } from './sculpt.ts';

const FRAME = 1 / 60;

/** Where some joints are in each frame of four seconds, once the pose has been taken. */
function moving(pose, speed, names) {
  const bones = createBones();
  const animator = new CreatureAnimator(bones);
  return Array.from({ length: 360 }, (_, frame) => {
    animator.update(FRAME, { pose, speed, lookRight: 0 });
    return names.map((name) =>
      bones[name].getWorldPosition(new Vector3()).add(new Vector3(0, 0, -speed * frame * FRAME)),
    );
  }).slice(120);
}

test('a sculpted capsule is closed, the right size, faces outwards, and is shared between its bones', () => {
  const lumps = [
    { bone: 'low', from: [0, 0, 0], to: [0, 0.2, 0], radius: 0.1, meltM: 0.001 },
    { bone: 'high', from: [0, 0.2, 0], to: [0, 0.4, 0], radius: 0.1, meltM: 0.001 },
  ] as Parameters<typeof sculpt>[0];
  const { index, attributes } = sculpt(lumps, { cellM: 0.02, colour: 0xffffff, bones: ['low', 'high'] });
  const { position, normal, skinIndex, skinWeight } = attributes;
  expect(position.count - index!.count / 6).toBe(2);
  for (let i = 0; i < position.count; i++) {
    const at = new Vector3().fromBufferAttribute(position, i);
    const out = at.clone().sub(new Vector3(0, Math.min(0.4, Math.max(0, at.y)), 0));
    expect(out.length()).toBeCloseTo(0.1, 2);
    expect(out.normalize().dot(new Vector3().fromBufferAttribute(normal, i))).toBeGreaterThan(0.9);
    expect(skinWeight.getX(i) + skinWeight.getY(i)).toBeCloseTo(1);
    expect(Math.abs(at.y - 0.2) < 0.05 || skinIndex.getX(i) === Number(at.y > 0.2)).toBe(true);
  }
});

test.each([
  ['slumped', 0.9],
  ['groping', 1.4],
  ['loping', 3.6],
])('%s at %f m/s, a foot that is down does not slide', (pose, speed) => {
  const feet = moving(pose, speed, ['leftFoot']).flat();
  const slides = feet
    .slice(1)
    .flatMap((foot, i) => (Math.max(foot.y, feet[i].y) < 0.081 ? foot.distanceTo(feet[i]) / FRAME : []));
  expect(slides.length).toBeGreaterThan(60);
  expect(Math.max(...slides)).toBeLessThan(0.15 * speed);
});

test('no pose puts a joint under the floor, and on the move he fits through a door', () => {
  for (const pose of Object.keys(POSES)) {
    const heights = moving(pose, 0, ['leftFoot', 'rightShin', 'leftTips', 'rightTips'])
      .flat()
      .map(({ y }) => y);
    expect(Math.min(...heights), pose).toBeGreaterThan(0);
  }
  for (const pose of ['slumped', 'groping', 'loping'])
    expect(
      Math.max(
        ...moving(pose, 1, ['hair'])
          .flat()
          .map(({ y }) => y),
      ),
      pose,
    ).toBeLessThan(2);
});

test('each stage of alertness has an outline of its own', () => {
  const outlines = STAGES.map(
    (stage) => moving(poseOf({ stage, doing: 'stand' }), 0, ['head', 'leftHand', 'rightHand'])[0],
  );
  for (const [i, outline] of outlines.entries())
    for (const other of outlines.slice(0, i))
      expect(Math.max(...outline.map((joint, j) => joint.distanceTo(other[j])))).toBeGreaterThan(0.3);
});
