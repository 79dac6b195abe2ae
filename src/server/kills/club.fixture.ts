import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished, vi } from 'vitest';
import { populateBearing } from '../../games/bearing/server/populate/index.ts';
import { PACKAGE_FOLDER } from '../../loader/content-folder.ts';
import { testLand } from '../../world/format/land.fixture.ts';
import { tileLand } from '../../world/format/tiler.ts';
import { writeWorld } from '../../world/format/world-file.ts';
import { openTiles, type World } from '../../world/format/world.ts';
import { Ground } from '../../world/ground/ground.ts';
import { freePort } from '../daemons.fixture.ts';
import { scratchFolder } from '../server.fixture.ts';
import { bearing, gauntlet, orienteering, skirmish, tally, tower, Writer } from './writers.fixture.ts';

const BUILT = resolve(PACKAGE_FOLDER, process.env.TRIGPOINT_DIST || 'dist', 'app/cli/main.js');
const FROM_SOURCE = new URL('./club-process.fixture.ts', import.meta.url);

const until = (holds) => vi.waitUntil(holds, { timeout: 100_000, interval: 10 });

interface Options {
  world?: World;
  database?: string;
  dataFolder?: string;
  roamers?: number;
  /** For each of the other games. */
  others?: number;
  /** Runs the built `trigpoint serve`, which starts sooner but has no tally game. */
  isBuilt?: boolean;
}

export type BusyClub = Awaited<ReturnType<typeof busyClub>>;

/** A server in another process, with bots that never stop writing. All of it ends with the test. */
export async function busyClub({ roamers = 6, others = 1, isBuilt = false, ...given }: Options = {}) {
  const { world = populateBearing(tileLand(testLand({ widthM: 1536, heightM: 1536 }))), database } = given;
  const worldFile = join(await scratchFolder(), 'club.world');
  await writeWorld(worldFile, world);
  const place = { dataFolder: given.dataFolder ?? (await scratchFolder()), database };
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const logged: { msg: string; level: number }[] = [];
  const writers: Writer[] = [];
  let child: ChildProcess;

  const start = () =>
    new Promise<void>((ready, fail) => {
      const { dataFolder, database } = place;
      const args = ['serve', `--port=${port}`, `--data=${dataFolder}`, `--world=${worldFile}`];
      child = isBuilt
        ? fork(BUILT, database ? [...args, `--database=${database}`] : args, { execArgv: [], silent: true })
        : fork(FROM_SOURCE, [JSON.stringify({ ...place, port, worldFile })], {
            execArgv: ['--import', 'tsx'],
            silent: true,
          });
      createInterface(child.stdout!).on('line', (line) => line.includes('is ready') && ready());
      createInterface(child.stderr!).on('line', (line) =>
        logged.push(line[0] === '{' ? JSON.parse(line) : { msg: line }),
      );
      child.on('close', () => fail(new Error(`The server did not start: ${JSON.stringify(logged)}`)));
    });
  const kill = async () => {
    if (child.kill('SIGKILL')) await once(child, 'exit');
  };
  onTestFinished(async () => {
    for (const writer of writers) writer.stop();
    await kill();
  });
  await start();

  const { camp } = world.layers.bearing.secret;
  const about = { ground: new Ground(openTiles(world)), x: camp.x + 30, y: camp.y + 30 };
  const plays = [...(isBuilt ? [] : [tally]), gauntlet, tower, skirmish, orienteering].flatMap((play) =>
    Array(others).fill(play),
  );
  for (const [seed, play] of [...plays, ...Array(roamers).fill(bearing)].entries()) {
    const guest = await fetch(`${url}/api/guests`, { method: 'POST', headers: { Connection: 'close' } });
    const { token } = await guest.json();
    writers.push(new Writer(play.name, { server: url, token, world: world.header.hash }));
    play(writers[seed], { ...about, seed });
  }
  const linked = writers.filter(({ kind }) => ['bearing', 'tally', 'gauntlet'].includes(kind));

  return {
    place,
    logged,
    writers,
    start,
    kill,
    pid: () => child.pid!,
    health: async () => (await fetch(`${url}/healthz`, { headers: { Connection: 'close' } })).status,
    /** Until each bot, or all but a few, has had something more confirmed. */
    async untilAllWrite(butFor = 0) {
      const before = writers.map(({ confirmed }) => confirmed);
      const behind = () =>
        writers
          .filter(({ confirmed }, i) => confirmed === before[i])
          .map(({ kind, lastFailure }) => `${kind} (${lastFailure})`);
      await until(() => behind().length <= butFor).catch(() =>
        Promise.reject(new Error(`Stuck: ${behind().join()}`)),
      );
    },
    /** Until all who are in a room have been told of trouble with the storage, or that it is over. */
    untilTold: (isTrouble: boolean) =>
      until(() => linked.every(({ trouble }) => (trouble !== null) === isTrouble)),
    /** All that was confirmed and has since been missing. */
    async lost(): Promise<string[]> {
      for (const writer of writers) await writer.audit();
      return writers.flatMap(({ lost }) => lost);
    },
  };
}
