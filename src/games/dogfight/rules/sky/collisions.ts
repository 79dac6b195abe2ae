import { clamp } from '../../../../kit/sim/exact-math.ts';
import { deriveAxes, STEP_S } from '../flight/flight.ts';
import type { Section } from '../flight/sections.ts';
import { Vector } from '../flight/vector.ts';
import type { Aircraft, Body } from './bodies.ts';
import { harm } from './damage.ts';
import type { Sky } from './sky.ts';

/** Aircraft are mostly air, so they touch at this share of their radii. */
export const SOLID_SHARE = 0.5;
/** Equals that meet at this speed both go down. */
const FATAL_SPEED = 70;
const BOUNCE_SPEED = 4;
const STEP_REACH_M = 12;

const gap = new Vector();
const closing = new Vector();
const at = new Vector();

export function collide(sky: Sky): void {
  const near = sky.neighbours();
  near.eachPair(Math.min(60, 2 * SOLID_SHARE * near.largestM + STEP_REACH_M), meet, sky);
}

function meet(one: Body, other: Body, sky: Sky): void {
  if (one.kind !== 'aircraft' || other.kind !== 'aircraft' || one.health === 0 || other.health === 0) return;
  if (touched(one, other)) crunch(sky, one, other);
}

/** Whether they came within reach in the last step. If so, `gap` is how they lay as it began. */
function touched(one: Aircraft, other: Aircraft): boolean {
  closing.between(one.velocity, other.velocity);
  gap.between(one.position, other.position).add(closing, -STEP_S);
  const approach = -gap.dot(closing);
  if (approach <= 0) return false;
  const seconds = Math.min(STEP_S, approach / closing.dot(closing));
  return at.copy(gap).add(closing, seconds).length() < SOLID_SHARE * (one.radiusM + other.radiusM);
}

function sectionTowards({ flight }: Aircraft, sign: number): Section {
  const right = sign * gap.dot(flight.right);
  const ahead = sign * gap.dot(flight.forward);
  if (Math.abs(right) > 0.5) return right > 0 ? 'rightWing' : 'leftWing';
  return ahead > 0.5 ? 'engine' : ahead < -0.5 ? 'tail' : 'body';
}

function crunch(sky: Sky, one: Aircraft, other: Aircraft): void {
  const force = clamp(closing.length() / FATAL_SPEED, 0.15, 3);
  const bounce = BOUNCE_SPEED - closing.dot(gap.normalise()) / 2;
  at.copy(one.position).add(other.position, 1).scale(0.5);
  sky.events.push({ kind: 'collided', id: one.id, other: other.id, at: at.toPoint() });
  for (const [aircraft, by, sign] of [[one, other, 1] as const, [other, one, -1] as const]) {
    const { x, y, z } = aircraft.velocity.add(gap, -sign * Math.min(bounce, 20));
    aircraft.velocity.set(Math.fround(x), Math.fround(y), Math.fround(z));
    deriveAxes(aircraft.flight);
    harm(sky, aircraft, sectionTowards(aircraft, sign), force * by.airframe.hitPoints, by, at, 'collision');
  }
}
