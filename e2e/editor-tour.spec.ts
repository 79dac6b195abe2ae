/** Every tool and overlay of every game, once, in both views. */
import type { Page } from '@playwright/test';
import type { Spot } from '../src/editor/plugin.ts';
import type { Probe } from '../src/editor/probe.ts';
import { placesOf } from '../src/games/bearing/rules/jobs/layer.ts';
import type { BearingLayer } from '../src/games/bearing/rules/layer.ts';
import type { Piece } from '../src/games/gauntlet/rules/levels/schema.ts';
import { Road } from '../src/games/gauntlet/rules/worlds/road.ts';
import { loadAtlas } from '../src/games/gauntlet/server/atlas.ts';
import { readWorld } from '../src/world/format/world-file.ts';
import { giveIsland } from './dogfight-player.ts';
import { Designer, EDITOR_LAUNCH } from './editor-player.ts';
import { expect, test } from './harness.ts';

test.use({ launchOptions: EDITOR_LAUNCH });

declare const editor: Probe;

type Use = [how: 'click' | 'draw' | 'drag', ...Spot[]];

const stepsOf = (page: Page) => page.evaluate(() => editor.steps());

/** Uses each tool of the toolbar, which must make one step of undo. */
async function useEveryTool(designer: Designer, uses: Record<string, Use>): Promise<void> {
  const { page } = designer;
  const offered = await page.getByRole('toolbar').getByRole('button').allTextContents();
  expect(offered.sort()).toEqual(['Select', ...Object.keys(uses)].sort());
  for (const [tool, [how, ...spots]] of Object.entries(uses)) {
    const before = await stepsOf(page);
    await designer.frame(...spots);
    await designer.takeTool(tool);
    // Further out, the places are clear of the panels over the view.
    for (let times = 0; times < 2; times++) await page.keyboard.press('-');
    await (how === 'click' ? designer.click(spots[0]) : designer[how](...spots));
    await designer.takeTool('Select');
    expect.soft(await stepsOf(page), tool).toBe(before + 1);
  }
}

async function showEveryOverlay(designer: Designer): Promise<void> {
  await designer.button('Overlays').click();
  for (const box of await designer.page.locator('.overlays').getByRole('checkbox').all()) await box.check();
  await designer.button('Overlays').click();
  await designer.page.evaluate(() => editor.draw());
  await designer.button('3D').click();
  await designer.page.evaluate(() => editor.draw());
  await designer.button('Map').click();
}

async function expectNoFaults({ page }: Designer): Promise<void> {
  const verdict = page.locator('.status-bar .verdict');
  await expect(verdict).toHaveAttribute('aria-busy', 'false', { timeout: 120_000 });
  await verdict.click();
  expect.soft(await page.locator('.drawer .fault').allTextContents()).toEqual([]);
  await verdict.click();
}

/** The copy must be selected, near the pointer, and go again with one undo. */
async function copyAndPaste(designer: Designer, to: Spot, withinM: number): Promise<void> {
  const { page } = designer;
  const [original] = await designer.selected();
  await page.keyboard.press('Control+c');
  await designer.frame(to);
  await page.mouse.move(...(await designer.pixelOf(to)));
  await page.keyboard.press('Control+v');
  const [copy] = await designer.selected();
  expect.soft(copy.id).not.toBe(original.id);
  expect.soft(Math.hypot(copy.at!.x - to.x, copy.at!.y - to.y)).toBeLessThan(withinM);
  await designer.undo();
  expect.soft(await designer.selected()).toEqual([original]);
}

// The editor carries on when a game's drawing throws, and only warns of it.
let warnings: string[];
test.beforeEach(({ page }) => {
  warnings = [];
  page.on('console', (message) => /^\w*Error\b/.test(message.text()) && warnings.push(message.text()));
});
test.afterEach(() => expect(warnings).toEqual([]));

test('@soak every shipped level opens, and shows each sort of thing, with nothing changed', async ({
  page,
  server,
}) => {
  await giveIsland(server);
  for (const game of ['dogfight', 'gauntlet', 'skirmish', 'tower', 'bearing']) {
    const designer = await Designer.open(page, server, game);
    const levels = page.getByRole('combobox', { name: 'Level', exact: true });
    for (const label of await levels.getByRole('option').allTextContents()) {
      await levels.selectOption({ label });
      await expect(page).toHaveTitle(`${label} · Trigpoint editor`);
      for (const row of await designer.outline.locator('header + .thing').all()) await row.click();
      await page.evaluate(() => editor.draw());
      await expect(page.getByText('All saved')).toBeVisible();
    }
  }
});

test('@soak the tools of Tower', async ({ page, server }) => {
  const designer = await Designer.open(page, server, 'tower');
  await expect(page).toHaveTitle(/^ground/i);
  await showEveryOverlay(designer);
  await designer.create('New floor', 'Attic');
  await useEveryTool(designer, {
    Room: ['drag', { x: 102, y: 102.4 }, { x: 108, y: 108 }],
    Opening: ['click', { x: 106.5, y: 102.2 }],
    Door: ['click', { x: 103.5, y: 102.2 }],
    Lamp: ['click', { x: 103, y: 104 }],
    Decal: ['click', { x: 103, y: 107.7 }],
    Thing: ['click', { x: 104, y: 106.5 }],
    Mark: ['click', { x: 107, y: 104 }],
    Region: ['drag', { x: 109, y: 100.5 }, { x: 111, y: 102 }],
    Rail: ['draw', { x: 101, y: 101 }, { x: 103.5, y: 101 }, { x: 103.5, y: 103 }],
    Furniture: ['click', { x: 107, y: 107 }],
  });
  await copyAndPaste(designer, { x: 106, y: 107 }, 0.2);
  await expectNoFaults(designer);

  const placeOf = async (label: string) => (await designer.things()).find((it) => it.label === label)!.at!;
  await designer.frame({ x: 99, y: 99 }, { x: 113, y: 110 });
  await designer.drag({ x: 106.5, y: 102.4 }, { x: 105.5, y: 102.1 });
  expect(await placeOf('doorway')).toMatchObject({ x: 105.5, y: 102.4 });
  await designer.select('bedroom');
  await designer.drag({ x: 103.5, y: 106.3 }, { x: 104.3, y: 106.5 });
  expect(await placeOf('chair')).toMatchObject({ x: 107.8, y: 107 });
});

test('@soak the tools of Dogfight', async ({ page, server }) => {
  await giveIsland(server);
  const designer = await Designer.open(page, server, 'dogfight');
  await designer.create('New mission', 'Tour');
  await expectNoFaults(designer);
  await useEveryTool(designer, {
    Event: ['click', { x: 3000, y: 5000 }],
    Objective: ['click', { x: 5000, y: 3000 }],
    Targets: ['draw', { x: 2000, y: 2400 }, { x: 2200, y: 2300 }],
    Wing: ['click', { x: 2100, y: 2000 }],
    Waypoints: ['draw', { x: 1500, y: 1500 }, { x: 900, y: 1700 }],
  });
  await copyAndPaste(designer, { x: 2500, y: 2000 }, 20);
  await showEveryOverlay(designer);
  await expectNoFaults(designer);
});

test('@soak the tools of Skirmish, a box, an export layer and a table', async ({ page, server }) => {
  const designer = await Designer.open(page, server, 'skirmish');
  await showEveryOverlay(designer);
  await designer.create('New scenario', 'Tour');
  await useEveryTool(designer, {
    'Paint cells': ['drag', { x: 50, y: 30 }, { x: 55, y: 33 }],
    'Shape the land': ['drag', { x: 50, y: 45 }, { x: 58, y: 48 }],
    Region: ['click', { x: 20, y: 20 }],
    Spawner: ['click', { x: 15, y: 45 }],
    Route: ['draw', { x: 20, y: 35 }, { x: 30, y: 20 }],
    'Named unit': ['click', { x: 14, y: 26 }],
    Scenery: ['click', { x: 18, y: 27 }],
  });
  await copyAndPaste(designer, { x: 22, y: 28 }, 1);
  await designer.choose('Export layer', 'debug (tests only)');
  expect(await designer.text('layers.yaml')).toMatch(/debug:\s.*export: false/);
  await expect(designer.outline.locator('mark')).toHaveText('debug');

  await designer.frame({ x: 5, y: 15 }, { x: 30, y: 35 });
  await page.keyboard.down('Shift');
  await designer.drag({ x: 11, y: 24 }, { x: 21, y: 30 });
  await page.keyboard.up('Shift');
  await expect(designer.inspector).toContainText('2 things');

  const table = 'tables/classes.csv';
  const before = (await designer.text(table))!;
  await designer.button('Files').click();
  await designer.select(table);
  await page.getByLabel('Health of captain').fill('333');
  await page.keyboard.press('Tab');
  expect(await designer.text(table)).toBe(before.replace(/(?<=\ncaptain,commander,1,)\d+/, '333'));
  await expectNoFaults(designer);
});

test('@soak the tools of Gauntlet', async ({ page, server }) => {
  const atlas = loadAtlas();
  const road = new Road(atlas.worlds.gorge);
  const by = (aheadM: number, rightM: number) => {
    const { x, y } = road.at(2400 + aheadM, rightM);
    return { x, y };
  };
  const designer = await Designer.open(page, server, 'gauntlet', '&level=gorge');
  // The panel of seeds reaches the middle of a smaller view.
  await page.setViewportSize({ width: 1600, height: 1000 });
  // A preview must give way to a new piece, or it would hide it.
  await designer.button('Next seed').click();
  await useEveryTool(designer, {
    'Set piece': ['click', by(0, 6)],
    Volcano: ['click', by(0, 900)],
    Valley: ['drag', by(-30, 30), by(30, 30)],
    Raise: ['drag', by(30, 70), by(60, 70)],
    Paint: ['drag', by(0, -20), by(40, -20)],
    Landmark: ['click', by(60, -30)],
    'Lay road': ['draw', by(400, 0), by(520, 25), by(640, 0)],
    'Another place': ['click', by(-200, 6)],
    Machine: ['click', by(-190, -12)],
    Prop: ['click', by(-215, 12)],
    Squad: ['click', by(-180, -14)],
    Patrol: ['draw', by(-160, -14), by(-160, 10)],
  });
  // The squad is measured from the piece's newest place.
  const { gorge } = await designer.value<{ gorge: Piece[] }>('pieces/gorge.yaml');
  expect(Math.hypot(...gorge.at(-1)!.all.at(-1)!.at!)).toBeLessThan(30);
  await copyAndPaste(designer, by(-175, 14), 2);
  await designer.button('Start a group').click();
  await designer.button('Make it one of several').click();
  expect(await designer.text('pieces/gorge.yaml')).toMatch(/either:[^]*all:[^]*squad: micro[^]*$/);
  await designer.button('Next seed').click();
  await expect(page.getByText(/\d+ enemies/)).toBeVisible({ timeout: 120_000 });
  await showEveryOverlay(designer);
  await expectNoFaults(designer);

  await designer.create('New world', 'Tour');
  await expectNoFaults(designer);
  await page.getByRole('combobox', { name: 'Level', exact: true }).selectOption('arena');
  await expect(page).toHaveTitle(/Quarry/);
  const before = await stepsOf(page);
  await designer.takeTool('Prop');
  await designer.view.click();
  expect(await stepsOf(page)).toBe(before + 1);
  await expectNoFaults(designer);
});

test('@soak the tools of Bearing', async ({ page, server }) => {
  const { layers } = await readWorld(server.worldFile);
  const { guides, jobs, transport } = layers.bearing.secret as BearingLayer;
  const from = (origin: Spot) => (east: number, north: number) => ({
    x: origin.x + east,
    y: origin.y + north,
  });
  const [by, byTruck] = [from(guides[3]), from(transport.trucks[0])];
  const house = jobs.flatMap(placesOf).find(({ feature }) => /house|building/.test(feature))!;
  const { points } = transport.roads.toSorted((a, b) => b.points.length - a.points.length)[0];
  const onRoad = (share: number) => {
    const i = 2 * Math.floor((share * points.length) / 2);
    return { x: points[i], y: points[i + 1] };
  };
  const designer = await Designer.open(page, server, 'bearing');
  await useEveryTool(designer, {
    'Job area': ['draw', by(20, 20), by(220, 20), by(220, 200), by(20, 200)],
    'Guard outline': ['draw', by(30, 30), by(210, 30), by(210, 190), by(30, 190)],
    'Fixed markers': ['draw', by(-30, 10), by(-60, 40)],
    'Marker stamp': ['click', house],
    Guide: ['click', by(-60, -40)],
    Truck: ['click', onRoad(0.3)],
    Catchment: [
      'draw',
      ...[
        [-150, -150],
        [150, -150],
        [150, 150],
        [-150, 150],
      ].map(([east, north]) => from(onRoad(0.3))(east, north)),
    ],
    'Join roads': ['draw', onRoad(0.5), onRoad(0.52)],
    'Cut a road': ['draw', from(onRoad(0.55))(-15, -15), from(onRoad(0.55))(15, 15)],
    'Scenic view': ['click', by(0, -30)],
    Remark: ['click', byTruck(10, 10)],
    Bench: ['click', by(-20, -20)],
    Pylon: ['click', by(120, 110)],
  });
  await copyAndPaste(designer, by(160, 130), 2);
  await expect(page.locator('[data-verdict=refused]')).toBeVisible({ timeout: 120_000 });
  await expect(page.locator('button.verdict')).toContainText(/\d fault/);
  // The new Guide stands on a bare slope.
  await designer.button(/^Guide 1000: There is nowhere/).click();
  await page.keyboard.press('Delete');
  await designer.frame(by(-100, -50), by(240, 240));
  await showEveryOverlay(designer);
  await expect(page.getByText('It all fits the land')).toBeVisible({ timeout: 120_000 });
  await expectNoFaults(designer);
});
