import { BearingPlayer } from './bearing-player.ts';
import { expect, test } from './harness.ts';
import { PadPlayer, plugInPad } from './pad-player.ts';
import { TouchPlayer } from './touch-player.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });

test.describe('on a phone', () => {
  test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });

  test('fingers alone survey, take the job and clear a marker, either way up @soak', async ({
    page,
    serve,
  }) => {
    const player = await TouchPlayer.arrive(page, await serve(undefined, { isHurried: true }));
    await button(page, 'Set out').tap();
    await button(page, 'Survey').tap();
    for (const next of ['aiming', 'result']) {
      const structure = await player.aim();
      await player.tapView();
      await player.isOn('marking');
      await page.touchscreen.tap(...(await player.onMap(structure)));
      await button(page, 'Confirm').tap();
      await player.isOn(next);
    }
    await button(page, 'Walk on').tap();

    await page.setViewportSize({ width: 390, height: 844 });
    await player.reachGuide();
    await button(page, 'Use').tap();
    await player.hearOut((choice) => choice.tap());
    await button(page, 'Is there any work?').tap();
    await button(page, "I'll do it.").tap();
    await button(page, 'Close').tap();
    const { number } = await player.reachMarker();
    await player.tapView();
    for (const key of [...String(number).split(''), 'OK']) await button(page, key).tap();
    await expect(page.getByText(`Marker ${number} cleared.`)).toBeVisible();
  });
});

test('a gamepad alone surveys, takes the job and clears a marker @soak', async ({ page, serve }) => {
  await plugInPad(page);
  const player = await PadPlayer.arrive(page, await serve(undefined, { isHurried: true }));
  await player.press('A');
  await expect(page.getByText('Walk with the left stick')).toBeVisible();
  await player.press('RB');
  for (const next of ['aiming', 'result']) {
    const structure = await player.aim();
    await player.press('A');
    await player.isOn('marking');
    await player.bringUnderCross(structure);
    await player.press('A');
    await player.press('A');
    await player.isOn(next);
  }
  await player.press('B');

  await player.reachGuide();
  await player.press('A');
  await player.hearOut((choice) => player.choose(choice));
  await player.choose(button(page, 'Is there any work?'));
  await player.isOn('offers');
  await player.press('A');
  await player.isOn('map');
  await player.press('Y');
  const { number } = await player.reachMarker();
  await player.press('A');
  for (const key of [...String(number).split(''), 'OK']) await player.choose(button(page, key));
  await expect(page.getByText(`Marker ${number} cleared.`)).toBeVisible();
});

test('a gamepad goes from the home page into the game, and takes it back from another tab', async ({
  page,
  context,
  server,
}) => {
  await plugInPad(page);
  const player = await PadPlayer.arrive(page, server);
  await player.press('A');
  const other = await context.newPage();
  await BearingPlayer.arrive(other, server);
  await other.close();
  await expect(button(page, 'Play here')).toBeFocused();

  await page.goto(server.url);
  const play = page.getByRole('link', { name: 'Play Bearing' });
  await play.waitFor();
  await player.press('down');
  await expect(play).toBeFocused();
  await page.evaluate('pad.buttons[0].pressed = true');
  await page.waitForURL('**/bearing*');
});

test('keys and settings can be changed and are kept, and the handbook pauses a jump', async ({
  page,
  server,
}) => {
  const player = await BearingPlayer.arrive(page, server);
  const { keyboard } = page;
  await keyboard.press('Enter');
  await keyboard.press('n');
  await button(page, 'Keys').click();
  await page.getByRole('button', { name: /^Map M$/ }).click();
  await keyboard.press('1');
  await expect(page.getByText('Not that key')).toBeVisible();
  await keyboard.press('q');
  await button(page, 'Settings').click();
  await page.getByLabel('Text size').fill('150');

  await page.reload();
  await page.getByRole('button', { name: 'Set out' }).click();
  await expect(page.locator('html')).toHaveCSS('font-size', '22.5px');
  await expect(page.locator('.toolbar')).toContainText('Q MapM Survey');
  await keyboard.press('q');
  await player.isOn('map');

  await keyboard.down('Space');
  await page.waitForFunction('bearing.state().walker.medium === "air"');
  await keyboard.press('p');
  const { walker } = await player.state();
  await page.waitForTimeout(1000);
  expect((await player.state()).walker).toEqual(walker);
});

test('F3 shows frame, drawing and network figures @soak', async ({ page, server }) => {
  const player = await BearingPlayer.arrive(page, server, '&lag=200');
  await player.picture();
  await page.keyboard.press('F3');
  await expect(page.locator('.debug-overlay')).toHaveText(
    /frame [1-9].*[1-9]\d* draw calls · [1-9].*triangles.*round trip [2-9]\d\d ms/s,
  );
});

test('a player who is stuck is rescued from the notebook @soak', async ({ page, server }) => {
  const player = await BearingPlayer.arrive(page, server);
  await page.keyboard.press('Enter');
  const { walker: start } = await player.state();
  const awayM = async () => {
    const { walker } = await player.state();
    return Math.hypot(walker.x - start.x, walker.y - start.y);
  };
  await page.keyboard.down('s');
  await expect.poll(awayM).toBeGreaterThan(3);
  await page.keyboard.up('s');
  await page.keyboard.press('n');
  await button(page, 'Stuck?').click();
  await button(page, 'Hold to be rescued').hover();
  await page.mouse.down();
  await expect(page.getByText('They have brought you back')).toBeVisible();
  await expect.poll(awayM).toBeLessThan(0.1);
});
