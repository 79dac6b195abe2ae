import { describe, expect, it } from 'vitest';
import { distance } from '../../../../kit/sim/exact-math.ts';
import { stateHash } from '../../../../kit/sim/state-hash.ts';
import { Road } from '../worlds/road.ts';
import { liquidAt } from './level.ts';
import { atlas, balanceOf, exposedM, faultsOf, LEVELS } from './levels.fixture.ts';
import { buildLevel, makeArena, makeLevel, makeTestGround } from './make.ts';
import { budgetOf, planLevel, worldOf } from './plan.ts';

const roads = Object.fromEntries(atlas.plan.worlds.map((id) => [id, new Road(atlas.worlds[id])]));
const plans = Array.from({ length: 4 * LEVELS }, (_, seed) => {
  const number = 1 + (seed % (LEVELS + 3));
  return { number, ...planLevel(atlas, seed, number, { road: roads[worldOf(atlas, number)] }) };
});

describe('worlds', () => {
  it.each(atlas.plan.worlds)('%s has over 7 km of road, and 25 set pieces that differ', (id) => {
    expect(roads[id].lengthM).toBeGreaterThan(7000);
    expect(new Set(atlas.pieces[id].map(({ all }) => JSON.stringify(all))).size).toBeGreaterThanOrEqual(25);
  });
});

describe('a plan', () => {
  it('is within 5% of a budget that grows, and 5 points of its share', () => {
    for (const plan of plans) {
      const { miss, share } = balanceOf(plan);
      expect(Math.abs(miss)).toBeLessThanOrEqual(0.05);
      expect(Math.abs(share - 0.6)).toBeLessThanOrEqual(0.05);
      expect(budgetOf(atlas, plan.number + 1)).toBeGreaterThan(plan.budget);
    }
  });

  it('takes 1.5 to 2 km either way, and only pieces that are allowed, each once', () => {
    for (const { spawnM, padM, chosen, number } of plans) {
      expect(Math.abs(padM - spawnM)).toBeGreaterThanOrEqual(1500);
      expect(Math.abs(padM - spawnM)).toBeLessThanOrEqual(2000);
      expect(new Set(chosen.map(({ piece }) => piece.id)).size).toBe(chosen.length);
      for (const { piece, alongM } of chosen) {
        expect(piece.direction).not.toBe(padM > spawnM ? 'reverse' : 'forward');
        expect(piece.fromLevel).toBeLessThanOrEqual(number);
        expect((alongM - spawnM) * (padM - alongM)).toBeGreaterThan(0);
      }
    }
    expect(new Set(plans.map(({ spawnM, padM }) => padM > spawnM)).size).toBe(2);
  });
});

describe('a level', () => {
  it.each([1, 5, 9, 10, 14])('%i can be driven, and all in it stands on sound ground', (number) => {
    expect(faultsOf(makeLevel(atlas, number, number))).toEqual([]);
  });

  const plan = planLevel(atlas, 2, 1);
  const bare = buildLevel(atlas, plan, 1, 0);

  it('is found wanting if its road is walled off, or an enemy is buried', () => {
    const box = (at, sizeM) => ({ kind: 'box', at, size: { x: sizeM, y: sizeM, z: 9 } }) as const;
    const faults = faultsOf({ ...bare, solids: [box(bare.road[20], 12), box(bare.enemies[0], 6)] }).join();
    expect(faults).toMatch(/the route is blocked/);
    expect(faults).toMatch(/is in a prop/);
  });

  it('is the same after its content has been sent as JSON, and early on has cover that hides the road', () => {
    const level = makeLevel(JSON.parse(JSON.stringify(atlas)), 2, 1);
    const hashOf = ({ ground, enemies, crates, route }) => stateHash({ ground, enemies, crates, route });
    expect(hashOf(level)).toBe(hashOf(bare));
    expect(exposedM(level)).toBeLessThan(0.8 * exposedM(bare));
  });

  it('in reverse, mirrors the pieces that ask for it', () => {
    const item = {
      sort: 'enemy',
      id: 'turret-light',
      at: [8, 30],
      turn: 0,
      upM: 0,
      size: 1,
      patrol: [],
      hasToken: false,
    };
    const chosen = [true, false].map((mirrors, i) => ({
      piece: { ...plan.chosen[0].piece, offM: 0, mirrors },
      alongM: 400 + 100 * i,
      side: 1,
      items: [item as never],
    }));
    const { enemies } = buildLevel(atlas, { ...plan, spawnM: 600, padM: 300, chosen }, 1, 0);
    expect(distance(enemies[0], plan.road.at(370, 8))).toBeLessThan(0.01);
    expect(Math.cos(enemies[0].heading - plan.road.at(370).heading)).toBeCloseTo(1);
    expect(distance(enemies[1], plan.road.at(530, 8))).toBeLessThan(0.01);
    expect(Math.cos(enemies[1].heading - plan.road.at(530).heading)).toBeCloseTo(-1);
  });

  it('has shallow water that can be told from the road', () => {
    const { terrain } = bare.scenery;
    const deepest = terrain.depthM.findIndex((depth) => depth > 2);
    const [x, y] = [deepest % terrain.columns, Math.floor(deepest / terrain.columns)].map(
      (it) => it * terrain.cellM,
    );
    expect(terrain.heights[deepest]).toBeCloseTo(-0.4);
    expect(liquidAt(bare, { x: terrain.west + x, y: terrain.south + y, z: 0.5 })).toBe('water');
    expect(bare.road.filter((at) => liquidAt(bare, at))).toEqual([]);
  });
});

it('the arena has eight spawns and some pads, and the test ground eight fixed turrets', () => {
  const [arena, range] = [makeArena(atlas), makeTestGround(atlas)];
  expect(arena.spawns).toHaveLength(8);
  expect(arena.pads.length).toBeGreaterThan(1);
  expect(range.enemies.filter(({ design }) => design.startsWith('turret-'))).toHaveLength(8);
  expect([...faultsOf(arena), ...faultsOf(range)]).toEqual([]);
});
