/** Made-up maps of a known size, as dense as a detailed forest map. */
import { chromium, type Browser } from '@playwright/test';
import { serveClubMap } from '../e2e/club-map/site.ts';
import { watchGl } from '../e2e/landscape/watch-gl.ts';
import config from '../playwright.config.ts';
import { hashUnit } from '../src/kit/sim/random.ts';
import { loadMessages } from '../src/loader/message-files.ts';
import { catalogue } from '../src/loader/messages.ts';
import { attachClubMap, openClubMap } from '../src/world/club-map/attach.ts';
import type { ClubMap } from '../src/world/club-map/club-map.ts';
import { drawn, mapperXml, type At } from '../src/world/club-map/mapper/mapper.fixture.ts';
import { ocadFile, type OcadPoint } from '../src/world/club-map/ocad/ocad.fixture.ts';
import { upright } from '../src/world/club-map/placement.ts';
import { parseClubMap } from '../src/world/club-map/read.ts';
import { testLand } from '../src/world/format/land.fixture.ts';
import { tileLand } from '../src/world/format/tiler.ts';
import { openTiles, type World } from '../src/world/format/world.ts';
import { planSheet } from '../src/world/map/sheet/plan.ts';
import { printSheet } from '../src/world/map/sheet/print-sheet.ts';
import { cpuMs } from './cpu-time.ts';
import { frameRows } from './landscape/main-thread.ts';
import type { Row } from './row.ts';

const USUAL_OBJECTS = 5000;
const MM2_EACH = 8;
const CURVES_EACH = 8;
/** A fifth of what a whole import may take. */
const READING_BUDGET_MS = 2000;
const PAN = { frames: 180, pixels: 12 };
const LINES = ['Contour', 'Contour', 'Contour', 'Path', 'Fence'];
const AREAS = ['Thicket', 'Thicket', 'Marsh', 'Orchard'];
const KINDS = [...LINES, ...AREAS, 'Boulder'];

/** A point, a wavering arc or a wavering ring. Each curve's first point is flagged as Mapper flags it. */
function shapeOf(object: number, sideMm: number): At[] {
  const kind = KINDS[object % KINDS.length];
  const [x, y] = [0, 1].map((axis) => sideMm * hashUnit(object, axis, 1));
  if (kind === 'Boulder') return [[x, y]];
  const [radius, sweep] = AREAS.includes(kind) ? [2, 2 * Math.PI] : [8, 2];
  const last = 3 * CURVES_EACH;
  return Array.from({ length: last + 1 }, (_, i) => {
    const [angle, reach] = [object + (sweep * i) / last, radius + 0.5 * hashUnit(object, i % last, 2)];
    return [x + reach * Math.cos(angle), y + reach * Math.sin(angle), i % 3 || i === last ? 0 : 1];
  });
}

async function screenRows(browser: Browser, what: string, world: World): Promise<Row[]> {
  const site = await serveClubMap(world);
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const session = await browser.newBrowserCDPSession();
  const spentMs = async () =>
    1000 *
    (await session.send('SystemInfo.getProcessInfo')).processInfo.reduce((sum, it) => sum + it.cpuTime, 0);
  try {
    await page.addInitScript(watchGl);
    await page.goto(site.url);
    const before = await spentMs();
    await page.evaluate((manifest) => mapRig.open(manifest), site.manifest);
    const opening = {
      name: `${what}: the browser's CPU until the first view is sharp`,
      value: (await spentMs()) - before,
      unit: 'ms',
    };
    const rows = await frameRows(page, `${what}, panning`, () =>
      page.evaluate(({ frames, pixels }) => mapRig.pan(frames, pixels), PAN),
    );
    return [opening, ...rows.filter(({ unit }) => unit === 'ms')];
  } finally {
    await page.close();
    site.close();
  }
}

async function rowsFor(browser: Browser, count: number): Promise<Row[]> {
  const what = `${count.toLocaleString('en')} objects`;
  const sideMm = Math.sqrt(count * MM2_EACH);
  const shapes = Array.from({ length: count }, (_, object) => shapeOf(object, sideMm));
  const omap = Buffer.from(mapperXml(shapes.map((shape, i) => drawn(KINDS[i % KINDS.length], shape))));
  const ocd = ocadFile(
    12,
    shapes.map((shape) => ({
      code: 101,
      type: 2,
      points: shape.map(([x, y], i): OcadPoint => [x, y, i % 3]),
    })),
  );
  const timed = (name: string, work: () => unknown, budget?: number): Row => ({
    name: `${what}: ${name}`,
    value: cpuMs(work),
    unit: 'ms',
    budget,
  });

  const budget = (READING_BUDGET_MS * count) / USUAL_OBJECTS;
  let map!: ClubMap;
  let world = tileLand(testLand({ widthM: 10 * sideMm, heightM: 10 * sideMm, cellM: 64 }));
  const rows = [
    timed('CPU to read OCAD', () => parseClubMap(ocd, 'made.ocd'), budget),
    timed('CPU to read Mapper', () => (map = parseClubMap(omap, 'made.omap')), budget),
    timed('CPU to attach to a world', () => (world = attachClubMap(world, map, upright(map)))),
    { name: `${what}: download`, value: world.clubMap!.gzip.length / 1e6, unit: 'MB' },
    timed('CPU to print as PDF', () => {
      const [tiles, club] = [openTiles(world), openClubMap(world)];
      return printSheet(tiles, planSheet(tiles, {}, club), {
        format: 'pdf',
        club,
        say: catalogue(loadMessages()),
      });
    }),
  ];
  return [...rows, ...(await screenRows(browser, what, world))];
}

export default async function bench(): Promise<Row[]> {
  const browser = await chromium.launch(config.use!.launchOptions);
  try {
    return [...(await rowsFor(browser, USUAL_OBJECTS)), ...(await rowsFor(browser, 10 * USUAL_OBJECTS))];
  } finally {
    await browser.close();
  }
}
