import type { BearingLayer } from '../src/games/bearing/rules/layer.ts';
import { readWorld, writeWorld } from '../src/world/format/world-file.ts';
import { BearingPlayer } from './bearing-player.ts';
import { expect, smallIsland, test } from './harness.ts';

test('a player reads a tin, gives the last ruling, sees the ending, and plays on @soak', async ({
  page,
  serve,
}, info) => {
  const world = await readWorld(await smallIsland());
  const layer = world.layers.bearing.secret as BearingLayer;
  // The story is cut down to its last task, which is moved to the camp with one flag.
  layer.story = {
    tasks: { decide: { goal: { kind: 'talk', guide: 0 }, stakes: [0] } },
    stakes: [{ ...layer.camp, id: 0, chapter: 'wednesday', holdsPage: true }],
  };
  await writeWorld(info.outputPath('ending.world'), world);
  const player = await BearingPlayer.arrive(
    page,
    await serve(info.outputPath('ending.world')),
    '&quality=lowest',
  );
  const button = (name: string) => page.getByRole('button', { name });
  const turnUntil = async (name: string) => {
    while (!(await button(name).isVisible())) await page.keyboard.press('e', { delay: 50 });
  };
  await page.keyboard.press('Enter');
  await expect(page.locator('.task-slip')).toContainText('Give a ruling');

  await expect(page.getByText('Look in the tin')).toBeVisible();
  await page.keyboard.press('e');
  await expect(page.locator('.task-slip')).toContainText('It has put them in a lovely straight line.');

  await player.reachGuide();
  await page.keyboard.press('e');
  await expect(button('Go on.')).toBeVisible();
  await page.keyboard.press('Escape');
  await player.isOn('walking');
  await player.reachGuide();
  await page.keyboard.press('e');
  await turnUntil('Ask if it has counted itself.');
  await page.keyboard.press('3');
  await expect.poll(async () => (await player.state()).progress.hasEnded).toBe(true);
  await turnUntil('Back to the map');
  await expect(page.locator('.credits')).toContainText('Otto Marsh');
  await page.keyboard.press('e');
  await player.isOn('walking');
  await expect(page.locator('.task-slip h3')).toContainText('map');

  await page.keyboard.press('n');
  await button('Log').click();
  await expect(page.locator('.notebook article')).toContainText('Oh. Fifty-one.');
  await button('Tasks').click();
  await button('Read the ending again').click();
  await expect(page.getByText('Nobody had ever told it that it counted.')).toBeVisible();
  await page.keyboard.press('Escape');
  await player.isOn('walking');
});
