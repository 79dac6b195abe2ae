/** Our people have larger heads and shorter arms than an actor, so a hand that passed the actor's head may not pass ours. */
import { add, apart, dot, minus, mix, scaled, size, towards, unit } from '../numbers.ts';
import { HEAD, NODE, type Vector } from '../skeleton.ts';
import { ARMS } from './rig.ts';
import type { Figure } from './targets.ts';
import { series } from './trunk.ts';

/** From the wrist to the fingers, and half the width of a hand. */
const [HAND_M, PALM_M] = [0.09, 0.04];
const HAT_M = 0.045;
const TRUNK_RADIUS_M = 0.11;

function nearestOn(from: Vector, to: Vector, point: Vector): Vector {
  const line = minus(to, from);
  return mix(from, to, Math.max(0, Math.min(1, dot(minus(point, from), line) / dot(line, line))));
}

/** Moves each wrist's goal out until its hand is clear of the head and the trunk. */
export function keepHandsClear(goals: Figure): void {
  for (const { start, middle, end } of ARMS) {
    const pushAt = (step: number): Vector => {
      const [elbow, first] = [goals.at(step, middle), goals.at(step, end)];
      const crown = add(
        goals.at(step, NODE.crown),
        towards(goals.at(step, NODE.head), goals.at(step, NODE.crown)),
        HAT_M,
      );
      const sideways = towards(
        mix(goals.at(step, NODE.leftArm), goals.at(step, NODE.rightArm)),
        goals.at(step, start),
      );
      let wrist = first;
      for (let round = 0; round < 6; round++) {
        const hand = nearestOn(mix(elbow, wrist), add(wrist, towards(elbow, wrist), HAND_M), crown);
        const depth = HEAD.wide + HAT_M + PALM_M - apart(hand, crown);
        if (depth <= 0) break;
        // It leaves by its own side, even from the very middle.
        wrist = add(wrist, unit(add(minus(hand, crown), sideways, 0.05 + 4 * depth)), depth);
      }
      const out = minus(wrist, nearestOn(goals.at(step, NODE.hips), goals.at(step, NODE.head), wrist));
      return add(minus(wrist, first), scaled(unit(out), Math.max(0, TRUNK_RADIUS_M + PALM_M - size(out))));
    };
    const push = series(goals.count, pushAt, 1);
    for (let step = 0; step < goals.count; step++) goals.put(step, end, add(goals.at(step, end), push(step)));
  }
}
