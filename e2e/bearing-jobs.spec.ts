import { atGuideWith } from '../src/games/bearing/rules/jobs/jobs.fixture.ts';
import { writeWorld } from '../src/world/format/world-file.ts';
import { BearingPlayer } from './bearing-player.ts';
import { expect, test } from './harness.ts';
import { plantSave } from './saves.ts';

test('find a marker with the finder and another with the meter, and see the score again @soak', async ({
  page,
  serve,
}, info) => {
  const { world, guide, play } = atGuideWith(
    { handset: 'finder', brief: 'finder.cross' },
    { handset: 'meter', brief: 'meter.warmer', isTimed: true },
    { handset: 'lattice', brief: 'lattice.lanes' },
  );
  const marker = { x: guide.x, y: guide.y + 24, z: guide.z, feature: 'bearing.feature.boulder' };
  for (const job of play.layer.jobs.slice(1))
    Object.assign(job, { places: [marker], markerCount: 1, tourM: 48 });
  await writeWorld(info.outputPath('plain.world'), world);
  const server = await serve(info.outputPath('plain.world'), { isHurried: true });
  await plantSave(page, server, () => ({ 'progress.unlocked': ['finder', 'meter'] }));
  const player = await BearingPlayer.arrive(page, server);
  await page.getByRole('button', { name: /Set out|Carry on/ }).click();
  const button = (name) => page.getByRole('button', { name });

  /** Hears the Guide out, until the screen that is wanted opens. */
  async function talkUntil(screen) {
    await player.reachGuide();
    await page.keyboard.press('e');
    const [choice, sheet] = [page.locator('.conversation [data-first]').first(), page.locator('.report')];
    for (await choice.or(sheet).waitFor(); !(await sheet.isVisible()); await choice.or(sheet).waitFor())
      await choice.click();
    await player.isOn(screen);
  }
  async function take(name) {
    await button(name).click();
    await page.keyboard.press('Enter');
    await player.isOn('map');
  }
  async function plotFromHere(outcome) {
    await player.face(marker);
    await expect(page.getByText('Take the bearing of A')).toBeVisible();
    await page.keyboard.press('e');
    await player.isOn('plotting');
    await player.clickMap((await player.state()).walker);
    await expect(page.getByRole('heading', { name: outcome })).toBeVisible();
  }
  async function clear(number) {
    await player.face(marker);
    await expect(page.getByText("Enter this marker's number")).toBeVisible();
    await page.keyboard.press('e');
    await player.isOn('handset');
    await player.enterNumber(number);
    await expect(page.getByText(`Marker ${number} cleared`)).toBeVisible();
  }

  await talkUntil('offers');
  await button(/Keep in lane/).click();
  await expect(page.getByText('This needs the hyperbolic receiver')).toBeVisible();
  await take(/Cross purposes/);
  await page.keyboard.press('m');
  await player.walkTo({ x: guide.x + 14, y: guide.y + 4 });
  await plotFromHere('One line');
  await page.keyboard.press('Escape');
  await player.walkTo({ x: guide.x + 14, y: guide.y + 24 });
  await plotFromHere('A fix');
  const fixed = Number(await page.locator('.control-card li b').last().textContent());
  await page.keyboard.press('Escape');
  await player.walkTo(marker, 1.5);
  await clear(fixed);

  await talkUntil('score');
  await expect(page.getByRole('heading', { name: /^\d+ points$/ })).toBeVisible();
  await page.keyboard.press('Escape');
  await talkUntil('offers');
  await take(/Warmer, colder/);
  await page.keyboard.press('m');
  await expect(page.getByRole('timer')).toContainText('TIME LEFT');
  await player.walkTo(marker, 1.5);
  // The call sign has come round again once a long pip is the latest while short ones are on the tape.
  await expect(page.locator('.face:has(.pip.short) .pip.long.latest')).toBeVisible();
  await clear(10 * (await page.locator('.pip.long').count()) + (await page.locator('.pip.short').count()));

  await page.keyboard.press('h');
  await button('Last report').click();
  await expect(page.getByText('0 false fixes')).toBeVisible();
});
