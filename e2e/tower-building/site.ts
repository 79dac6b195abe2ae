import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { BuildingContent } from '../../src/games/tower/client/building/building-view.ts';
import { LOOKS_KIND } from '../../src/games/tower/rules/looks.ts';
import { loadTower } from '../../src/games/tower/server/content.ts';
import { contentPath } from '../../src/loader/content-folder.ts';
import { loadKind } from '../../src/loader/kind-files.ts';
import { loadMessages } from '../../src/loader/message-files.ts';
import { servePage } from '../landscape/site.ts';
import type {} from './page.ts';

/** Opens the bare page on a building. Close what is returned when done. */
export async function openBuilding(
  page: Page,
  content: BuildingContent,
  quality: string,
  words: object = {},
) {
  const site = await servePage(join(import.meta.dirname, 'page.ts'));
  await page.goto(site.url);
  await page.evaluate(
    (it) => towerRig.open(...(JSON.parse(it) as Parameters<typeof towerRig.open>)),
    JSON.stringify([content, words, quality]),
  );
  return site;
}

/** The shipped episode's building, and the words on its walls. */
export function episodeBuilding() {
  const { plan, props } = loadTower();
  const content: BuildingContent = { plan, props, looks: loadKind(LOOKS_KIND, contentPath('tower')) };
  return { content, words: loadMessages() };
}
