import { Redis } from 'ioredis';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { HAS_POSTGRES, HAS_REDIS } from '../daemons.fixture.ts';
import { hostOf, startClub, until, type Club, type ClubProcess } from './club.fixture.ts';

describe.skipIf(!HAS_POSTGRES || !HAS_REDIS)('two processes (skipped without Redis and PostgreSQL)', () => {
  let club: Club;
  let both: ClubProcess[];
  beforeEach(async () => {
    club = await startClub();
    both = await Promise.all([club.start('a'), club.start('b')]);
  });
  afterEach(() => club.close());

  const otherThan = (process) => both.find((each) => each !== process)!;

  test('one that falls silent is given up, and cannot undo a save when it wakes', async () => {
    const guest = await both[0].guest();
    const link = both[0].tally(guest);
    await until(() => link.room);
    await link.request('add', { by: 2 });
    await link.request('wander', { by: 1 });
    const silent = hostOf(link, both)!;
    void silent.signal('SIGSTOP');
    await until(() => hostOf(link, both) === otherThan(silent));
    expect(await link.request('add', { by: 1 })).toBe(3);
    await link.request('wander', { by: 40 });
    link.room!.connection.close(4010);
    await until(() => link.welcomes.length === 3);

    void silent.signal('SIGCONT');
    await until(async () => {
      const tug = silent.tug(await silent.guest());
      const match = await tug.start('first').then(
        (id) => tug.join(id),
        () => undefined,
      );
      return match && (await until(() => match.lobby.value)) && hostOf(match.link, both) === silent;
    });
    const later = silent.tally(guest);
    expect(await until(() => later.welcomes[0])).toMatchObject({ count: 3, steps: 40 });
  });

  test('a killed process’s match is said to be over, and ended rooms leave nothing in Redis', async () => {
    const tug = both[0].tug(await both[0].guest());
    const matches = [];
    for (let i = 0; i < 6; i++) matches.push(tug.join(await tug.start('first')));
    await until(() => matches.every((match) => match.lobby.value));
    const lost = matches.filter(({ link }) => hostOf(link, both) === both[1]);
    await both[1].signal('SIGKILL');
    await until(() => lost.every(({ link }) => link.refusal === 'over'));
    for (const match of matches) await match.leave();

    const redis = new Redis(club.redis.url);
    const kinds = async () =>
      (await redis.keys('*')).map((key) => key.split(':')[2]).filter((kind) => kind !== 'count');
    await until(async () => (await kinds()).sort().join() === 'member,members');
    await until(async () => (await redis.pubsub('CHANNELS')).length === 2);
    redis.disconnect();
    expect(lost).toHaveLength(3);
  });

  test('a lobby outlasts a restart of every process', async () => {
    const guest = await both[0].guest();
    const id = await both[0].tug(guest).start('first', { isPrivate: true });
    const before = both[0].tug(guest).join(id);
    await until(() => before.lobby.value);
    await before.ask({ type: 'sit', seat: 1 });
    expect(await Promise.all(both.map((each) => each.signal('SIGTERM')))).toEqual([0, 0]);
    const after = (await club.start('a')).tug(guest).join(id);
    expect(await until(() => after.lobby.value)).toMatchObject({ yourSeat: 1, isPrivate: true });
  });

  test('one stops cleanly while Redis is away, with every save written', async () => {
    const guest = await both[0].guest();
    const link = both[0].tally(guest);
    await until(() => link.room);
    await link.request('wander', { by: 5 });
    const host = hostOf(link, both)!;
    await club.redis.stop();
    expect(await host.signal('SIGINT')).toBe(0);
    await club.redis.start();
    expect(await until(() => link.welcomes[1])).toMatchObject({ steps: 5 });
  });
});
