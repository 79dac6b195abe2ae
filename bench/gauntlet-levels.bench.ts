/** Frames are prepared and sent in full but not drawn, and times are processor time. */
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { servePage } from '../e2e/landscape/site.ts';
import type {} from '../e2e/scenery/page.ts';
import config from '../playwright.config.ts';
import { battleOn } from '../src/games/gauntlet/rules/battle/battle.fixture.ts';
import { atlas } from '../src/games/gauntlet/rules/levels/levels.fixture.ts';
import { makeLevel } from '../src/games/gauntlet/rules/levels/make.ts';
import { cpuMs } from './cpu-time.ts';
import { frameRows } from './landscape/main-thread.ts';
import type { Row } from './row.ts';

/** The first of each world, which has the most to do, as the world's skyline is made too. */
const LEVELS = [1, 4, 7, 10, 13];
const FRAMES = 120;

async function threadMs(page: Page, work: () => Promise<unknown>): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime')!.value;
  const before = await spent();
  await work();
  const ms = 1000 * ((await spent()) - before);
  await session.detach();
  return ms;
}

export default async (): Promise<Row[]> => {
  const site = await servePage(join(import.meta.dirname, '../e2e/scenery/page.ts'));
  const browser = await chromium.launch(config.use?.launchOptions);
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(site.url);
    await page.evaluate((text) => {
      watchedGl.skipsDrawing = true;
      Object.assign(sceneryRig, { atlas: JSON.parse(text), quality: 'default' });
    }, JSON.stringify(atlas));
    const rows: Row[] = [];
    const frames: Row[] = [];
    for (const number of LEVELS) {
      const level = makeLevel(atlas, 1, number);
      const physicsMs = cpuMs(() => battleOn({ ground: level.ground, solids: level.solids }).free());
      const pageMs = await threadMs(page, () =>
        page.evaluate((it) => (sceneryRig.show(it), sceneryRig.drive(0)), number),
      );
      const what = `${level.world}${number === 1 ? ', in a new page' : ''}`;
      rows.push({
        name: `Ready, with rules, physics and scenery: ${what}`,
        value: pageMs + physicsMs,
        unit: 'ms',
        budget: 1000,
      });
      const driving = () =>
        page.evaluate(async (count) => {
          for (; watchedGl.frames < count; watchedGl.frames++) {
            await new Promise((done) => setTimeout(done));
            watchedGl.now = { drawCalls: 0, triangles: 0 };
            sceneryRig.drive(watchedGl.frames / count, watchedGl.frames / 60);
          }
        }, FRAMES);
      frames.push(...(await frameRows(page, 'Driving the worst world', driving)));
    }
    const worst = new Map(frames.sort((a, b) => a.value - b.value).map((row) => [row.name, row]));
    return [...rows, ...worst.values()];
  } finally {
    await browser.close();
    site.close();
  }
};
