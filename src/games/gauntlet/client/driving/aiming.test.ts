import { expect, test } from 'vitest';
import { armoury, battleOn, groundOf, put, run } from '../../rules/battle/battle.fixture.ts';
import { IDLE } from '../../rules/battle/types.ts';
import { apart, plus, vec } from '../../rules/battle/vector.ts';
import { Figure } from '../machines/figure.ts';
import { ENEMY_PAINT } from '../machines/paints.ts';
import { Chase } from './chase.ts';
import { flightOf, sight } from './sight.ts';

test('the camera stays out of hills and walls, and keeps its vehicle in sight', () => {
  const ground = groundOf((x, y) => 0.9 * Math.abs(x) + 3 * Math.sin(y / 5), 1, 200);
  const battle = battleOn({ ground, solids: [{ kind: 'box', at: vec(0, -6, 5), size: vec(12, 2, 20) }] });
  battle.step();
  const chase = new Chase(0);
  const quarry = { position: vec(0, 0, 1), heading: 0, speed: 0, radiusM: 3, topM: 1.5 };
  for (let frame = 0; frame < 600; frame++) {
    chase.turn(0.11, 0.09 * Math.sin(frame / 20));
    chase.follow(quarry, battle, 1 / 30, { fovDegrees: 62, isCalm: frame > 300, isZoomed: false });
    const { eye, pivot } = chase;
    expect(eye.z - battle.heightAt(eye.x, eye.y)).toBeGreaterThan(0.6);
    expect(battle.cast(pivot, eye, { landOnly: true })).toBeUndefined();
  }
  battle.free();
});

test('the sight names the part under it, and a near miss keeps the enemy’s distance', () => {
  const battle = battleOn();
  const [own, turret] = [put(battle, 'scout'), put(battle, 'turret-light', 0, 60)];
  battle.step();
  const gun = new Figure(turret, ENEMY_PAINT).placeOf(turret.guns[0].part);
  const from = plus(gun, vec(0, -60, 0));
  expect(sight(battle, own, from, 0, 0)).toMatchObject({ part: turret.guns[0].part });
  const miss = sight(battle, own, vec(2, 0, turret.position.z), 0, 0);
  expect([miss.machine?.id, miss.part, Math.round(miss.at.y)]).toEqual([turret.id, undefined, 60]);
  battle.free();
});

test('an arcing shot lands where it was shown to, within its spread', () => {
  const battle = battleOn();
  const design = Object.values(armoury.designs).find(
    ({ role, parts }) => role === 'turret' && parts.some(({ part }) => part === 'artillery'),
  )!;
  const own = put(battle, design.id);
  const aiming = { ...IDLE, aim: vec(20, 90, 0) };
  battle.control(own.id, aiming);
  run(battle, 3);
  const index = own.guns.findIndex(({ weapon }) => weapon.sort === 'artillery');
  const { weapon } = own.guns[index];
  const { hit } = flightOf(battle, own, weapon, new Figure(own, ENEMY_PAINT).barrels[index], weapon.rangeM);
  expect(apart(hit!.at, aiming.aim)).toBeLessThan(2);
  battle.control(own.id, { ...aiming, firePlasma: true });
  const blast = run(battle, 4).find((event) => event.type === 'blast')!;
  expect(apart(blast.at, hit!.at)).toBeLessThan(8);
  battle.free();
});
