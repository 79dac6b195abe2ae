// Has an arm follow a figure of eight, thins out its keys, and prints an SVG picture.
import { toSvg, type DebugShape } from 'trigpoint/debug';
import { Pose, poseShapes, PoseSolver, reduceMotion, type Joint } from 'trigpoint/motion';

const arm: Joint[] = [
  { parent: -1, offset: [0, 0, 0], limit: { bone: [1, 0, 0], swing: 2, twist: 1 } },
  { parent: 0, offset: [30, 0, 0], limit: { hinge: [0, 0, 1], range: [0, 2.6] } },
  { parent: 1, offset: [25, 0, 0] },
];
const solver = new PoseSolver(arm, { weights: [0, 0, 1] }); // Only the hand has a target.

const times = Float32Array.from({ length: 121 }, (_, frame) => frame / 30);
const path = Array.from(times, (time): [number, number] => [
  36 + 10 * Math.sin(Math.PI * time),
  26 * Math.cos((Math.PI * time) / 2),
]);
const root = { times, values: new Float32Array(3 * times.length) };
const rotations = [0, 1].map(() => ({ times, values: new Float32Array(4 * times.length) }));

for (const [frame, [x, y]] of path.entries()) {
  solver.solve([0, 0, 0, 0, 0, 0, x, y, 0]);
  for (const [joint, { values }] of rotations.entries()) {
    values.set(solver.rotations.subarray(4 * joint, 4 * joint + 4), 4 * frame);
  }
}

const { motion, error } = reduceMotion(arm, { root, rotations }, 0.5);
const pose = new Pose(arm).sample(motion, 0.25);

const shapes: DebugShape[] = [{ kind: 'lines', role: 'detail', lines: [path] }, ...poseShapes(pose)];
for (const time of [1.2, 2.1]) shapes.push(...poseShapes(pose.sample(motion, time)));
const keyed = Array.from(motion.rotations[0]!.times, (time) => path[Math.round(30 * time)]);
console.error(
  `The shoulder keeps ${keyed.length} of ${times.length} keys, and no joint is ${error.toFixed(2)} out.`,
);
console.log(toSvg([...shapes, { kind: 'points', role: 'goal', points: keyed }], { size: 480 }));
