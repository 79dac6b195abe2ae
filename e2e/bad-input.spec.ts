import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test, trigpoint } from './harness.ts';
import { reachedByBot, TowerPlayer } from './tower-player.ts';

const NAME = '<img src=x onerror=alert(1)><b>Bold';

test.use({ viewport: { width: 720, height: 450 } });

test("a player's markup stays text for another, and no script in a page's text runs @soak", async ({
  page,
  server,
}) => {
  const call = async (path: string, token = '', data?: object) =>
    (
      await page.request.fetch(server.url + path, {
        method: data ? 'POST' : 'GET',
        headers: { Authorization: `Bearer ${token}` },
        data,
      })
    ).json();
  const { token } = await call('/api/guests', '', {});
  const [{ id: world }] = (await call('/api/manifest')).places;
  const stops = ['start', 'control', 'finish'].map((kind, i) => ({
    kind,
    code: `<i>${i}`,
    x: 2000 + 50 * i,
    y: 2000,
  }));
  const { ids } = await call(`/api/games/orienteering/worlds/${world}/courses`, token, {
    courses: [{ name: NAME, format: 'line', stops }],
  });

  await page.goto(`${server.url}/orienteering?course=${ids[0]}`);
  await expect(page.getByRole('heading', { name: NAME })).toBeVisible();
  await expect(page.locator('img[src=x]')).toHaveCount(0);
  const blocked = await page.evaluate(
    () =>
      new Promise((resolve) => {
        document.addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective));
        document.body.insertAdjacentHTML('beforeend', '<img src="data:," onerror="document.title=1">');
      }),
  );
  expect(blocked).toBe('script-src-attr');
});

test('what a page played of Tower from a checkpoint replays to the same state @soak', async ({
  page,
  serve,
}) => {
  const folder = await mkdtemp(join(tmpdir(), 'trigpoint-'));
  const server = await serve(undefined, { args: ['--record', folder] });
  const player = await TowerPlayer.open(page, server.url);
  await player.carryOnFrom(await reachedByBot('chase'));
  await player.hold('KeyW', true);
  for (let i = 0; i < 10; i++) await player.press('ArrowLeft', 1);
  await page.goto('about:blank');
  const recordings = async () => (await readdir(folder)).filter((name) => name.endsWith('.recording'));
  await expect.poll(recordings).toHaveLength(1);
  const replayed = JSON.parse(await trigpoint('replay', join(folder, (await recordings())[0]), '--json'));
  expect(player.state.seconds - replayed.gameSeconds).toBeLessThan(2);
  await rm(folder, { recursive: true });
});
