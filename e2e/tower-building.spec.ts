import type { Page } from '@playwright/test';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { flats } from '../src/games/tower/client/building/flats.fixture.ts';
import { expect, test } from './harness.ts';
import type { Staging } from './tower-building/page.ts';
import { openBuilding } from './tower-building/site.ts';

/** In the dark store, looking down at the floor inside its door. */
const EYE = { x: 102.5, y: 105, z: 21.6, heading: Math.PI, pitch: -0.95, fovDegrees: 40 };

async function brightnessOf(page: Page, staging: Staging): Promise<number> {
  const { png } = await page.evaluate((it) => towerRig.photograph(it), staging);
  const context = createCanvas(160, 90).getContext('2d');
  context.drawImage(await loadImage(Buffer.from(png, 'base64')), 0, 0);
  const { data } = context.getImageData(0, 0, 160, 90);
  return data.reduce((sum, it, i) => sum + (i % 4 === 1 ? it : 0), 0) / (160 * 90);
}

for (const quality of ['lowest', 'low', 'medium', 'default']) {
  test(`at ${quality} quality, light spills through an open door, and is there after a lost context @soak`, async ({
    page,
  }) => {
    const complaints: string[] = [];
    page.on('console', (message) => {
      if (message.type() === 'error' || /GL_INVALID/.test(message.text())) complaints.push(message.text());
    });
    await page.setViewportSize({ width: 160, height: 90 });
    const site = await openBuilding(page, flats(), quality);
    const opened = { eye: EYE, doors: { 'store-door': 1 } };
    const [open, shut] = [await brightnessOf(page, opened), await brightnessOf(page, { eye: EYE })];
    expect(shut).toBeGreaterThan(8);
    expect(open).toBeGreaterThan(1.5 * shut);
    expect(await brightnessOf(page, { eye: EYE, hasTorch: true })).toBeGreaterThan(2 * shut);

    await brightnessOf(page, opened);
    await page.evaluate(async () => {
      const { renderer } = towerRig.view;
      const loser = renderer.getContext().getExtension('WEBGL_lose_context')!;
      const next = (name: string) =>
        new Promise((done) => renderer.domElement.addEventListener(name, () => setTimeout(done)));
      loser.loseContext();
      await next('webglcontextlost');
      towerRig.view.draw();
      loser.restoreContext();
      await next('webglcontextrestored');
    });
    expect(await brightnessOf(page, opened)).toBeCloseTo(open, 0);
    expect(complaints).toEqual([]);
    site.close();
  });
}
