import { distance, wrapAngle } from '../src/kit/sim/exact-math.ts';
import { readWorld } from '../src/world/format/world-file.ts';
import { expect, test } from './harness.ts';
import { OrienteeringPlayer } from './orienteering-player.ts';

test('a course is run with keys and mouse, through a reload, and the server confirms it @soak', async ({
  page,
  server,
}) => {
  const { header, layers } = await readWorld(server.worldFile);
  const { camp } = layers.bearing.secret as { camp: { x: number; y: number } };
  const stop = (kind: string, code: string, east: number, north: number) => ({
    kind,
    code,
    x: camp.x + east,
    y: camp.y + north,
    description: { feature: 'boulder', flag: 'side', direction: 'N' },
  });
  const stops = [
    stop('start', 'S1', 0, 0),
    stop('control', '31', 14, 0),
    stop('control', '32', 14, 14),
    stop('finish', 'F1', 0, 14),
  ];
  const asked = page.waitForRequest(/api\/games\/orienteering/);
  await page.goto(new URL('/orienteering?probe', server.url).href);
  const saved = await page.request.post(
    new URL(`/api/games/orienteering/worlds/${header.hash}/courses`, server.url).href,
    {
      headers: { authorization: (await asked).headers().authorization },
      data: { courses: [{ name: 'Camp', format: 'line', stops }] },
    },
  );
  await page.goto(new URL(`/orienteering?probe&course=${(await saved.json()).ids[0]}`, server.url).href);
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  const player = await OrienteeringPlayer.on(page, server.worldFile);
  await player.start();
  await expect(page.locator('.run-next')).toHaveText('Control 1, code 31: Boulder, north side');

  await test.step('the map and the needle follow the heading, and the thumb does not follow the runner', async () => {
    const [flag] = (await player.layout()).flags;
    await player.runTo(flag, 0);
    await player.look(2);
    await expect.poll(async () => Math.abs((await player.state()).needle + 2)).toBeLessThan(0.03);
    const { thumb, mapView, heading } = await player.state();
    expect(wrapAngle(mapView.rotation - heading)).toBeCloseTo(0);
    expect(distance(thumb, camp)).toBeLessThan(0.01);
    await page.keyboard.press('e');
    await expect.poll(async () => distance((await player.state()).thumb, stops[1])).toBeLessThan(0.01);
  });

  await test.step('Escape puts the map and the descriptions away', async () => {
    for (const key of ['m', 'c']) await page.keyboard.press(key);
    await expect(page.locator('.run-descriptions [aria-current=true]')).toContainText('code 32');
    await page.keyboard.press('Escape');
    await expect(page.locator('.run')).toHaveAttribute('data-map', 'held');
    await expect(page.locator('.run-descriptions')).toHaveCount(0);
  });

  await expect.poll(async () => (await player.state()).rivals[0].controls).toBe(1);
  const { seconds } = await player.state();
  await page.reload();
  await expect(page.locator('.run-watch')).toContainText('1 of 2 punched', { timeout: 120_000 });
  await player.punchNext();
  await player.punchNext();
  await expect(page.getByRole('button', { name: 'Review the run' })).toBeEnabled();
  const { ended } = await player.state();
  expect(ended!.record).toMatchObject({ verdict: 'ok', punches: [{ code: '31' }, { code: '32' }] });
  expect(ended!.record.seconds).toBeGreaterThan(seconds + 3);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(new RegExp(`run=${ended!.runId}`));
});
