import { describe, expect, it } from 'vitest';
import { Battle } from '../rules/battle.ts';
import { checkScenario } from '../rules/scenario/check.ts';
import { spawnCount } from '../rules/scenario/forces.ts';
import { SCENARIO_PLAN } from '../rules/scenario/schema.ts';
import { TABLE_KINDS } from '../rules/table-kinds.ts';
import { theatreOf } from '../server/content.ts';
import { Arena, campaign, rowsOf } from './arena.fixture.ts';
import { setupFor } from './bot.ts';

const at = (x: number, y = 40) => ({ x, y });
const saidIn = (arena: Arena) =>
  arena.news.flatMap((news) => (news.kind === 'say' ? news.key.split('.').at(-1) : []));
const countOf = ({ units }: Battle, team: number) =>
  units.team.filter((each, unit) => each === team && units.has(unit)).length;

describe('triggers', () => {
  it("fire on the start, a timer, a region, a cell, a use and a group's death", () => {
    const whens = {
      timer: { after: 1 },
      region: { inside: 'ford' },
      cell: { onCell: at(39) },
      use: { used: 'fire' },
      death: { dead: 'rats' },
    };
    const arena = new Arena({
      people: 1,
      plan: {
        regions: [{ id: 'ford', at: at(32), radiusM: 3 }],
        units: [{ id: 'fire', class: 'beacon', at: at(50), interaction: 'light' }],
        spawners: [{ id: 'rats', at: at(66), attacks: 'players', units: [{ class: 'raider', base: 3 }] }],
        triggers: [
          { id: 'start', do: [{ say: 'start' }] },
          { id: 'rats', when: { used: 'fire' }, do: [{ spawn: 'rats' }] },
          ...Object.entries(whens).map(([id, when]) => ({ id, when, do: [{ say: id }] })),
        ],
      },
    });
    arena.run(2);
    expect(saidIn(arena)).toEqual(['start', 'timer']);
    arena.order({ type: 'move', to: at(39) });
    arena.run(7);
    arena.order({ type: 'interact', unit: arena.unit('fire') });
    arena.run(20, () => saidIn(arena).includes('death'));
    expect(saidIn(arena)).toEqual(['start', 'timer', 'region', 'cell', 'use', 'death']);
  });

  it("count a spawner's units into the group that spawned them", () => {
    const arena = new Arena({
      people: 1,
      plan: {
        spawners: [
          {
            id: 'rats',
            at: at(30),
            units: [
              { class: 'raider', base: 2 },
              { class: 'wolf', isOneOff: true },
            ],
          },
        ],
        groups: [{ id: 'waves', waves: 3, delay: 1, do: [{ spawn: 'rats' }] }],
        triggers: [
          { id: 'go', do: [{ startGroup: 'waves' }] },
          { id: 'end', when: { cleared: 'waves' }, do: [{ say: 'end' }] },
        ],
      },
    });
    expect(arena.run(30, () => arena.has('say'))).toBe(true);
    expect(arena.news.flatMap((news) => (news.kind === 'arrival' ? news.count : []))).toEqual([3, 2, 2]);
  });
});

it('regions give states to those in them, of the team that they name', () => {
  const arena = new Arena({
    plan: { regions: [{ id: 'vent', at: at(30), radiusM: 4, states: ['scalded'], only: 'blue' }] },
  });
  const units = [
    arena.addDummy('militia', 'blue', 31, 40),
    arena.addDummy('militia', 'blue', 36, 40),
    arena.addDummy('wolf', 'monsters', 29, 40),
  ];
  arena.run(2);
  expect(units.map((unit) => arena.stacks(unit, 'scalded'))).toEqual([1, 0, 0]);
});

it('a gate shuts the way until it is broken', () => {
  const ground = rowsOf(() => '.').map((row, i) => (i === 29 ? row : `${row.slice(0, 25)}W${row.slice(26)}`));
  const arena = new Arena({
    map: { ground },
    plan: { units: [{ id: 'gate', class: 'gate', team: 'monsters', at: at(38, 39) }] },
  });
  const { field, combat } = arena.battle;
  const isOpen = () => field.paths.canReach(field.cellAt(20, 40), field.cellAt(60, 40));
  expect(isOpen()).toBe(false);
  combat.harm(arena.unit('gate'), Infinity);
  arena.run(0.1);
  expect(isOpen()).toBe(true);
});

it('a unit joins the commander, and then marches with the squad', () => {
  const arena = new Arena({
    people: 1,
    plan: { units: [{ id: 'hild', class: 'berserker', at: at(34), interaction: 'recruit' }] },
  });
  const hild = arena.unit('hild');
  arena.order({ type: 'interact', unit: hild });
  expect(arena.run(8, () => arena.has('joined'))).toBe(true);
  arena.order({ type: 'move', to: at(60) });
  arena.run(10);
  expect(arena.battle.units.x[hild]).toBeGreaterThan(54);
  expect(arena.battle.board(0).own!.members.at(-1)).toMatchObject({ unit: hild, class: 'berserker' });
  expect(arena.battle.board(0).things[0].interaction).toBeUndefined();
});

describe('spawners', () => {
  it.each([
    [10, 2, 3, 1.5, 35],
    [12, -3, 0, 2, 12],
    [4, -3, 0, 2, 0],
  ])(
    'bring (%d + %d x 2 allies + %d x 3 enemies) x %d = %d',
    (base, perAlly, perEnemy, difficulty, count) => {
      expect(
        spawnCount({ class: 'raider', base, perAlly, perEnemy }, { allies: 2, enemies: 3 }, difficulty),
      ).toBe(count);
    },
  );

  it('give a stack for each hostile player, and stop at the most units', () => {
    const spawner = {
      id: 'rats',
      at: at(70),
      isThereAtStart: true,
      perHostilePlayer: 'emboldened',
      units: [{ class: 'raider', perEnemy: 90 }],
    };
    const arena = new Arena({ people: 3, plan: { mostUnits: 200, spawners: [spawner] } });
    expect([
      arena.stacks(arena.unit('rats'), 'emboldened'),
      countOf(arena.battle, 2),
      countOf(arena.battle, 0),
    ]).toEqual([3, 200, 27]);
  });

  it.each([
    [1, 30],
    [4, 0],
  ])('open the hardest Watchtower for %d with 164 enemies and %d allies', (people, allies) => {
    const { theatre } = theatreOf(campaign, 'watchtower');
    const battle = new Battle(theatre, 1, setupFor(theatre, people, 'hardest'));
    battle.triggers.tick(0);
    battle.triggers.tick(90);
    expect([countOf(battle, 2), countOf(battle, 0) - 1]).toEqual([164, allies]);
  });
});

describe('a battle for points', () => {
  const plan = {
    teams: [
      { id: 'blue' as const, seats: 1, at: at(20) },
      { id: 'red' as const, seats: 1, at: at(80, 70) },
    ],
    scoring: { toWin: 20, holdSeconds: 2, hold: 1, capture: 5 },
    units: [{ id: 'flag', class: 'banner', at: at(28), interaction: 'capture', isControlPoint: true }],
  };

  it('is the only kind whose result counts banners', () => {
    const arena = new Arena({ people: 1 });
    arena.run(1);
    expect(Object.keys(arena.battle.result().rows[0].figures)).toEqual(['score', 'kills', 'losses', 'downs']);
  });

  it('is won by taking a point with a channel, and holding it', () => {
    const arena = new Arena({ people: 2, plan });
    const { battle } = arena;
    const flag = arena.unit('flag');
    arena.order({ type: 'interact', unit: flag });
    expect(arena.run(4, () => arena.has('captured'))).toBe(false);
    expect(arena.run(3, () => arena.has('captured'))).toBe(true);
    expect([battle.units.team[flag], battle.combat.seatOf[flag], battle.score.teams]).toEqual([0, 0, [5, 0]]);
    expect([0, 1].map((seat) => battle.board(seat).things[0].interaction)).toEqual([undefined, 'capture']);
    arena.run(40, () => battle.isOver());
    expect(battle.score.teams).toEqual([20, 0]);
    expect(battle.result().rows).toMatchObject([
      { seat: 0, hasWon: true, figures: { captures: 1 } },
      { hasWon: false },
    ]);
  });
});

describe('check', () => {
  function faultsOf(changes: object): string[] {
    const faults: string[] = [];
    const won = { id: 'won', do: [{ win: { team: 'blue', reason: 'x' } }] };
    const teams = [{ id: 'blue', seats: 1, at: at(20) }];
    checkScenario(
      SCENARIO_PLAN.parse({ id: 'test', map: 'beacon-hill', teams, triggers: [won], ...changes }),
      {
        fault: (path, cause) => faults.push(`${path.join('.')}: ${cause}`),
        warn() {},
        report: (findings) =>
          faults.push(...findings.filter(({ severity }) => severity === 'fault').map(({ cause }) => cause)),
        needMessage() {},
        messages: {},
        valuesOf: () => [
          ...campaign.maps,
          { id: 'island', ground: rowsOf((column) => (column === 30 ? '~' : '.')) },
        ],
        valueOf: (kind) =>
          campaign.tables[Object.keys(TABLE_KINDS).find((name) => TABLE_KINDS[name] === kind)!],
      },
    );
    return faults;
  }
  const winWhen = (when: object) => ({
    triggers: [{ id: 'won', when, goal: true, do: [{ win: { team: 'blue', reason: 'x' } }] }],
  });
  const chief = { id: 'chief', class: 'brute', at: at(30) };

  it('passes a sound scenario', () => expect(faultsOf({})).toEqual([]));

  it.each([
    [{ triggers: [] }, 'cannot be won'],
    [
      winWhen({ dead: 'nobody' }),
      'triggers.0.when.dead: This scenario has no unit or spawner called "nobody".',
    ],
    [{ ...winWhen({ after: 121 }), limitMinutes: 2 }, 'can never fire: it waits 121 s'],
    [winWhen({ inside: 'nowhere' }), 'no region called "nowhere"'],
    [
      { ...winWhen({ dead: 'chief' }), units: [{ ...chief, isLater: true }] },
      '"chief", which is never spawned',
    ],
    [{ ...winWhen({ used: 'chief' }), units: [chief] }, '"chief" has no interaction'],
    [
      { ...winWhen({ used: 'chief' }), units: [{ ...chief, interaction: 'light', isLocked: true }] },
      'never unlocked',
    ],
    [{ units: [chief, chief] }, 'units.1.id: The name "chief" is taken.'],
    [{ units: [{ ...chief, at: at(900) }] }, 'units.0.at: It is off the map'],
    [{ units: [{ ...chief, at: at(30, 84) }] }, 'units.0.at: Nobody can stand there: it is forest.'],
    [
      { map: 'island', units: [{ ...chief, at: at(70), interaction: 'light' }] },
      'units.0.at: No squad can walk there',
    ],
    [
      {
        map: 'island',
        units: [chief],
        spawners: [{ id: 'rats', at: at(70), attacks: 'chief', units: [{ class: 'raider', base: 1 }] }],
      },
      'They cannot walk to "chief"',
    ],
    [{ units: [{ ...chief, isControlPoint: true }] }, 'A control point must be a structure'],
  ])('finds fault %#', (changes, cause) => expect(faultsOf(changes).join('\n')).toContain(cause));
});
