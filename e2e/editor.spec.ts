import { readFileSync } from 'node:fs';
import type { Written } from '../src/games/dogfight/editor/draft.ts';
import { giveIsland } from './dogfight-player.ts';
import { Designer, EDITOR_LAUNCH } from './editor-player.ts';
import { expect, test } from './harness.ts';

test.use({ launchOptions: EDITOR_LAUNCH });

// One after the other, so that the island is made once.
test.describe.configure({ mode: 'default' });

test('a newcomer follows the tutorial to a published mission of their own', async ({ page, server }) => {
  await giveIsland(server);
  const designer = await Designer.open(page, server, 'dogfight');
  const file = 'missions/harbour-raid.yaml';
  const mission = () => designer.value<Written>(file);

  await test.step('start a mission', async () => {
    await designer.create('New mission', 'Harbour raid');
    await designer.fill('Story', 'A freighter is making off with our olives. Stop it.');
    await expect(designer.button('No faults')).toHaveAttribute('aria-busy', 'false');
  });

  await test.step('place a ship, and give it a course', async () => {
    await designer.takeTool('Targets');
    await designer.draw({ x: 2000, y: 2400 });
    await designer.takeTool('Waypoints');
    await designer.draw({ x: 1200, y: 1600 }, { x: 600, y: 600 });
    const [ship] = (await mission()).targets!;
    expect(ship).toMatchObject({ id: 'freighter', type: 'freighter', path: { length: 2 } });
    expect(Math.hypot(ship.at[0][0] - 2000, ship.at[0][1] - 2400)).toBeLessThan(40);
  });

  await test.step('make it the objective', async () => {
    await designer.takeTool('Objective');
    await designer.click({ x: 2000, y: 2400 });
    await designer.fill('What players are told', 'Sink the freighter');
    await designer.choose('Defeat', 'Finished');
    await designer.choose('Finished', 'freighter');
  });

  await test.step('have the bandits wait until it is hit', async () => {
    await designer.drag({ x: 6000, y: 6000 }, { x: 4500, y: 1500 });
    await designer.choose('When', 'Damaged');
    await designer.choose('Of', 'freighter');
    await designer.fill('Share', '0.2');
    const [wing] = (await mission()).wings!;
    expect(wing).toMatchObject({ when: { damaged: { of: 'freighter', share: 0.2 } } });
    expect((wing.at as number[])[1]).toBeLessThan(1600);
  });

  await test.step('add a trigger', async () => {
    await designer.addTrigger('greeting');
    await designer.choose('When', 'After');
    await designer.fill('After', '3');
    await designer.choose('Add to Do', 'Radio');
    await designer.fill('Words', 'Tower: She is off the south-west coast.');
  });

  await test.step('undo and redo', async () => {
    const before = await designer.text(file);
    for (let steps = 0; steps < 2; steps++) await designer.undo();
    expect((await mission()).triggers).toEqual([{ id: 'greeting', when: { after: 3 } }]);
    for (let steps = 0; steps < 2; steps++) await designer.redo();
    expect(await designer.text(file)).toBe(before);
    await designer.save();
    expect(await designer.savedText(file)).toBe(before);
    await expect(designer.button('No faults')).toHaveAttribute('aria-busy', 'false');
  });

  await test.step('play it from a place, and watch its triggers', async () => {
    await designer.play({ x: 2000, y: 1000 });
    await expect(designer.trigger('greeting')).toContainText('Fired', { timeout: 120_000 });
    await expect(designer.game.getByText('She is off the south-west').first()).toBeVisible();
    await expect(designer.trigger('bandits comes')).toContainText('Listening');
    const { x, y } = await page.frames()[1].evaluate<{ x: number; y: number }>('dogfight.state().own.at');
    expect(Math.abs(x - 2000)).toBeLessThan(300);
    expect(y).toBeLessThan(3500);
    await designer.button('Back to editing').click();
  });

  await test.step('publish it', async () => {
    await designer.publish();
    await page.goto(`${server.url}/dogfight?probe`);
    await expect(page.getByRole('button', { name: 'Start Harbour raid', exact: true })).toBeVisible();
  });
});

test('edits keep comments, outlive a crash, and never overwrite another editor’s', async ({
  page,
  context,
  server,
}) => {
  await giveIsland(server);
  const file = 'missions/mail-run.yaml';
  const shipped = readFileSync(`content/dogfight/${file}`, 'utf8');
  let ann = await Designer.open(page, server, 'dogfight', '&level=mail-run');
  const mission = () => ann.value<Written>(file);

  await test.step('handles move a waypoint and turn a flight, and undoing gives back every byte', async () => {
    await ann.select('mail');
    await ann.drag({ x: 7800, y: 6200 }, { x: 8800, y: 6200 });
    expect(await ann.text(file)).toMatch(/\[\[7600, 4200, 560\], \[8[78]\d0, 6200, 520\], \[5600/);
    await ann.frame({ x: 9600, y: 1900 });
    await ann.click({ x: 9600, y: 1900 });
    const [px, py] = await ann.pixelOf({ x: 9600, y: 1900 });
    await ann.drag([px - 23, py - 33], [px + 60, py]);
    expect((await mission()).flights[0].heading).toBeCloseTo(90, -1);
    for (let steps = 0; steps < 2; steps++) await ann.undo();
    expect(await ann.text(file)).toBe(shipped);
    await expect(page.getByText('All saved')).toBeVisible();
  });

  await test.step('a copy gets an id of its own, and a new name is followed everywhere', async () => {
    await ann.select('mail');
    await page.keyboard.press('Control+c');
    await page.mouse.move(...(await ann.pixelOf({ x: 9500, y: 1800 })));
    await page.keyboard.press('Control+v');
    expect((await mission()).wings!.at(-1)).toMatchObject({ id: 'mail-2', callsign: 'Postman' });
    await page.keyboard.press('Delete');
    await ann.select('mail');
    await ann.fill('Id', 'post');
    expect(await ann.text(file)).toBe(shipped.replace(/(?<=: |\[)mail(?![.-])/g, 'post'));
  });

  await test.step('the 3D view raises it', async () => {
    await ann.button('Go to it').click();
    await ann.button('3D').click();
    const [px, py] = await ann.pixelOf({ x: 9350, y: 2300, z: 560 });
    await ann.drag([px, py - 60], [px, py - 80]);
    expect(((await mission()).wings![0].at as number[])[2]).toBeGreaterThan(600);
    await ann.button('Map').click();
  });

  await test.step('a fault is found, and leads to its thing', async () => {
    await ann.select('nearly');
    await ann.fill('Waypoint', '9');
    await ann.select('red');
    await ann.button('1 fault').click();
    await ann.button(/has 5 waypoints/).click();
    await expect(ann.field('Waypoint')).toHaveValue('9');
    await ann.undo();
  });

  await test.step('a comment is typed, and the tab crashes', async () => {
    await ann.button('Files').click();
    await ann.select(file);
    await ann.button('Text').click();
    const text = `# Flown first by Ann.\n${await ann.text(file)}`;
    await page.getByRole('textbox', { name: 'Text' }).fill(text);
    const crashed = page.waitForEvent('crash');
    (await context.newCDPSession(page)).send('Page.crash').catch(() => {});
    await crashed;
    ann = await Designer.open(await context.newPage(), server, 'dogfight', '&level=mail-run');
    expect(await ann.text(file)).toBe(text);
  });

  await test.step('another editor saves first, and both sets of changes are kept', async () => {
    const ben = await Designer.open(await context.newPage(), server, 'dogfight', '&level=mail-run');
    expect(await ben.text(file)).toBe(shipped);
    await ben.fill('Limit minutes', '14');
    await ben.save();
    await ben.page.close();
    await ann.button('Save').click();
    await expect(ann.page.getByRole('dialog')).toContainText('+ limitMinutes: 14');
    expect(await ann.savedText(file)).not.toContain('Ann');
    await ann.button('Keep both').click();
    await expect(ann.page.getByText('All saved')).toBeVisible();
    expect(await ann.savedText(file)).toMatch(/^# Flown first by Ann\.\n[^]*limitMinutes: 14[^]*id: post/);
  });
});
