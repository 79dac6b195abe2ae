import type { BearingLayer } from '../src/games/bearing/rules/layer.ts';
import { readWorld, writeWorld } from '../src/world/format/world-file.ts';
import { BearingPlayer } from './bearing-player.ts';
import { expect, smallIsland, test } from './harness.ts';

test('a player studies a photo, brings a Guide their chair, and rests on a bench @soak', async ({
  page,
  serve,
}, info) => {
  const world = await readWorld(await smallIsland());
  const { camp, guides, views } = world.layers.bearing.secret as BearingLayer;
  const [guide] = guides;
  // The chair and the bench are put where a newcomer stands, to spare the walk.
  guide.chair = camp;
  const bench = Object.assign(views.benches[0], camp);
  await writeWorld(info.outputPath('seats.world'), world);
  const player = await BearingPlayer.arrive(
    page,
    await serve(info.outputPath('seats.world')),
    '&quality=lowest',
  );
  const progress = async () => (await player.state()).progress;
  await page.keyboard.press('Enter');

  await player.look({ heading: camp.heading, pitch: -1.2 });
  await expect(page.getByText('Pick up the chair')).toBeVisible();
  await page.keyboard.press('e');
  await expect.poll(progress).toMatchObject({ chairInHand: 0 });

  await expect(page.getByText('Sit for a while')).toBeVisible();
  await page.keyboard.press('e');
  await expect(page.locator('.curtain.barred')).toBeVisible();
  await page.keyboard.press('Escape');
  await player.isOn('walking');
  await expect(page.locator('.curtain')).toHaveCount(0);
  expect(await progress()).toMatchObject({ boostUntil: 0, benches: { [bench.id]: {} } });

  await player.reachGuide();
  await page.keyboard.press('e');
  await expect
    .poll(progress)
    .toMatchObject({ chairInHand: null, guidesSeated: [0], hints: { 1: guides[1].hint } });
  await page.keyboard.press('Escape');

  await page.keyboard.press('m');
  await page.getByRole('button', { name: 'Photograph' }).click();
  await player.isOn('photo');
  await page.getByRole('button', { name: 'Put away' }).click();
  await player.clickMap(guides[1].hint);
  await expect(page.getByRole('figure')).toContainText('Post 2');
  await page.keyboard.press('Escape');
  await player.isOn('walking');
});
