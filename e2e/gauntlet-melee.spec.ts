import type { Page } from '@playwright/test';
import type { DriveProbe } from '../src/games/gauntlet/client/driving/probe.ts';
import type { Row } from '../src/games/gauntlet/rules/melee/protocol.ts';
import { expect, test } from './harness.ts';

declare const gauntlet: DriveProbe & { melee(): { seat: number; rows: Row[] } };

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).first();
const look = (page: Page) =>
  page.evaluate(() => ('gauntlet' in window && 'drive' in gauntlet ? gauntlet.drive() : null));

test('two browsers play a melee: one drops in over a slow link, and each sees the other drive and shoot', async ({
  page: host,
  browser,
  server,
  pageErrors,
}) => {
  const other = await browser.newContext({ viewport: { width: 800, height: 500 } });
  const friend = await other.newPage();
  friend.on('pageerror', (error) => pageErrors.push(error));

  await test.step('the host starts a melee from the title', async () => {
    await host.goto(`${server.url}/gauntlet?probe`);
    await button(host, 'Melee').click();
    await button(host, /^Start Melee$/).click();
    await button(host, 'Brawler').click();
    await button(host, '10 min').click();
    await button(host, 'Start with AI').click();
    await expect(host.getByRole('row')).toHaveCount(9, { timeout: 120_000 });
  });

  await test.step('a friend follows its link, builds a vehicle, and takes a seat from the AI', async () => {
    await friend.goto(`${host.url()}&lag=300&jitter=100`);
    await button(friend, 'Build my own').click({ timeout: 120_000 });
    await button(friend, 'Drop in').click();
    await friend
      .getByRole('dialog')
      .getByRole('button', { name: 'Marksman' })
      .first()
      .click({ timeout: 120_000 });
    await button(friend, 'Into the arena').click();
    for (const page of [host, friend]) {
      await expect(page.getByRole('rowheader', { name: 'Guest' })).toHaveCount(2, { timeout: 120_000 });
      await expect(page.getByRole('rowheader', { name: '(AI)' })).toHaveCount(6);
    }
  });

  for (const [driver, watcher] of [
    [host, friend],
    [friend, host],
  ]) {
    await test.step('what one drives and fires, the other sees', async () => {
      await driver.keyboard.down('w');
      await driver.keyboard.down('f');
      // An AI may wreck it at any moment, so this holds for whichever life it is on.
      const starts = new Map<number, { x: number; y: number }>();
      const isSeenFarAndWarm = async () => {
        const own = (await look(driver))?.own;
        const seen = (await look(watcher))?.others.find(({ id }) => id === own?.id);
        if (!seen) return false;
        const start = starts.get(seen.id) ?? starts.set(seen.id, seen.position).get(seen.id)!;
        return Math.hypot(seen.position.x - start.x, seen.position.y - start.y) > 5 && seen.heat > 0.02;
      };
      await expect.poll(isSeenFarAndWarm, { timeout: 120_000, intervals: [200] }).toBe(true);
      await driver.keyboard.up('w');
      await driver.keyboard.up('f');
    });
  }

  await test.step('the AI takes over when the friend goes', async () => {
    await other.close();
    await expect(host.getByRole('rowheader', { name: '(AI)' })).toHaveCount(7);
    expect(await host.evaluate(() => gauntlet.melee().rows.filter(({ person }) => person))).toHaveLength(1);
  });
});
