import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { loadEffects, loadRulebook } from '../../src/games/bearing/server/content.ts';
import { withAdditions } from '../../src/world/format/tiler.ts';
import type { World } from '../../src/world/format/world.ts';
import { serveLandscape } from '../landscape/site.ts';
import { REELS } from './threats-reels.ts';

export const THREAT_NAMES = Object.keys(REELS);

/** Gives a contact sheet of six frames for each name, as a PNG in base 64. */
export async function* threatSheets(
  browser: Browser,
  world: World,
  names: string[],
  quality: string,
  height: number,
) {
  const site = await serveLandscape(withAdditions(world), join(import.meta.dirname, 'threats-page.ts'));
  const page = await browser.newPage({ viewport: { width: (16 * height) / 9, height } });
  try {
    page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
    await page.goto(site.url);
    await page.evaluate((it) => rig.open(...it), [site.manifest, quality] as const);
    for (const name of names) {
      const reel = REELS[name](world);
      if (!reel) {
        console.error(`Skipped ${name}, as ${world.header.name} has none.`);
        continue;
      }
      // As text, which crosses to the page far faster than thousands of objects do.
      const text = JSON.stringify([site.manifest, loadRulebook().tuning, loadEffects(), reel]);
      const { png, drawCalls } = await page.evaluate(
        (it) => filmThreats(...(JSON.parse(it) as Parameters<typeof filmThreats>)),
        text,
      );
      console.error(`${name} adds ${drawCalls} draw calls.`);
      yield { name, png: png.split(',')[1] };
    }
  } finally {
    await page.close();
    site.close();
  }
}
