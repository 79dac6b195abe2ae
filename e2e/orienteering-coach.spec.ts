import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import {
  areaSymbol,
  boxPath,
  lineSymbol,
  mapOf,
  omapOf,
  pointSymbol,
  type Drawn,
} from '../src/world/import/club/club.fixture.ts';
import { expect, test } from './harness.ts';
import { OrienteeringPlayer } from './orienteering-player.ts';
import { plugInPad, pressPad } from './pad-player.ts';

const SLOW = { timeout: 200_000 };
/** The desk shows a course as small as this one at its closest fit. */
const METRES_PER_PIXEL = 0.3;
const SQUARE = { S1: [100, 100], 31: [130, 100], 32: [130, 130], F1: [100, 130] };

const [contour, boulder] = [lineSymbol('101', 'brown'), pointSymbol('204', 'black', 'Boulder')];
const MAP = mapOf([
  ...[0, 80, 240].map((y): Drawn => [contour, [0, y, 240, y + 1]]),
  ...[
    [115, 115],
    [132, 100],
    [132, 130],
  ].map((at): Drawn => [boulder, at]),
  [areaSymbol('301', 'blue', 'Uncrossable body of water'), boxPath(90, 150, 140, 200)],
]);

function courseFile(name: string, eastM = 0) {
  const types = (code: string) => ({ S: 'Start', F: 'Finish' })[code[0]] ?? 'Control';
  const controls = Object.entries(SQUARE).map(
    ([code, [x, y]]) =>
      `<Control type="${types(code)}"><Id>${code}</Id><MapPosition x="${(x + eastM) / 10}" y="${y / 10}"/></Control>`,
  );
  const order = ['S1', '31', '32', 'F1'].map(
    (code) => `<CourseControl type="${types(code)}"><Control>${code}</Control></CourseControl>`,
  );
  const xml = `<CourseData xmlns="http://www.orienteering.org/datastandard/3.0" iofVersion="3.0"><Event><Name>Club night</Name></Event>
    <RaceCourseData><Map><Scale>10000</Scale></Map>${controls.join('')}<Course><Name>${name}</Name>${order.join('')}</Course></RaceCourseData></CourseData>`;
  return { name: 'Night.xml', mimeType: 'text/xml', buffer: Buffer.from(xml) };
}

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function downloaded(page: Page, name: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent('download', SLOW), button(page, name).click()]);
  return readFile(await download.path());
}

test('a coach drops in a map and a course and shares it, and a runner runs it, studies it and races it', async ({
  page,
  browser,
  server,
  pageErrors,
}) => {
  test.slow();
  await plugInPad(page);
  await test.step('the map and its course go in together', async () => {
    await page.goto(server.ownerLink!);
    const map = { name: 'Copse.omap', mimeType: 'text/xml', buffer: Buffer.from(omapOf(MAP)) };
    await page.locator('input[type=file]').setInputFiles([map, courseFile('Square')]);
    await button(page, 'Import').click();
    await page.getByRole('link', { name: 'Orienteer on your courses' }).click(SLOW);
    await button(page, 'Keep this course').click();
    await expect(page.locator('.facts')).toHaveText('90 m · 2 controls');
  });
  const link = await page.locator('.share input').inputValue();
  const { x, y, width, height } = (await page.locator('.table canvas').boundingBox())!;
  const middle = [x + width / 2, y + height / 2] as const;

  await test.step('a copy is changed on the map', async () => {
    await expect(page.locator('.scale')).toHaveText('20 m');
    expect((await page.locator('.scale').boundingBox())!.width).toBeCloseTo(20 / METRES_PER_PIXEL, -1);
    await button(page, 'Edit a copy').click();
    await expect(page.getByRole('button', { name: /^Control 1/ })).toContainText('South-eastern boulder');
    await page.getByRole('button', { name: /^Control 2/ }).click();
    await page.mouse.click(middle[0] + 4, middle[1]);
    await expect(page.getByRole('button', { name: /^Control 3/ })).toContainText('boulder, 1.5 m');
    await page.getByRole('combobox', { name: 'Feature' }).focus();
    for (const name of ['A', 'down', 'A']) await pressPad(page, name);
    await expect(page.getByRole('button', { name: /^Control 3/ })).toContainText('boulder cluster');
    await page.mouse.move(middle[0] + 4, middle[1]);
    await page.mouse.down();
    await page.mouse.move(middle[0], middle[1] - 60 / METRES_PER_PIXEL, { steps: 3 });
    await page.mouse.up();
    await expect(page.getByRole('alert')).toContainText('Control 3 cannot be reached');
    await button(page, 'Undo').click();
    await expect(page.locator('.facts')).toContainText(/3 controls · best 0:\d\d/);
    await button(page, 'Save and share').click();
    expect((await downloaded(page, 'Course XML')).toString()).toContain('<Id>33</Id>');
  });

  await test.step('a course that lies off the map is pinned onto it', async () => {
    await page.keyboard.press('Escape');
    await page.locator('input[name=courses]').setInputFiles(courseFile('Adrift', 5000));
    await expect(page.getByRole('alert')).toContainText(/lies .* km east of the map/);
    await button(page, 'Pin it at the cross').click();
    await button(page, 'Keep this course').click();
    await expect(page.getByRole('heading', { name: 'Adrift' })).toBeVisible();
  });
  await page.goto('about:blank');

  const context = await browser.newContext();
  context.on('weberror', (event) => pageErrors.push(event.error()));
  const runner = await context.newPage();
  await runner.goto(`${link}&probe`);
  await button(runner, 'Run').click();
  const worldFile = join(server.dataFolder, 'worlds', `${new URL(link).searchParams.get('world')}.world`);
  const player = await OrienteeringPlayer.on(runner, worldFile);
  await player.runCourse();

  await test.step('the run has splits, routes and a ghost', async () => {
    const legs = runner.locator('.splits tr[aria-current]');
    await expect(legs).toHaveText([/^1(\d:\d\d){3}/, /^2(\d:\d\d){3}/, /^F(\d:\d\d){3}/]);
    await button(runner, 'Leg 2').click();
    await expect(runner.locator('.way').first()).toContainText(/^A0:0\d3\d m/);
    await expect(runner.locator('.way').last()).toContainText('took A');
    const buffer = await downloaded(runner, 'Export GPX');
    await runner
      .locator('input[name=tracks]')
      .setInputFiles({ name: 'Watch.gpx', mimeType: 'text/xml', buffer });
    await expect(runner.getByText('It came by 2 of the 2 controls')).toBeVisible();
    await button(runner, 'Race 2 ghosts').click();
    await expect(button(runner, 'Ready to start')).toBeVisible(SLOW);
    expect((await player.state()).ghosts).toBe(2);
  });
  await context.close();

  await page.goto(link);
  await expect(page.locator('.leaderboard tbody tr')).toHaveText([/^1Guest \w{4} \d:\d\d$/]);
  expect((await downloaded(page, 'Results XML')).toString()).toContain('<Status>OK</Status>');
  expect((await downloaded(page, 'PDF')).toString('latin1', 0, 5)).toBe('%PDF-');
});
