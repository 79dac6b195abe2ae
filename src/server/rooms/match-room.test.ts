import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { matchMaker } from '@colyseus/core';
import { afterEach, expect, test, vi } from 'vitest';
import { MatchRun } from '../../kit/net/match-run.ts';
import { replay } from '../../kit/sim/recording.ts';
import { startTestServer, untilStatus, type TestServer } from '../server.fixture.ts';
import { TALLY, type Tally } from '../tally.fixture.ts';
import type { RecordedMatch } from './match-hosting.ts';
import { matchInput } from './match-schemas.ts';
import { CHAMPIONS, HEAVE, tug, TugRules, type Tug } from './tug.fixture.ts';

let server: TestServer;
let recordings: RecordedMatch[];
afterEach(() => server.close());

async function serve(changes = {}) {
  recordings = [];
  const games = [tug({ countdownSeconds: 0.1, ...changes }), TALLY];
  server = await startTestServer({ games, onRecording: (each) => void recordings.push(each) });
}

const until = (check: () => unknown) => vi.waitUntil(check, { timeout: 20_000, interval: 10 });

/** A player who knows only what a page is told. */
async function bot(session?, options?) {
  session ??= await server.guest();
  const matches = server.matches('tug', session, options);
  const self = {
    session,
    matches,
    match: undefined as unknown as ReturnType<typeof matches.join<Tug>>,
    rope: undefined as Tug['events']['rope'] | undefined,
    lobby: () => self.match.lobby.value!,
    async join(id: string) {
      self.match = matches.join<Tug>(id);
      self.match.link.on('rope', (rope) => (self.rope = rope));
      await until(() => self.lobby() ?? self.match.link.status.value === 'refused');
      return self;
    },
    host: async (scenario: string, how?) => self.join(await matches.start(scenario, how)),
    ready: () => self.match.ask({ type: 'ready', isReady: true }),
    sees: (people) => until(() => String(self.rope?.people) === String(people)),
    async pullToTheEnd() {
      await until(() => self.match.isPlaying.value);
      while (self.match.isPlaying.value) {
        await self.match.link.request('play', 'pull');
        await new Promise((resolve) => setTimeout(resolve, 15));
      }
    },
  };
  return self;
}

const joiner = async (id: string, session?, options?) => (await bot(session, options)).join(id);
const host = async (scenario: string, how?) => (await bot()).host(scenario, how);

async function inPlay(scenario: string) {
  const ann = await host(scenario);
  const bob = await joiner(ann.match.id);
  await Promise.all([ann.ready(), bob.ready()]);
  await until(() => ann.rope && bob.rope);
  return { ann, bob, id: ann.match.id };
}

function replayed({ seed, inputs }: RecordedMatch) {
  const run = new MatchRun((setup) => new TugRules(seed, setup));
  replay(JSON.parse(JSON.stringify(inputs)), (input) => run.apply(matchInput(HEAVE).parse(input)));
  return run.rules!.hash();
}

test('the catalogue lists scenarios and open matches, and a private one only to those who sit in it', async () => {
  await serve();
  const [ann, bob, eve] = [await host('fair'), await host('own:Mine', { isPrivate: true }), await bot()];
  const { scenarios, open } = await eve.matches.catalogue();
  expect(scenarios.map(({ id }) => id)).toEqual(['fair', 'feud', 'duel']);
  expect(open).toMatchObject([
    { id: ann.match.id, scenario: { id: 'fair' }, people: 1, seats: 4, isYours: false },
  ]);
  expect(JSON.stringify(open)).not.toContain(ann.session.account.id);
  expect((await bob.matches.catalogue()).open[0]).toMatchObject({
    scenario: { title: 'Mine' },
    isYours: true,
  });
  expect((await eve.join(bob.match.id)).lobby()).toMatchObject({ isPrivate: true, yourSeat: 1 });
});

test('two play, get one result, change the scenario and play again; each game replays', async () => {
  await serve();
  const ann = await host('fair');
  const bob = await joiner(ann.match.id, undefined, { lag: { roundTripMs: 60, jitterMs: 30 } });
  await ann.match.ask({ type: 'option', name: 'rivals', value: 'keen' });
  await ann.match.ask({ type: 'choose', name: 'puller', value: 'ox' });
  for (const [round, scenario] of ['fair', 'duel'].entries()) {
    expect(await bob.match.ask({ type: 'scenario', id: scenario })).toBe('host-only');
    expect(await ann.match.ask({ type: 'scenario', id: scenario })).toBeNull();
    await Promise.all([ann.ready(), bob.ready()]);
    await Promise.all([ann.pullToTheEnd(), bob.pullToTheEnd()]);
    const { standings } = ann.lobby();
    expect(standings!.rows.find(({ seat }) => seat === 0)).toMatchObject({ hasWon: true });
    expect(bob.lobby().standings).toEqual(standings);
    expect(recordings[round]).toMatchObject({ game: 'tug', scenario, contentHash: 'tug' });
    expect(replayed(recordings[round])).toBe(standings!.details);
    expect(replayed({ ...recordings[round], seed: recordings[round].seed + 1 })).not.toBe(standings!.details);
  }
  expect(server.logged).toEqual([]);
});

test('people drop in, drop out, come back and leave, with the AI filling in; it all replays', async () => {
  await serve();
  const { ann, bob, id } = await inPlay('fair');
  const cat = await joiner(id);
  await cat.match.link.request('play', 'snap');
  expect([cat.match.isPlaying.value, cat.rope]).toEqual([false, undefined]);
  await cat.ready();
  await ann.sees([1, 3, 2, null]);
  bob.match.link.close();
  await ann.sees([1, 3, null, null]);
  expect((await joiner(id)).lobby().yourSeat).toBe(3);
  expect((await joiner(id)).match.link.refusal).toBe('full');
  await (await joiner(id, bob.session)).sees([1, 3, 2, null]);
  await cat.match.leave();
  await ann.sees([1, null, 2, null]);
  await ann.pullToTheEnd();
  expect(replayed(recordings[0])).toBe(ann.lobby().standings!.details);
});

test('a link that is cut mends by itself, and a second tab takes the seat for good', async () => {
  await serve();
  const { ann, bob, id } = await inPlay('duel');
  expect((await joiner(id)).match.link.refusal).toBe('started');
  bob.match.link.send('play', 'no such heave' as never);
  await ann.sees([1, null]);
  await ann.sees([1, 2]);
  const tab = await joiner(id, bob.session);
  await untilStatus(bob.match.link, 'replaced');
  await tab.pullToTheEnd();
  expect(tab.lobby().standings!.rows[0]).toMatchObject({ seat: 1, hasWon: true });
  expect(CHAMPIONS.at(-1)).toBe(bob.session.account.id);
});

test('of a crowd that rushes the last seats, the right number get in and the rest are told', async () => {
  await serve();
  const ann = await host('fair');
  const crowd = await Promise.all(Array.from({ length: 8 }, () => bot()));
  await Promise.all(crowd.map((each) => each.join(ann.match.id)));
  const ends = crowd.map((each) => String(each.lobby()?.yourSeat ?? each.match.link.refusal));
  expect(ends.sort()).toEqual(['1', '2', '3', ...Array(5).fill('full')]);
  expect((await (await bot()).matches.catalogue()).open).toEqual([]);
  await ann.match.ask({ type: 'remove', number: 2 });
  await until(() => crowd.some(({ match }) => match.link.refusal === 'removed'));
  expect(server.logged).toEqual([]);
});

test('a lone player starts against the AI, and time runs out', async () => {
  await serve({ limitSeconds: 0.2 });
  const ann = await host('feud');
  await ann.ready();
  await until(() => ann.lobby().standings);
  expect(ann.lobby().standings!.isTimeUp).toBe(true);
  expect(recordings[0].inputs.slice(1)).toEqual([[6, ['step']]]);
});

test('a match that throws ends alone, says why, and leaves a recording of the fault', async () => {
  await serve();
  const [doomed, other] = [await inPlay('duel'), await inPlay('duel')];
  const tally = server.link<Tally>('tally', await server.guest());
  await untilStatus(tally, 'online');
  doomed.ann.match.link.send('play', 'snap');
  await until(() => doomed.bob.match.link.refusal === 'broken' && recordings.length === 1);
  expect(server.logged.map(({ err }) => err?.message)).toEqual(['The rope snapped.']);
  expect(() => replayed(recordings[0])).toThrow('The rope snapped.');
  expect(await matchMaker.getRoomById(doomed.id)).toBeUndefined();
  await other.ann.pullToTheEnd();
  expect(await tally.request('add', { by: 1 })).toBe(1);
});

test('a fault in a patch ends only its room, and one in storing a result ends nothing', async () => {
  await serve();
  const [doomed, other] = [await inPlay('duel'), await inPlay('duel')];
  Object.assign(matchMaker.getLocalRoomById(doomed.id), { onBeforePatch: () => JSON.parse('{') });
  Object.assign(matchMaker.getLocalRoomById(other.id), {
    finished: () => Promise.reject(new Error('Full.')),
  });
  await until(() => doomed.ann.match.link.refusal === 'broken');
  await other.ann.pullToTheEnd();
  expect(await other.ann.ready()).toBeNull();
  expect(server.logged.map(({ msg }) => msg)).toEqual(['A match threw.', 'A finished game was not stored.']);
});

test('a room that people have left, dropped from or broken is unlisted and collected', async () => {
  await serve({ holdSeconds: 0.2 });
  const games = [await inPlay('fair'), await inPlay('fair'), await inPlay('fair')];
  const rooms = games.map(({ id }) => new WeakRef(matchMaker.getLocalRoomById(id)));
  for (const who of ['ann', 'bob'] as const) {
    await games[0][who].match.leave();
    games[1][who].match.link.close();
  }
  games[2].ann.match.link.send('play', 'snap');
  await until(async () => (await matchMaker.query()).length === 0);
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const living = () => (collect(), rooms.filter((room) => room.deref()).length);
  await vi.waitFor(() => expect(living()).toBe(0), { timeout: 10_000, interval: 300 });
  expect((await joiner(games[0].id)).match.link.refusal).toBe('over');
});

test('a match that is slow to load still opens, and ends if nobody comes', async () => {
  await serve();
  const { klass } = matchMaker.getHandler('tug-match');
  matchMaker.getHandler('tug-match').klass = class extends klass {
    seatReservationTimeout = 0.01;
    load = () => new Promise((resolve) => setTimeout(resolve, 50)).then(() => super.load());
  };
  const id = await (await bot()).matches.start('fair');
  await until(() => !matchMaker.getLocalRoomById(id));
  expect(server.logged).toEqual([]);
});

test('bad requests are refused by name', async () => {
  await serve();
  const ann = await host('fair');
  await expect(ann.matches.start('chess')).rejects.toThrow('not-found');
  await expect(ann.matches.start('x'.repeat(300))).rejects.toThrow('bad-request');
  await expect(server.matches('tally', ann.session).catalogue()).rejects.toThrow('not-found');
  await expect(server.matches('tug', { ...ann.session, token: 'x' }).start('fair')).rejects.toThrow(
    'unknown-session',
  );
  expect((await server.api('/matchmake/joinOrCreate/tug-match', ann.session, {})).status).toBe(403);
  expect((await joiner('../a b?')).match.link.refusal).toBe('over');
  expect(await ann.match.ask({ type: 'sit', seat: 9 })).toBe('not-on-offer');
  expect(await ann.match.ask({ type: 'scenario', id: 'chess' })).toBe('not-on-offer');
  const eager = await bot();
  const tries = await Promise.allSettled(Array.from({ length: 22 }, () => eager.matches.start('fair')));
  expect(tries.flatMap((each) => (each.status === 'rejected' ? each.reason.message : []))).toEqual([
    'too-many',
    'too-many',
  ]);
  expect(server.logged).toEqual([]);
});

test('a scenario that cannot be played is logged with its cause', async () => {
  await serve({ choices: [{ name: 'paint', by: 'plane', values: { hawk: ['grey'] } }] });
  await expect((await bot()).matches.start('fair')).rejects.toThrow('failed');
  expect(server.logged[0].err!.message).toMatch(/"fair" cannot be played.*needs an earlier field/);
});
