import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { loadCampaign, loadPageContent } from '../../src/games/dogfight/server/content.ts';
import type { World } from '../../src/world/format/world.ts';
import { serveLandscape } from '../landscape/site.ts';
import type { SheetName } from './dogfight-page.ts';

export const DOGFIGHT_NAMES: SheetName[] = [
  'fighters',
  'bombers',
  'damage',
  'targets',
  'battle',
  'clouds',
  'dogfight-cover',
];

/** Gives a contact sheet for each name, as a PNG in base 64. */
export async function* dogfightSheets(
  browser: Browser,
  world: World,
  names: SheetName[],
  quality: string,
  height: number,
) {
  const site = await serveLandscape(world, join(import.meta.dirname, 'dogfight-page.ts'));
  const page = await browser.newPage({ viewport: { width: Math.round((16 * height) / 9), height } });
  const content = loadPageContent(loadCampaign());
  try {
    page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
    await page.goto(site.url);
    await page.evaluate(
      (it) => dogfightStage.open(...(JSON.parse(it) as Parameters<typeof dogfightStage.open>)),
      JSON.stringify([site.manifest, content, quality]),
    );
    for (const name of names) {
      const { png, drawCalls, triangles } = await page.evaluate((it) => dogfightStage.sheet(it), name);
      console.error(`${name} takes at most ${drawCalls} draw calls and ${triangles} triangles.`);
      yield { name, png: png.split(',')[1] };
    }
  } finally {
    await page.close();
    site.close();
  }
}
