import fc from 'fast-check';
import { Euler, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { wrapAngle } from '../../../../kit/sim/exact-math.ts';
import { levelFlight } from '../../rules/flight/flight.ts';
import { Vector } from '../../rules/flight/vector.ts';
import { Bearing, STEEPEST } from './bearing.ts';
import { ChaseCamera, type Chase } from './chase-camera.ts';

function chasing(more: Partial<Chase> = {}, surfaceM = 0) {
  const flight = levelFlight({ x: 100, y: 200, z: 900 }, 0.7, 80);
  const camera = new ChaseCamera(() => surfaceM);
  const chase = { flight, spanM: 10, isOrbitHeld: true, fovDegrees: 62, isCalm: true, ...more };
  const settle = () => {
    for (let i = 0; i < 20; i++) camera.follow(chase, 0.25);
    return camera.eye;
  };
  return { flight, camera, chase, settle };
}

describe.each([
  ['pointing', { along: new Bearing().set(0.7, 0) }],
  ['rolling with the aircraft', {}],
])('while %s', (_, more) => {
  test('it orbits all the way round, at one distance, with the aircraft in one place in the picture', () => {
    const { flight, camera, settle } = chasing(more);
    settle();
    const first = camera.see(flight.position, new Vector());
    for (let step = 1; step <= 16; step++) {
      camera.orbit.turn(Math.PI / 8, 0);
      expect(wrapAngle(settle().heading - 0.7 - (step * Math.PI) / 8)).toBeCloseTo(0);
      expect(camera.see(flight.position, new Vector()).distanceTo(first)).toBeLessThan(1e-6);
    }
  });

  test('it stops short of straight up and down, and keeps its heading there', () => {
    const { camera, settle } = chasing(more);
    for (const way of [1, -1]) {
      camera.orbit.turn(0, 10 * way);
      expect(settle().pitch).toBeCloseTo(way * STEEPEST);
      expect(camera.eye.heading).toBeCloseTo(0.7);
    }
    expect(STEEPEST).toBeLessThan(Math.PI / 2);
  });

  test('any run of diagonal moves ends where their sum does, with the horizon level', () => {
    const move = fc.tuple(
      fc.double({ min: -1, max: 1, noNaN: true }),
      fc.double({ min: -0.14, max: 0.14, noNaN: true }),
    );
    fc.assert(
      fc.property(fc.array(move, { maxLength: 10 }), (moves) => {
        const { camera, chase, settle } = chasing(more);
        for (const [right, up] of moves) {
          camera.orbit.turn(right, up);
          camera.follow(chase, 1 / 60);
        }
        const sum = (axis: number) => moves.reduce((total, it) => total + it[axis], 0);
        const { heading, pitch, roll } = settle();
        expect(wrapAngle(heading - 0.7 - sum(0))).toBeCloseTo(0);
        expect(pitch).toBeCloseTo(sum(1));
        expect(roll).toBeCloseTo(0);
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

test('it swings back behind the aircraft when it is let go', () => {
  const { camera, settle } = chasing({ isOrbitHeld: false });
  settle();
  camera.orbit.turn(2.5, 0.6);
  expect(settle()).toMatchObject({ heading: expect.closeTo(0.7), pitch: expect.closeTo(0) });
});

test('it looks at a target that is behind and above', () => {
  const quarry = { x: -100, y: -200, z: 1100 };
  const { camera, settle } = chasing({ quarry });
  settle();
  expect(camera.see(quarry, new Vector()).normalise().y).toBeGreaterThan(0.999);
});

test('markers and the landscape agree on where a place is, even upside down', () => {
  const { flight, camera, settle } = chasing();
  Object.assign(flight.attitude, { x: 0.1, y: 0.7, z: 0.5, w: 0.5 });
  const { x, y, z, heading, pitch, roll = 0 } = settle();
  const { x: right, y: ahead, z: up } = camera.see({ x: 300, y: 50, z: 700 }, new Vector());
  const placed = new Vector3(right, up, -ahead).applyEuler(new Euler(pitch, -heading, -roll, 'YXZ'));
  expect([placed.x + x, y - placed.z, placed.y + z]).toEqual([300, 50, 700].map((it) => expect.closeTo(it)));
});

test('it never goes under the ground', () => {
  const { camera, settle } = chasing({}, 897);
  camera.orbit.turn(0, 1.2);
  expect(settle().z).toBeGreaterThan(897);
});
