/** Tower's picture at the default quality. Frames are sent in full but not drawn, and times are processor time. */
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser } from '@playwright/test';
import { ServerProcess, smallIsland } from '../e2e/harness.ts';
import { episodeBuilding, openBuilding } from '../e2e/tower-building/site.ts';
import config from '../playwright.config.ts';
import { meter } from './landscape/game-page.ts';
import { frameRows, memoryOf, watchFrames } from './landscape/main-thread.ts';
import type { Row } from './row.ts';

const VIEWPORT = { width: 640, height: 360 };
const FRAMES_A_SECTOR = 24;
const LAPS = 10;

export async function measureBuilding(browser: Browser): Promise<Row[]> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await watchFrames(page);
  const { content, words } = episodeBuilding();
  const site = await openBuilding(page, content, 'default', words);
  try {
    const lap = (frames: number, isPaced = false) =>
      page.evaluate(([each, paced]) => towerRig.lap(each, paced), [frames, isPaced] as const);
    await lap(4);
    const rows = await frameRows(page, 'a lap of every sector', () => lap(FRAMES_A_SECTOR, true));
    // The lap swaps in every variant, each within one task.
    const longest = rows.find(({ name }) => name.endsWith('longest task'))!;
    await lap(4);
    const first = await memoryOf(page);
    for (let i = 0; i < LAPS; i++) await lap(4);
    const last = await memoryOf(page);
    return [
      ...rows,
      { ...longest, name: 'a swap, with its whole frame: at most', budget: 8 },
      { name: 'heap', value: first.heapMb, unit: 'MB' },
      { name: `heap gained in ${LAPS} laps`, value: last.heapMb - first.heapMb, unit: 'MB', budget: 1 },
      {
        name: `GPU objects gained in ${LAPS} laps`,
        value: last.objects - first.objects,
        unit: '',
        budget: 0,
      },
    ];
  } finally {
    await page.close();
    site.close();
  }
}

export async function measurePlay(browser: Browser, url: string): Promise<Row[]> {
  const line = await meter(url, 'tower');
  const page = await browser.newPage({ viewport: VIEWPORT });
  try {
    page.setDefaultTimeout(120_000);
    await watchFrames(page);
    await page.goto(line.page);
    await page.getByRole('button', { name: 'Go in' }).click();
    // The first line is spoken once the picture is whole, and the second some seconds into play.
    await page.getByText('It’ll be a fox').waitFor();
    const first = {
      name: '/tower: bytes until the first playable frame',
      value: line.megabytes(),
      unit: 'MB',
      budget: 5,
    };
    const walk = async () => {
      await page.keyboard.down('KeyW');
      for (let i = 0; i < 5; i++) {
        await page.keyboard.press('KeyE');
        await page.waitForTimeout(3000);
        await page.keyboard.press('ArrowRight', { delay: 900 });
      }
    };
    return [first, ...(await frameRows(page, '/tower, walking', walk))];
  } finally {
    await page.close();
    line.close();
  }
}

export default async (): Promise<Row[]> => {
  const server = new ServerProcess(await smallIsland(), await mkdtemp(join(tmpdir(), 'trigpoint-')));
  await server.start();
  const browser = await chromium.launch(config.use!.launchOptions);
  try {
    return [...(await measurePlay(browser, server.url)), ...(await measureBuilding(browser))];
  } finally {
    await browser.close();
    await server.kill();
    await rm(server.dataFolder, { recursive: true, force: true });
  }
};
