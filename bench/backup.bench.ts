import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Random } from '../src/kit/sim/random.ts';
import { backUp } from '../src/server/storage/backup/back-up.ts';
import { restore } from '../src/server/storage/backup/restore.ts';
import { openDatabase } from '../src/server/storage/database.ts';
import type { Row } from './row.ts';

const PARTS = 30;
const PART_BYTES = 300;

async function cpuSeconds(work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

async function addPlayers(file: string, count: number): Promise<void> {
  const [database, random] = [await openDatabase(file), new Random(count)];
  const bytes = () => Uint8Array.from({ length: PART_BYTES }, () => random.between(0, 256));
  await database.transaction().execute(async (transaction) => {
    for (let n = 0; n < count; n++) {
      const save = { account_id: `player ${n}`, game: 'bearing', land: 'island' };
      const parts = Array.from({ length: PARTS }, (_, i) => ({ ...save, name: `part ${i}`, value: bytes() }));
      await transaction.insertInto('accounts').values({ id: save.account_id, created_at: '' }).execute();
      await transaction.insertInto('save_parts').values(parts).execute();
    }
  });
  await database.destroy();
}

async function rowsFor(count: number): Promise<Row[]> {
  const dataFolder = await mkdtemp(join(tmpdir(), 'trigpoint-'));
  const [out, players] = [join(dataFolder, 'club.backup'), `${count.toLocaleString('en')} players`];
  try {
    await addPlayers(join(dataFolder, 'trigpoint.db'), count);
    const made = await cpuSeconds(() => backUp({ dataFolder }, out));
    const restored = await cpuSeconds(() => restore(out, { dataFolder: join(dataFolder, 'copy') }));
    return [
      { name: `Backup of ${players}, CPU`, value: made, unit: 's' },
      { name: `Backup of ${players}, size`, value: (await stat(out)).size / 1e6, unit: 'MB' },
      { name: `Restore of ${players}, CPU`, value: restored, unit: 's' },
    ];
  } finally {
    await rm(dataFolder, { recursive: true, force: true });
  }
}

export default async (): Promise<Row[]> => [...(await rowsFor(1000)), ...(await rowsFor(10_000))];
