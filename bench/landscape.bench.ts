import { chromium, type Page } from '@playwright/test';
import { serveLandscape } from '../e2e/landscape/site.ts';
import config from '../playwright.config.ts';
import { makeIsland } from '../src/app/make-world.ts';
import type { Eye } from '../src/stage/terrain/detail.ts';
import { tilesIn } from '../src/world/format/tile.ts';
import { withAdditions } from '../src/world/format/tiler.ts';
import { openTiles, type World } from '../src/world/format/world.ts';
import { Ground } from '../src/world/ground/ground.ts';
import type { Row } from './row.ts';

type Point = { x: number; y: number };

const HEADINGS = 8;
const RUN_FRAMES = 600;
/** A truck's 20 m/s, at 60 frames a second. */
const FRAME_M = 1 / 3;
const JOURNEY_M = 10_000;
const JOURNEY_STOPS = 8;

/** The most built-up, the most wooded and the highest of the land's tiles. */
function hardPlaces(ground: Ground): Record<string, Point> {
  const { header } = ground;
  const tiles = tilesIn(header, 0, { west: 0, south: 0, east: header.widthM, north: header.heightM }).map(
    ({ column, row }) => ground.tiles.tile(0, column, row)!,
  );
  const best = <T>(items: T[], score: (item: T) => number) =>
    items.map((item) => ({ item, score: score(item) })).reduce((a, b) => (b.score > a.score ? b : a)).item;
  const middles = tiles.map(({ box }) => ({ x: (box.west + box.east) / 2, y: (box.south + box.north) / 2 }));
  const woodsAround = ({ x, y }: Point) =>
    [0, -60, 60, -500, 500].filter((away) =>
      /green|forest|pines/.test(ground.coverAt(x + away, y + away / 2)),
    ).length;
  const { structures } = best(tiles, (tile) => tile.structures.length);
  return {
    town: best(
      structures,
      (it) => structures.filter(({ x, y }) => Math.hypot(x - it.x, y - it.y) < 60).length,
    ),
    forest: best(
      middles.filter(({ x, y }, i) => i % 5 === 0 && ground.roughHeightAt(x, y) > 5),
      woodsAround,
    ),
    summit: best(middles, ({ x, y }) => ground.roughHeightAt(x, y)),
  };
}

async function scriptMsDuring(page: Page, work: () => Promise<void>): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  await work();
  const { metrics } = await session.send('Performance.getMetrics');
  await session.detach();
  return 1000 * metrics.find(({ name }) => name === 'TaskDuration')!.value;
}

/** Frames are prepared and sent in full but not drawn, so the figures do not depend on a graphics card. */
export async function measureLandscape(world: Pick<World, 'header' | 'tiles'>): Promise<Row[]> {
  const ground = new Ground(openTiles(world));
  const eyeAt = ({ x, y }: Point, heading = 0, fovDegrees = 70): Eye => {
    return { x, y, z: ground.heightAt(x, y) + 1.7, heading, pitch: 0, fovDegrees };
  };
  const places = hardPlaces(ground);
  const site = await serveLandscape(world);
  const browser = await chromium.launch(config.use!.launchOptions);
  const rows: Row[] = [];
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    const look = (eye: Eye) => page.evaluate((it) => rig.look(it), eye);
    await page.goto(site.url);
    await page.evaluate((manifest) => (rig.skipDrawing(), rig.open(manifest, 'default')), site.manifest);
    await look(eyeAt(places.town));
    rows.push({
      name: 'Code and tiles for a whole first view',
      value: site.bytesSent() / 1e6,
      unit: 'MB',
      budget: 5,
    });

    for (const [name, place] of Object.entries(places)) {
      const frames = [];
      for (let i = 0; i < HEADINGS; i++) frames.push(await look(eyeAt(place, (2 * Math.PI * i) / HEADINGS)));
      frames.push(await look(eyeAt(place, 0, 8)));
      const most = (stat: 'drawCalls' | 'triangles') => Math.max(...frames.map((frame) => frame[stat]));
      rows.push(
        { name: `Worst view, ${name}: draw calls`, value: most('drawCalls'), unit: '', budget: 250 },
        {
          name: `Worst view, ${name}: triangles`,
          value: most('triangles') / 1e6,
          unit: 'million',
          budget: 1.5,
        },
      );
    }

    const { town } = places;
    const ride = Array.from({ length: RUN_FRAMES }, (_, i) =>
      eyeAt({ x: town.x + (i - RUN_FRAMES / 2) * FRAME_M, y: town.y }, Math.PI / 2),
    );
    await look(ride[0]);
    let longestMs = 0;
    const scriptMs = await scriptMsDuring(page, async () => {
      longestMs = await page.evaluate(async (eyes) => {
        let longest = 0;
        for (const [frame, eye] of eyes.entries()) {
          await new Promise((next) => setTimeout(next, 12));
          const start = performance.now();
          rig.landscape.setEye(eye);
          rig.landscape.draw(frame / 60);
          longest = Math.max(longest, performance.now() - start);
        }
        return longest;
      }, ride);
    });
    rows.push(
      {
        name: 'Riding through the town: main thread a frame',
        value: scriptMs / RUN_FRAMES,
        unit: 'ms',
        budget: 4,
      },
      { name: 'Riding through the town: longest frame', value: longestMs, unit: 'ms', budget: 50 },
    );

    const heldAt = async (place: Point) => (await look(eyeAt(place)), page.evaluate(() => rig.gpuObjects()));
    const before = await heldAt(town);
    const inland = Math.sign(ground.header.widthM / 2 - town.x);
    for (let stop = 1; stop <= JOURNEY_STOPS; stop++) {
      await heldAt({ x: town.x + (inland * JOURNEY_M * stop) / JOURNEY_STOPS, y: town.y });
    }
    const growth = (await heldAt(town)) / before;
    rows.push({
      name: 'GPU objects after 10 km and back',
      value: growth,
      unit: 'of those before',
      budget: 1.1,
    });
  } finally {
    await browser.close();
    site.close();
  }
  return rows;
}

export default (): Promise<Row[]> => measureLandscape(withAdditions(makeIsland({ seed: 1, sizeKm: 30.72 })));
