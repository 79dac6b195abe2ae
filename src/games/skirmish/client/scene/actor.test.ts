import { expect, test } from 'vitest';
import { Actor } from './actor.ts';

function landingX(wallX) {
  const actor = new Actor(0, {}, { body: 'goblin', scale: 1 });
  actor.headFor(0, 0, 0, 0.1, true);
  actor.move(0, 1, () => 0);
  actor.push.x = 9;
  actor.die();
  for (let frame = 0; frame < 120; frame++) {
    actor.meetWalls(1 / 60, (x) => x > wallX);
    actor.move(1 / 60, 1, () => 0);
  }
  return actor.x;
}

test('a thrown body flies on over open ground, and drops at a wall', () => {
  expect(landingX(Infinity)).toBeGreaterThan(5);
  expect(landingX(2)).toBeGreaterThan(1.8);
  expect(landingX(2)).toBeLessThanOrEqual(2);
});
