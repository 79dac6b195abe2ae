import { spawnSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { HAS_POSTGRES, startPostgres } from '../daemons.fixture.ts';
import { busyClub } from './club.fixture.ts';
import { lostInKill, outlast } from './outage.fixture.ts';

const prlimit = (...args: string[]) => spawnSync('prlimit', args);

test.skipIf(prlimit('--version').error)(
  'a disk that takes no more for a while, and then a kill, lose nothing (skipped without prlimit)',
  async () => {
    const club = await busyClub();
    const limit = (bytes: string) => () => prlimit(`--pid=${club.pid()}`, `--fsize=${bytes}:`);
    await outlast(club, limit('0'), limit('unlimited'));
    expect(await lostInKill(club)).toEqual([]);
  },
);

test.skipIf(!HAS_POSTGRES)(
  'a PostgreSQL that crashes and comes back loses nothing (skipped without it)',
  async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.close());
    const club = await busyClub({ database: postgres.url });
    await outlast(club, postgres.stop, postgres.start);
    expect(await club.lost()).toEqual([]);
  },
);
