import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { Processes } from '../../stage/net/processes.ts';
import { PER_MINUTE } from '../accounts/account-routes.ts';
import { HAS_POSTGRES, HAS_REDIS } from '../daemons.fixture.ts';
import { HILL_CRS, hillGrid } from '../worlds/hills.fixture.ts';
import { hostOf, MOST_PLAYERS, startClub, until, type Club, type ClubProcess } from './club.fixture.ts';

// The tests share one club, as starting a process is most of their time, and each leaves it as the next needs it.
describe.skipIf(!HAS_POSTGRES || !HAS_REDIS)('three processes (skipped without Redis and PostgreSQL)', () => {
  let club: Club;
  let all: ClubProcess[];
  let a: ClubProcess, b: ClubProcess, c: ClubProcess;
  let owner;
  const running = () => all.filter((each) => each.isRunning());
  const online = (link, joins = 1) => until(() => link.welcomes.length >= joins && link.room);

  beforeAll(async () => {
    club = await startClub();
    all = [a, b, c] = await Promise.all([club.start('shared'), club.start('shared'), club.start('own')]);
    owner = await a.guest();
  });
  afterEach(() => club.hangUp());
  afterAll(() => club.close());

  async function pageContent(process: ClubProcess, query = '', from = process) {
    const { games } = (await process.api(`/api/manifest${query}`)).body;
    return (await from.api(`/assets/${games.find(({ id }) => id === 'tug').content}`)).body;
  }

  /** Two people in a new match, who reach it through different processes. */
  async function pair(first: ClubProcess, second: ClubProcess) {
    const [hill, dale] = [first.tug(await first.guest()), second.tug(await second.guest())];
    const id = await hill.start('first');
    const seats = [];
    for (const each of [hill, dale]) {
      const match = each.join(id);
      await until(() => match.lobby.value);
      seats.push(match);
    }
    return seats;
  }

  async function begin(seats) {
    for (const match of seats) expect(await match.ask({ type: 'ready', isReady: true })).toBeNull();
    await until(() => seats.every((match) => match.isPlaying.value));
  }

  async function win(seats) {
    for (let pull = 0; pull < 20; pull++) seats[0].link.send('play', 'pull');
    await until(() => seats.every((match) => match.lobby.value.standings));
    return seats[1].lobby.value.standings.rows[0];
  }

  test('print one owner’s link, which works once, on any', async () => {
    const keys = all.map(({ ownerLink }) => ownerLink.split('=')[1]);
    expect(new Set(keys).size).toBe(1);
    expect((await c.api('/api/owners/claim', owner, { key: keys[0] })).status).toBe(200);
    expect((await b.api('/api/owners/claim', await b.guest(), { key: keys[0] })).status).toBe(403);
  });

  test('spread a burst of matches evenly, and list them all', async () => {
    const guests = await Promise.all(Array.from({ length: 18 }, () => a.guest()));
    const matches = await Promise.all(
      guests.map(async (guest, i) => {
        const tug = (i < 15 ? a : c).tug(guest);
        return tug.join(await tug.start('first'));
      }),
    );
    await until(() => matches.every((match) => match.lobby.value));
    expect(all.map((each) => matches.filter(({ link }) => hostOf(link, all) === each).length)).toEqual([
      6, 6, 6,
    ]);
    await until(async () => (await b.tug(owner).catalogue()).open.length === 18);
    await Promise.all(matches.map((match) => match.leave()));
  });

  test('put a rush of players together, until each process is full, and then ask the rest to wait', async () => {
    const guests = await Promise.all(Array.from({ length: 3 * MOST_PLAYERS + 4 }, () => a.guest()));
    const waiting = new Set();
    const links = guests.map((guest, i) =>
      all[i % 3].tally(guest, { onTrouble: (cause) => cause === 'server-full' && waiting.add(i) }),
    );
    const playing = () => links.filter(({ welcomes }) => welcomes.length);
    await until(() => playing().length >= 3 * MOST_PLAYERS);
    await until(() => links.every(({ welcomes }, i) => welcomes.length || waiting.has(i)));
    expect(playing()).toHaveLength(3 * MOST_PLAYERS);
    expect(new Set(playing().map(({ welcomes }) => welcomes[0].room)).size).toBe(3);

    const [dropped] = playing();
    dropped.room!.connection.close(4010);
    await until(() => playing().filter(({ room }) => room).length >= 3 * MOST_PLAYERS && dropped.welcomes[1]);
    club.hangUp();
    await club.untilNoneIsFull();
  });

  test('count wrong passwords together', async () => {
    const statuses = [];
    for (let i = 0; i <= PER_MINUTE.wrongPasswordsForName; i++)
      statuses.push(
        (await all[i % 3].api('/api/login', undefined, { name: 'Ada', password: 'guess' })).status,
      );
    expect(statuses).toEqual([...Array(PER_MINUTE.wrongPasswordsForName).fill(401), 429]);
  });

  test('share what an owner saves, tries and publishes', async () => {
    const edit = async (process, path, body?) => (await process.api(`/api/editor/${path}`, owner, body)).body;
    const file = (text) => ({ files: [{ path: 'bouts/second.yaml', text, version: null }] });
    const saves = await Promise.all(
      [a, c].map((each, i) => edit(each, 'save/tug', file(`bouts: [second] # ${i}`))),
    );
    expect(saves.flatMap(({ error }) => error ?? [])).toEqual(['changed']);
    expect(await edit(c, 'files/tug')).toEqual(await edit(b, 'files/tug'));

    const files = [{ path: 'bouts/third.yaml', text: 'bouts: [third]' }];
    const { edition } = await edit(a, 'trial/tug', { files, trial: {} });
    expect(await pageContent(a, `?edition=${edition}`, c)).toEqual(['first', 'second', 'third']);
    const trial = b.tug(owner, { edition });
    const match = trial.join(await trial.start('third'));
    expect((await until(() => match.lobby.value)).edition).toBe(edition);
    await match.leave();

    expect(await pageContent(a)).toEqual(['first']);
    expect((await edit(c, 'publish', {})).faults).toEqual([]);
    for (const each of all) expect(await pageContent(each)).toEqual(['first', 'second']);
  });

  test('share an import, and hand a save from a room on one to a room on another', async () => {
    const form = new FormData();
    form.append('crs', HILL_CRS);
    form.append('files', new Blob([hillGrid()]), 'hill.asc');
    expect((await a.api('/api/import', owner, form)).status).toBe(202);
    expect((await c.api('/api/import', owner, form)).body.error).toBe('import-running');
    const { place } = await until(async () => {
      const { job } = (await c.api('/api/import', owner)).body;
      return job.state !== 'running' && job;
    });
    for (const each of all) expect((await each.api('/api/manifest')).body.places[1]).toEqual(place);
    const { world } = (await c.api(`/api/manifest?world=${place.id}`)).body;
    expect((await b.api(`/assets/${world}`)).body.header.hash).toBe(place.id);
    expect((await b.api(`/assets/${'0'.repeat(world.length)}`)).status).toBe(404);

    const guest = await a.guest();
    const first = a.tally(guest);
    await online(first).then(() => first.request('wander', { by: 7 }));
    await until(async () => {
      const pioneer = a.tally(await a.guest(), { world: place.id });
      await online(pioneer);
      if (hostOf(pioneer, all) !== hostOf(first, all)) return true;
      pioneer.close();
      await a.tug(await a.guest()).start('first');
    });
    const second = b.tally(guest, { world: place.id });
    await online(second);
    await until(() => first.status.value === 'replaced');
    const third = c.tally(guest);
    await online(third);
    expect(third.welcomes[0].steps).toBe(7);
    const late = await a.api('/matchmake/joinOrCreate/tally', guest, { link: 'offline tab', rejoin: true });
    expect(late.body.error).toBe('replaced');
  });

  test('play on while Redis is away, and find every room again when it comes back empty', async () => {
    const seats = await pair(a, c);
    await begin(seats);
    const [counter, guest] = [b.tally(await b.guest()), await a.guest()];
    await online(counter);
    await club.redis.stop();
    await until(async () =>
      (await Promise.all(all.map((each) => each.logged()))).every(({ length }) => length),
    );
    expect(await counter.request('add', { by: 5 })).toBe(5);
    const newcomer = a.tally(guest);
    seats[0].link.room.connection.close(4010);
    await until(() => seats[0].link.status.value === 'reconnecting');
    await expect(c.tug(guest).start('first')).rejects.toThrow('unreachable');
    expect((await c.api('/api/manifest')).status).toBe(200);

    await club.redis.start();
    await Promise.all([online(newcomer), until(() => seats[0].link.status.value === 'online')]);
    await until(() => seats[0].isPlaying.value);
    expect(await win(seats)).toMatchObject({ hasWon: true, figures: { pulls: expect.any(Number) } });
    expect(counter.welcomes).toHaveLength(1);
    for (const each of all) {
      await until(async () => (await each.logged()).length > 1);
      expect((await each.logged()).map(({ msg }) => msg.slice(0, 13))).toEqual([
        'Redis has gon',
        'Redis is back',
      ]);
    }
  });

  test('carry on when one is killed, even for those who came in through it', async () => {
    const links = await Promise.all(all.map(async (each) => each.tally(await each.guest())));
    for (const link of links) await online(link).then(() => link.request('add', { by: 3 }));
    const victim = hostOf(links[0], all)!;
    const page = new Processes(victim.url);
    const board = () =>
      page.fetch('/api/games/tug/boards/best', { headers: { Authorization: `Bearer ${owner.token}` } });
    await board();
    const moved = links.filter((link) => hostOf(link, all) === victim);
    await victim.signal('SIGKILL');
    for (const link of moved) {
      await online(link, 2);
      expect(await link.request('add', { by: 1 })).toBe(4);
    }
    const { status, headers } = await board();
    expect([status, headers.get('Access-Control-Allow-Origin')]).toEqual([200, '*']);
  });

  test('are replaced by a new release, one by one, and drop no match', async () => {
    const [x, y] = running();
    const { edition } = await x.tug(owner).catalogue();
    const [playing, waiting] = [await pair(x, y), await pair(y, x)];
    await begin(playing);
    const socket = playing[0].link.room;
    const counter = x.tally(await x.guest());
    await online(counter).then(() => counter.request('wander', { by: 9 }));
    const fresh = await club.start('new', 'two');
    all.push(fresh);
    expect(await pageContent(fresh)).toEqual(['first', 'second']);
    expect(readdirSync(join(fresh.dataFolder, 'worlds'))).toHaveLength(1);
    expect(readFileSync(join(fresh.dataFolder, 'content/tug/bouts/second.yaml'), 'utf8')).toContain('second');
    const busy = hostOf(playing[0].link, all)!;
    const idle = busy === x ? y : x;
    expect((await fresh.api(`/tug?match=${playing[0].id}`)).body).toContain('one.js');
    expect((await fresh.api('/tug?match=over')).body).toContain('two.js');
    const drained = busy.signal('SIGTERM');
    await until(async () => (await busy.api('/healthz')).status === 503);
    expect(await idle.signal('SIGTERM')).toBe(0);

    await until(() =>
      [counter, ...waiting.map(({ link }) => link)].every((link) => hostOf(link, all) === fresh),
    );
    expect(await until(() => counter.welcomes.at(-1)!.steps)).toBe(9);
    await begin(waiting);
    expect(waiting[0].lobby.value).toMatchObject({ edition, yourSeat: 0 });
    expect(playing[0].link.room).toBe(socket);
    const result = await win(playing);
    expect(await drained).toBe(0);
    await until(() => playing.every(({ link }) => hostOf(link, all) === fresh));
    await until(() => playing[1].lobby.value.seats.every(({ person }) => person));
    expect(playing[1].lobby.value.standings.rows[0]).toEqual(result);

    expect((await fresh.api('/code/one.js')).body).toBe('// one');
    expect((await fresh.tug(owner).catalogue()).edition).not.toBe(edition);
    expect(await fresh.logged()).toEqual([]);
  });
});
