import { expect, test } from 'vitest';
import { createBattle } from '../battle/battle.ts';
import { IDLE } from '../battle/types.ts';
import { vec } from '../battle/vector.ts';
import { BAD_LINK, networked, NO_LAG, plainOf, rulebook } from './melee.fixture.ts';

const TICKS = 240;
const walled = (y: number) =>
  plainOf([[0, 0, 0]], { solids: [{ kind: 'box', at: vec(0, y, 2), size: vec(60, 4, 6) }] });
const lost = ({ health, layout }) =>
  layout.parts.reduce((sum, { part }, i) => sum + (1 - health[i]) * part.health, 0);

function lostAlone(arena) {
  const { armoury } = rulebook;
  const battle = createBattle(armoury, { ...arena, seed: 1 });
  const machine = battle.add({ design: armoury.designs.brawler, team: 0, at: vec(), heading: 0 });
  battle.control(machine.id, { ...IDLE, throttle: 1 });
  for (let tick = 0; tick < TICKS; tick++) battle.step();
  battle.free();
  return lost(machine);
}

function lostOver(link, arena, controlsOf) {
  const game = networked(arena, ['brawler'], link);
  for (let tick = 0; tick < TICKS; tick++) game.step((_, own) => controlsOf(own));
  const amount = lost(game.melee.fighters[0].machine);
  game.free();
  return amount;
}

test.each([50, 50.3, 50.6])('a wall at %f m hurts a person as it would with no server', (y) => {
  const truth = lostAlone(walled(y));
  expect(truth).toBeGreaterThan(100);
  for (const link of [NO_LAG, BAD_LINK])
    expect(lostOver(link, walled(y), () => ({ throttle: 1 })) / truth).toBeCloseTo(1, 0.4);
});

test('stopping just short of a wall costs nothing, though the link stalls', () => {
  const controlsOf = ({ position, velocity }) =>
    position.y + (velocity.y * velocity.y) / 14 > 43 ? { brake: true } : { throttle: 1 };
  expect(lostOver(BAD_LINK, walled(50), controlsOf)).toBe(0);
});
