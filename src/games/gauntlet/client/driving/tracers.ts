import { Color } from 'three';
import type { Strokes } from '../../../../stage/effects/strokes.ts';
import { STEP_SECONDS, type Shot } from '../../rules/battle/types.ts';
import { apart, direction, plus, scaled, unit, vec, type Vec3 } from '../../rules/battle/vector.ts';
import type { Flight } from './sight.ts';

const hot = (colour: string) => new Color(colour).multiplyScalar(1.5);
/** The player's shots and others' differ in colour, so that what is coming can be told at a glance. */
const BULLET = { own: hot('#ff9c14'), other: hot('#ff3818') };
const PLASMA = { own: hot('#20c0ff'), other: hot('#c040ff') };
const RADIUS_M = { light: 0.05, medium: 0.07, cannon: 0.16, artillery: 0.55, charged: 0.6 };
/** A shot is drawn this much thicker for each metre away, so that it can be followed all the way. */
const SWELL = 0.0014;
const STREAK_SECONDS = 0.04;
const PLASMA_TAIL_SECONDS = 0.3;
const RING_SIDES = 28;

/** Every shot is drawn where it truly is, `share` of the way through its last step. */
export function drawShots(
  strokes: Strokes,
  shots: readonly Shot[],
  share: number,
  own: number | undefined,
  eye: Vec3,
): void {
  for (const { position, velocity, weapon, power, age, machine } of shots) {
    const lateS = Math.min(age, (1 - share) * STEP_SECONDS);
    const before = (seconds: number) => {
      const agoS = Math.min(age, lateS + seconds);
      return plus(plus(position, velocity, -agoS), vec(0, 0, -weapon.gravity / 2), agoS * agoS);
    };
    const whose = machine === own ? 'own' : 'other';
    const head = before(0);
    const radiusM = RADIUS_M[weapon.sort] * (0.35 + 0.65 * power) + SWELL * apart(head, eye);
    if (weapon.sort === 'artillery' || weapon.sort === 'charged') {
      strokes
        .ink('beam', PLASMA[whose], 0.75)
        .line(head, before(PLASMA_TAIL_SECONDS), 0.5 * radiusM, 0.03, 0);
      strokes.ink('flare', PLASMA[whose], 0.9).dot(head, 2 * radiusM);
      strokes.ink('glow', PLASMA[whose], 1).dot(head, 1.5 * radiusM);
    } else {
      strokes.ink('beam', BULLET[whose], 1).line(head, before(STREAK_SECONDS), radiusM, radiusM / 2, 0.1);
      strokes.ink('glow', BULLET[whose], 0.9).dot(head, 2.6 * radiusM);
    }
  }
}

/** The arc of a shot that drops, and the reach of its blast where it would land. */
export function drawArc(
  strokes: Strokes,
  { path, hit }: Flight,
  blastM: number,
  heightAt: (x: number, y: number) => number,
): void {
  strokes.ink('thread', PLASMA.own, 0.4);
  for (let i = 2; i < path.length; i++) strokes.line(scaled(plus(path[i - 1], path[i]), 0.5), path[i], 0.035);
  if (!hit) return;
  const onRing = (side: number): Vec3 => {
    const at = plus(hit.at, unit(direction((2 * Math.PI * side) / RING_SIDES)), blastM);
    return { ...at, z: heightAt(at.x, at.y) + 0.3 };
  };
  strokes.ink('thread', PLASMA.own, 0.85);
  for (let side = 0; side < RING_SIDES; side++) strokes.line(onRing(side), onRing(side + 1), 0.09);
}
