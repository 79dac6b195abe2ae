import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { ROOM_NAME, type BearingProtocol } from '../../src/games/bearing/rules/protocol.ts';
import { fieldOf } from '../../src/games/bearing/rules/rules.fixture.ts';
import { drive, Roamer, type RoamerOptions } from '../../src/games/bearing/server/load/roamer.fixture.ts';
import { addVeterans, type Veteran } from '../../src/games/bearing/server/load/veterans.fixture.ts';
import { openDatabase } from '../../src/server/storage/database.ts';
import { Link } from '../../src/stage/net/link.ts';
import { readWorld } from '../../src/world/format/world-file.ts';
import { BUILT_COMMAND, serveOnOneCore } from './served.ts';

export type Club = Awaited<ReturnType<typeof foundClub>>;

export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

export function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), 'trigpoint-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The default island, and a data folder that holds so many veterans of Bearing. */
export async function foundClub(members: number, folder = scratch()) {
  const [worldFile, data] = [join(folder, 'island.world'), join(folder, 'data')];
  execFileSync(process.execPath, [BUILT_COMMAND, 'world', 'generate', '--out', worldFile], {
    stdio: 'ignore',
  });
  const world = await readWorld(worldFile);
  mkdirSync(data);
  const database = await openDatabase(join(data, 'trigpoint.db'));
  const veterans = await addVeterans(database, world, members);
  await database.destroy();
  return { world, worldFile, data, veterans };
}

/** Starts `trigpoint serve` on a copy of the club's data. The bots run in this process. */
export async function openClub({ world, worldFile, data }: Club, ...options: string[]) {
  const copy = scratch();
  cpSync(data, copy, { recursive: true });
  const { ground } = fieldOf(world).solids;
  // Reading the land now spares the bots from pausing to do it while they time the server.
  ground.structuresIn({ west: 0, south: 0, east: world.header.widthM, north: world.header.heightM });
  const served = await serveOnOneCore([
    BUILT_COMMAND,
    'serve',
    '--port=0',
    `--data=${copy}`,
    `--world=${worldFile}`,
    ...options,
  ]);
  const where = { server: served.url, world: world.header.hash };
  const bots: Roamer[] = [];
  const stopBots = drive(bots);
  /** The tokens of those who have been told that the server is full. */
  const turnedAway = new Set<string>();

  return {
    ...served,
    where,
    bots,
    turnedAway,
    async guest(): Promise<{ token: string }> {
      return (await fetch(`${served.url}/api/guests`, { method: 'POST' })).json();
    },
    /** They all ask at the same moment. */
    send(players: Veteran[], more?: RoamerOptions): void {
      for (const { token, job } of players) {
        const onTrouble = (cause: string | null) => cause === 'server-full' && turnedAway.add(token);
        const link = new Link<BearingProtocol>({ ...where, token, room: ROOM_NAME, onTrouble });
        bots.push(new Roamer(link, bots.length, { ground, job, ...more }));
      }
    },
    async untilAllPlay(): Promise<void> {
      for (let tenths = 0; !bots.every((bot) => bot.isPlaying); tenths++) {
        if (tenths > 3000) throw new Error('Some bots were never let in.');
        await setTimeout(100);
      }
    },
    /** What the server spends and the bots meet until `work` is done. Rates are for one player and one second. */
    async measure(work: () => Promise<unknown>) {
      const sum = (of: (bot: Roamer) => number) => bots.reduce((total, bot) => total + of(bot), 0);
      const totals = () => [
        served.cpuMs(),
        sum(({ link }) => link.traffic.bytesIn),
        sum(({ link }) => link.traffic.bytesOut),
        sum(({ counts }) => counts.metres),
      ];
      for (const { waits } of bots) waits.length = 0;
      const [before, startMs] = [totals(), performance.now()];
      await work();
      const seconds = (performance.now() - startMs) / 1000;
      const players = sum((bot) => Number(bot.isPlaying));
      const [cpuMs, bytesIn, bytesOut, speed] = totals().map(
        (total, i) => (total - before[i]) / seconds / players,
      );
      const waits = bots.flatMap((bot) => bot.waits);
      const failures = sum(({ counts }) => counts.unanswered + Math.max(0, counts.welcomes - 1));
      return {
        seconds,
        players,
        cpuMs,
        corePercent: (cpuMs * players) / 10,
        bytesIn,
        bytesOut,
        speed,
        waits,
        failures,
      };
    },
    async close(): Promise<void> {
      stopBots();
      for (const { link } of bots) link.close();
      await served.stop();
    },
  };
}
