/** Except where software rendering is timed, frames are prepared and sent in full but not drawn. */
import { chromium, type Browser, type Page } from '@playwright/test';
import { serveLandscape } from '../e2e/landscape/site.ts';
import { ahead, headingTo, ranked, Scout, type Point } from '../e2e/shots/scout.ts';
import { ISLAND_VIEWS } from '../e2e/shots/views.ts';
import { islandFile } from '../e2e/shots/worlds.ts';
import config from '../playwright.config.ts';
import { distance, TAU } from '../src/kit/sim/exact-math.ts';
import type { Eye } from '../src/stage/terrain/detail.ts';
import { readWorld } from '../src/world/format/world-file.ts';
import { measureGamePage } from './landscape/game-page.ts';
import { frameRows, memoryOf, pictureRows } from './landscape/main-thread.ts';
import type { Row } from './row.ts';

type Site = Awaited<ReturnType<typeof serveLandscape>>;

const HEADINGS = 8;
const FOV_DEGREES = { wide: 70, binoculars: 8 };
/** A truck's 20 m/s, at 60 frames a second. */
const RIDE = { metres: 300, frameM: 1 / 3, frameMs: 16 };
/** Out and back, with pauses for the workers, since it goes far faster than any player. */
const RUN = { metres: 10_000, frameM: 4, frameMs: 0, pauseEveryM: 100 };
const SOFTWARE_FRAMES = 12;

/** The most crowded structure in the most built-up tile. */
function worstTown(scout: Scout): Point {
  const [{ structures }] = ranked(scout.tiles(0), (tile) => tile.structures.length);
  return ranked(structures, (at) => structures.filter((it) => distance(it, at) < 60).length)[0];
}

async function open(browser: Browser, site: Site, quality: string, skipsDrawing: boolean): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(site.url);
  await page.evaluate(
    ([manifest, name, skips]) => ((watchedGl.skipsDrawing = skips), rig.open(manifest, name)),
    [site.manifest, quality, skipsDrawing] as const,
  );
  return page;
}

const look = (page: Page, eye: Eye) => page.evaluate((it) => rig.look(it), eye);

/** Every way round from each place, and through binoculars. */
async function measureViews(page: Page, eyes: Eye[]): Promise<Row[]> {
  const most = { drawCalls: 0, triangles: 0 };
  for (const eye of eyes) {
    for (let i = 0; i <= HEADINGS; i++) {
      const fovDegrees = i < HEADINGS ? FOV_DEGREES.wide : FOV_DEGREES.binoculars;
      const frame = await look(page, { ...eye, heading: eye.heading + (TAU * i) / HEADINGS, fovDegrees });
      for (const stat of ['drawCalls', 'triangles'] as const) most[stat] = Math.max(most[stat], frame[stat]);
    }
  }
  return pictureRows('The fixed views and the worst town', most);
}

async function measureTravel(page: Page, scout: Scout, town: Point): Promise<Row[]> {
  const inland = headingTo(town, scout.middle);
  const way = (fromM: number, toM: number, frameM: number) =>
    Array.from({ length: Math.round(Math.abs(toM - fromM) / frameM) + 1 }, (_, i) => ({
      ...scout.standing(
        ahead(town, inland, fromM + Math.sign(toM - fromM) * i * frameM),
        inland + (toM < fromM ? Math.PI : 0),
      ),
      fovDegrees: FOV_DEGREES.wide,
    }));
  // As text, since the driver's own way of passing objects would be the page's longest task.
  const travel = (eyes: Eye[], frameMs: number, pauseEvery: number) =>
    page.evaluate(([text, ms, every]) => rig.travel(JSON.parse(text), ms, every), [
      JSON.stringify(eyes),
      frameMs,
      pauseEvery,
    ] as const);
  const run = (eyes: Eye[]) => travel(eyes, RUN.frameMs, RUN.pauseEveryM / RUN.frameM);

  const ride = way(-RIDE.metres / 2, RIDE.metres / 2, RIDE.frameM);
  await look(page, ride[0]);
  const rows = await frameRows(page, 'Riding through the worst town', () =>
    travel(ride, RIDE.frameMs, ride.length),
  );

  // What is kept depends on where the eye has been, so both counts follow the same leap away and back.
  const memoryInTown = async () => {
    await look(page, scout.standing(ahead(town, inland, RUN.metres / 2), inland));
    for (let i = 0; i < HEADINGS; i++) await look(page, scout.standing(town, (TAU * i) / HEADINGS));
    return memoryOf(page);
  };
  const before = await memoryInTown();
  const outAndBack = [...way(0, RUN.metres / 2, RUN.frameM), ...way(RUN.metres / 2, 0, RUN.frameM)];
  rows.push(...(await frameRows(page, 'A 10 km run', () => run(outAndBack))));
  const after = await memoryInTown();
  const unit = 'of that before';
  return [
    ...rows,
    { name: "After the run: the page's heap", value: after.heapMb, unit: 'MB' },
    { name: "After the run: the page's heap", value: after.heapMb / before.heapMb, unit, budget: 1.1 },
    { name: 'After the run: GPU objects', value: after.objects / before.objects, unit, budget: 1.1 },
  ];
}

/** Processor time over all of the browser's processes. Software rendering shares it among the cores. */
async function measureSoftware(browser: Browser, site: Site, quality: string, eyes: Eye[]): Promise<Row> {
  const page = await open(browser, site, quality, false);
  const session = await browser.newBrowserCDPSession();
  const spentMs = async () =>
    1000 *
    (await session.send('SystemInfo.getProcessInfo')).processInfo.reduce((sum, it) => sum + it.cpuTime, 0);
  let value = 0;
  for (const eye of eyes) {
    await look(page, { ...eye, fovDegrees: FOV_DEGREES.wide });
    await page.evaluate(() => rig.drawInFull(2));
    const before = await spentMs();
    await page.evaluate((frames) => rig.drawInFull(frames), SOFTWARE_FRAMES);
    value = Math.max(value, ((await spentMs()) - before) / SOFTWARE_FRAMES);
  }
  await page.close();
  return { name: `Software rendering at ${quality}: processor time a frame`, value, unit: 'ms' };
}

export default async function measureLandscape(worldFile = islandFile()): Promise<Row[]> {
  const scout = new Scout(await readWorld(worldFile));
  const town = worstTown(scout);
  const views = Object.values(ISLAND_VIEWS).flatMap((find) => find(scout) ?? []);
  const site = await serveLandscape(scout.drawn);
  const browser = await chromium.launch(config.use!.launchOptions);
  try {
    const page = await open(browser, site, 'default', true);
    const rows = await measureViews(page, [...views, scout.standing(town, 0)]);
    rows.push(...(await measureTravel(page, scout, town)));
    await page.close();
    const hard = [ISLAND_VIEWS.street, ISLAND_VIEWS.pines].flatMap((find) => find(scout) ?? []);
    for (const quality of ['low', 'lowest']) rows.push(await measureSoftware(browser, site, quality, hard));
    return [...rows, ...(await measureGamePage(browser, worldFile))];
  } finally {
    await browser.close();
    site.close();
  }
}
