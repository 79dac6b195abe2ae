import { expect, test } from 'vitest';
import { isInReach } from '../../rules/run/punching.ts';
import { newRace, running } from '../../rules/run/run.fixture.ts';
import { Needle } from './needle.ts';
import { RunSession } from './session.ts';

/** Runs the row over a link whose delay, in steps, is `lagAt(tick)`. With none, the link is down. */
function runOver(lagAt, reloadAt = -1) {
  const { race, layout, solids } = newRace();
  const [entrant] = race.entrants;
  const reckoning = () =>
    structuredClone({ made: entrant.made, runner: entrant.runner, waiting: entrant.waiting });
  const ways = [[], []];
  let tick = 0;
  const post = (way, deliver) =>
    lagAt(tick) !== undefined && ways[way].push({ at: tick + lagAt(tick), deliver });
  const link = {
    send(_, order) {
      const sent = structuredClone(order);
      post(0, () => race.command(0, sent));
    },
  };
  const open = () => new RunSession(link, solids, { layout, ...reckoning() }, () => (1000 * tick) / 30);
  let session = open();
  session.ready();
  for (; !entrant.record; tick++) {
    if (lagAt(tick) === undefined || tick === reloadAt) for (const way of ways) way.length = 0;
    else if (lagAt(tick - 1) === undefined) {
      race.command(0, 'rejoined');
      session.rejoin(reckoning());
    }
    if (tick === reloadAt) session = open();
    for (const way of ways) while (way[0]?.at <= tick) way.shift().deliver();
    race.step();
    const [{ clock }, reckoned] = [race, reckoning()];
    if (tick % 6 === 0) post(1, () => session.hearField({ clock, rivals: [] }));
    if (tick % 30 === 0) post(1, () => session.reckon(reckoned));
    session.advance(() => {
      const next = session.runner.punches.length;
      if (isInReach(solids, session.runner.walker, layout.flags[next])) session.act(['punch', next]);
      return running();
    });
  }
  expect(session.runner.punches).toEqual(entrant.record.punches);
  return entrant.record;
}

test.each([
  ['a second of lag each way', () => 30],
  ['lag that comes in bursts', (tick) => (tick % 90 < 10 ? 60 : 3)],
  ['a link that is down for most of the run', (tick) => (tick > 170 && tick < 470 ? undefined : 2)],
  [
    'a link that is down until a minute after the finish',
    (tick) => (tick > 300 && tick < 2400 ? undefined : 2),
  ],
])('%s costs nothing', (_, lagAt) => {
  expect(runOver(lagAt)).toEqual(runOver(() => 0));
});

test('a reload goes on from where the server has the runner', () => {
  const { verdict, seconds } = runOver(() => 2, 300);
  expect(verdict).toBe('ok');
  expect(seconds - runOver(() => 0).seconds).toBeLessThan(1);
});

test("the needle swings after a turn, and settles on the map's north", () => {
  const needle = new Needle(0.2, 0);
  expect(Math.abs(needle.update(0.05, 1.2, 0) + 1)).toBeGreaterThan(0.3);
  expect(needle.update(1.5, 1.2, 0)).toBeCloseTo(-1, 1);
  const atARun = Array.from({ length: 60 }, () => Math.abs(needle.update(0.05, 1.2, 6.5) + 1));
  expect(Math.max(...atARun)).toBeGreaterThan(0.03);
  expect(Math.max(...atARun)).toBeLessThan(0.2);
});
