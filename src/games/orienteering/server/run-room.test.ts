import { expect, onTestFinished, test, vi } from 'vitest';
import { replay } from '../../../kit/sim/recording.ts';
import { startTestServer } from '../../../server/server.fixture.ts';
import { testLand } from '../../../world/format/land.fixture.ts';
import { tileLand } from '../../../world/format/tiler.ts';
import { openTiles } from '../../../world/format/world.ts';
import { pack } from '../../../world/ground/commands.ts';
import { RouteFinder } from '../../../world/routes/route-finder.ts';
import { orienteeringSim } from '../bot/sim.ts';
import { corridorOf } from '../rules/run/layout.ts';
import { rowCourse, running } from '../rules/run/run.fixture.ts';
import { defineRuns } from './run-room.ts';

test('friends start together and see each other, a run is stored once, and the room replays', async () => {
  const world = tileLand(testLand());
  const stops = rowCourse().stops.map((stop, i) => ({ ...stop, x: i === 0 ? 100 : 104 + 0.2 * i }));
  const [kept, recordings] = [[], []];
  const store = {
    course: async (id) => (id === 'row' ? rowCourse({ stops }) : undefined),
    corridor: async (_, course) => corridorOf(new RouteFinder(openTiles(world)), course),
    keep: async (run) => `run-${kept.push(run)}`,
  };
  const games = [{ id: 'orienteering', start: (services) => defineRuns(services, store) }];
  const server = await startTestServer({ world, games, onRecording: (it) => void recordings.push(it) });
  onTestFinished(() => server.close());
  const guests = [await server.guest(), await server.guest()];
  const matches = guests.map((guest) => server.matches('orienteering', guest));
  await expect(matches[0].start('alone:none:unknown')).rejects.toThrow('not-found');
  const id = await matches[0].start('friends:corridor:row');
  const until = (check) => vi.waitFor(check, { timeout: 60_000 });
  const join = (player) => {
    const match = matches[player].join(id);
    const heard = {};
    for (const name of ['lobby', 'welcome', 'field', 'ended'])
      match.link.on(name, (it) => (heard[name] = it));
    return { match, heard };
  };
  const [ann, bob] = [join(0), join(1)];
  await until(() => expect(ann.heard.lobby && bob.heard.lobby).toBeTruthy());
  for (const { match } of [ann, bob]) await match.ask({ type: 'ready', isReady: true });
  await until(() => expect(ann.heard.welcome && bob.heard.welcome).toBeTruthy());
  expect(ann.heard.welcome.layout.corridor.legs).toHaveLength(4);

  const moves = [['go', 18, pack(running())], ...[0, 1, 2, 3].map((flag) => ['punch', flag])];
  for (const { match } of [ann, bob]) match.link.send('play', 'ready');
  for (const _ of [1, 2]) ann.match.link.send('play', { first: 0, moves });
  await until(() =>
    expect(ann.heard.ended).toMatchObject({ runId: 'run-1', record: { verdict: 'ok', seconds: 0.6 } }),
  );
  expect(kept).toMatchObject([{ courseId: 'row', account: { id: guests[0].account.id } }]);
  await until(() => expect(bob.heard.field.rivals.find(({ result }) => result).at[0]).toBeGreaterThan(100.2));

  const again = join(0);
  await until(() => expect(again.heard.ended?.runId).toBe('run-1'));
  for (const { match } of [again, bob]) await match.leave();
  await until(() => expect(recordings).toHaveLength(1));
  const [{ scenario, seed, inputs, stateHash, contentHash }] = recordings;
  expect(inputs.filter((input) => JSON.stringify(input).includes('rejoined'))).toHaveLength(1);
  const open = orienteeringSim.open(scenario, world);
  const game = open.start(seed);
  replay(JSON.parse(JSON.stringify(inputs)), (input) => game.apply(orienteeringSim.input.parse(input)));
  expect([orienteeringSim.isRecorded(scenario), open.contentHash]).toEqual([true, contentHash]);
  expect(game.result()).toMatchObject({ outcome: 'won', stateHash });
  expect(server.logged).toEqual([]);
}, 120_000);
