import { expect, test } from 'vitest';
import { battleOn, hold, only, put, run } from './battle.fixture.ts';
import { IDLE, STEP_SECONDS, type Motion } from './types.ts';
import { copy, plus, size, vec, ZERO } from './vector.ts';

const motionOf = ({ position, rotation, velocity, spin }: Motion): Motion =>
  structuredClone({ position, rotation, velocity, spin });

/** How fast a parked vehicle is thrown by one that hits its side, whose given motion runs on for a while. */
function thrown(design: string, deafSeconds?: number): number {
  const battle = battleOn();
  const mine = put(battle, 'brawler', 0, 0, Math.PI / 2);
  const other = put(battle, design, 0, -6, 0, { isMovedOutside: deafSeconds !== undefined });
  const given = { ...motionOf(other), velocity: vec(0, 20) };
  battle.move(other.id, given);
  let most = 0;
  run(battle, 0.15 + (deafSeconds ?? 0.5), () => {
    if (deafSeconds !== undefined) battle.move(other.id, given);
    given.position = plus(given.position, given.velocity, STEP_SECONDS);
    most = Math.max(most, size(mine.velocity));
  });
  return most;
}

test.each(['scout', 'brawler', 'juggernaut'])(
  'a %s that is moved outside pushes with its true momentum',
  (design) => {
    expect(thrown(design)).toBeGreaterThan(6);
    for (const seconds of [0.2, 0.6]) {
      expect(thrown(design, seconds) / thrown(design)).toBeGreaterThan(0.85);
      expect(thrown(design, seconds) / thrown(design)).toBeLessThan(1.15);
    }
  },
);

test.each([0, 0.7, 2])('a jump into another vehicle, %f m off its middle, does not throw it', (off) => {
  const battle = battleOn();
  const [mine, other] = [
    put(battle, 'brawler'),
    put(battle, 'juggernaut', 90, 0, 1, { isMovedOutside: true }),
  ];
  run(battle, 0.2);
  const given = { ...motionOf(other), position: vec(off, off, other.position.z), velocity: ZERO };
  let most = 0;
  const events = run(battle, 3, () => {
    battle.move(other.id, given);
    most = Math.max(most, size(mine.velocity));
  });
  expect(most).toBeLessThan(0.1);
  expect(only(events, 'damaged')).toEqual([]);
});

test('a following battle decides nothing, and ends with what it is told', () => {
  const [server, page] = [battleOn(), battleOn({ follows: true })];
  const [there, here] = [put(server, 'brawler', 0, 0, 0, { isMovedOutside: true }), put(page, 'brawler')];
  const [enemy, ghost] = [
    put(server, 'raider', 0, 40, Math.PI),
    put(page, 'raider', 0, 40, Math.PI, { isMovedOutside: true }),
  ];
  const controls = { ...IDLE, fire: true, aim: copy(enemy.position) };
  expect(only(hold(page, here, controls, 2), 'struck').some(({ machine }) => machine === ghost.id)).toBe(
    true,
  );
  expect(Math.min(...ghost.health)).toBe(1);

  server.control(there.id, controls);
  server.control(enemy.id, { ...IDLE, fire: true, aim: copy(here.position) });
  const seen = run(page, 25, () => {
    server.move(there.id, motionOf(here));
    page.tell(JSON.parse(JSON.stringify(server.step())));
    page.move(ghost.id, motionOf(enemy));
  });
  expect([enemy.isGone, ghost.isGone]).toEqual([true, true]);
  expect(Math.min(...here.health)).toBeLessThan(1);
  expect(here.health).toEqual(there.health);
  expect(page.scrap).toEqual(server.scrap);
  expect(only(seen, 'fired').some(({ machine }) => machine === ghost.id)).toBe(true);
});

test('machines come and go, and leave nothing behind', () => {
  const battle = battleOn({ scrapSeconds: 1 });
  const empty = battle.counts();
  for (let round = 0; round < 5; round++) {
    const [a, b] = [put(battle, 'gunship'), put(battle, 'drone-scout', 30, 0, 0, { isMovedOutside: true })];
    battle.hurt(a.id, 2, 1e4, 'shot');
    run(battle, 0.2);
    battle.hurt(a.id, 1, 1e4, 'shot');
    battle.remove(b.id);
  }
  run(battle, 1.2);
  expect([battle.counts(), battle.machines.size, battle.scrap]).toEqual([empty, 0, []]);
});
