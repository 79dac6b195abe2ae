import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { encode } from '@msgpack/msgpack';
import type { Page } from '@playwright/test';
import { newCareer } from '../src/games/gauntlet/rules/run/career.ts';
import { openDatabase } from '../src/server/storage/database.ts';
import { GauntletPlayer } from './gauntlet-player.ts';
import { expect, test, type ServerProcess } from './harness.ts';
import { plugInPad, pressPad } from './pad-player.ts';

declare const pad: { axes: number[]; buttons: { pressed: boolean }[] };

const SEED = 4;
const LEFT_TRIGGER = 6;

/** A career is given a seed of its own, so this one is planted, for every run to drive the same road. */
async function arriveWithSeed(page: Page, server: ServerProcess, xp = 0): Promise<GauntletPlayer> {
  await GauntletPlayer.arrive(page, server);
  await page.goto('about:blank');
  await server.kill();
  const database = await openDatabase(join(server.dataFolder, 'trigpoint.db'));
  const value = Buffer.from(encode({ ...newCareer(SEED), xp }));
  await database.updateTable('save_parts').set({ value }).where('name', '=', 'career').execute();
  await database.destroy();
  await server.start();
  return GauntletPlayer.arrive(page, server);
}

async function enterGarage(player: GauntletPlayer): Promise<void> {
  await player.press(/^New run/);
  await player.press('Build my own');
}

const count = async (player: GauntletPlayer, id: string) =>
  (await player.garage()).design.parts.filter(({ part }) => part === id).length;

test('a player builds a vehicle, takes a turret apart, banks its scrap and upgrades', async ({
  page,
  server,
}) => {
  test.slow();
  const player = await arriveWithSeed(page, server);
  expect((await player.run()).career.seed).toBe(SEED);
  await enterGarage(player);
  await player.press(/^Home-made/);
  await player.press('Set out');
  await expect(page.locator('.garage-hint')).toHaveText('It needs a cockpit.');
  await player.fit('Cockpits', 'cab');
  await player.fit('Engines', 'v8');
  await player.fit('Power', 'dynamo', { x: 0.5, y: -0.8, z: 0.25 });
  await player.fit('Cooling', 'fins', { x: 1, y: 0.5, z: 0.25 });
  await player.fit('Weapons', 'medium-gun');
  expect(await count(player, 'medium-gun')).toBe(2);
  await expect(page.locator('.garage-faults')).toHaveText('Ready for the road.');
  const built = await player.garage();
  await player.press('Set out');

  await player.takeWheel();
  /** How many parts each turret has been seen with. */
  const partsLeft = new Map<number, Set<number>>();
  let [isTakenApart, carried] = [false, 0];
  await player.driveLevel(({ own, others, standing }) => {
    for (const { id, parts } of others.filter(({ base }) => base === 'fixed'))
      partsLeft.set(
        id,
        (partsLeft.get(id) ?? new Set()).add(parts.filter(({ health }) => health > 0).length),
      );
    isTakenApart = [...partsLeft].some(([id, counts]) => counts.size >= 3 && !standing.includes(id));
    carried = own!.scrap;
    return isTakenApart && carried > 0;
  });
  expect(isTakenApart, 'a turret lost parts twice, and then fell').toBe(true);
  expect(carried).toBeGreaterThan(0);
  await expect
    .poll(() => player.run(), { timeout: 180_000 })
    .toMatchObject({
      isSaved: true,
      career: { tally: { outcome: 'evacuated' }, run: { level: 2 } },
    });

  const { run, tally } = (await player.run()).career;
  expect(tally!.scrap).toBeGreaterThanOrEqual(carried);
  expect(run!.scrap).toBe(built.scrap + tally!.scrap);

  for (let frames = 0; frames < 3; frames++) await player.pass(0.4);
  await player.press(/^Garage/);
  const before = await player.garage();
  await player.fit('Armour', 'slope');
  const upgraded = await player.garage();
  expect(upgraded.design.parts.length).toBeGreaterThan(before.design.parts.length);
  expect(upgraded.scrap).toBeLessThan(before.scrap);
  await player.press('Set out');
  await expect
    .poll(() => player.run(), { timeout: 180_000 })
    .toMatchObject({
      isSaved: true,
      career: { run: { level: 2, isDriving: true, design: upgraded.design, scrap: upgraded.scrap } },
    });
});

test('the garage sells, undoes, saves and shares designs, and takes a gamepad @soak', async ({
  page,
  server,
}) => {
  await plugInPad(page);
  const player = await GauntletPlayer.arrive(page, server);
  await enterGarage(player);
  await player.press(/^Home-made/);
  const bare = await player.garage();
  const corner = { x: 1, y: 1, z: 0.25 };
  await player.fit('Armour', 'plate', corner);
  await page.keyboard.press('Escape');
  expect(await count(player, 'plate')).toBe(2);
  await player.clickVehicle({ ...corner, z: 0.6 }, 'right');
  expect(await player.garage()).toEqual(bare);
  await page.keyboard.press('Control+z');
  expect(await count(player, 'plate')).toBe(2);

  await player.press('Designs');
  await page.getByRole('textbox').fill('Rex <b>');
  await player.press('Save');
  await expect(page.getByRole('alert')).toHaveText('Rex <b> is saved.');
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Export a file')]);
  const file = await readFile(await download.path(), 'utf8');
  const offer = (text: string) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await offer(file.slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('damaged or cut short');
  await offer(file.replaceAll('"plate"', '"gyro"'));
  await expect(page.getByRole('alert')).toContainText('which you have not unlocked');
  await offer(file.replaceAll('"plate"', '"fins"'));
  await expect.poll(() => count(player, 'fins')).toBe(2);

  for (const button of ['RB', 'LB', 'right', 'A']) await pressPad(page, button);
  expect(await count(player, 'medium-gun')).toBeGreaterThan(0);
  await pressPad(page, 'LT');
  expect(await count(player, 'medium-gun')).toBe(0);
  await pressPad(page, 'View');
  await pressPad(page, 'right');
  await pressPad(page, 'A');
  await expect(page.getByRole('button', { name: /^Rex <b>/ })).toBeVisible();
  await pressPad(page, 'B');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a gamepad drives, looks round and works the charged gun, in and out of aim mode @soak', async ({
  page,
  server,
}) => {
  await plugInPad(page);
  const player = await arriveWithSeed(page, server, 4000);
  await enterGarage(player);
  await player.press(/^Home-made/);
  await page.keyboard.press('m');
  await player.fit('Cockpits', 'pod');
  await player.fit('Engines', 'motor');
  await player.fit('Power', 'dynamo');
  await player.fit('Cooling', 'fins');
  await player.fit('Weapons', 'charged-gun');
  await player.press('Test ground');
  await page.locator('.hud-corner').waitFor();
  await page.setViewportSize({ width: 400, height: 260 });
  /** The left stick's two axes, and the right's. */
  const hold = async (seconds: number, axes: number[], isPulled = false) => {
    await page.evaluate((it) => ((pad.axes = it.axes), (pad.buttons[it.trigger].pressed = it.isPulled)), {
      axes: [...axes, 0, 0, 0, 0].slice(0, 4),
      isPulled,
      trigger: LEFT_TRIGGER,
    });
    for (let left = seconds - 0.1; left > 0; left -= 0.5) await player.pass(Math.min(left, 0.5));
    const seen = await player.pass(0.1);
    const own = seen.own!;
    return { ...own, gaze: seen.gaze, fired: seen.shots.filter(({ machine }) => machine === own.id) };
  };

  const start = await hold(0.1, []);
  expect((await hold(1.5, [0, -1])).speed).toBeGreaterThan(3);
  const turned = await hold(0.5, [1, -1]);
  expect(Math.sin(turned.heading - start.heading)).toBeGreaterThan(0.05);
  expect(turned.gaze.heading).toBeCloseTo(start.gaze.heading);

  expect(await hold(3, [], true)).toMatchObject({ charges: [1], fired: [] });
  expect(await hold(0.1, [])).toMatchObject({ charges: [0], fired: [{ power: 1 }] });

  await pressPad(page, 'X');
  expect(await hold(5, [], true)).toMatchObject({ charges: [1], fired: [] });
  const swung = await hold(0.2, [0, 0, 1, 0], true);
  expect(Math.sin(swung.gaze.heading - start.gaze.heading)).toBeGreaterThan(0.3);
  expect(swung, 'leaving the circle lets the shot go').toMatchObject({ charges: [0], fired: [{ power: 1 }] });

  await pressPad(page, 'Menu');
  await expect(page.getByRole('button', { name: 'Back to the garage' })).toBeVisible();
});
