/** What crosses the network, counted between the browser and the server, so that workers' requests count too. */
import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { connect } from 'node:net';
import { basename } from 'node:path';
import { tileIndex } from '../src/world/format/tile.ts';
import { BearingPlayer } from './bearing-player.ts';
import { FIRST_MOMENTS, walkOn, type Host } from './every-game.ts';
import { cachedWorld, expect, testWithProfile as test, type ServerProcess } from './harness.ts';

const island = () => cachedWorld('island', 'generate');

async function meter({ url, worldFile, dataFolder }: ServerProcess) {
  const { port, hostname } = new URL(url);
  const line = {
    /** Each piece of code and each asset that was asked for, with its bytes. */
    sent: [] as { path: string; bytes: number }[],
    /** An answer is kept back until this resolves. */
    hold: (_path: string): Promise<unknown> | undefined => undefined,
    host: { url, worldFile, dataFolder, isHurried: false } satisfies Host,
    close: () => proxy.close().closeAllConnections(),
  };
  const proxy = createServer(async (request, response) => {
    const { url: path = '', method, headers } = request;
    await line.hold(path);
    const onward = forward({ host: hostname, port, path, method, headers }, (answer) => {
      if (/^\/(assets|code)\//.test(path))
        line.sent.push({ path, bytes: Number(answer.headers['content-length'] ?? 0) });
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers));
    });
    request.pipe(onward.on('error', () => response.destroy()));
  }).on('upgrade', ({ url: path, headers }, socket) => {
    const onward = connect(Number(port), hostname).on('error', () => socket.destroy());
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
    onward.write(`GET ${path} HTTP/1.1\r\n${lines.join('')}\r\n`);
    socket
      .on('error', () => onward.destroy())
      .pipe(onward)
      .pipe(socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  line.host.url = `http://127.0.0.1:${proxy.address().port}`;
  return line;
}

const kilobytes = (sent: { bytes: number }[]) =>
  Math.round(sent.reduce((sum, { bytes }) => sum + bytes, 0) / 1000);

for (const [game, play] of Object.entries(FIRST_MOMENTS)) {
  test(`a second visit to ${game} downloads nothing that the first did @soak`, async ({ context, serve }) => {
    test.slow();
    const server = await serve(await island());
    const line = await meter(server);
    const visit = async () => {
      const page = await context.newPage();
      await play(page, line.host);
      await page.evaluate((name) => window[name].draw(), game);
      // The next visitor is a new guest, and so starts from the same screen.
      await page.evaluate(() => localStorage.clear());
      // Whatever is on its way when a page closes is not cached.
      for (let seen = -1; seen < line.sent.length; await page.waitForTimeout(3000)) seen = line.sent.length;
      await page.close();
      return line.sent.splice(0);
    };
    const first = await visit();
    await server.restart();
    const second = await visit();
    line.close();
    const largest = Math.max(
      ...first.filter(({ path }) => path.startsWith('/assets')).map(({ bytes }) => bytes),
    );
    const code = kilobytes(first.filter(({ path }) => path.startsWith('/code')));
    console.log(
      `${game}: ${first.length} files, ${code} kB of code, ${kilobytes(first) - code} kB of assets, ` +
        `the largest ${Math.round(largest / 1000)} kB. Second visit: ${second.length} files, ${kilobytes(second)} kB.`,
    );
    expect(first.length).toBeGreaterThan(10);
    expect(second.filter(({ path }) => first.some((each) => each.path === path))).toEqual([]);
  });
}

test("a game's picture stands in for its code, and a walk does not wait for the far land @soak", async ({
  page,
  serve,
}, info) => {
  const server = await serve(await island());
  const line = await meter(server);
  const gate = new EventTarget();
  const opened = once(gate, 'open');
  line.hold = (path) => (path.includes('lib-three') ? opened : undefined);
  const arriving = BearingPlayer.arrive(page, line.host);
  await expect(page.getByRole('status')).toHaveText('Fetching Bearing');
  await expect(page.locator('.site-loading')).toHaveCSS('background-image', /\/assets\/\w+/);
  await page.screenshot({ path: info.outputPath('loading.png'), animations: 'disabled' });
  const { world } = await (await fetch(`${server.url}/api/manifest`)).json();
  const { header, tiles } = await (await fetch(`${server.url}/assets/${world}`)).json();
  const far = new Set(tiles.slice(tileIndex(header, 1, 0, 0)).map((hash) => `/assets/${hash}`));
  const waiting = new Set();
  // No far tile ever arrives, and no near one until three are asked for together.
  const together = once(gate, 'together');
  line.hold = (path) => {
    if (!tiles.includes(basename(path))) return undefined;
    if (waiting.add(path).size === 3) gate.dispatchEvent(new Event('together'));
    return far.has(path) ? new Promise(() => undefined) : together;
  };
  gate.dispatchEvent(new Event('open'));

  const player = await arriving;
  await page.locator('.title button').click();
  void player.picture().catch(() => undefined);
  await expect.poll(() => [...waiting].some((path) => far.has(path))).toBe(true);
  await walkOn(page, async () => (await player.state()).walker, 5);
  await player.isSaved();
  line.close();
});
