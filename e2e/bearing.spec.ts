import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { BearingPlayer } from './bearing-player.ts';
import { cachedWorld, expect, test } from './harness.ts';

const PLACES = join(process.env.TRIGPOINT_DATA ?? '../shared/data', 'places');

async function playThroughAKill(page, server) {
  const player = await BearingPlayer.arrive(page, server);
  await page.getByRole('button', { name: 'Set out' }).click();
  const atFirst = await player.state();

  await player.survey();
  await expect(page.getByText(/hectares of new map/)).toBeVisible();
  await expect(page.getByText('100% accurate')).toHaveCount(2);
  expect((await player.state()).revealedM2).toBeGreaterThan(1.5 * atFirst.revealedM2);
  await page.keyboard.press('Escape');

  await player.takeJob();
  await page.getByRole('button', { name: 'Pencil' }).click();
  await page.mouse.move(600, 250);
  await page.mouse.down();
  await page.mouse.move(700, 320, { steps: 4 });
  await page.mouse.up();
  await page.keyboard.press('m');

  const marker = await player.reachMarker();
  await page.keyboard.press('e');
  await player.isOn('handset');
  await player.enterNumber(10);
  await expect(page.getByText('This is not marker 10.')).toBeVisible();
  await player.enterNumber(marker.number);
  await expect(page.getByText(`Marker ${marker.number} cleared.`)).toBeVisible();
  const { progress, revealedM2, walker } = await player.state();
  expect(progress.attempt.markers.filter(({ cleared }) => cleared)).toEqual([{ ...marker, cleared: true }]);

  await server.kill();
  await expect(page.getByText('The link is down.')).toBeVisible();
  await server.start();
  await expect(page.getByText('The link is down.')).toBeHidden();
  expect(await player.state()).toMatchObject({ link: 'online', progress });

  await page.reload();
  await expect(page.getByRole('button', { name: 'Carry on' })).toBeVisible();
  const { x, y, z } = walker;
  expect(await player.state()).toMatchObject({ progress, revealedM2, strokes: 1, walker: { x, y, z } });
}

test('walk, survey, clear a marker, and find it all there after the server is killed', async ({
  page,
  server,
}) => {
  await playThroughAKill(page, server);
});

for (const [name, ...files] of [
  ['north-bayreuth', '--dem=N49E011.hgt.zip', '--dem=N50E011.hgt.zip', '--osm=north-bayreuth.osm.gz'],
  ['monaco', '--dem=N43E007.hgt.zip', '--osm=monaco-latest.osm.pbf'],
]) {
  test(`the same play on ${name} @soak`, async ({ page, serve }) => {
    test.skip(!existsSync(join(PLACES, name)), 'TRIGPOINT_DATA does not hold this place.');
    const args = files.map((file) => file.replace('=', `=${join(PLACES, name)}/`));
    await playThroughAKill(page, await serve(await cachedWorld(name, 'import', ...args)));
  });
}

test('under 500 ms of lag, no zooming or key press leaves a survey stuck @soak', async ({ page, server }) => {
  const player = await BearingPlayer.arrive(page, server, '&lag=500');
  const { keyboard, mouse } = page;
  await keyboard.press('Enter');

  const escapeAndWalk = async () => {
    await keyboard.press('Escape');
    expect((await player.state()).screen).toBe('walking');
    // By now every answer that was on its way has come, and none may have opened a screen.
    await page.waitForTimeout(1500);
    const { screen, walker, gaze } = await player.state();
    expect(screen).toBe('walking');
    await keyboard.down('w');
    await expect.poll(async () => (await player.state()).walker.speed).toBeGreaterThan(0);
    await keyboard.up('w');
    await player.look({ heading: gaze.heading + 0.5, pitch: 0 });
    await player.walkTo(player.layer.camp, 0.5);
    expect((await player.state()).walker).not.toEqual(walker);
  };

  await keyboard.press('q');
  await player.markOne();
  await mouse.wheel(0, -400);
  await escapeAndWalk();
  expect((await player.state()).progress.firstSighting).toBeNull();
  await keyboard.press('m');
  await page.getByRole('button', { name: 'Show all' }).click();

  await keyboard.press('q');
  await keyboard.press('b');
  await mouse.wheel(0, -300);
  await player.markOne();
  for (const key of ['Enter', 'Enter', 'c', 'b', 'r', 'x', 'x']) await keyboard.press(key);
  await player.isOn('aiming');
  await player.markOne();
  await mouse.wheel(0, 300);
  await escapeAndWalk();
  expect((await player.state()).progress).toMatchObject({ surveysDone: 1, firstSighting: null });

  await player.survey();
  const { mapView } = await player.state();
  await mouse.wheel(0, -500);
  await expect
    .poll(async () => (await player.state()).mapView.metresPerPixel)
    .toBeLessThan(mapView.metresPerPixel);
  await escapeAndWalk();

  const keys = ['q', 'e', 'm', 'Enter', 'h', 'b', 'n', 'Space', '1'];
  for (let i = 0; i < 80; i++) {
    await keyboard.press(keys[(i * i + (i >> 2)) % keys.length]);
    if (i % 7 === 0) await mouse.wheel(0, i % 2 ? 200 : -200);
  }
  await escapeAndWalk();
});

test('each map tool works in place, and a look at the map or the handbook keeps a survey @soak', async ({
  page,
  server,
}) => {
  const player = await BearingPlayer.arrive(page, server);
  const { keyboard, mouse } = page;
  await keyboard.press('Enter');
  await keyboard.press('q');
  await expect(page.getByText('Try this one, to the')).toBeVisible();
  await player.markOne();
  await player.isOn('aiming');
  await keyboard.press('m');
  const box = await page.locator('.map-holder').boundingBox();
  for (const [tool, strokes] of [
    ['Pencil', 1],
    ['Bearing line', 2],
    ['Eraser', 0],
  ]) {
    await page.getByRole('button', { name: tool }).click();
    expect(await page.locator('.map-holder').boundingBox()).toEqual(box);
    await mouse.move(600, 300);
    await mouse.down();
    await mouse.move(700, 300, { steps: 4 });
    await mouse.up();
    expect((await player.state()).strokes).toBe(strokes);
  }
  await expect(page.getByText('Compass set to 090°')).toBeVisible();
  await page.getByRole('button', { name: 'Close' }).click();
  await keyboard.press('n');
  await keyboard.press('n');
  await player.isOn('aiming');
  await keyboard.press('p');
  await keyboard.press('Escape');
  await expect(page.getByText('Finish your survey')).toBeVisible();
  await keyboard.press('q');
  await player.markOne();
  await player.isOn('result');
});

test('the land is drawn in 3D before any click', async ({ page, server }) => {
  const player = await BearingPlayer.arrive(page, server);
  const blank = await page.screenshot();
  // Land is full of detail, so its picture compresses far less than an empty backdrop does.
  expect((await player.picture()).length).toBeGreaterThan(3 * blank.length);
});

test('a second tab takes over, and the first says so', async ({ page, context, server }) => {
  await BearingPlayer.arrive(page, server);
  await BearingPlayer.arrive(await context.newPage(), server);
  await expect(page.getByText('You are playing somewhere else')).toBeVisible();
});

test('a browser with no WebGL is told why it cannot play', async ({ playwright, launchOptions, server }) => {
  const browser = await playwright.chromium.launch({ ...launchOptions, args: ['--disable-3d-apis'] });
  const page = await browser.newPage();
  await page.goto(new URL('/bearing', server.url).href);
  await expect(page.getByRole('alert')).toContainText('Bearing needs WebGL 2.');
  await browser.close();
});
