import { mkdir, writeFile } from 'node:fs/promises';
import { expect, test } from './harness.ts';
import { plugInPad } from './pad-player.ts';
import { reachedByBot, TOWER, TowerPlayer } from './tower-player.ts';

declare const pad: { axes: number[]; buttons: { pressed: boolean }[] };

test.use({ viewport: { width: 720, height: 450 } });

const doorOf = (id: string) => TOWER.plan.doors.find((door) => door.id === id)!;

test('a player kicks a door, opens one, walks back into a changed room, and mends the fuse box', async ({
  page,
  server,
}) => {
  const player = await TowerPlayer.open(page, server.url);
  await player.photograph('title');
  await player.start('Go in');
  await player.pass(2);
  await expect(page.getByRole('heading', { name: 'One warm body' })).toBeVisible();
  await player.photograph('arrival');
  await player.watch();

  await player.use('job-sheet');
  await expect(page.getByRole('dialog')).toContainText('Halcyon House', { ignoreCase: true });
  await player.photograph('paper');
  await player.press('KeyE');

  await player.goTo('club-door');
  await player.aimAt(doorOf('club-door'), 'club-door');
  expect((await player.press('KeyE', 1)).doors['club-door'].open).toBe(0);
  await expect(page.getByText('It is stuck in its frame.')).toBeVisible();
  expect((await player.press('KeyE', 0.1)).doors['club-door'].motion).toBe('kicked');
  await player.photograph('kick');
  expect((await player.pass(0.5)).doors['club-door'].open).toBe(1);
  await player.use('lodge-key');

  await player.goTo('lodge-door');
  await player.aimAt(doorOf('lodge-door'), 'lodge-door');
  expect((await player.press('KeyE', 0.5)).doors['lodge-door'].motion).toBe('opening');
  expect(player.state.active.lobby).toBe('lobby');
  await player.use('plant-key');
  await player.goTo('lobby-sealed');
  expect(player.state.player.sector).toBe('lobby-sealed');
  await player.photograph('changed-room');

  for (const fuse of ['fuse-30', 'fuse-5', 'fuse-15']) await player.use(fuse);
  await player.use('fuse-box');
  const choose = async (name: string | RegExp) => {
    await page.getByRole('button', { name }).click();
    await player.pass(0.1);
  };
  await choose('Lift motor');
  await choose('Main switch');
  await expect(page.getByText('The switch drops out again.')).toBeVisible();
  await choose('Lift motor');
  for (const [fuse, way] of [
    [/^30/, 'Lift motor'],
    [/^15/, 'Landings'],
    [/^5/, 'Loudspeakers'],
  ] as const) {
    await choose(fuse);
    await player.photograph('fuse-box');
    await choose(way);
  }
  await choose('Main switch');
  expect(player.state.puzzles['fuse-box'].isSolved).toBe(true);

  await expect(page.getByText('Progress saved')).toBeAttached();
  await page.reload();
  await expect(page.getByRole('button', { name: /^Carry on/ })).toContainText(
    'The landings and the speakers',
  );
});

test('a player who stands still in the chase is caught, and one who runs survives it', async ({
  page,
  server,
}) => {
  const player = await TowerPlayer.open(page, server.url);
  await player.carryOnFrom(await reachedByBot('chase'));
  const startChase = async () => {
    await player.use('register');
    await player.press('KeyE', 0.5);
    expect(player.state.scene).not.toBeNull();
    await player.pass(1.5);
    await player.photograph('found');
    await player.watch();
  };

  await startChase();
  for (let waits = 0; player.state.phase === 'playing' && waits < 60; waits++) await player.pass(1);
  await player.pass(2);
  await player.start('Try again');

  await startChase();
  for (let legs = 0; player.state.checkpoint !== 'tanks' && legs < 6; legs++) {
    await player.goTo('tank-room', 'sprint');
    await player.pass(0.6);
    await player.photograph(`chase-${legs}`);
    await player.watch();
  }
  expect(player.state).toMatchObject({ checkpoint: 'tanks', phase: 'playing', timesCaught: 1 });
});

test('a script that loops is stopped with a message, and the game goes on @soak', async ({ page, serve }) => {
  const folder = test.info().outputPath('content');
  for (const part of ['scripts', 'building']) await mkdir(`${folder}/tower/${part}`, { recursive: true });
  await writeFile(`${folder}/tower/scripts/spin.js`, 'function spin() { for (;;); }');
  await writeFile(
    `${folder}/tower/building/spin.yaml`,
    'triggers: [{ id: spin, do: [{ script: { name: spin } }] }]',
  );
  const server = await serve(undefined, { args: ['--content', folder] });
  const player = await TowerPlayer.open(page, server.url);
  await player.start('Go in');
  const before = await player.pass(1);
  await expect(page.getByText(/"spin" was stopped.*It ran for too long/)).toBeVisible();
  await player.photograph('script-stopped');
  await player.hold('KeyW', true);
  expect((await player.pass(1)).player.y).toBeGreaterThan(before.player.y + 1);
});

test('a gamepad starts the episode, walks, looks and opens the pockets @soak', async ({ page, server }) => {
  await plugInPad(page);
  const player = await TowerPlayer.open(page, server.url);
  const push = (axes: number[]) => page.evaluate((it) => void (pad.axes = it), axes);
  const press = async (button: number) => {
    for (const pressed of [true, false]) {
      await page.evaluate((it) => void (pad.buttons[it.button].pressed = it.pressed), { button, pressed });
      await player.pass(0.1);
    }
  };
  await press(0);
  await expect.poll(async () => (await player.pass(1)).seconds).toBeGreaterThan(0);
  await player.watch();
  const before = player.state.player;
  await push([0, -1, 0.6, 0]);
  const { player: after } = await player.pass(1);
  await push([0, 0, 0, 0]);
  expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeGreaterThan(0.8);
  expect(Math.sin(after.heading - before.heading)).toBeGreaterThan(0.3);
  await press(3);
  await expect(page.getByRole('dialog', { name: 'Pockets' })).toBeVisible();
  await press(1);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
