/** The real page in a battle of 64 aircraft. Frames are sent in full but not drawn, and times are processor time. */
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser } from '@playwright/test';
import { giveIsland } from '../e2e/dogfight-player.ts';
import { ServerProcess, smallIsland } from '../e2e/harness.ts';
import config from '../playwright.config.ts';
import { meter } from './landscape/game-page.ts';
import { frameRows, watchFrames } from './landscape/main-thread.ts';
import type { Row } from './row.ts';

/** The two sides meet about 20 s in. */
const APPROACH_MS = 12_000;
const FIGHT_MS = 30_000;

export async function measureBattle(browser: Browser, url: string): Promise<Row[]> {
  const line = await meter(url, 'dogfight');
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  try {
    page.setDefaultTimeout(240_000);
    await watchFrames(page);
    await page.goto(line.page);
    await page.getByRole('button', { name: 'Start All hands', exact: true }).click();
    await page.getByRole('button', { name: 'Start with AI' }).click();
    await page.locator('.dial.speed').waitFor();
    const first = {
      name: '/dogfight: bytes until the first playable frame',
      value: line.megabytes(),
      unit: 'MB',
      budget: 5,
    };
    await page.waitForTimeout(APPROACH_MS);
    const fight = async () => {
      await page.waitForTimeout(FIGHT_MS / 4);
      await page.keyboard.down('Space');
      await page.keyboard.press('ArrowRight', { delay: (3 * FIGHT_MS) / 4 });
    };
    return [first, ...(await frameRows(page, '/dogfight, 64 aircraft', fight))];
  } finally {
    await page.close();
    line.close();
  }
}

export default async (): Promise<Row[]> => {
  const server = new ServerProcess(await smallIsland(), await mkdtemp(join(tmpdir(), 'trigpoint-')));
  await giveIsland(server);
  await server.start();
  const browser = await chromium.launch(config.use!.launchOptions);
  try {
    return await measureBattle(browser, server.url);
  } finally {
    await browser.close();
    await server.kill();
    await rm(server.dataFolder, { recursive: true, force: true });
  }
};
