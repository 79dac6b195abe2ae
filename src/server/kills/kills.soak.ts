import { execFile, spawnSync } from 'node:child_process';
import { chmod, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { makeIsland } from '../../app/make-world.ts';
import { Random } from '../../kit/sim/random.ts';
import { HAS_POSTGRES, startPostgres } from '../daemons.fixture.ts';
import { scratchFolder, TRIGPOINT_FROM_SOURCE } from '../server.fixture.ts';
import { busyClub, type BusyClub } from './club.fixture.ts';
import { lostInKill, outlast } from './outage.fixture.ts';

const CROWD = { world: makeIsland({ seed: 1, sizeKm: 2 }, () => {}), roamers: 60, others: 2 };

const trigpoint = (...args: string[]) =>
  promisify(execFile)(process.execPath, [...TRIGPOINT_FROM_SOURCE, ...args]);

async function postgresIn(folder?: string) {
  const postgres = await startPostgres(folder);
  onTestFinished(() => postgres.close());
  return postgres;
}

function confirmedIn({ writers }: BusyClub) {
  const counts = {};
  for (const { kind, confirmed } of writers) counts[kind] = (counts[kind] ?? 0) + confirmed;
  return counts;
}

describe.each([
  { name: 'the embedded database', isPostgres: false, seeds: [1, 2, 3, 4] },
  { name: 'PostgreSQL (skipped without it)', isPostgres: true, seeds: [5] },
])('on $name', ({ isPostgres, seeds }) => {
  beforeEach(({ skip }) => skip(isPostgres && !HAS_POSTGRES));

  test.each(seeds)('25 kills lose nothing that was confirmed, with seed %i', async (seed) => {
    const random = new Random(seed);
    const club = await busyClub({
      ...CROWD,
      isBuilt: true,
      database: isPostgres ? (await postgresIn()).url : undefined,
    });
    for (let kill = 0; kill < 25; kill++) {
      // Some kills fall while everyone plays, and the others while half are still coming back.
      await club.untilAllWrite(kill % 8 === 0 ? 0 : club.writers.length / 2);
      await setTimeout(random.between(0, 1000));
      await club.kill();
      await club.start();
    }
    await club.untilAllWrite();
    expect(await club.lost()).toEqual([]);
    expect(club.logged).toEqual([]);
    console.log('Confirmed:', confirmedIn(club));
  });

  test('a backup taken under load restores, and everyone plays on from it', async () => {
    const postgres = isPostgres ? await postgresIn() : undefined;
    const club = await busyClub({ ...CROWD, database: postgres?.url });
    const out = join(await scratchFolder(), 'club.backup');
    const at = ({ dataFolder, database }) => [
      '--data',
      dataFolder,
      ...(database ? ['--database', database] : []),
    ];
    await club.untilAllWrite();
    const tallies = club.writers.filter(({ kind }) => kind === 'tally');
    const before = tallies.map(({ confirmed }) => confirmed);
    await trigpoint('backup', '--out', out, ...at(club.place));
    expect(await club.lost()).toEqual([]);
    await club.kill();
    Object.assign(club.place, { dataFolder: await scratchFolder(), database: await postgres?.newDatabase() });
    const { stdout } = await trigpoint('restore', out, '--json', ...at(club.place));
    expect(JSON.parse(stdout).accounts).toBe(club.writers.length);
    await club.start();
    await club.untilAllWrite();
    for (const [i, { counts }] of tallies.entries()) expect(counts.at(-1)).toBeGreaterThanOrEqual(before[i]);
    expect((await club.lost()).join()).not.toContain('torn');
    expect(club.logged).toEqual([]);
  });

  test('a full disk loses nothing (skipped unless it may mount a small one)', async ({ skip }) => {
    const disk = await scratchFolder();
    skip(spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=120m', 'none', disk]).status !== 0);
    onTestFinished(() => void spawnSync('umount', ['--lazy', disk]));
    await chmod(disk, 0o755);
    const postgres = isPostgres ? await postgresIn(disk) : undefined;
    const club = await busyClub({
      ...CROWD,
      roamers: 20,
      dataFolder: join(disk, 'data'),
      database: postgres?.url,
    });
    const ballast = join(disk, 'ballast');
    const fill = () => writeFile(ballast, Buffer.alloc(128 * 2 ** 20)).catch(() => {});
    const free = async () => {
      await rm(ballast);
      // It stops if it cannot write its log.
      await postgres?.stop().then(postgres.start);
    };
    await outlast(club, fill, free);
    expect(await lostInKill(club, fill, free)).toEqual([]);
  });
});

test.skipIf(!HAS_POSTGRES)('a kill while PostgreSQL is away loses nothing (skipped without it)', async () => {
  const postgres = await postgresIn();
  const club = await busyClub({ ...CROWD, database: postgres.url });
  await club.untilAllWrite();
  expect(await lostInKill(club, postgres.stop, postgres.start)).toEqual([]);
});
