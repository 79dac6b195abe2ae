/** Our people have larger heads and shorter arms than an actor, so a hand that passed the actor's head may not pass ours. */
import { smoothstep } from '../../kit/sim/exact-math.ts';
import { add, apart, dot, minus, mix, scaled, size, towards, unit } from '../numbers.ts';
import { HEAD, NODE, NODES, type Vector } from '../skeleton.ts';
import { at, type Body } from './body.ts';
import { ARMS } from './rig.ts';
import type { Figure } from './targets.ts';
import { series } from './trunk.ts';

/** From the wrist to the fingers, and half the width of a hand. */
const [HAND_M, PALM_M] = [0.09, 0.04];
const HAT_M = 0.045;
/** The air that shows between our head and a raised hand that was nowhere near the actor's. */
const DAYLIGHT_M = 0.04;
const TRUNK_RADIUS_M = 0.11;

function nearestOn(from: Vector, to: Vector, point: Vector): Vector {
  const line = minus(to, from);
  return mix(from, to, Math.max(0, Math.min(1, dot(minus(point, from), line) / dot(line, line))));
}

/** Moves each wrist's goal out until its hand is clear of the head and the trunk. */
export function keepHandsClear(goals: Figure, body: Body): void {
  for (const [side, { start, middle, end }] of ARMS.entries()) {
    const [upper, lower] = [middle, end].map((node) => size(NODES[node].offset));
    const pushAt = (step: number): Vector => {
      const [shoulder, first] = [goals.at(step, start), goals.at(step, end)];
      const up = towards(goals.at(step, NODE.head), goals.at(step, NODE.crown));
      const crown = add(goals.at(step, NODE.crown), up, HAT_M);
      const sideways = towards(goals.at(step, ARMS[1 - side].start), shoulder);
      const raised =
        smoothstep(0.15, 0.3, dot(minus(first, shoulder), up)) *
        smoothstep(0.2, 0.3, apart(at(body.wrist[side], step), at(body.head, step)));
      let [elbow, wrist] = [goals.at(step, middle), first];
      for (let round = 0; round < 12; round++) {
        const hand = nearestOn(mix(elbow, wrist), add(wrist, towards(elbow, wrist), HAND_M), crown);
        const depth = HEAD.wide + HAT_M + PALM_M + raised * DAYLIGHT_M - apart(hand, crown);
        if (depth <= 0.001) break;
        // It leaves by its own side, even from the very middle. The arm keeps its length, so it opens and stays high.
        const way = unit(add(minus(hand, crown), sideways, 0.05 + 4 * depth));
        elbow = add(shoulder, towards(shoulder, add(elbow, way, 0.3 * depth)), upper);
        wrist = add(elbow, towards(elbow, add(wrist, way, depth)), lower);
      }
      const out = minus(wrist, nearestOn(goals.at(step, NODE.hips), goals.at(step, NODE.head), wrist));
      return add(minus(wrist, first), scaled(unit(out), Math.max(0, TRUNK_RADIUS_M + PALM_M - size(out))));
    };
    const push = series(goals.count, pushAt, 0.3);
    for (let step = 0; step < goals.count; step++) goals.put(step, end, add(goals.at(step, end), push(step)));
  }
}
