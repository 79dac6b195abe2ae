import { Quaternion, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { Random } from '../sim/random.ts';
import { Pose, PoseSolver, reduceMotion, reduceTrack, sampleTrack, type Joint } from './index.ts';

const vectorOf = (random: Random) =>
  new Vector3(random.between(-1, 1), random.between(-1, 1), random.between(-1, 1));
const turnOf = (random: Random, most: number) =>
  new Quaternion().setFromAxisAngle(vectorOf(random).normalize(), random.between(0, most));
const treeOf = (random: Random, count: number): Joint[] =>
  Array.from({ length: count }, (_, i) => ({
    parent: i ? Math.max(0, i - 1 - random.below(3)) : -1,
    offset: vectorOf(random).toArray(),
  }));
const placeOf = (pose: Pose, joint: number) => new Vector3().fromArray(pose.positions, 3 * joint);
const LEG: Joint[] = [
  { parent: -1, offset: [0, 0, 0], limit: { bone: [0, -1, 0], swing: 1.2, twist: 0.5 } },
  { parent: 0, offset: [0, -4, 0], limit: { hinge: [-1, 0, 0], range: [0, 2.5] } },
  { parent: 1, offset: [0, -3, 0] },
];

describe('the solver', () => {
  test.each([
    ['every joint', () => 1, 1e-3],
    ['only its tips', (joints, i) => Number(i === 0 || !joints.some(({ parent }) => parent === i)), 0.05],
  ])('finds a pose of any tree from targets on %s', (_, weightOf, most) => {
    const random = new Random(1);
    for (let round = 0; round < 40; round++) {
      const joints = treeOf(random, 9);
      const truth = new Pose(joints);
      for (const i of joints.keys()) turnOf(random, 0.5).toArray(truth.rotations, 4 * i);
      const solver = new PoseSolver(joints, {
        weights: joints.map((_, i) => weightOf(joints, i)),
        passes: 200,
      });
      expect(solver.solve(truth.update().positions)).toBeLessThan(most);
    }
  });

  test('bends a limb exactly, with its middle towards that target', () => {
    const solver = new PoseSolver(LEG, { passes: 1 });
    solver.solve([0, 0, 0, 3, -3, -10, 0, -5, 0]);
    expect(placeOf(solver, 2).distanceTo(new Vector3(0, -5, 0))).toBeLessThan(1e-9);
    const knee = placeOf(solver, 1);
    expect(knee.y).toBeCloseTo(-3.2);
    expect(knee.x / knee.z).toBeCloseTo(-0.3);
  });

  test('keeps within its limits, wherever the targets are', () => {
    const [random, solver] = [new Random(2), new PoseSolver(LEG)];
    for (let round = 0; round < 500; round++) {
      solver.solve([0, 0, 0, ...vectorOf(random).multiplyScalar(6), ...vectorOf(random).multiplyScalar(8)]);
      const [, y, , w, ...knee] = solver.rotations;
      expect(placeOf(solver, 1).angleTo(new Vector3(0, -1, 0))).toBeLessThan(1.2 + 1e-6);
      expect(2 * Math.atan(Math.abs(y / w))).toBeLessThan(0.5 + 1e-6);
      expect(Math.hypot(knee[1], knee[2])).toBe(0);
      expect(Math.abs(-2 * Math.atan(knee[0] / knee[3]) - 1.25)).toBeLessThan(1.25 + 1e-6);
    }
  });

  test('names a bad argument', () => {
    expect(() => new PoseSolver([LEG[0], { ...LEG[1], parent: 1 }])).toThrow('joints[1].parent');
    expect(() => new PoseSolver([{ ...LEG[0], limit: { hinge: [0, 0, 0], range: [0, 1] } }])).toThrow(
      'hinge',
    );
    expect(() => new PoseSolver(LEG).solve([1, 2, 3])).toThrow('targets');
    expect(() => new PoseSolver(LEG).solve(Array(9).fill(NaN))).toThrow('targets[0]');
  });
});

describe('keys', () => {
  const times = Float32Array.from({ length: 300 }, (_, i) => i / 30);
  const trackOf = (valueAt: (time: number) => number[]) => ({
    times,
    values: Float32Array.from([...times].flatMap(valueAt)),
  });

  test("are sampled as three's slerp does", () => {
    const random = new Random(3);
    for (let round = 0; round < 200; round++) {
      const [a, b, share] = [turnOf(random, 6), turnOf(random, 6), random.next()];
      const value = sampleTrack({ times: Float32Array.of(0, 1), values: Float32Array.of(...a, ...b) }, share);
      expect(Math.abs(a.slerp(b, share).dot(new Quaternion(...value)))).toBeCloseTo(1, 5);
    }
  });

  test('of straight lines are only their corners', () => {
    const kept = reduceTrack(
      trackOf((time) => [Math.abs(time - 4), 0, time]),
      1e-4,
    );
    expect([...kept.times]).toEqual([0, 4, times[299]]);
  });

  test.each([0.002, 0.05])('of a motion leave no joint more than %f out, and say how far', (tolerance) => {
    const random = new Random(4);
    const joints = treeOf(random, 8);
    const rotations = joints.map(() => {
      const [axis, pace] = [vectorOf(random).normalize(), random.between(0.1, 1)];
      return trackOf((time) => new Quaternion().setFromAxisAngle(axis, Math.sin(pace * time)).toArray());
    });
    const whole = { root: trackOf((time) => [Math.sin(time), time, 0]), rotations };
    const { motion, error } = reduceMotion(joints, whole, tolerance);
    const gaps = [...times].flatMap((time) => {
      const [a, b] = [whole, motion].map((each) => new Pose(joints).sample(each, time));
      return joints.map((_, i) => placeOf(a, i).distanceTo(placeOf(b, i)));
    });
    expect(error).toBeLessThanOrEqual(tolerance);
    expect(Math.max(...gaps)).toBeCloseTo(error, 5);
    expect(motion.rotations[0]!.times.length).toBeLessThan(2 + 7 / Math.sqrt(tolerance));
  });
});
