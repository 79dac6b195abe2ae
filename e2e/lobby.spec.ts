import type { Page } from '@playwright/test';
import { expect, test } from './harness.ts';
import { serveTug } from './lobby/site.ts';
import { PadPlayer, plugInPad } from './pad-player.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test('two friends meet by a link, play, and play again, with keys, a gamepad and a phone', async ({
  page: host,
  browser,
}, info) => {
  const server = await serveTug(info.outputPath('web'), 2);
  const phone = await browser.newContext({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  });
  const friend = await phone.newPage();
  const errors: Error[] = [];
  friend.on('pageerror', (error) => errors.push(error));
  try {
    const stranger = server.matches('tug', await server.guest());
    stranger.join(await stranger.start('own:<img src=x>'));
    await plugInPad(host);
    await host.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await host.goto(`${server.url}/tug`);
    const pad = new PadPlayer(host);

    await test.step('the catalogue shows what a player wrote as text', async () => {
      await expect(host.getByRole('button', { name: '<img src=x>' })).toBeFocused();
      await expect(host.locator('img')).toHaveCount(0);
    });

    await test.step('keys start a private match, and its link brings a friend', async () => {
      for (const key of ['ArrowLeft', 'Tab', 'Enter']) await host.keyboard.press(key);
      await expect(host.getByText('Tug of War · Invite only')).toBeVisible();
      await button(host, 'Copy link').click();
      await friend.goto(await host.evaluate(() => navigator.clipboard.readText()));
      await button(friend, 'Ox').tap();
      await expect(host.getByRole('listitem').filter({ hasText: 'Guest 2' })).toContainText('Ox · Blue');
      await expect(friend.getByRole('group', { name: 'Mud' })).toHaveText('MudOff');
      await pad.choose(button(host, 'On'));
      await expect(friend.getByRole('group', { name: 'Mud' })).toHaveText('MudOn');
    });

    await test.step('both ready up, and the game begins after a countdown', async () => {
      await pad.choose(button(host, 'I’m ready'));
      await expect(host.getByRole('status')).toHaveText('Waiting for Guest 2.');
      await host.keyboard.press('Escape');
      await expect(button(host, 'I’m ready')).toBeFocused();
      await host.keyboard.press('Enter');
      await Promise.all([host.getByRole('timer').waitFor(), button(friend, 'I’m ready').tap()]);
      await expect(host.locator('output')).toHaveText('1,,2,');
    });

    await test.step('a reload gets the seat back, and the friend wins', async () => {
      await friend.reload();
      await expect(friend.locator('output')).toHaveText('1,,2,');
      await button(friend, 'Pull').focus();
      for (let pulls = 0; pulls < 10; pulls++) await friend.keyboard.press('Enter');
      await expect(friend.getByRole('heading')).toHaveText('You won');
      await expect(host.getByRole('heading')).toHaveText('You lost');
    });

    await test.step('they play again, and the AI takes over when the friend goes back', async () => {
      await button(friend, 'Play again').tap();
      await expect(host.getByRole('status')).toHaveText('Guest 2 is ready to play again.');
      await expect(button(host, 'Play again')).toBeFocused();
      await pad.press('A');
      await expect(friend.locator('output')).toHaveText('1,,2,');
      await friend.goto(`${server.url}/tug`);
      await expect(host.locator('output')).toHaveText('1,,,');
      await friend.getByRole('button', { name: 'Your seat is being kept' }).tap();
      await expect(host.locator('output')).toHaveText('1,,2,');
      await friend.goBack();
      await expect(host.locator('output')).toHaveText('1,,,');
      await expect(friend.getByRole('button', { name: 'is waiting' })).toBeVisible();
      await expect(friend.getByText('Your seat is being kept')).toBeHidden();
    });
    expect([...errors, ...server.logged]).toEqual([]);
  } finally {
    await phone.close();
    await server.close();
  }
});
