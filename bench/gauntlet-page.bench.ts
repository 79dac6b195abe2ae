/** The real page, in a level and a melee. Frames are sent in full but not drawn, and times are processor time. */
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { ServerProcess, smallIsland } from '../e2e/harness.ts';
import config from '../playwright.config.ts';
import { meter } from './landscape/game-page.ts';
import { frameRows, watchFrames } from './landscape/main-thread.ts';
import type { Row } from './row.ts';

const SETTLE_MS = 2000;
const FIGHT_MS = 12_000;

async function fight(page: Page, what: string): Promise<Row[]> {
  await page.waitForTimeout(SETTLE_MS);
  return frameRows(page, what, async () => {
    await page.keyboard.down('f');
    await page.keyboard.press('w', { delay: FIGHT_MS });
    await page.keyboard.up('f');
  });
}

async function measure(page: Page, line: Awaited<ReturnType<typeof meter>>): Promise<Row[]> {
  const press = (name: string | RegExp) => page.getByRole('button', { name }).first().click();
  page.setDefaultTimeout(240_000);
  await watchFrames(page);
  await page.goto(line.page);
  await press(/^New run/);
  const settingOut = await frameRows(page, '/gauntlet, setting out', async () => {
    await press('Scout');
    await page.locator('.hud-corner').waitFor();
    await page.waitForTimeout(SETTLE_MS);
  });
  const rows: Row[] = [
    {
      name: '/gauntlet: bytes until the first playable frame',
      value: line.megabytes(),
      unit: 'MB',
      budget: 5,
    },
    // It is behind a notice, so it has the budget of a level's making and not that of a frame.
    { ...settingOut.find(({ name }) => name.endsWith('longest task'))!, budget: 1000 },
    ...(await fight(page, '/gauntlet, first level')),
  ];
  await page.keyboard.press('Escape');
  for (const name of [
    'End the run',
    'End the run',
    'Title',
    'Melee',
    /^Start Melee$/,
    '10,000',
    'Start with AI',
  ])
    await press(name);
  await page.locator('.melee-board').waitFor();
  return [...rows, ...(await fight(page, '/gauntlet, melee of eight'))];
}

export default async (): Promise<Row[]> => {
  const server = new ServerProcess(await smallIsland(), await mkdtemp(join(tmpdir(), 'trigpoint-')));
  await server.start();
  const line = await meter(server.url, 'gauntlet');
  const browser = await chromium.launch(config.use!.launchOptions);
  try {
    return await measure(await browser.newPage({ viewport: { width: 640, height: 360 } }), line);
  } finally {
    await browser.close();
    line.close();
    await server.kill();
    await rm(server.dataFolder, { recursive: true, force: true });
  }
};
