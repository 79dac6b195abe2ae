import { expect, test } from 'vitest';
import { startBearing, until } from '../../server/bearing.fixture.ts';
import { motorPool } from './transport.fixture.ts';

test('a rider is hidden, is saved as they go, and is left on the road by a lost link', async () => {
  const world = motorPool();
  const { trucks } = world.layers.bearing.secret.transport;
  const { join } = await startBearing(world);
  const [{ account, bot, session, player }, watcher] = [await join(), await join()];
  await session.act('repairTruck', { truck: 0, gaze: bot.facing(trucks[0]) });
  await bot.walkTo({ x: 290, y: 300 });
  await until(() => watcher.session.passersby.value.length === 1);

  expect(await session.act('callPickUp', null)).toEqual({ seconds: expect.closeTo(7.2, 0) });
  await until(() => watcher.session.passersby.value.length === 0);
  const saved = [];
  session.link.on('saved', ({ walker }) => saved.push(walker.x));
  for (const x of [250, 210]) {
    await bot.wait(2);
    session.flush();
    await until(() => session.isSaved);
    expect(saved.at(-1)).toBe(player.walker.x);
    expect(player.walker.x).toBeCloseTo(x, -0.5);
  }

  const again = await join(account);
  expect(again.player.progress.ride).toBeNull();
  expect(again.player.walker).toMatchObject({ x: saved.at(-1), y: 300, heading: -Math.PI / 2 });
  await until(() => watcher.session.passersby.value.length === 1);
});
