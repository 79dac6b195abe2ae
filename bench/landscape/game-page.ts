import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { connect, createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import type { Browser, Page } from '@playwright/test';
import { ServerProcess } from '../../e2e/harness.ts';
import type { Probe } from '../../src/games/bearing/client/probe.ts';
import { distance } from '../../src/kit/sim/exact-math.ts';
import type { Row } from '../row.ts';
import { frameRows, watchFrames } from './main-thread.ts';

declare const bearing: Probe;

/** The first view has arrived once nothing has gone to the GPU for this long. */
const QUIET_MS = 8000;
const RUN_LEGS = 8;
const LEG_MS = 4000;
const SHORTEST_RUN_M = 20;

/** Stands before a server, and counts every byte that it sends, to the page and to its workers. */
export async function meter(url: string, game: string) {
  const { hostname, port } = new URL(url);
  let bytes = 0;
  const relay = createServer((client) => {
    const server = connect(Number(port), hostname).on('data', (data) => (bytes += data.length));
    pipeline(client, server, client, () => {});
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const page = `http://127.0.0.1:${(relay.address() as AddressInfo).port}/${game}?quality=default`;
  return { page, megabytes: () => bytes / 1e6, close: () => relay.close() };
}

async function openProbed(page: Page, url: string) {
  await page.goto(`${url}&probe`);
  await page.waitForFunction(() => 'bearing' in globalThis);
  return page.evaluate(() => bearing.state().walker);
}

/** A new player's first visit to the real game, and their first run. */
export async function measureGamePage(browser: Browser, worldFile: string): Promise<Row[]> {
  const server = new ServerProcess(worldFile, await mkdtemp(join(tmpdir(), 'trigpoint-')));
  await server.start();
  const line = await meter(server.url, 'bearing');
  // Software composes the window, and a small one leaves it time for a full frame rate.
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  try {
    page.setDefaultTimeout(120_000);
    await watchFrames(page);
    const camp = await openProbed(page, line.page);
    await page.evaluate(() => bearing.draw());
    const rows: Row[] = [
      { name: '/bearing: bytes for the whole first view', value: line.megabytes(), unit: 'MB', budget: 5 },
    ];

    await page.goto(line.page);
    await page.getByRole('button', { name: 'Set out' }).click();
    const held = () => page.evaluate(() => watchedGl.objects.size);
    for (let before = -1; before !== (await held()); await page.waitForTimeout(QUIET_MS))
      before = await held();
    const run = async () => {
      await page.keyboard.down('Shift');
      await page.keyboard.down('w');
      for (let leg = 0; leg < RUN_LEGS; leg++) {
        await page.waitForTimeout(LEG_MS);
        // A step aside frees a runner who has met a wall.
        await page.keyboard.press('d', { delay: 500 });
      }
    };
    rows.push(...(await frameRows(page, '/bearing, running', run)));
    const ranM = distance(camp, await openProbed(page, line.page));
    if (ranM < SHORTEST_RUN_M) throw new Error(`The runner got only ${ranM.toFixed()} m from the camp.`);
    return rows;
  } finally {
    await page.close();
    line.close();
    await server.kill();
    await rm(server.dataFolder, { recursive: true, force: true });
  }
}
