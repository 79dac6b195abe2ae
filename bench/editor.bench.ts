/** The real editor on the full island, with every marker place loaded. Edits are made with the mouse and keys. */
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type CDPSession, type Page } from '@playwright/test';
import { EDITOR_LAUNCH } from '../e2e/editor-player.ts';
import { ServerProcess } from '../e2e/harness.ts';
import { islandFile } from '../e2e/shots/worlds.ts';
import type { Spot } from '../src/editor/plugin.ts';
import type { Probe } from '../src/editor/probe.ts';
import { placeCount, placesOf } from '../src/games/bearing/rules/jobs/layer.ts';
import type { PlacePool } from '../src/games/bearing/rules/jobs/places/pool.ts';
import { LAYER_NAME, type BearingLayer } from '../src/games/bearing/rules/layer.ts';
import { readWorld } from '../src/world/format/world-file.ts';
import type { Row } from './row.ts';

declare const editor: Probe;

const LEAST_MARKERS = 294_320;
const BUDGET_MS = { open: 3000, edit: 16 };
const ROUNDS = 4;
const MOVES_A_DRAG = 8;
/** For the map's own pictures to arrive, which are not part of an edit. */
const SETTLE_MS = 3000;

/** Times what the main thread's scripts cost, in processor time, from an input until its frame is drawn. */
class Stopwatch {
  readonly taken = new Map<string, number[]>();

  constructor(
    private readonly page: Page,
    private readonly browser: CDPSession,
  ) {}

  async metricMs(wanted: string): Promise<number> {
    const { metrics } = await this.browser.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === wanted)!.value;
  }

  async time(what: string, input: () => Promise<unknown>): Promise<void> {
    await this.frame();
    const before = await this.metricMs('ScriptDuration');
    await input();
    await this.frame();
    this.taken.set(what, [...(this.taken.get(what) ?? []), (await this.metricMs('ScriptDuration')) - before]);
  }

  rows(): Row[] {
    return [...this.taken].flatMap(([name, times]) => {
      const sorted = times.toSorted((a, b) => a - b);
      return [
        { name: `${name}: median of ${times.length}`, value: sorted[sorted.length >> 1], unit: 'ms' },
        { name: `${name}: worst`, value: sorted.at(-1)!, unit: 'ms', budget: BUDGET_MS.edit },
      ];
    });
  }

  private frame(): Promise<unknown> {
    return this.page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))),
    );
  }
}

async function edit(page: Page, watch: Stopwatch, { guides, jobs }: BearingLayer): Promise<void> {
  const { mouse, keyboard } = page;
  const view = (await page.getByRole('application').boundingBox())!;
  const pixelOf = async ({ x, y }: Spot) => {
    const [across, down] = (await page.evaluate((spot) => editor.toScreen(spot), { x, y }))!;
    return [view.x + across, view.y + down] as const;
  };
  const rest = () => page.locator('[data-verdict=proved], [data-verdict=refused]').waitFor();
  const select = async (what: string, spot: Spot, sort: RegExp) => {
    await mouse.move(...(await pixelOf(spot)));
    await watch.time(what, async () => (await mouse.down(), mouse.up()));
    const [chosen] = await page.evaluate(() => editor.selected());
    if (!sort.test(chosen?.id)) throw new Error(`${what}: the click selected ${chosen?.id}.`);
  };
  const dragAndUndo = async (what: string, spot: Spot) => {
    const [x, y] = await pixelOf(spot);
    await mouse.move(x, y);
    await mouse.down();
    for (let move = 1; move <= MOVES_A_DRAG; move++)
      await watch.time(`Drag ${what}`, () => mouse.move(x + 6 * move, y + 3 * move));
    await watch.time(`Drag ${what}`, () => mouse.up());
    await page.locator('.saving.unsaved').waitFor();
    await rest();
    await watch.time('Undo', () => keyboard.press('Control+z'));
    await page.locator('.saving.saved').waitFor();
    await rest();
  };

  for (let round = 0; round < ROUNDS; round++) {
    const guide = guides[20 * round + 10];
    await select('Select, with the whole island in view', guide, /./);
    await dragAndUndo('a Guide, with the whole island in view', guide);
  }
  for (let round = 0; round < ROUNDS; round++) {
    const job = jobs[120 * round + 50];
    const corners = job.area.flatMap((x, i) => (i % 2 === 0 ? { x, y: job.area[i + 1] } : []));
    await page.evaluate((spots) => editor.frame(spots), corners);
    await page.waitForTimeout(SETTLE_MS);
    const { groups } = job.places as PlacePool;
    const awayM = (spot: Spot) => Math.min(...groups.map(({ x, y }) => Math.hypot(x - spot.x, y - spot.y)));
    const [marker] = placesOf(job).sort((a, b) => awayM(b) - awayM(a));
    await select('Select a marker or a job', marker, /^marker/);
    await watch.time('Select a marker or a job', () =>
      page.getByRole('button', { name: /^Select Job/ }).click(),
    );
    await dragAndUndo('a Voronoi site', groups[0]);
    await dragAndUndo("a corner of a job's area", corners[0]);
  }
}

async function measure(page: Page, server: ServerProcess, layer: BearingLayer): Promise<Row[]> {
  const markers = layer.jobs.reduce((sum, job) => sum + placeCount(job), 0);
  if (markers < LEAST_MARKERS) throw new Error(`The island has only ${markers} marker places.`);
  page.setDefaultTimeout(120_000);
  await Promise.all([page.waitForResponse('**/api/owners/claim'), page.goto(server.ownerLink!)]);
  const browser = await page.context().newCDPSession(page);
  await browser.send('Performance.enable', { timeDomain: 'threadTicks' });
  const watch = new Stopwatch(page, browser);

  await page.goto(`${server.url}/editor?game=bearing&probe`, { waitUntil: 'commit' });
  await page.waitForFunction(() => 'editor' in globalThis);
  const openedMs = await page.evaluate(() => (editor.draw(), performance.now()));
  const workedMs = await watch.metricMs('TaskDuration');
  await page.getByText(markers.toLocaleString('en'), { exact: true }).waitFor();
  await page.waitForTimeout(SETTLE_MS);
  await edit(page, watch, layer);
  return [
    { name: 'Marker places loaded', value: markers, unit: '' },
    { name: 'A first visit, until all are drawn', value: openedMs, unit: 'ms', budget: BUDGET_MS.open },
    { name: "The main thread's processor time in that", value: workedMs, unit: 'ms' },
    ...watch.rows(),
  ];
}

export default async function measureEditor(worldFile = islandFile()): Promise<Row[]> {
  const layer = (await readWorld(worldFile)).layers[LAYER_NAME].secret as BearingLayer;
  const server = new ServerProcess(worldFile, await mkdtemp(join(tmpdir(), 'trigpoint-')));
  await server.start();
  const browser = await chromium.launch(EDITOR_LAUNCH);
  try {
    return await measure(await browser.newPage({ viewport: { width: 1400, height: 800 } }), server, layer);
  } finally {
    await browser.close();
    await server.kill();
    await rm(server.dataFolder, { recursive: true, force: true });
  }
}
