import { matchMaker } from '@colyseus/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { HAS_POSTGRES, startPostgres } from '../daemons.fixture.ts';
import { tug } from '../rooms/tug.fixture.ts';
import { startTestServer } from '../server.fixture.ts';

const until = (holds) => vi.waitUntil(holds, { timeout: 60_000, interval: 10 });

test.skipIf(!HAS_POSTGRES)(
  'a match that ends in an outage shows its result once that is stored (skipped without PostgreSQL)',
  async () => {
    const postgres = await startPostgres();
    const server = await startTestServer({
      games: [tug({ countdownSeconds: 0, limitSeconds: 1 })],
      database: postgres.url,
    });
    onTestFinished(() => server.close().then(postgres.close));
    const [guest, troubles] = [await server.guest(), []];
    const matches = server.matches('tug', guest, { onTrouble: (cause) => troubles.push(cause) });
    const match = matches.join(await matches.start('fair'));
    const room = matchMaker.getLocalRoomById(match.id);
    const { storage, boards } = room.services;
    room.finished = () => storage.untilStored(() => boards.submit('wins', guest.account.id, { score: 1 }));
    await until(() => match.lobby.value);
    await postgres.stop();
    await match.ask({ type: 'ready', isReady: true });
    await until(() => troubles.includes('storage-away'));
    expect([room.lobby.phase, match.lobby.value.phase]).toEqual(['waiting', 'playing']);

    await postgres.start();
    await until(() => match.lobby.value.standings);
    expect((await boards.view('wins')).count).toBe(1);
    await until(() => troubles.at(-1) === null);
  },
);
