/** Walking commands as short lists of integers. A client predicts with the unpacked ones, as the server will. */
import { wrapAngle } from '../../kit/sim/exact-math.ts';
import { STANCES, type WalkCommand } from './walker.ts';

export const ANGLE_STEPS = 10_000;
export const PUSH_STEPS = 30;
const RUN = 1;
const JUMP = 2;
const STANCE_SHIFT = 2;
export const MOST_FLAGS = RUN | JUMP | ((STANCES.length - 1) << STANCE_SHIFT);

export type PackedCommand = [heading: number, pitch: number, forward: number, right: number, flags: number];

/** Adding 0 turns -0, which the wire would not keep, into 0. */
const steps = (value: number, perUnit: number) => Math.round(value * perUnit) + 0;

export function pack({ heading, pitch, forward, right, run, jump, stance }: WalkCommand): PackedCommand {
  const flags = (run ? RUN : 0) | (jump ? JUMP : 0) | (STANCES.indexOf(stance) << STANCE_SHIFT);
  return [
    steps(wrapAngle(heading), ANGLE_STEPS),
    steps(pitch, ANGLE_STEPS),
    steps(forward, PUSH_STEPS),
    steps(right, PUSH_STEPS),
    flags,
  ];
}

export function unpack([heading, pitch, forward, right, flags]: PackedCommand): WalkCommand {
  return {
    heading: heading / ANGLE_STEPS,
    pitch: pitch / ANGLE_STEPS,
    forward: forward / PUSH_STEPS,
    right: right / PUSH_STEPS,
    run: (flags & RUN) > 0,
    jump: (flags & JUMP) > 0,
    stance: STANCES[flags >> STANCE_SHIFT],
  };
}
