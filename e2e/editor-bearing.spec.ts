import type { AuthoredLayer } from '../src/games/bearing/rules/authored.ts';
import type { BearingLayer } from '../src/games/bearing/rules/layer.ts';
import { readWorld } from '../src/world/format/world-file.ts';
import { Designer, EDITOR_LAUNCH } from './editor-player.ts';
import { expect, test } from './harness.ts';

test.use({ launchOptions: EDITOR_LAUNCH });

test('a designer draws a job, balances it, gives it a trigger, and takes it in the game', async ({
  page,
  server,
}) => {
  const { header, layers } = await readWorld(server.worldFile);
  const guide = (layers.bearing.secret as BearingLayer).guides[3];
  const by = (east: number, north: number) => ({ x: guide.x + east, y: guide.y + north });
  const designer = await Designer.open(page, server, 'bearing');
  const file = `layers/${header.name.toLowerCase()}-${header.hash.slice(0, 6)}.yaml`;
  const layer = () => designer.value<AuthoredLayer>(file);
  const fits = () => expect(page.getByText('It all fits the land')).toBeVisible({ timeout: 120_000 });
  const deviation = async () =>
    Number(await designer.inspector.locator('dt:text("Standard deviation") + dd').textContent());

  await test.step('draw its area', async () => {
    await designer.frame(by(-100, -50), by(240, 240));
    await designer.takeTool('Job area');
    await designer.draw(by(20, 20), by(220, 20), by(220, 200), by(20, 200));
    await fits();
    await expect(page.getByText(/gives up some land to make room for job 1000/).first()).toBeVisible();
    await designer.choose('Handset', 'meter');
    expect((await layer()).jobs).toMatchObject({ 1000: { guide: 3, handset: 'meter', area: { length: 4 } } });
    await fits();
  });

  await test.step('drag a site, with the counts following, and balance them again', async () => {
    const [site] = (await designer.things()).find(({ id }) => id === 'jobs:1000')!.lines!.at(-1)!;
    expect(await deviation()).toBeLessThanOrEqual(0.5);
    await page.mouse.move(...(await designer.pixelOf(site)));
    await page.mouse.down();
    await page.mouse.move(...(await designer.pixelOf(by(120, 110))), { steps: 3 });
    await expect.poll(deviation).toBeGreaterThan(0.5);
    await page.mouse.up();
    await designer.button('Balance the groups').click();
    await expect.poll(deviation).toBeLessThanOrEqual(0.5);
  });

  await test.step('add a trigger, undo and redo, and save', async () => {
    await designer.addTrigger('taken');
    await designer.choose('When', 'Event');
    await designer.fill('Event', 'job-started');
    await designer.choose('Add to Do', 'Unlock');
    await designer.choose('Unlock', 'hat');
    const whole = await designer.text(file);
    for (let steps = 0; steps < 2; steps++) await designer.undo();
    expect((await layer()).triggers).toEqual([{ id: 'taken', when: { event: 'job-started' } }]);
    for (let steps = 0; steps < 2; steps++) await designer.redo();
    await designer.save();
    expect(await designer.savedText(file)).toBe(whole);
  });

  await test.step('play it', async () => {
    const { game } = designer;
    await designer.frame(by(-8, -8), by(8, 8));
    await designer.play(by(0, -2));
    await expect(designer.trigger('taken')).toContainText('Listening', { timeout: 120_000 });
    await expect(game.locator('.prompt')).toContainText('Talk to ');
    await page.keyboard.press('e');
    const [choice, work] = [
      game.locator('.conversation [data-first]').first(),
      game.getByRole('button', { name: 'Is there any work?' }),
    ];
    for (await choice.waitFor(); !(await work.isVisible()); await choice.waitFor()) await choice.click();
    await work.click();
    await game.locator('.offers .line').last().click();
    await game.locator('.offers .primary').click();
    await expect(designer.trigger('taken')).toContainText('Fired');
    const { attempt, unlocked } = await page
      .frames()[1]
      .evaluate<{ attempt: object; unlocked: string[] }>('bearing.state().progress');
    expect(attempt).toMatchObject({ job: 1000, handset: 'meter' });
    expect(unlocked).toContain('hat');
  });
});
