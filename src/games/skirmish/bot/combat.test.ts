import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TEAMS } from '../rules/teams.ts';
import { Arena, campaign, rowsOf } from './arena.fixture.ts';

const TOUGH = { health: 1e5, armour: 0 };

describe('attacks', () => {
  it('go for the highest threat in reach, not the nearest or the highest of all', () => {
    const rows = {
      classes: { raider: { ...TOUGH, threat: 1 }, wolf: { ...TOUGH, threat: 5 }, brute: { threat: 99 } },
    };
    const arena = new Arena({ rows });
    const tower = arena.add('tower', 'blue', 20, 40);
    arena.addDummy('raider', 'monsters', 27, 40);
    const wolf = arena.addDummy('wolf', 'monsters', 20, 50);
    arena.addDummy('brute', 'monsters', 45, 40);
    arena.run(8);
    const hits = arena.blowsOf('hit');
    expect(hits.length).toBeGreaterThan(2);
    expect(new Set(hits.map(({ unit, target }) => `${unit} ${target}`))).toEqual(
      new Set([`${tower} ${wolf}`]),
    );
  });

  it('come as soon as their cooldown is over, and armour takes its share', () => {
    const rows = {
      classes: { brute: { health: 1e4, armour: 0.25 } },
      abilities: { pike: { cooldownS: 1.5, damage: 20 } },
    };
    const arena = new Arena({ rows });
    arena.add('pikeman', 'blue', 20, 40);
    arena.addDummy('brute', 'monsters', 22.5, 40);
    arena.run(6);
    expect(arena.blowsOf('swing').map(({ step }) => step)).toEqual([1, 31, 61, 91]);
    expect(arena.blowsOf('hit').map(({ amount }) => amount)).toEqual([15, 15, 15, 15]);
  });

  it.each([
    ['~', 'bow', true],
    ['W', 'bow', false],
    ['~', 'pike', false],
    ['.', 'pike', true],
  ])('over "%s", a %s reaches: %s', (between, ability, reaches) => {
    const arena = new Arena({ map: { ground: rowsOf((column) => (column === 20 ? between : '.')) } });
    arena.add(ability === 'bow' ? 'archer' : 'pikeman', 'blue', 28.8, 40);
    arena.addDummy('brute', 'monsters', 32, 40);
    arena.run(4);
    expect(arena.blowsOf('hit', ability).length > 0).toBe(reaches);
  });

  it('with an area strike every enemy in it, and no friend', () => {
    const arena = new Arena({
      rows: { abilities: { fireball: { areaM: 2 } }, classes: { wolf: { threat: 9 } } },
    });
    arena.add('pyromancer', 'blue', 20, 40);
    const inside = [
      arena.addDummy('wolf', 'monsters', 30, 40),
      arena.addDummy('raider', 'monsters', 31.5, 40),
    ];
    arena.addDummy('raider', 'monsters', 30, 43);
    arena.addDummy('militia', 'blue', 30, 38.8);
    arena.run(2);
    expect(
      arena
        .blowsOf('hit', 'fireball')
        .map(({ target }) => target)
        .sort((a, b) => a - b),
    ).toEqual(inside);
    expect(arena.stacks(inside[1], 'burning')).toBe(1);
  });

  it('knock the light off a ledge, which hurts, and leave the heavy standing', () => {
    const arena = new Arena({
      map: { levels: rowsOf((column) => (column < 20 ? '8' : '0')) },
      rows: {
        classes: { archer: TOUGH, shieldbearer: { ...TOUGH, weight: 50 } },
        abilities: { club: { knockBackM: 4 } },
      },
    });
    const [light, heavy] = [
      arena.addDummy('archer', 'blue', 28, 20),
      arena.addDummy('shieldbearer', 'blue', 28, 60),
    ];
    for (const y of [20, 60]) arena.add('brute', 'monsters', 26.5, y);
    arena.run(2);
    const { field, units } = arena.battle;
    expect([light, heavy].map((unit) => field.height[units.cell[unit]] > 0)).toEqual([false, true]);
    const { safeM, damagePerM } = campaign.rulebook.falls;
    const fall = arena.blowsOf('hit').find(({ ability }) => !ability)!;
    expect(fall.target).toBe(light);
    expect(fall.amount).toBeCloseTo((3.2 - safeM) * damagePerM, 1);
  });

  it('heal the friend who has lost the largest share', () => {
    const arena = new Arena();
    arena.add('healer', 'blue', 20, 40);
    const [scratched, hurt] = [
      arena.addDummy('shieldbearer', 'blue', 22, 40),
      arena.addDummy('archer', 'blue', 26, 40),
    ];
    arena.battle.combat.harm(scratched, 60);
    arena.battle.combat.harm(hurt, 50);
    arena.run(1);
    expect(arena.blowsOf('heal').map(({ target }) => target)).toEqual([hurt]);
  });

  it('spend a sapper on a structure, and spill his keg if he is killed first', () => {
    const arena = new Arena({ rows: { classes: { tower: { abilities: [] } } } });
    const tower = arena.add('tower', 'blue', 20, 40);
    const sapper = arena.add('sapper', 'monsters', 30, 40);
    arena.run(8);
    expect(arena.blowsOf('hit', 'keg').map(({ target }) => target)).toEqual([tower]);
    expect([arena.battle.units.has(sapper), arena.blowsOf('burst', 'spilt-keg')]).toEqual([false, []]);
    const bystander = arena.addDummy('pikeman', 'blue', 70, 40);
    arena.battle.combat.harm(arena.add('sapper', 'monsters', 71.5, 40), Infinity);
    arena.run(0.1);
    expect(arena.blowsOf('hit', 'spilt-keg').map(({ target }) => target)).toEqual([bystander]);
  });
});

describe('auras', () => {
  it('reach 20 cells, and are renewed every 2 s', () => {
    const arena = new Arena();
    const captain = arena.addDummy('captain', 'blue', 20, 40);
    const [near, far] = [
      arena.addDummy('militia', 'blue', 49.5, 40),
      arena.addDummy('militia', 'blue', 50.6, 40),
    ];
    arena.run(2);
    expect(
      arena.run(6, () => arena.stacks(near, 'inspired') === 0 || arena.stacks(far, 'inspired') > 0),
    ).toBe(false);
    arena.battle.combat.remove(captain);
    arena.run(2.6);
    expect(arena.stacks(near, 'inspired')).toBe(0);
  });

  it('give what comparing every pair gives', () => {
    const spot = fc.integer({ min: 40, max: 720 }).map((tenths) => tenths / 10);
    const classes = ['captain', 'healer', 'totem', 'raider', 'shaman', 'earth-elemental', 'archer'];
    const one = fc.tuple(fc.constantFrom(...classes), fc.constantFrom(...TEAMS), spot, spot);
    const property = fc.property(fc.array(one, { minLength: 20, maxLength: 70 }), (placed) => {
      const arena = new Arena();
      const all = placed.map((each) => arena.addDummy(...each));
      arena.run(4.5);
      const { units, combat, tables } = arena.battle;
      const { x, y, team, speed } = units;
      for (const unit of all.filter((each) => TEAMS[team[each]] !== 'neutral')) {
        const threatOf = (other) =>
          combat.states.threat[other] /
          (campaign.rulebook.threat.halvesAtM + Math.max(0, units.gapM(unit, other)));
        const foes = all.filter((other) => units.areFoes(unit, other) && units.gapM(unit, other) <= 30);
        const quarry = combat.threats.quarryOf(unit);
        expect(quarry < 0 ? 0 : threatOf(quarry)).toBe(Math.max(0, ...foes.map(threatOf)));
        const spread = all
          .filter((other) => speed[unit] > 0 && Math.hypot(x[other] - x[unit], y[other] - y[unit]) <= 30)
          .flatMap((other) =>
            combat
              .breedOf(other)
              .row.aura.filter((id) =>
                id === 'dread' ? units.areFoes(unit, other) : team[other] === team[unit],
              ),
          );
        const held = tables.states.map(({ id }) => id).filter((id) => arena.stacks(unit, id) > 0);
        expect(new Set(held)).toEqual(new Set(spread));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 12 });
  });
});

describe('states', () => {
  it('stack to their limit, do damage through armour, and run out', () => {
    const arena = new Arena({ rows: { states: { bleeding: { stacks: 3, damagePerS: 2, seconds: 3 } } } });
    const unit = arena.addDummy('shieldbearer', 'blue', 20, 40);
    for (let i = 0; i < 5; i++) arena.give(unit, 'bleeding');
    arena.run(5);
    const { health, fullHealth } = arena.battle.combat;
    expect([fullHealth[unit] - health[unit], arena.stacks(unit, 'bleeding')]).toEqual([18, 0]);
  });

  it('grant an ability, which leaves its last holder when it is given to another', () => {
    const arena = new Arena({ rows: { classes: { brute: { ...TOUGH, weight: 99 } } } });
    const [first, second] = [20, 60].map((y) => arena.add('shieldbearer', 'blue', 20, y));
    for (const y of [20, 60]) arena.addDummy('brute', 'monsters', 21.5, y);
    const whirlers = () =>
      new Set(arena.blows.splice(0).flatMap(({ ability, unit }) => (ability === 'whirlwind' ? unit : [])));
    arena.give(first, 'championed');
    arena.run(2);
    expect(whirlers()).toEqual(new Set([first]));
    arena.give(second, 'championed');
    arena.run(8);
    expect(whirlers()).toEqual(new Set([second]));
  });

  it('that stun spoil a swing, and stop their holder', () => {
    const arena = new Arena({ rows: { states: { stunned: { seconds: 3 } } } });
    const brute = arena.add('brute', 'monsters', 20, 40);
    arena.addDummy('shieldbearer', 'blue', 21.5, 40);
    arena.run(0.3);
    arena.give(brute, 'stunned');
    arena.run(2.9);
    expect([arena.blowsOf('swing').length, arena.blowsOf('hit').length]).toEqual([1, 0]);
    arena.run(1.5);
    expect(arena.blowsOf('hit')).toHaveLength(1);
  });

  it('are not handed down with an index that is used again', () => {
    const arena = new Arena();
    const { combat } = arena.battle;
    const seen = new Set<number>();
    for (let i = 0; i < 200; i++) {
      const unit = arena.add('raider', 'monsters', 20, 40);
      expect(arena.stacks(unit, 'emboldened')).toBe(0);
      arena.give(unit, 'emboldened');
      combat.remove(unit);
      seen.add(unit);
    }
    expect(seen.size).toBeLessThan(200);
  });
});
