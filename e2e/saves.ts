import { join } from 'node:path';
import { encode } from '@msgpack/msgpack';
import type { Page } from '@playwright/test';
import { openDatabase } from '../src/server/storage/database.ts';
import { BearingPlayer } from './bearing-player.ts';
import type { ServerProcess } from './harness.ts';

/** Makes an account, and gives it a save of these parts alone, as if it had played on. */
export async function plantSave(
  page: Page,
  server: ServerProcess,
  partsFor: (player: BearingPlayer) => object,
) {
  const player = await BearingPlayer.arrive(page, server);
  await page.goto('about:blank');
  await server.kill();
  const database = await openDatabase(join(server.dataFolder, 'trigpoint.db'));
  const { id } = await database.selectFrom('accounts').select('id').executeTakeFirstOrThrow();
  const save = { account_id: id, game: 'bearing', land: player.field.solids.ground.header.hash };
  const rows = Object.entries(partsFor(player)).map(([name, part]) => ({
    ...save,
    name,
    value: Buffer.from(encode(part)),
  }));
  await database.deleteFrom('save_parts').execute();
  await database.insertInto('save_parts').values(rows).execute();
  await database.destroy();
  await server.start();
}
