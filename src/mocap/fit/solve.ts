import type { Motion } from '../../kit/motion/pose.ts';
import { PoseSolver } from '../../kit/motion/solver.ts';
import { add, cross, put, towards, vectorAt } from '../numbers.ts';
import { MOVED_BONES } from '../skeleton.ts';
import { ARMS, LEGS, RIG } from './rig.ts';
import type { Figure, Targets } from './targets.ts';

/** How far out an elbow's or a knee's goal is put, so that it says which way to point even a straight limb. */
const POLE_M = 0.3;

/** Turns our bones, within their limits, to reach the goals at each step. */
export function solve(goals: Figure, hinges: Targets['hinges'], steps: Float64Array): Motion {
  const limbs = [...ARMS, ...LEGS];
  // A pole is never reached, so it must count for next to nothing in the error.
  const weights = RIG.map((_, joint) => (hinges.has(joint) ? 1e-6 : 1));
  const solver = new PoseSolver(RIG, { weights, tolerance: 2e-4, passes: 4 });
  const times = Float32Array.from(steps);
  const root = { times, values: new Float32Array(3 * times.length) };
  const rotations = MOVED_BONES.map(() => ({ times, values: new Float32Array(4 * times.length) }));
  const frame = new Float64Array(3 * RIG.length);
  for (let step = 0; step < times.length; step++) {
    frame.set(goals.places.subarray(step * frame.length, (step + 1) * frame.length));
    for (const { start, middle, end } of limbs) {
      const outwards = cross(towards(goals.at(step, start), goals.at(step, end)), hinges.get(middle)!(step));
      put(frame, middle, add(goals.at(step, start), outwards, POLE_M));
    }
    // The first pose has no earlier one to start from.
    for (let round = step === 0 ? 5 : 1; round > 0; round--) solver.solve(frame);
    put(root.values, step, vectorAt(solver.positions, 0));
    for (const [bone, { values }] of rotations.entries()) {
      let agreement = 0;
      for (let i = 0; step > 0 && i < 4; i++)
        agreement += values[4 * step - 4 + i] * solver.rotations[4 * bone + i];
      for (let i = 0; i < 4; i++)
        values[4 * step + i] = (agreement < 0 ? -1 : 1) * solver.rotations[4 * bone + i];
    }
  }
  return { root, rotations };
}
