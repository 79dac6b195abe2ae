import { Vector } from '../src/games/dogfight/rules/flight/vector.ts';
import { wrapAngle } from '../src/kit/sim/exact-math.ts';
import { DogfightPlayer, type State } from './dogfight-player.ts';
import { expect, test } from './harness.ts';
import { plugInPad } from './pad-player.ts';

declare const pad: { axes: number[]; buttons: { pressed: boolean }[] };

const inSeat = ({ bodies, board }: State, seat: number) =>
  bodies.find(({ id }) => id === board!.seats[seat]?.aircraft);

/**
 * An aircraft that is eased to where it should be drifts steadily from where its speed takes it, and one that jitters
 * drifts one way and then another. This is the change of drift that 7 frames in 10 are within, where 1 is as much as
 * would go unseen: 4 m/s, and more in a long frame.
 */
function jitterOf(states: State[], seat: number): number {
  const frames = states.slice(1).flatMap((state, i) => {
    const [from, to] = [inSeat(states[i], seat)!, inSeat(state, seat)!];
    const seconds = state.seconds - states[i].seconds;
    const drift = new Vector()
      .between(from.at, to.at)
      .scale(1 / seconds)
      .add(from.velocity, -0.5)
      .add(to.velocity, -0.5);
    return seconds > 0.002 ? { seconds, drift } : [];
  });
  const changes = frames
    .slice(1)
    .map(
      ({ seconds, drift }, i) => drift.distanceTo(frames[i].drift) / (4 + 30 * (seconds + frames[i].seconds)),
    );
  return changes.sort((a, b) => a - b)[Math.floor(0.7 * changes.length)];
}

// Software composes the window, and a small one leaves it time for a good frame rate.
const viewport = { width: 480, height: 300 };
test.use({ viewport });
// One after the other, so that the island is made once.
test.describe.configure({ mode: 'default' });

test('a lone pilot goes from the briefing through a kill to the debriefing', async ({ page, server }) => {
  await plugInPad(page);
  const pilot = await DogfightPlayer.brief(page, server, 'Gunnery trial', '&quality=lowest');

  await test.step('the briefing has the story, and a choice of aircraft and paint', async () => {
    await expect(page.getByText('Old Ada').first()).toBeVisible();
    await page.getByRole('button', { name: 'Sunburst' }).click();
    await expect(page.locator('canvas.turntable')).toBeVisible();
    await pilot.takeOff();
  });

  await test.step('keys turn it, and Escape stops time and starts it again', async () => {
    await expect(page.getByText('Move the mouse to where you want to fly')).toBeVisible();
    const headingOf = ({ own }: State) => Math.atan2(own!.velocity.x, own!.velocity.y);
    const before = headingOf(await pilot.state());
    await page.keyboard.down('ArrowRight');
    await expect
      .poll(async () => wrapAngle(headingOf(await pilot.state()) - before), { intervals: [20] })
      .toBeGreaterThan(0.1);
    await page.keyboard.up('ArrowRight');
    await page.keyboard.press('Escape');
    await expect.poll(async () => (await pilot.state()).board!.isHeld).toBe(true);
    await page.getByRole('button', { name: 'Carry on' }).click();
    await pilot.takeMouse();
  });

  await test.step('the mouse alone shoots the targets down', async () => {
    await expect(page.getByRole('img', { name: /^Speed: \d+ km\/h/ })).toBeVisible();
    const { board, seat } = await pilot.hunt((state) => state.board!.outcome !== undefined);
    expect(board!.outcome!.isWon).toBe(true);
    expect(board!.seats[seat]!.kills).toBeGreaterThan(0);
  });

  await test.step('the debriefing counts the kill and the shots', async () => {
    await expect(page.getByText(/1 × DC-2/)).toBeVisible();
    await expect(page.getByText(/[1-9]\d*% \(\d+ of \d+ shots\)/)).toBeVisible();
    await expect(page.getByRole('heading', { name: 'Mission accomplished' })).toBeVisible();
  });

  await test.step('the next mission is one press away, with wingmen unless they are turned off', async () => {
    await expect(page.getByRole('button', { name: 'Next: Dawn patrol' })).toBeFocused();
    // A gamepad's button that is still held must not start the mission as well.
    await page.evaluate(() => (pad.buttons[0].pressed = true));
    await expect(page.getByRole('heading', { name: 'Dawn patrol' })).toBeVisible();
    await expect(page.getByRole('button', { name: 'Start with AI' })).toBeVisible();
    await page.getByRole('button', { name: 'Off', exact: true }).click();
    await expect(page.getByRole('button', { name: 'Start alone' })).toBeVisible();
  });

  await test.step('the win is remembered', async () => {
    await page.goto(`${server.url}/dogfight`);
    await expect(page.getByRole('heading', { name: /Gunnery trial\s*Won · Normal/i })).toBeVisible();
    await expect(page.getByRole('button', { name: 'Fly: Dawn patrol' })).toBeVisible();
  });
});

test('at 150 ms a second pilot takes an AI’s seat, flies smoothly, and hands it back', async ({
  page,
  browser,
  server,
}) => {
  const host = await DogfightPlayer.brief(page, server, 'Dawn patrol', '&quality=lowest&lag=150');
  const guestPage = await browser.newPage({ viewport });
  const errors: Error[] = [];
  guestPage.on('pageerror', (error) => errors.push(error));
  try {
    await host.takeOff();
    // The mission waits for the second page however slowly it loads, and goes on by itself once that is in.
    await page.keyboard.press('Escape');
    await expect.poll(async () => (await host.state()).board!.isHeld).toBe(true);
    const before = await host.state();
    const guest = await DogfightPlayer.open(guestPage, page.url());
    // The AI is gone within seconds, so the host's page is watched from now on.
    const fading = host.nextToFade();
    fading.catch(() => {});
    await guest.takeOff();
    const { seat, own } = await guest.state();
    await page.keyboard.press('Escape');

    await test.step('neither sees either aircraft jitter, though one is turning', async () => {
      await guestPage.keyboard.down('ArrowRight');
      await expect.poll(async () => inSeat(await host.state(), seat)?.id).toBe(own!.id);
      for (const states of await Promise.all([host.watch(5), guest.watch(5)])) {
        for (const watched of [before.seat, seat]) expect(jitterOf(states, watched)).toBeLessThan(1);
      }
    });

    await test.step('the AI that had the seat fades out', async () => {
      expect(await fading).toBe(inSeat(before, seat)!.id);
    });

    await test.step('an AI flies on when the second pilot leaves', async () => {
      await guestPage.keyboard.press('Escape');
      await guestPage.getByRole('button', { name: 'Leave the mission' }).click();
      await expect.poll(async () => (await host.state()).board!.seats[seat]!.person).toBeUndefined();
      const states = await host.watch(1);
      expect(inSeat(states.at(-1)!, seat)!.id).toBe(own!.id);
      expect(
        new Vector().copy(inSeat(states[0], seat)!.at).distanceTo(inSeat(states.at(-1)!, seat)!.at),
      ).toBeGreaterThan(20);
    });
  } finally {
    await guestPage.close();
  }
  expect(errors).toEqual([]);
});
