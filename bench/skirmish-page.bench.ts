/** The real page with 1,000 units fighting in view. Frames are sent in full but not drawn, and times are processor time. */
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser } from '@playwright/test';
import Papa from 'papaparse';
import { ServerProcess, smallIsland } from '../e2e/harness.ts';
import { SkirmishPlayer, withScenario, type Plan } from '../e2e/skirmish-player.ts';
import config from '../playwright.config.ts';
import { contentPath } from '../src/loader/content-folder.ts';
import { meter } from './landscape/game-page.ts';
import { frameRows, watchFrames } from './landscape/main-thread.ts';
import type { Row } from './row.ts';

declare const skirmish: { draw(): void };

const IN_VIEW = 1000;
const TOUGHNESS = 200;
const WARM_FRAMES = 30;
const SETTLE_MS = 4000;
const FIGHT_MS = 12_000;
const AT = { x: 75, y: 30 };
const ARMIES = [
  { team: 'blue', y: AT.y - 2, classes: ['shieldbearer', 'pikeman', 'archer', 'healer', 'berserker'] },
  { team: 'monsters', y: AT.y + 10, classes: ['raider', 'wolf', 'slinger', 'shaman', 'brute'] },
] as const;

/** Two armies of 560, with every kind of blow. */
const CRUSH: Plan = {
  id: 'beacon-road',
  map: 'beacon-hill',
  hasDifficulty: false,
  respawnSeconds: 1,
  mostUnits: 1120,
  teams: [{ id: 'blue', seats: 1, at: { x: AT.x, y: AT.y - 3 } }],
  spawners: ARMIES.flatMap(({ team, y, classes }) =>
    [-18, -6, 6, 18].map((east) => ({
      id: `${team}${east}`,
      team,
      at: { x: AT.x + east, y },
      isThereAtStart: true,
      units: classes.map((id) => ({ class: id, base: 28 })),
    })),
  ),
  triggers: [],
};

/** Nobody falls while they are measured. */
async function toughen(folder: string): Promise<void> {
  const text = await readFile(contentPath('skirmish/tables/classes.csv'), 'utf8');
  const { data } = Papa.parse<{ health: string }>(text, { header: true, skipEmptyLines: true });
  await mkdir(folder);
  await writeFile(
    join(folder, 'classes.csv'),
    Papa.unparse(data.map((row) => ({ ...row, health: TOUGHNESS * Number(row.health) }))),
  );
}

async function measure(browser: Browser, url: string): Promise<Row[]> {
  const line = await meter(url, 'skirmish');
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  const player = new SkirmishPlayer(page);
  const shown = async () => (await player.state()).inView;
  try {
    page.setDefaultTimeout(240_000);
    await watchFrames(page);
    await page.goto(`${line.page}&probe`);
    await player.press('Start The beacon road');
    await player.muster('Start alone');
    const first = {
      name: '/skirmish: bytes until the first playable frame',
      value: line.megabytes(),
      unit: 'MB',
      budget: 5,
    };
    await page.evaluate(() => {
      setTimeout(async () => {
        for (; ; skirmish.draw()) await new Promise(requestAnimationFrame);
      });
    });
    await page.keyboard.press('PageDown', { delay: SETTLE_MS });
    await page.waitForFunction(
      (least) => watchedGl.frames > least,
      (await page.evaluate(() => watchedGl.frames)) + WARM_FRAMES,
    );
    const before = await shown();
    const began = performance.now();
    const rows = await frameRows(page, '/skirmish, 1,000 in view', () => page.waitForTimeout(FIGHT_MS));
    const fewest = Math.min(before, await shown());
    if (fewest < IN_VIEW) throw new Error(`Only ${fewest} figures were in view.`);
    const frames = {
      name: '/skirmish, 1,000 in view: frames a second',
      value: (1000 * (await page.evaluate(() => watchedGl.frames))) / (performance.now() - began),
      unit: '',
    };
    return [first, frames, { name: '/skirmish: figures in view', value: fewest, unit: '' }, ...rows];
  } finally {
    await page.close();
    line.close();
  }
}

export default async (): Promise<Row[]> => {
  const folder = await mkdtemp(join(tmpdir(), 'trigpoint-'));
  const server = new ServerProcess(await smallIsland(), folder, false, await withScenario(folder, CRUSH));
  await toughen(join(folder, 'own/skirmish/tables'));
  await server.start();
  const browser = await chromium.launch(config.use!.launchOptions);
  try {
    return await measure(browser, server.url);
  } finally {
    await browser.close();
    await server.kill();
    await rm(server.dataFolder, { recursive: true, force: true });
  }
};
