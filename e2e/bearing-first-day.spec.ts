import { distance } from '../src/kit/sim/exact-math.ts';
import { BearingPlayer } from './bearing-player.ts';
import { expect, test } from './harness.ts';

test('a newcomer plays the tutorial, finds a Guide from a photo, finds two trucks and rides @soak', async ({
  page,
  serve,
}) => {
  test.slow();
  const player = await BearingPlayer.arrive(
    page,
    await serve(undefined, { isHurried: true }),
    '&quality=lowest',
  );
  const { guides, transport } = player.layer;
  const isToldTo = (text) => expect(page.locator('.task-slip')).toContainText(text);
  const leave = async () => {
    await page.keyboard.press('Escape');
    await player.isOn('walking');
  };
  async function mend(truck) {
    await player.walkTo(truck.door, 1);
    await player.face(truck);
    await expect(page.getByText('Repair the truck')).toBeVisible();
    await player.hold('e', () => expect(page.getByText('Ride from here')).toBeVisible());
  }

  await page.keyboard.press('Enter');
  await isToldTo('Report to the quartermaster');
  await player.talkTo(0);
  await leave();
  await isToldTo('Make your first survey');
  await player.survey();
  await leave();

  await isToldTo('Ask for work');
  await player.takeJob();
  await leave();
  for (let left = 3; left > 0; left--) {
    const { number } = await player.reachMarker();
    await page.keyboard.press('e');
    await player.isOn('handset');
    await player.enterNumber(number);
    await player.isOn('walking');
  }
  await player.talkTo(0);
  await expect(page.getByRole('heading', { name: /^\d+ points$/ })).toBeVisible();
  await leave();
  await player.talkTo(0);
  await leave();

  await isToldTo('Find a truck');
  await player.look({ heading: guides[0].heading, pitch: 1 });
  await page.keyboard.press('t');
  await page.keyboard.press('e');
  await expect(page.getByText('A truck answers')).toBeVisible();
  await page.keyboard.press('t');
  await mend(transport.trucks[0]);
  expect((await player.state()).progress.tasks).toMatchObject([{ goal: { kind: 'talk', guide: 1 } }]);
  expect((await player.state()).clock / 30 / 60).toBeLessThan(15);

  await page.keyboard.press('m');
  await page.getByRole('button', { name: 'Photograph' }).click();
  await expect(page.getByRole('figure')).toContainText('Post 2');
  await leave();
  const { x, y } = (await player.state()).progress.hints[1].photo;
  await player.walkTo({ x, y }, 6);
  await player.talkTo(1);
  await leave();

  await mend(transport.trucks[1]);
  await page.keyboard.press('e');
  await expect(page.getByRole('button', { name: /^Hold to ride/ })).toBeFocused();
  await player.hold('Enter', () => player.isOn('riding'));
  await player.hurry(7);
  await player.isOn('walking');
  expect(distance((await player.state()).walker, transport.trucks[0].door)).toBeLessThan(0.1);
});
