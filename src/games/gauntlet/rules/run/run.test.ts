import { expect, test } from 'vitest';
import { PAINTS } from '../../client/machines/paints.ts';
import { IDLE } from '../battle/types.ts';
import { priceOf, valueOf } from '../design/figures.ts';
import { plainOf, rulebook } from '../melee/melee.fixture.ts';
import { newCareer } from './career.ts';
import { CONTROLS, packControls, unpackControls } from './commands.ts';
import { decide, lastLevel, settle } from './progress.ts';
import { Sortie } from './sortie.ts';

const { parts, designs } = rulebook.armoury;
const scout = { name: 'scout', parts: designs.scout.parts };
const after = (career, ...decisions) => decisions.reduce((now, each) => decide(rulebook, now, each), career);
const driving = after(newCareer(1), ['begin'], ['go', scout]);
const withRun = (career, changes) => ({ ...career, run: { ...career.run, ...changes } });
const report = (changes) => ({
  outcome: 'evacuated',
  steps: 3000,
  design: scout,
  scrap: 0,
  tokens: 0,
  kills: 0,
  enemies: 5,
  destroyed: 0,
  partsLost: 0,
  ...changes,
});
const battered = {
  ...scout,
  parts: scout.parts.map((part) => ({ ...part, health: parts[part.part].weapon ? 0 : 0.5 })),
};

test('a run starts with 3,000 scrap, and takes only a sound vehicle that is unlocked and paid for', () => {
  const begun = after(newCareer(1), ['begin']);
  expect(driving.run.scrap).toBe(3000 - priceOf(parts, scout));
  const rich = withRun(begun, { scrap: 1e5 });
  expect(after(withRun(begun, { scrap: 2000 }), ['go', scout])).toBeUndefined();
  expect(after(rich, ['go', designs.gunship])).toBeUndefined();
  expect(after({ ...rich, xp: 4000 }, ['go', designs.gunship])).toBeDefined();
  expect(after({ ...rich, xp: 4000 }, ['go', designs['turret-light']])).toBeUndefined();
  expect(after(rich, ['go', { name: '', parts: scout.parts.slice(0, 1) }])).toBeUndefined();
  expect(after(rich, ['go', { name: '', parts: [{ part: 'constructor', at: [0, 0, 0] }] }])).toBeUndefined();
  expect([after(begun, ['begin']), after(driving, ['go', scout])]).toEqual([undefined, undefined]);
});

test('the pad banks the hold, and free repairs bring parts back but never become scrap', () => {
  const whole = settle(rulebook, driving, report({ scrap: 700 }));
  expect(whole.run).toMatchObject({ level: 2, scrap: driving.run.scrap + 700 });
  expect(whole.tally.repaired).toBe(0);
  const { run, tally } = settle(rulebook, driving, report({ design: battered }));
  expect(run.scrap).toBe(driving.run.scrap);
  const { allowance, allowanceShare } = rulebook.run;
  expect(tally.repaired).toBe(Math.floor(allowance + allowanceShare * priceOf(parts, scout)));
  expect(valueOf(parts, run.design)).toBe(valueOf(parts, battered) + tally.repaired);
  const unarmed = {
    ...scout,
    parts: scout.parts.map((part, i, all) => (i === all.length - 1 ? { ...part, health: 0 } : part)),
  };
  expect(settle(rulebook, driving, report({ design: unarmed })).run.design).toEqual(scout);
});

test('damaged parts can be kept, but not bought', () => {
  const career = settle(rulebook, driving, report({ design: battered }));
  expect(after(career, ['go', career.run.design]).run.scrap).toBe(career.run.scrap);
  expect(after(career, ['go', battered])).toBeUndefined();
  expect(after(newCareer(1), ['begin'], ['go', battered])).toBeUndefined();
});

test('further repairs cost scrap', () => {
  const career = settle(rulebook, driving, report({ design: battered, scrap: 5000 }));
  expect(after(career, ['go', scout]).run.scrap).toBe(career.run.scrap - career.tally.unrepaired);
});

test('death ends the run and loses the hold, and keeps score and experience', () => {
  const career = settle(
    rulebook,
    driving,
    report({ outcome: 'wrecked', scrap: 900, kills: 2, destroyed: 2000 }),
  );
  const xp = Math.round(2000 * rulebook.run.xpPerScrap);
  expect(xp).toBeGreaterThan(0);
  expect(career).toMatchObject({ run: undefined, xp, best: [{ number: 1, score: 2000, levels: 0 }] });
  const next = after(career, ['begin']).run;
  expect(next.scrap).toBe(3000);
  expect(next.seed).not.toBe(driving.run.seed);
});

test('only the last world earns a bonus, which is larger for a quicker run', () => {
  const bonus = (level, steps) =>
    settle(rulebook, withRun(driving, { level }), report({ steps })).run.timeBonus;
  const last = lastLevel(rulebook);
  expect([last, bonus(last - 1, 30), bonus(last + 1, 30), bonus(last, 1e6)]).toEqual([15, 0, 0, 0]);
  expect(bonus(last, 50_000)).toBeGreaterThan(bonus(last, 90_000));
});

test('a token unlocks a part for the run, or a paint for good', () => {
  const career = settle(rulebook, driving, report({ tokens: 2 }));
  const spent = after(career, ['redeem', 'part', 'cold-core'], ['redeem', 'paint', 'gilded']);
  expect(spent.run.tokenParts).toEqual(['cold-core']);
  expect(after(spent, ['redeem', 'paint', 'relic'])).toBeUndefined();
  expect(after(career, ['redeem', 'part', 'tank-turret'])).toBeUndefined();
  expect(after(spent, ['quit'], ['begin'])).toMatchObject({ paints: ['gilded'], run: { tokenParts: [] } });
  expect(rulebook.run.paints).toEqual(Object.keys(PAINTS).slice(1));
});

/** Shoots a crate and a turret from the spawn, then drives over them to a pad. */
function range(number) {
  const placed = (design, y) => ({ design, x: 0, y, z: 0, heading: 0, patrol: [], hasToken: false });
  const things = { crates: [placed('crate-small', 15)], enemies: [placed('turret-micro', 30)] };
  const pads = [{ x: 0, y: 60, z: 0, radiusM: 9 }];
  const level = plainOf([[0, 0, 0]], { number, pads, ...things, scenery: { land: {} } });
  const sortie = new Sortie(rulebook, level, scout, 1);
  while (sortie.outcome === 'driving' && sortie.battle.ticks < 1800) {
    const target = [...sortie.battle.machines.values()].at(-1);
    const throttle = Math.min(6, 60 - sortie.machine.position.y) - sortie.machine.velocity.y;
    sortie.step({
      ...IDLE,
      ...(target === sortie.machine ? { throttle } : { fire: true, aim: target.position }),
    });
  }
  const ended = sortie.report();
  sortie.step(IDLE);
  expect(sortie.report()).toEqual(ended);
  sortie.free();
  return ended;
}

test('enemies score and crates do not, and after the last world neither gives scrap', () => {
  const scored = { outcome: 'evacuated', kills: 1, destroyed: priceOf(parts, designs['turret-micro']) };
  const [first, looped] = [range(1), range(16)];
  expect([first, looped]).toMatchObject([scored, { ...scored, scrap: 0 }]);
  expect(first.scrap).toBeGreaterThan(0);
});

test('any controls pack into what the server takes, and packing twice changes nothing', () => {
  const aims = [null, { x: 1.234, y: -5e9, z: NaN }];
  for (const aim of aims) {
    const packed = packControls({
      ...IDLE,
      throttle: 7,
      steer: -0.001,
      fire: true,
      aim,
      aimVelocity: aims[1],
    });
    expect(CONTROLS.safeParse(packed).success).toBe(true);
    expect(packControls(unpackControls(packed))).toEqual(packed);
  }
});
