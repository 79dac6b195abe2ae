/** Frame sequences of the real page on a real server. The battle is paused for each frame, so none is missed. */
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import type { Browser } from '@playwright/test';
import type { Terrain } from '../../src/games/skirmish/rules/field/map.ts';
import { paintMap } from '../../src/games/skirmish/rules/field/maps.fixture.ts';
import { ServerProcess, smallIsland } from '../harness.ts';
import { nearestEnemy, SkirmishPlayer, withScenario, type Plan } from '../skirmish-player.ts';

const [COLUMNS, ROWS] = [3, 3];
const FIELD = { id: 'beacon-road', map: 'beacon-hill', hasDifficulty: false, triggers: [] };

/** A walled yard in the north-west, with a road round its corner. */
const YARD = paintMap(76, 72, (x, y) => {
  const outsideM = Math.max(x - 36, 30 - y);
  if (outsideM < 0) return outsideM > -1.6 ? 'W' : '_';
  return outsideM > 3 && outsideM < 7 ? '=' : '.';
});

interface Reel {
  plan?: Plan;
  terrain?: Terrain;
  /** Of the battle's time, from one frame to the next. */
  gapMs: number;
  begin(player: SkirmishPlayer): Promise<unknown>;
}

async function charge(player: SkirmishPlayer, withinM: number): Promise<void> {
  await player.pointAt(nearestEnemy(await player.until((state) => nearestEnemy(state)!.awayM < withinM))!);
  await player.page.keyboard.press('Space');
}

const REELS: Record<string, Reel> = {
  'skirmish-corner': {
    plan: { ...FIELD, map: 'yard', teams: [{ id: 'blue', seats: 1, at: { x: 19, y: 25 }, heading: 90 }] },
    terrain: YARD,
    gapMs: 600,
    begin: (player) => player.clickOnMap({ x: 41, y: 46 }, YARD),
  },
  'skirmish-charge': {
    plan: {
      ...FIELD,
      teams: [{ id: 'blue', seats: 1, at: { x: 38, y: 80 }, heading: 20 }],
      spawners: [
        {
          id: 'mob',
          at: { x: 46, y: 97 },
          heading: 200,
          leashM: 5,
          isThereAtStart: true,
          units: [
            { class: 'raider', base: 44 },
            { class: 'brute', base: 1 },
          ],
        },
      ],
    },
    gapMs: 380,
    begin: (player) => charge(player, 30),
  },
  'skirmish-wave': {
    gapMs: 1300,
    async begin(player) {
      await player.page.keyboard.press('f');
      await player.until(nearestEnemy);
      await player.clickOnMap({ x: 75, y: 84 }, 'beacon-hill');
      await player.page.mouse.wheel(0, 100);
      await charge(player, 17);
    },
  },
};

export const SKIRMISH_NAMES = Object.keys(REELS);

/** A contact sheet, as a PNG. */
export async function skirmishSheet(
  browser: Browser,
  name: string,
  quality: string,
  height: number,
): Promise<Buffer> {
  const reel = REELS[name];
  const width = (16 * height) / 9;
  const folder = await mkdtemp(join(tmpdir(), 'trigpoint-'));
  const server = new ServerProcess(
    await smallIsland(),
    folder,
    false,
    reel.plan && (await withScenario(folder, reel.plan, reel.terrain)),
  );
  const page = await browser.newPage({ viewport: { width, height } });
  const sheet = createCanvas(COLUMNS * width, ROWS * height);
  try {
    await server.start();
    page.setDefaultTimeout(120_000);
    page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
    const player = await SkirmishPlayer.open(page, `${server.url}/skirmish?probe&quality=${quality}`);
    await player.press(reel.plan ? 'Start The beacon road' : 'Start Watchtower');
    if (!reel.plan) await player.press('Hardest');
    await player.muster('Start alone');
    await page.addStyleTag({ content: '.stoppage { opacity: 0 }' });
    await page.waitForTimeout(1000);
    await reel.begin(player);
    for (let frame = 0; frame < COLUMNS * ROWS; frame++) {
      await player.until(({ board }) => !board!.isHeld);
      await page.waitForTimeout(reel.gapMs);
      await page.keyboard.press('Escape');
      await player.until(({ board }) => board!.isHeld);
      const picture = await loadImage(await player.screenshot());
      sheet
        .getContext('2d')
        .drawImage(picture, (frame % COLUMNS) * width, Math.floor(frame / COLUMNS) * height);
      await page.keyboard.press('Escape');
    }
    return await sheet.encode('png');
  } finally {
    await page.close();
    await server.kill();
    await rm(server.dataFolder, { recursive: true, force: true });
  }
}
