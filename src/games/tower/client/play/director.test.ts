import { expect, test } from 'vitest';
import { Director } from './director.ts';

const FEET = { x: 10, y: 10, z: 0, heading: 0 };
const FROM = { x: 14, y: 10, z: 2 };

function filming(shot, reach = (_from, _to) => 1) {
  const director = new Director({ reach });
  const view = { x: 0, y: 0, z: 0, heading: 0, pitch: 0, roll: 0, fovDegrees: 60 };
  return (seconds, feet = FEET, target?) => {
    for (let frame = 0; frame <= 30 * seconds; frame++) director.film(view, shot, 1 / 30, feet, target);
    return { ...view };
  };
}

test('the shoulder camera looks the way the player goes, and the front one looks back at them', () => {
  const [behind, ahead] = [filming({ camera: 'shoulder' })(0), filming({ camera: 'front' })(0)];
  expect(behind.y).toBeLessThan(9);
  expect(Math.cos(behind.heading)).toBeGreaterThan(0.95);
  expect(ahead.y).toBeGreaterThan(11.5);
  expect(Math.cos(ahead.heading)).toBeLessThan(-0.95);
});

test('a camera that rides with the player stays out of a wall', () => {
  const wallAt = 9.3;
  const view = filming({ camera: 'shoulder' }, (from, to) =>
    Math.min(1, (wallAt - from.y) / (to.y - from.y)),
  )(1);
  expect(view.y).toBeGreaterThan(wallAt + 0.2);
  expect(view.y).toBeLessThan(9.7);
});

test('a following camera turns after its target, and a fixed one does not', () => {
  const turnOf = (camera) => {
    const film = filming({ camera, from: FROM });
    const first = film(0, FEET, { x: 14, y: 15, z: 2 });
    const last = film(2, FEET, { x: 19, y: 10, z: 2 });
    expect(last).toMatchObject(FROM);
    return last.heading - first.heading;
  };
  expect(turnOf('follow')).toBeCloseTo(Math.PI / 2);
  expect(turnOf('fixed')).toBe(0);
});

test('a corner camera leans out to its place, watching the player', () => {
  const film = filming({ camera: 'corner', from: FROM });
  expect(Math.abs(film(0).y - FROM.y)).toBeGreaterThan(0.3);
  const out = film(2);
  expect(out.y).toBeCloseTo(FROM.y);
  expect(out.heading).toBeCloseTo(-Math.PI / 2);
});
