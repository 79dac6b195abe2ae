export * as exactMath from './exact-math.ts';
export { FixedStep } from './fixed-step.ts';
export { hashUnit, Random } from './random.ts';
export { Recorder, replay, type Recording } from './recording.ts';
export { Scheduler, type Job, type Pause, type Work } from './scheduler.ts';
export { stateHash } from './state-hash.ts';
