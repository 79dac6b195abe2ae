import { expect, test } from 'vitest';
import { distance } from '../../../kit/sim/exact-math.ts';
import { atlas } from '../rules/levels/levels.fixture.ts';
import { buildLevel } from '../rules/levels/make.ts';
import { pieceSchema } from '../rules/levels/schema.ts';
import { chosenAt } from '../rules/levels/trial.ts';
import { DEGREE } from '../rules/worlds/props.ts';
import { Road } from '../rules/worlds/road.ts';
import { withLine } from './brushes.ts';
import { frameAt, inside, turnOf } from './frames.ts';

const road = new Road(atlas.worlds.gorge);

test.each([
  [720, {}],
  [-720, {}],
  [720, { direction: 'reverse' }],
  [-1140, { offM: 95 }],
])('an entry is shown where a level stands it, at %d with %o', (place, more) => {
  const all = [{ at: [12, 10], turn: 40, all: [{ enemy: 'turret-micro', at: [3, 6], turn: 25 }] }];
  const piece = pieceSchema.parse({ id: 'one', places: [place], all, ...more });
  const way = piece.direction === 'reverse' ? -1 : 1;
  const [spawnM, padM] = [-1, 1].map((end) => Math.abs(place) + 80 * end * way);
  const chosen = [chosenAt(atlas, piece, place, 1, 1)];
  const plan = { world: 'gorge', road, spawnM, padM, chosen, budget: 0, isMet: true };
  const [enemy] = buildLevel(atlas, plan, 1, 0).enemies;

  const frame = inside(frameAt(road, piece, place), [12, 10], 40);
  expect(distance(frame.spotOf([3, 6]), enemy)).toBeLessThan(0.01);
  expect(turnOf(frame.headingAt([3, 6]) + frame.side * 25 + 180 - enemy.heading / DEGREE)).toBe(0);
  const [right, ahead] = frame.offsetOf(enemy);
  expect(Math.hypot(right - 3, ahead - 6)).toBeLessThan(1);
});

test('a drawn line reroutes a road, or lengthens it at either end, whichever way it is drawn', () => {
  const straight = [0, 1, 2, 3].map((i) => [0, 200 * i, 10 * i, [30, 20, 0], [40, 20, 0]]);
  const after = (...line) =>
    withLine(
      straight,
      line.map(([x, y]) => ({ x, y })),
    )?.map((point) => point.slice(0, 3).join());
  const detour = ['0,0,0', '150,300,15', '0,600,30'];
  expect(after([5, 0], [150, 300], [0, 590])).toEqual(detour);
  expect(after([0, 590], [150, 300], [5, 0])).toEqual(detour);
  expect(after([0, 600], [50, 700], [50, 704]).slice(3)).toEqual(['0,600,30', '50,700,30']);
  expect(after([0, -200], [0, -100], [0, 0]).slice(0, 3)).toEqual(['0,-200,0', '0,-100,0', '0,0,0']);
  expect(after([300, 0], [300, 200])).toBeUndefined();
});
