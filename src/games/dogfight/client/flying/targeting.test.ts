import { expect, test } from 'vitest';
import { shown, skyOf } from '../shown.fixture.ts';
import { Targeting } from './targeting.ts';

const [NORTH, EAST] = [
  { x: 0, y: 1, z: 0 },
  { x: 1, y: 0, z: 0 },
];

function fight() {
  const own = shown(1, 'ally', 0, 0);
  const bodies = skyOf(
    own,
    shown(2, 'ally', 0, 100),
    shown(3, 'neutral', 0, 150),
    shown(4, 'enemy', 0, 600),
    shown(5, 'enemy', 500, 0),
    shown(6, 'hostile', 0, -900),
  );
  const targeting = new Targeting();
  const look = (along: typeof NORTH, seconds: number) => {
    for (let i = 0; i < 10 * seconds; i++) targeting.update(0.1, own, along, bodies, new Set());
    return targeting.target?.id;
  };
  return { own, bodies, targeting, look };
}

test('the target is the foe that the player goes for, and a glance does not change it', () => {
  const { bodies, look } = fight();
  expect([look(NORTH, 1), look(EAST, 0.3), look(EAST, 1)]).toEqual([4, 4, 5]);
  bodies.get(5)!.health = 0;
  expect(look(EAST, 0.1)).toBe(4);
});

test('choosing goes through every foe and no friend, and the choice is kept', () => {
  const { own, bodies, targeting, look } = fight();
  look(NORTH, 1);
  const chosen = [0, 1, 2, 3].map(() => {
    targeting.next(own, NORTH, bodies);
    return look(NORTH, 1);
  });
  expect(chosen).toEqual([5, 6, 4, 5]);
  expect(look(NORTH, 5)).toBe(5);
});
