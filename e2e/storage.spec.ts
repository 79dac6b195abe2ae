import { readFile } from 'node:fs/promises';
import { HAS_POSTGRES, startPostgres } from '../src/server/daemons.fixture.ts';
import { BearingPlayer } from './bearing-player.ts';
import { walkOn } from './every-game.ts';
import { expect, test } from './harness.ts';

test('a player downloads their data from the home page', async ({ page, server }) => {
  await page.goto(server.url);
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download my data' }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe('trigpoint-data.json');
  expect(JSON.parse(await readFile(await download.path(), 'utf8'))).toMatchObject({
    account: { name: null },
  });
});

test('a player and a newcomer are told of an outage, and carry on after it (skipped without PostgreSQL) @soak', async ({
  page,
  context,
  serve,
}) => {
  test.skip(!HAS_POSTGRES);
  const postgres = await startPostgres();
  try {
    const server = await serve(undefined, { args: ['--database', postgres.url] });
    const player = await BearingPlayer.arrive(page, server);
    await page.locator('.title button').click();
    await postgres.stop();
    await walkOn(page, async () => (await player.state()).walker);
    const newcomer = await context.newPage();
    await newcomer.goto(server.url);
    for (const each of [page, newcomer])
      await expect(each.locator('.storage-banner')).toContainText('cannot reach its database');

    await postgres.start();
    await player.isSaved();
    await expect(page.locator('.storage-banner:not(.mended)')).toHaveCount(0);
    await expect(newcomer.locator('#account')).toBeVisible();
    expect(server.output).not.toContain(new URL(postgres.url).password);
    expect(server.output.match(/^\{"level":50.*/gm)).toEqual([expect.stringContaining('cannot be written')]);
    await server.kill();
    server.output = '';
  } finally {
    await postgres.close();
  }
});
