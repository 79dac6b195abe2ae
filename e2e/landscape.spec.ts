import type { Page } from '@playwright/test';
import { testLand } from '../src/world/format/land.fixture.ts';
import { tileLand } from '../src/world/format/tiler.ts';
import { usualStructure } from '../src/world/ground/structures/footprint.ts';
import { expect, test } from './harness.ts';
import { serveLandscape } from './landscape/site.ts';

const CAIRN = usualStructure('cairn', { id: 1, x: 300, y: 2300, z: 10, angle: 0 });
const EYE = { x: 300.3, y: 300.3, z: 30, heading: 0, pitch: -0.1, fovDegrees: 60 };
const land = testLand({
  widthM: 600,
  heightM: 2500,
  // A shelving shore, with one tall cliff behind it.
  height: (x, y) => (x > 170 && x < 250 && Math.abs(y - 1500) < 50 ? 90 : Math.min(10, (x - 150) / 5)),
  areas: [{ cover: 'pines', rings: [[330, 300, 420, 300, 420, 420, 330, 420]] }],
  structures: [CAIRN],
});

let site: Awaited<ReturnType<typeof serveLandscape>>;
test.beforeAll(async () => {
  site = await serveLandscape(tileLand(land));
});
test.afterAll(() => site.close());

async function open(page: Page, quality?: string): Promise<string[]> {
  const complaints: string[] = [];
  page.on('console', (message) => {
    if (message.type() === 'error' || /GL_INVALID/.test(message.text())) complaints.push(message.text());
  });
  await page.setViewportSize({ width: 320, height: 200 });
  await page.goto(site.url);
  await page.evaluate(([manifest, name]) => rig.open(manifest, name), [site.manifest, quality] as const);
  await page.evaluate((eye) => rig.look(eye), EYE);
  return complaints;
}

const picture = (page: Page) => page.evaluate(() => rig.picture());
const difference = (a: number[], b: number[]) =>
  a.reduce((sum, it, i) => sum + Math.abs(it - b[i]), 0) / a.length;

for (const quality of ['lowest', 'low', 'default']) {
  test(`at ${quality} quality, draws sky over land, and the same again after losing its context`, async ({
    page,
  }) => {
    const complaints = await open(page, quality);
    const before = await picture(page);
    const blueness = (at: number) => before[4 * at + 2] - before[4 * at];
    // Any one pixel of the sky may be cloud.
    const topRow = Array.from({ length: 48 }, (_, at) => blueness(at));
    expect(topRow.filter((it) => it > 20).length).toBeGreaterThan(16);
    expect(blueness(48 * 29 + 24)).toBeLessThan(-20);

    await page.evaluate(async () => {
      const canvas = document.querySelector('canvas')!;
      const loser = canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!;
      const next = (name: string) =>
        new Promise((done) => canvas.addEventListener(name, () => setTimeout(done)));
      loser.loseContext();
      await next('webglcontextlost');
      rig.landscape.draw(0);
      loser.restoreContext();
      await next('webglcontextrestored');
      // Far water mirrors the frame before.
      rig.landscape.draw(0);
    });
    expect(difference(before, await picture(page))).toBeLessThan(0.5);
    expect(complaints).toEqual([]);
  });
}

test('starts low in software, follows a resize, and releases what it holds', async ({ page }) => {
  await open(page, 'no such quality');
  expect(await page.evaluate(() => rig.landscape.quality)).toBe('low');
  await page.setViewportSize({ width: 200, height: 400 });
  await picture(page);
  expect(
    await page.locator('canvas').evaluate(({ width, height }: HTMLCanvasElement) => [width, height]),
  ).toEqual([200, 400]);

  const held = await page.evaluate(() => watchedGl.objects.size);
  await page.evaluate(() => rig.landscape.dispose());
  expect(held).toBeGreaterThan(100);
  // three.js keeps a few placeholder textures and targets for as long as its context lives.
  expect(await page.evaluate(() => watchedGl.objects.size)).toBeLessThan(12);
});

test('shows someone who stands under the surface of the shallows', async ({ page }) => {
  await open(page, 'low');
  const eye = { x: 140, y: 297, z: 2, heading: 0, pitch: -0.7, fovDegrees: 60 };
  const diverAt = (z: number) => ({ id: 1, character: '', look: 1, x: 140, y: 300, z, heading: 0 });
  const [empty, shallow, deep] = await page.evaluate(
    async ([from, casts]) => {
      const pictures = [];
      for (const cast of casts) pictures.push(await rig.photograph(from, cast));
      return pictures;
    },
    [eye, [[], [diverAt(-2.1)], [diverAt(-6)]]] as [typeof eye, ReturnType<typeof diverAt>[][]],
  );
  expect(shallow === empty).toBe(false);
  expect(deep === empty).toBe(true);
});

test('mirrors a far cliff in the sea @soak', async ({ page }) => {
  await open(page, 'default');
  const eye = { x: 20, y: 1500, z: 1.7, heading: Math.PI / 2, pitch: 0, fovDegrees: 60 };
  await page.evaluate((from) => rig.look(from), eye);
  const pixels = await picture(page);
  const blueness = (column: number) => pixels[4 * (48 * 16 + column) + 2] - pixels[4 * (48 * 16 + column)];
  expect(blueness(24)).toBeLessThan(Math.min(blueness(2), blueness(45)) - 15);
});

test('outlines a cairn 2 km away, just where it is projected', async ({ page }) => {
  await open(page, 'low');
  const { at, behind, plain, outlined } = await page.evaluate((cairn) => {
    const { landscape } = rig;
    const before = rig.picture(320, 200);
    landscape.highlight(cairn);
    const [ahead, back] = [cairn.y, -cairn.y].map((y) => landscape.project(cairn.x, y, cairn.z + 1));
    return { at: ahead!, behind: back, plain: before, outlined: rig.picture(320, 200) };
  }, CAIRN);
  const changed = plain.flatMap((value, i) =>
    i % 4 === 0 && Math.abs(value - outlined[i]) > 20 ? [i / 4] : [],
  );
  expect(changed.length).toBeGreaterThan(25);
  expect(Math.max(...changed.map((i) => Math.hypot((i % 320) - at.x, i / 320 - at.y)))).toBeLessThan(7);
  expect(behind).toBeUndefined();
});
