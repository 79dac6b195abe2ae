import { distance, wrapAngle } from '../src/kit/sim/exact-math.ts';
import { newWalker } from '../src/world/ground/walk.ts';
import { BearingPlayer } from './bearing-player.ts';
import { expect, test } from './harness.ts';
import { plantSave } from './saves.ts';

/** Starts beside the first truck, with a horn handset, a hint, and its neighbour repaired. */
async function arriveAtTruck(page, server) {
  await plantSave(page, server, ({ layer }) => {
    const [{ door, hint }] = layer.transport.trucks;
    const walker = newWalker(door.x, door.y, door.z, door.heading + 1.5);
    return {
      position: { step: 0, clock: 0, paidUntilMs: 0, walker },
      'progress.unlocked': ['horn'],
      'progress.trucksRepaired': [1],
      'progress.truckHints': { 0: hint },
    };
  });
  await page.addInitScript(() => localStorage.setItem('trigpoint.settings', '{"soundCues":true}'));
  const player = await BearingPlayer.arrive(page, server);
  await page.locator('.title').getByRole('button').first().click();
  return player;
}

test('a player sounds a horn, repairs a truck, rides with the tab hidden, gets off and is picked up @soak', async ({
  page,
  server,
}) => {
  const player = await arriveAtTruck(page, server);
  const [truck] = player.layer.transport.trucks;
  await player.look({ heading: truck.door.heading + Math.PI, pitch: 0 });
  await page.keyboard.press('t');
  await page.keyboard.press('e');
  await expect(page.getByText('A truck answers')).toBeVisible();
  const cue = await page.locator('.horn-handset .cue').evaluate(({ style }) => parseFloat(style.rotate));
  expect(Math.abs(wrapAngle(cue - Math.PI))).toBeLessThan(0.2);

  await player.face(truck);
  await expect(page.getByText('Repair the truck')).toBeVisible();
  await page.keyboard.press('e');
  await player.hold('e', () => expect(page.getByText(/is running again/)).toBeVisible());
  await expect(page.getByText('Ride from here')).toBeVisible();
  await page.keyboard.press('e');
  await expect(page.getByRole('button', { name: /^Hold to ride/ })).toBeFocused();
  await player.hold('Enter', () => player.isOn('riding'));
  await expect(page.getByRole('progressbar')).toBeVisible();

  // A hidden tab gets no frames.
  await page.evaluate(() => {
    const request = requestAnimationFrame;
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    window.requestAnimationFrame = (frame) => {
      addEventListener('shown', () => (window.requestAnimationFrame = request)(frame), { once: true });
      return 0;
    };
  });
  const hiddenAt = (await player.state()).walker;
  await expect.poll(async () => distance((await player.state()).walker, hiddenAt)).toBeGreaterThan(70);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: false });
    dispatchEvent(new Event('shown'));
  });

  await page.keyboard.press('Escape');
  await player.isOn('walking');
  await expect(page.getByText(/leaves you on the road/)).toBeVisible();
  const { walker, gaze, progress } = await player.state();
  expect(progress.ride).toBeNull();
  // The ride's camera looks a little way round any bend.
  expect(Math.abs(wrapAngle(gaze.heading - walker.heading))).toBeLessThan(0.2);

  await page.keyboard.press('t');
  await page.keyboard.press('m');
  await expect(page.getByRole('button', { name: 'Hold to call a pick-up' })).toBeFocused();
  await player.hold('Enter', () => player.isOn('riding'));
  await expect(page.getByText('Arriving')).toBeVisible();
  await player.isOn('walking');
  expect(distance((await player.state()).walker, truck.door)).toBeLessThan(0.1);
});
