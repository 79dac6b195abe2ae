import { atGuideWith } from '../src/games/bearing/rules/jobs/jobs.fixture.ts';
import { inJob, layerOf, pass, standAt } from '../src/games/bearing/rules/threats/threats.fixture.ts';
import { asParts } from '../src/games/bearing/server/save.ts';
import { distance } from '../src/kit/sim/exact-math.ts';
import { writeWorld } from '../src/world/format/world-file.ts';
import { BearingPlayer } from './bearing-player.ts';
import { expect, test } from './harness.ts';
import { plantSave } from './saves.ts';

test('a player is caught by a Guard and then by a Spike, and is told so @soak', async ({
  page,
  serve,
}, info) => {
  const { world, guide } = atGuideWith({ hazard: 'guard' });
  const layer = layerOf(world);
  const { play, player: saved } = inJob(world, layer.jobs[1]);
  play.unlock('pylons');
  pass(play, 11);
  const guard = play.threats.live().guard;
  standAt(play, { x: guard.x, y: guard.y - 30 });
  const pylon = {
    id: 0,
    kind: 'spike',
    job: null,
    x: guide.x,
    y: guide.y - 64,
    z: guide.z,
    phase: 0,
    spin: 1,
  };
  layer.threats.pylons.push(pylon);
  await writeWorld(info.outputPath('plain.world'), world);
  const server = await serve(info.outputPath('plain.world'), { isHurried: true });
  await plantSave(page, server, () => ({
    ...asParts('progress', saved.progress),
    ...asParts('secrets', play.secrets()),
    position: { step: 0, walker: saved.walker, clock: saved.clock, paidUntilMs: 0 },
  }));
  await page.addInitScript(() => localStorage.setItem('trigpoint.settings', '{"captions":true}'));
  const player = await BearingPlayer.arrive(page, server, '&quality=low');
  await page.getByRole('button', { name: /Set out|Carry on/ }).click();
  const picture = (name) => process.env.TRIGPOINT_PICTURES && player.picture(info.outputPath(`${name}.png`));
  await picture('start');

  await expect(page.locator('.cocked-hat.fixed')).toBeVisible();
  await expect(page.locator('.captions')).toContainText('Radio chatter');
  await picture('tracked');
  await player.hurry(3);
  await expect(page.getByRole('alert')).toContainText(/Caught by the Guard.*The job is over/);
  await player.hurry(1);
  await picture('caught');
  const { progress, walker } = await player.state();
  expect(progress.attempt).toBeFalsy();
  expect(distance(walker, guide)).toBeLessThan(3);
  await expect(page.locator('.unease')).toHaveCount(0);

  await player.face(pylon);
  await player.walkTo(pylon, 45);
  await expect(page.locator('.unease[data-hazard=spike] [data-seen=true]')).toBeVisible();
  await expect(page.locator('.captions')).toContainText('pylon');
  await player.hurry(4);
  await expect.poll(() => page.locator('.unease .contours g').count()).toBeGreaterThan(8);
  await picture('watched');
  await expect(page.getByRole('alert')).toContainText('Caught by a Spike');
  expect(distance((await player.state()).walker, guide)).toBeLessThan(3);
});
