import { attachClubMap } from '../src/world/club-map/attach.ts';
import { drawn, INKS, mapperMap, square } from '../src/world/club-map/mapper/mapper.fixture.ts';
import { fromPaper } from '../src/world/club-map/placement.ts';
import { testLand } from '../src/world/format/land.fixture.ts';
import { tileLand } from '../src/world/format/tiler.ts';
import { CONTOURS_ONLY } from '../src/world/map/symbol-groups.ts';
import { serveClubMap } from './club-map/site.ts';
import { expect, test } from './harness.ts';

const PLACEMENT = { x: 512, y: 512, metresPerMm: 10, north: 0.2 };
const onLand = fromPaper(PLACEMENT);
const map = mapperMap([
  drawn('Thicket', square(-30, -30, 25)),
  drawn('Lake', square(5, 5, 20)),
  drawn('Contour', [
    [-30, 0],
    [30, 0],
  ]),
  drawn('Boulder', [[-70, 0]]),
]);

test("the map on screen is the club's own", async ({ page }) => {
  const site = await serveClubMap(attachClubMap(tileLand(testLand({ cellM: 32 })), map, PLACEMENT));
  const coloursAt = (...points: [number, number][]) =>
    page.evaluate(
      (at) => mapRig.coloursAt(at),
      points.map((point) => onLand(...point)),
    );
  const setView = (view: object) => page.evaluate((it) => mapRig.map.setView(it), view);
  try {
    await page.goto(site.url);
    await page.evaluate((manifest) => mapRig.open(manifest), site.manifest);
    expect(await page.evaluate(() => mapRig.map.view.rotation)).toBe(PLACEMENT.north);
    // The boulder lies beyond the land, as a legend would.
    expect(await coloursAt([-10, -10], [10, 10], [-10, 10], [-70, 0])).toEqual([
      INKS.green,
      INKS.blue,
      INKS.white,
      INKS.black,
    ]);

    await page.mouse.move(...(await page.evaluate((at) => mapRig.map.toScreen(...at), onLand(10, 10))));
    await expect.poll(() => page.evaluate(() => mapRig.hovered?.label)).toBe('Lake');

    await page.evaluate((only) => mapRig.map.showOnly(only), CONTOURS_ONLY);
    expect(await coloursAt([-10, -10], [10, 10])).toEqual([INKS.white, INKS.white]);

    // The contour is 0.4 mm wide, and a pixel is now 0.02 mm.
    await setView({ metresPerPixel: 0.2 });
    expect(await coloursAt([0, 0.16], [0, 0.24])).toEqual([INKS.brown, INKS.white]);
  } finally {
    site.close();
  }
});
