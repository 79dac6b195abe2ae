import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { loadAtlas } from '../src/games/gauntlet/server/atlas.ts';
import { expect, test } from './harness.ts';
import { servePage } from './landscape/site.ts';
import type {} from './scenery/page.ts';

let site: Awaited<ReturnType<typeof servePage>>;
test.beforeAll(async () => {
  site = await servePage(join(import.meta.dirname, 'scenery/page.ts'));
});
test.afterAll(() => site.close());

async function open(page: Page, quality: string): Promise<string[]> {
  const complaints: string[] = [];
  page.on('console', (message) => {
    if (message.type() === 'error' || /GL_INVALID/.test(message.text())) complaints.push(message.text());
  });
  await page.setViewportSize({ width: 240, height: 150 });
  await page.goto(site.url);
  await page.evaluate((settings) => void Object.assign(sceneryRig, settings), {
    atlas: loadAtlas(),
    quality,
  });
  return complaints;
}

const picture = (page: Page, level: number | 'test') =>
  page.evaluate((which) => {
    if (sceneryRig.level?.number !== (which === 'test' ? 0 : which)) sceneryRig.show(which);
    sceneryRig.drive(0.1);
    return sceneryRig.pixels();
  }, level);
const difference = (a: number[], b: number[]) =>
  a.reduce((sum, it, i) => sum + Math.abs(it - b[i]), 0) / a.length;

test('the five worlds look unlike each other, and leave nothing behind @soak', async ({ page }) => {
  const complaints = await open(page, 'lowest');
  const held = () => page.evaluate(() => ({ objects: watchedGl.objects.size, programs: watchedGl.programs }));
  const pictures: number[][] = [];
  for (const level of [1, 4, 7, 10, 13]) {
    const pixels = await picture(page, level);
    for (const other of pictures) expect(difference(pixels, other)).toBeGreaterThan(12);
    pictures.push(pixels);
  }
  const before = await held();
  await picture(page, 1);
  expect(difference(await picture(page, 13), pictures[4])).toBeLessThan(0.5);
  expect(await held()).toEqual(before);
  await page.evaluate(() => sceneryRig.scenery.dispose());
  // three.js keeps a few empty textures and targets of its own.
  expect((await held()).objects).toBeLessThan(12);
  expect(complaints).toEqual([]);
});

for (const [quality, tag] of [
  ['low', ''],
  ['default', ' @soak'],
]) {
  test(`at ${quality} quality, scenery survives a lost context and a resize${tag}`, async ({ page }) => {
    const complaints = await open(page, quality);
    const before = await picture(page, 'test');
    expect(new Set(before).size).toBeGreaterThan(100);
    await page.evaluate(async () => {
      const canvas = document.querySelector('canvas')!;
      const loser = canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!;
      const next = (name: string) =>
        new Promise((done) => canvas.addEventListener(name, () => setTimeout(done)));
      loser.loseContext();
      await next('webglcontextlost');
      sceneryRig.drive(0.1);
      loser.restoreContext();
      await next('webglcontextrestored');
    });
    expect(difference(await picture(page, 'test'), before)).toBeLessThan(0.5);
    await page.setViewportSize({ width: 320, height: 200 });
    expect(difference(await picture(page, 'test'), before)).toBeLessThan(3);
    expect(await page.evaluate(() => document.querySelector('canvas')!.width)).toBe(320);
    expect(complaints).toEqual([]);
  });
}
