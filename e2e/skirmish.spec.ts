import { distance } from '../src/kit/sim/exact-math.ts';
import { expect, test } from './harness.ts';
import { plugInPad, pressPad } from './pad-player.ts';
import { nearestEnemy, SkirmishPlayer, withScenario, type Plan, type State } from './skirmish-player.ts';

declare const skirmish: { draw(): void };
declare const pad: { axes: number[] };

test.use({ viewport: { width: 800, height: 450 } });

const commanderOf = ({ units, board }: State) => units.find(({ id }) => id === board!.own!.members[0].unit)!;

/** A mob to charge. A rockfall then downs the commander, and getting up again wins. */
const SHORT_ROAD: Plan = {
  id: 'beacon-road',
  map: 'beacon-hill',
  hasDifficulty: false,
  teams: [{ id: 'blue', seats: 1, at: { x: 38, y: 78 } }],
  spawners: [
    {
      id: 'mob',
      at: { x: 44, y: 99 },
      leashM: 3,
      isThereAtStart: true,
      units: [{ class: 'raider', base: 12 }],
    },
  ],
  triggers: [
    { id: 'rockfall', when: { dead: 'mob' }, do: [{ fell: 'players' }] },
    { id: 'risen', when: { event: 'revived' }, do: [{ win: { team: 'blue', reason: 'beacon-lit' } }] },
  ],
};

test('a player picks a commander, edits a formation, charges, is downed and revived, and sees the result', async ({
  page,
  serve,
}, info) => {
  const server = await serve(undefined, { args: await withScenario(info.outputDir, SHORT_ROAD) });
  const player = await SkirmishPlayer.open(page, `${server.url}/skirmish?probe&quality=low`);

  await player.press('Commander and squad');
  await player.press('+ New commander');
  await expect(page.getByLabel('Name')).toHaveValue('Commander 2');
  await page.getByLabel('Name').fill('Ælla <b>');
  await page.getByRole('button', { name: /^Warden/ }).click();
  await player.press('Done');
  await expect(page.getByRole('region', { name: 'Your commander' })).toContainText(
    'Ælla <b> Level 1 Warden',
    { useInnerText: true },
  );

  await player.press('Start The beacon road');
  expect(commanderOf(await player.muster('Start alone')).class).toBe('warden');
  await expect(page.locator('.shell-lesson')).toContainText('Click the ground');

  await page.keyboard.press('g');
  const plan = (await page.locator('.formation-editor .ground').boundingBox())!;
  await page.getByRole('button', { name: 'Warden, place 1' }).hover();
  await page.mouse.down();
  await page.mouse.move(plan.x + plan.width / 2, plan.y + 0.8 * plan.height, { steps: 3 });
  await page.mouse.up();
  const edited = await player.until((state) => state.squad.y - commanderOf(state).y > 4);
  expect(edited.board!.own!.formations[0][0]).toEqual({ right: 0, forward: -5.25 });
  await page.keyboard.press('Escape');

  await player.pointAt(nearestEnemy(edited)!);
  await page.keyboard.press('Space');
  const charging = await player.until(({ squad }) => Math.hypot(squad.vx, squad.vy) > 6);
  expect(charging.board!.own!.resolve).toBeLessThan(80);
  await player.until(({ fallen }) => fallen > 0);
  const fought = await player.until(
    ({ board }) => board!.own!.isDowned,
    (state) => nearestEnemy(state) && !state.drill && player.clickAt(nearestEnemy(state)!),
  );
  expect(fought.board!.seats[0].figures.kills).toBe(12);

  const bar = page.getByRole('group', { name: 'Orders' });
  await expect(bar.getByRole('button')).toHaveCount(1);
  await player.press('Call a soldier to revive you');
  await expect(bar.getByRole('meter', { name: 'Progress' })).toBeVisible();
  const colours = await page.evaluate(() => {
    skirmish.draw();
    const pen = new OffscreenCanvas(64, 36).getContext('2d')!;
    pen.drawImage(document.querySelector<HTMLCanvasElement>('.shell-view')!, 0, 0, 64, 36);
    return new Set(new Uint32Array(pen.getImageData(0, 0, 64, 36).data.buffer)).size;
  });
  expect(colours).toBeGreaterThan(500);

  await expect(page.getByRole('heading', { name: 'You won' })).toBeVisible({ timeout: 90_000 });
  await expect(page.getByRole('heading', { name: /^\+\d+ experience/ })).toBeVisible();
  await player.press('Leave');
  await page.reload();
  const card = page.getByRole('region', { name: 'Your commander' });
  await expect(card).toContainText('Ælla <b>');
  await expect(card).not.toContainText('200 experience to level 2');
});

test('two browsers play Territory, one of them with a gamepad', async ({ page, browser, server }) => {
  const blue = await SkirmishPlayer.open(page, `${server.url}/skirmish?probe&quality=lowest`);
  await blue.press('Start Territory');
  await page
    .getByRole('group', { name: 'AI commanders in the free seats' })
    .getByRole('button')
    .last()
    .click();
  const other = await browser.newPage({ viewport: { width: 800, height: 450 } });
  await plugInPad(other);
  const red = await SkirmishPlayer.open(other, page.url());
  await red.press('I’m ready');
  await blue.press('I’m ready');
  const [first, second] = await Promise.all([blue.inCommand(), red.inCommand()]);
  expect([first.team, second.team]).toEqual([0, 1]);
  expect(first.units.filter(({ team }) => team === 1)).toEqual([]);

  const banner = first.board!.things.find(({ id }) => id === 'west-stones')!;
  await blue.clickOnMap(banner, 'two-fords');
  await other.evaluate(() => (pad.axes = [-1, 0, 0, 0]));
  await red.until(({ squad }) => squad.x < second.squad.x - 3);
  await pressPad(other, 'RT');
  await red.until(({ drill }) => drill?.category === 'charge');
  await other.evaluate(() => (pad.axes = [0, 0, 0, 0]));

  await blue.until(({ squad }) => distance(squad, banner) < 12);
  await blue.press('Capture');
  const told = await red.until(({ board }) =>
    board!.things.some(({ id, team }) => id === banner.id && team === 0),
  );
  // A capture gives 2 points at once, and holding gives another on every tenth second of the clock.
  expect(told.board!.score!.teams[0]).toBeGreaterThanOrEqual(2);
  expect(told.board!.score!.teams[1]).toBe(0);
  await pressPad(other, 'View');
  const rows = other.getByRole('dialog', { name: 'Scoreboard' }).getByRole('row');
  await expect(rows).toHaveCount(3);
  await expect(rows.nth(1).getByRole('cell').last()).toHaveText('1');
  await other.close();
});
