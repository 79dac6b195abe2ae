export { Pose, type Motion } from './pose.ts';
export { reduceMotion, reduceTrack } from './reduce.ts';
export { poseShapes, type PoseView } from './shapes.ts';
export type { BallLimit, HingeLimit, Joint, Quaternion, Vector } from './skeleton.ts';
export { PoseSolver, type SolverOptions } from './solver.ts';
export { sampleTrack, type Track } from './track.ts';
