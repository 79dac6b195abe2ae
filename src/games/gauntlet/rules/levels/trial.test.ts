import { expect, test } from 'vitest';
import { distance } from '../../../../kit/sim/exact-math.ts';
import { IDLE } from '../battle/types.ts';
import { rulebook } from '../melee/melee.fixture.ts';
import { Sortie } from '../run/sortie.ts';
import { DEGREE } from '../worlds/props.ts';
import { Road } from '../worlds/road.ts';
import { makeOrdered } from './make.ts';
import { planLevel } from './plan.ts';
import { pieceSchema } from './schema.ts';
import { orderOf, planTrial, scenarioOf } from './trial.ts';

const { atlas } = rulebook;
const road = new Road(atlas.worlds.gorge);
const order = { world: 'gorge', number: 1, seed: 7 };
const summary = ({ spawnM, padM, chosen }) => [
  spawnM,
  padM,
  chosen.map(({ piece, alongM }) => [piece.id, alongM]),
];
const standing = (alongM, turn = 0) => ({
  ...road.at(alongM),
  heading: road.at(alongM).heading / DEGREE + turn,
});

test('a seed alone gives the level that a run has', () => {
  expect(summary(planTrial(atlas, order))).toEqual(summary(planLevel(atlas, 7, 1)));
});

test('a drive starts at the place and goes the way that it faces, unless the road ends there', () => {
  const wayFrom = (alongM, turn) => {
    const { spawnM, padM, chosen } = planTrial(atlas, { ...order, at: standing(alongM, turn) });
    const way = Math.sign(padM - spawnM);
    expect(chosen.filter((it) => way * (it.alongM - spawnM) <= it.piece.roomM)).toEqual([]);
    return [spawnM, way];
  };
  expect(wayFrom(3000, 20)).toEqual([3000, 1]);
  expect(wayFrom(3000, 170)).toEqual([3000, -1]);
  expect(wayFrom(40, 180)).toEqual([40, 1]);
});

test('a piece that is tried is there once, a short drive ahead, with room of its own', () => {
  const piece = { id: 'toll-bar', place: -1940 };
  const { spawnM, chosen } = planTrial(atlas, { ...orderOf(scenarioOf({ ...order, piece })), seed: 7 });
  expect(chosen.filter((it) => it.piece.id === piece.id)).toMatchObject([{ alongM: 1940, side: -1 }]);
  expect(spawnM).toBe(1795);
  expect(chosen.filter(({ alongM }) => Math.abs(alongM - 1940) < 70)).toHaveLength(1);
});

test("a piece's triggers speak as the driver comes, bring its reserve in, and know when all are gone", () => {
  const ambush = pieceSchema.parse({
    id: 'ambush',
    places: [720],
    all: [
      { enemy: 'turret-micro', at: [14, 0] },
      { enemy: 'turret-micro', at: [-14, 0], reserve: 'late' },
    ],
    triggers: [
      { id: 'warn', when: { near: 200 }, do: [{ say: 'look-out' }] },
      { id: 'close', when: { near: 20 }, do: [{ say: 'too-close' }] },
      { id: 'spring', when: { event: 'enemy-destroyed' }, do: [{ release: 'late' }] },
      { id: 'done', when: { left: 0 }, do: [{ say: 'clear' }] },
    ],
  });
  const own = { ...atlas, plan: { ...atlas.plan, lengthM: [300, 320] }, pieces: { gorge: [ambush] } };
  const level = makeOrdered(own, { ...order, piece: { id: 'ambush', place: 720 } });
  const sortie = new Sortie(rulebook, level, rulebook.armoury.designs.scout, 1);
  const enemies = () =>
    [...sortie.battle.machines.values()].filter((it) => it !== sortie.machine && !it.isGone);
  const wait = () => Array.from({ length: 10 }, () => sortie.step(IDLE));
  const destroy = ([{ id }]) => (sortie.battle.hurt(id, 0, 1e6, 'heat'), wait());

  wait();
  expect(sortie.stagehands.calls).toEqual(['look-out']);
  expect(enemies()).toHaveLength(1);
  destroy(enemies());
  expect(enemies().map(({ position }) => Math.round(distance(position, road.at(720, -14))))).toEqual([0]);
  expect(sortie.stagehands.calls).toEqual(['look-out']);
  destroy(enemies());
  expect(sortie.stagehands.calls).toEqual(['look-out', 'clear']);
  expect(sortie.report()).toMatchObject({ kills: 2, enemies: 2 });
  sortie.free();
});
