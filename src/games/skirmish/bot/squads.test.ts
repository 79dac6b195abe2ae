import { describe, expect, it } from 'vitest';
import { levelOf, newCommander, refit, reward } from '../rules/commander.ts';
import { COMMAND } from '../rules/commands.ts';
import type { Category } from '../rules/tables.ts';
import { Arena, campaign } from './arena.fixture.ts';

const { tables, rulebook } = campaign;
const phasesOf = (arena: Arena) =>
  arena.news.flatMap((news) => (news.kind === 'manoeuvre' ? news.phase : []));
const refusalsOf = (arena: Arena) =>
  arena.news.flatMap((news) => (news.kind === 'refused' ? news.reason : []));
const manoeuvre = (category: Category, x = 36, y = 40) =>
  ({ type: 'manoeuvre', category, to: { x, y } }) as const;
const costOf = (id: string) => tables.manoeuvres.find((row) => row.id === id)!.cost;

function mobAhead(options = {}) {
  const arena = new Arena({ people: 1, rows: { classes: { raider: { health: 2000 } } }, ...options });
  for (let i = 0; i < 40; i++) arena.addDummy('raider', 'monsters', 33 + (i % 8), 38 + Math.floor(i / 8));
  return arena;
}

it('of a burst of orders only the last move is carried out, and each is metered', () => {
  const [arena, metered] = [new Arena({ people: 1 }), []];
  arena.battle.meter = (seat, obey) => (metered.push(seat), obey());
  for (const x of [30, 40, 50]) {
    arena.order({ type: 'move', to: { x, y: 40 } });
    arena.order({ type: 'formation', index: 1 });
  }
  arena.run(0.05);
  expect([metered, arena.company.orders.goal]).toEqual([[0, 0, 0, 0], { x: 50, y: 40 }]);
});

describe('manoeuvres', () => {
  it.each(['charge', 'advance', 'retreat', 'hold', 'reform'] as const)(
    '%s costs resolve, and runs through its phases',
    (category) => {
      const arena = new Arena({ people: 1 });
      const { company } = arena;
      const row = tables.manoeuvres.find(({ id }) => id === category)!;
      arena.order(manoeuvre(category));
      arena.run(0.1);
      expect(company.resolve).toBeCloseTo(rulebook.resolve.full - row.cost, -0.5);
      expect(arena.stacks(company.leader, 'gathering')).toBe(1);
      arena.run(1, () => phasesOf(arena).includes('start'));
      expect([
        arena.stacks(company.leader, 'gathering'),
        arena.stacks(company.roster[3], row.states[0]),
      ]).toEqual([0, 1]);
      arena.run(12, () => phasesOf(arena).includes('finish'));
      expect(phasesOf(arena)).toEqual(['wind-up', 'start', 'movement', 'finish']);
      expect(arena.stacks(company.leader, row.states[0])).toBe(0);
      expect(company.squad!.x).toBeCloseTo(row.rangeM > 0 ? 36 : 20, -0.4);
      expect(company.formation).toBe(0);
    },
  );

  it.each([[[]], [['thundering-charge']]])('run hooks in order, with the skills %j', (skills) => {
    const arena = mobAhead({ commander: { experience: 1000, skills } });
    arena.order(manoeuvre('charge'));
    const stepOf = (phase: string) => (
      arena.run(6, () => phasesOf(arena).includes(phase as 'start')),
      arena.battle.combat.now
    );
    const [start, finish] = [stepOf('start'), stepOf('finish')];
    const stepsOf = (ability: string) => [
      ...new Set(arena.blowsOf('swing', ability).map(({ step }) => step)),
    ];
    expect(arena.news[0]).toMatchObject({ id: skills[0] ?? 'charge' });
    expect([stepsOf('volley'), stepsOf('shield-blow')]).toEqual([[start], [finish]]);
    expect(stepsOf('rallying-call')[0]).toBe(start + 1);
    expect(arena.blowsOf('thrown').length).toBeGreaterThan(15);
  });

  it('break in the wind-up if the commander is stunned, and give part of the cost back', () => {
    const arena = mobAhead();
    arena.order(manoeuvre('charge'));
    arena.run(0.3);
    arena.give(arena.company.leader, 'stunned');
    arena.run(0.05);
    expect(arena.company.resolve).toBeCloseTo(100 - costOf('charge') * (1 - rulebook.resolve.refund), -0.6);
    arena.run(2);
    expect([phasesOf(arena), arena.blowsOf('swing', 'volley')]).toEqual([['wind-up', 'broken'], []]);
  });

  it('are refused without resolve, or too soon', () => {
    const arena = new Arena({ people: 1 });
    arena.order(manoeuvre('hold'));
    arena.order(manoeuvre('hold'));
    arena.run(1);
    arena.company.resolve = costOf('charge') - 1;
    arena.order(manoeuvre('charge'));
    arena.run(0.05);
    expect(refusalsOf(arena)).toEqual(['cooldown', 'resolve']);
  });

  it('get a surrounded squad out of combat by a retreat', () => {
    const arena = new Arena({
      people: 1,
      rows: { classes: { wolf: { health: 5000 } }, abilities: { bite: { damage: 1 } } },
    });
    const wolves = Array.from({ length: 24 }, (_, i) =>
      arena.add('wolf', 'monsters', 20 + 6 * Math.sin(i), 40 + 6 * Math.cos(i)),
    );
    arena.run(4);
    arena.order(manoeuvre('retreat', 60, 40));
    arena.run(6, () => phasesOf(arena).includes('finish'));
    const { units } = arena.battle;
    const gaps = arena.company.members().flatMap((unit) => wolves.map((wolf) => units.gapM(unit, wolf)));
    expect(Math.min(...gaps)).toBeGreaterThan(tables.abilities.find(({ id }) => id === 'bite')!.rangeM);
  });
});

describe('a downed commander', () => {
  function downed(plan = {}) {
    const arena = new Arena({ people: 1, plan });
    arena.battle.combat.harm(arena.company.leader, Infinity);
    arena.run(0.1);
    return arena;
  }

  it('can only call for revival, which takes a long channel', () => {
    const arena = downed();
    arena.order({ type: 'move', to: { x: 50, y: 40 } });
    arena.order(manoeuvre('charge'));
    expect(arena.run(8, () => arena.has('revived'))).toBe(false);
    expect(refusalsOf(arena)).toEqual(['downed', 'downed']);
    arena.order({ type: 'revive' });
    expect(arena.run(4.9, () => arena.has('revived'))).toBe(false);
    expect(arena.battle.board(0).channels).toMatchObject([
      { interaction: 'revive', target: arena.company.leader },
    ]);
    expect(arena.run(2, () => arena.has('revived'))).toBe(true);
    const [{ health, fullHealth }] = arena.battle.board(0).own!.members;
    expect(health / fullHealth).toBeCloseTo(rulebook.revival.healthShare, 1);
  });

  it('stays down if the reviver takes any damage', () => {
    const arena = downed();
    arena.order({ type: 'revive' });
    arena.run(4);
    arena.battle.combat.now++;
    arena.battle.combat.harm(arena.battle.board(0).own!.reviver!, 0.1);
    expect(arena.run(8, () => arena.has('revived'))).toBe(false);
    expect(arena.news.at(-1)).toMatchObject({ kind: 'channel', end: 'broken' });
  });

  it.each([5, undefined])('is wiped with the last soldier, and respawns after %s s', (respawnSeconds) => {
    const arena = downed({ respawnSeconds });
    for (const unit of arena.company.members()) arena.battle.combat.harm(unit, Infinity);
    arena.run(4.9);
    expect([arena.has('wiped'), arena.battle.units.count]).toEqual([true, 0]);
    arena.run(0.3);
    expect(arena.battle.units.count).toBe(respawnSeconds ? 9 : 0);
    expect(arena.battle.outcome?.reason).toBe(respawnSeconds ? undefined : 'skirmish.endings.wiped');
  });
});

describe('seats', () => {
  it('stop time for one who is alone and pauses or leaves, and give them their squad back', () => {
    const arena = new Arena({ people: 1 });
    const { battle, company } = arena;
    const person = battle.seats.all[0].person;
    arena.order({ type: 'pause', isPaused: true });
    arena.run(1);
    battle.seat(0, undefined);
    arena.run(1);
    battle.seat(0, person);
    arena.order({ type: 'muster', commander: newCommander(tables, 'Other') });
    arena.run(1);
    expect([battle.seconds, arena.company === company, battle.board(0).seats[0].isAi]).toEqual([
      1,
      true,
      false,
    ]);
  });

  it("hand a leaver's squad to an AI, and a newcomer brings their own", () => {
    const arena = mobAhead({ people: 2 });
    const { battle } = arena;
    battle.seat(0, undefined);
    arena.run(3);
    expect(arena.news).toContainEqual(expect.objectContaining({ kind: 'manoeuvre', seat: 0 }));
    battle.seat(0, { number: 9, name: null, choices: {} });
    arena.order({ type: 'muster', commander: newCommander(tables, 'Bea', 'magus') });
    arena.run(1);
    expect(battle.board(0).seats[0]).toMatchObject({ name: 'Bea', class: 'magus', isAi: false });
    expect(battle.units.count).toBe(40 + 2 * 9);
    expect(battle.result().details.spoils.map(({ person }) => person)).toEqual([1, 2, 9]);
  });

  it('take no commander from a player', () => {
    expect(COMMAND.safeParse({ type: 'muster', commander: newCommander(tables, 'Ada') }).success).toBe(false);
  });
});

describe('commanders', () => {
  const fresh = newCommander(tables, 'Ada', 'warden');

  it('earn experience and keep their formations, and so do their soldiers', () => {
    const arena = new Arena({
      people: 1,
      plan: { triggers: [{ id: 'won', delay: 12, do: [{ win: { team: 'blue', reason: 'x' } }] }] },
    });
    const slots = fresh.formations[0].map(({ right, forward }) => ({ right: forward, forward: right }));
    arena.order({ type: 'edit', index: 2, slots });
    arena.addDummy('brute', 'monsters', 23, 40);
    arena.run(12);
    const [spoils] = arena.battle.result().details.spoils;
    const { won, perMinute } = rulebook.experience;
    expect(spoils.experience).toBe(
      won + perMinute / 5 + tables.classes.find(({ id }) => id === 'brute')!.bounty,
    );
    const grown = [1, 2, 3, 4].reduce((commander) => reward(tables, commander, spoils), fresh);
    expect([levelOf(tables, grown.experience), grown.soldiers.length, grown.formations[2]]).toEqual([
      3,
      9,
      slots,
    ]);
    expect(grown.soldierExperience.map((had) => levelOf(tables, had))).toEqual([2, 2, 2, 2, 2, 2, 2, 2, 1]);
  });

  it('get only the classes and skills that their level allows', () => {
    const wish = {
      soldiers: ['pyromancer', 'berserker', 'warlord'],
      skills: ['meteor', 'mail', 'drill', 'drill', 'hardy', 'forced-march'],
    };
    expect(refit(tables, fresh, wish)).toEqual(fresh);
    const third = refit(tables, { ...fresh, experience: 600 }, wish);
    expect([third.soldiers.slice(0, 3), third.skills]).toEqual([
      ['shieldbearer', 'berserker', 'pikeman'],
      ['drill', 'hardy'],
    ]);
  });

  it('bring their levels and skills to the field', () => {
    const commander = { class: 'magus', experience: 2100, skills: ['hardy', 'drill', 'meteor'] };
    const arena = new Arena({ people: 1, commander });
    const { members, abilities } = arena.battle.board(0).own!;
    const { health } = tables.classes.find(({ id }) => id === 'magus')!;
    expect(members[0].fullHealth).toBe(Math.ceil(health * 1.3 * (1 + tables.levels[4].bonus)));
    expect([abilities.at(-1)!.id, arena.stacks(members[11].unit, 'drilled')]).toEqual(['meteor', 1]);
    const brute = arena.addDummy('brute', 'monsters', 36, 50);
    arena.order({ type: 'ability', ability: 'meteor', at: { x: 35, y: 50 } });
    arena.run(2);
    expect(arena.blowsOf('hit', 'meteor').map(({ target }) => target)).toEqual([brute]);
  });
});
