import { ROOM_NAME } from '../src/games/bearing/rules/protocol.ts';
import { drive, Roamer } from '../src/games/bearing/server/load/roamer.fixture.ts';
import { Link } from '../src/stage/net/link.ts';
import { readWorld } from '../src/world/format/world-file.ts';
import { BearingPlayer } from './bearing-player.ts';
import { expect, test } from './harness.ts';

const BOTS = 30;

test('a full server says so, and lets the page into a crowded camp when there is room @soak', async ({
  page,
  serve,
}, info) => {
  const server = await serve(undefined, { args: ['--max-players', String(BOTS)] });
  const world = (await readWorld(server.worldFile)).header.hash;
  const bots: Roamer[] = [];
  const stop = drive(bots);
  try {
    while (bots.length < BOTS) {
      const { token } = await (await fetch(`${server.url}/api/guests`, { method: 'POST' })).json();
      bots.push(
        new Roamer(new Link({ server: server.url, token, room: ROOM_NAME, world }), bots.length, {
          rangeM: 15,
        }),
      );
    }
    await expect.poll(() => bots.every((bot) => bot.isPlaying)).toBe(true);

    await page.goto(`${server.url}/skirmish?probe&quality=low`);
    await page.getByRole('button', { name: 'Start The beacon road', exact: true }).click();
    await expect(page.getByRole('alert')).toContainText('The server is full just now.');

    const arriving = BearingPlayer.arrive(page, server);
    const notice = page.getByRole('heading', { name: 'The server is full just now' });
    await expect(notice).toBeVisible();
    await page.screenshot({ path: info.outputPath('full.png') });
    bots[0].link.close();
    const player = await arriving;
    await expect(notice).toBeHidden();
    await page.locator('.title button').click();
    await expect.poll(() => player.state()).toMatchObject({ link: 'online', passersby: 24 });
    await player.picture(info.outputPath('crowd.png'));
  } finally {
    stop();
    for (const { link } of bots) link.close();
  }
});
