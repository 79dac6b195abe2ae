import { once } from 'node:events';
import { createServer, request as forward, type IncomingMessage } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { ROOM_NAME, type BearingProtocol } from '../src/games/bearing/rules/protocol.ts';
import { drive, Roamer } from '../src/games/bearing/server/load/roamer.fixture.ts';
import { distance } from '../src/kit/sim/exact-math.ts';
import { Random } from '../src/kit/sim/random.ts';
import {
  HAS_POSTGRES,
  HAS_REDIS,
  startPostgres,
  startRedis,
  type Daemon,
} from '../src/server/daemons.fixture.ts';
import { Link } from '../src/stage/net/link.ts';
import { BearingPlayer } from './bearing-player.ts';
import { FIRST_MOMENTS, walkOn } from './every-game.ts';
import { expect, test as base, type ServerProcess } from './harness.ts';
import { SkirmishPlayer } from './skirmish-player.ts';

const SLOW = { timeout: 180_000 };

const test = base.extend<{ club: { redis: Daemon; postgres: Daemon; args: string[] } }>({
  club: [
    // oxlint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const [redis, postgres] = await Promise.all([startRedis(), startPostgres()]);
      await use({ redis, postgres, args: ['--redis', redis.url, '--database', postgres.url] });
      await Promise.all([redis.close(), postgres.close()]);
    },
    { auto: true },
  ],
});
test.skip(!HAS_POSTGRES || !HAS_REDIS, 'It needs Redis and PostgreSQL.');
test.describe.configure({ timeout: 900_000 });

const portOf = (url: string) => new URL(url).port;

/** Sends `/N/...` to process N, and every other request to the next in turn. */
async function startProxy(servers: ServerProcess[]) {
  let turn = 0;
  const route = ({ url }: IncomingMessage) => {
    const [, number = turn++ % servers.length, path = url] = /^\/(\d)(\/.*)/.exec(url!) ?? [];
    return { host: '127.0.0.1', port: Number(portOf(servers[Number(number)].url)), path };
  };
  const proxy = createServer((request, response) => {
    const { method, headers } = request;
    const onward = forward({ ...route(request), method, headers, agent: false }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    );
    request.pipe(onward).on('error', () => response.destroy());
  }).on('upgrade', (request, socket) => {
    const { path, ...to } = route(request);
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
    const onward = connect(to).on('error', () => socket.destroy());
    onward.write(`GET ${path} HTTP/1.1\r\n${headers.join('')}\r\n`);
    socket.on('error', () => onward.destroy());
    socket.pipe(onward).pipe(socket);
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  return `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
}

test('every game plays through a proxy that sends each request to another process @soak', async ({
  club,
  serve,
  context,
}) => {
  const servers: ServerProcess[] = [];
  const proxy = await startProxy(servers);
  for (const number of [0, 1, 2])
    servers.push(await serve(undefined, { args: [...club.args, '--public-address', `${proxy}/${number}`] }));
  const { worldFile, dataFolder, isHurried } = servers[0];
  const missing: string[] = [];
  context.on('response', (answer) => answer.status() >= 400 && missing.push(answer.url()));
  for (const [game, play] of Object.entries(FIRST_MOMENTS))
    await test.step(game, async () => {
      const page = await context.newPage();
      await play(page, { url: `http://${proxy}`, worldFile, dataFolder, isHurried });
      await page.close();
    });
  expect(missing).toEqual([]);
});

test('a page plays Bearing on after its room’s process, and its own, are killed @soak', async ({
  club,
  serve,
  page,
}) => {
  const servers = [await serve(undefined, club), await serve(undefined, club), await serve(undefined, club)];
  const sockets: string[] = [];
  page.on('websocket', (socket) => sockets.push(portOf(socket.url())));
  const player = await BearingPlayer.arrive(page, servers[0]);
  await page.locator('.title button').click();
  const walk = async () => {
    await walkOn(page, async () => (await player.state()).walker);
    await player.isSaved();
  };
  await walk();
  await servers.find(({ url }) => portOf(url) === sockets[0])!.kill();
  await servers[0].kill();
  await expect.poll(() => sockets.length, SLOW).toBeGreaterThan(1);
  await walk();

  // The map is drawn in a worker, which has yet to fetch its tiles.
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  const tile = page.waitForResponse((answer) => answer.ok() && answer.url().includes('/assets/'));
  await page.keyboard.press('m');
  expect(portOf((await tile).url())).not.toBe(portOf(servers[0].url));
});

test('a Skirmish lobby moves off a draining process, and its battle holds the next one open @soak', async ({
  club,
  serve,
  page,
}) => {
  const servers = [await serve(undefined, club), await serve(undefined, club)];
  const sockets: string[] = [];
  page.on('websocket', (socket) => sockets.push(portOf(socket.url())));
  const host = () => servers.find(({ url }) => portOf(url) === sockets.at(-1))!;
  const player = await SkirmishPlayer.open(page, `${servers[0].url}/skirmish?probe&quality=low`);
  await player.press('Start The beacon road');
  await page.getByRole('button', { name: 'Start alone' }).waitFor();
  const first = host();
  expect(await first.kill('SIGTERM')).toBe(0);
  await first.start();
  await expect.poll(() => host() !== first, SLOW).toBe(true);

  const { squad } = await player.muster('Start alone');
  const [second, joins] = [host(), sockets.length];
  const ended = second.kill('SIGTERM');
  await expect.poll(async () => (await fetch(`${second.url}/healthz`)).status).toBe(503);
  await player.clickAt({ x: squad.x, y: squad.y + 8 });
  await player.until((state) => distance(state.squad, squad) > 3);
  expect(sockets).toHaveLength(joins);
  expect(await Promise.all([second.kill('SIGINT'), ended])).toEqual([0, 0]);
});

test('Bearing’s players lose nothing to kills, drains and outages @soak', async ({ club, serve }) => {
  const servers = [await serve(undefined, club), await serve(undefined, club), await serve(undefined, club)];
  const manifest = await (await fetch(`${servers[0].url}/api/manifest`)).json();
  const bots: Roamer[] = [];
  for (let i = 0; i < 90; i++) {
    const { url: server } = servers[i % 3];
    const { token } = await (await fetch(`${server}/api/guests`, { method: 'POST' })).json();
    const link = new Link<BearingProtocol>({ server, token, room: ROOM_NAME, world: manifest.places[0].id });
    bots.push(new Roamer(link, i, { actEverySeconds: 0.5 }));
  }
  const stop = drive(bots);
  const everyoneActs = async () => {
    const before = bots.map(({ waits }) => waits.length);
    while (bots.some((bot, i) => !bot.isPlaying || bot.waits.length === before[i])) await setTimeout(20);
  };
  const random = new Random(1);
  const secondsAway: Record<string, string[]> = { SIGKILL: [], SIGTERM: [] };
  for (let round = 0; round < 12; round++) {
    await everyoneActs();
    await setTimeout(random.between(0, 1000));
    const signal = round % 2 === 0 ? 'SIGKILL' : 'SIGTERM';
    const socket = (bots[0].link.room!.connection.transport as unknown as { ws: WebSocket }).ws;
    const host = servers.find(({ url }) => portOf(url) === portOf(socket.url))!;
    const [began, { welcomes }] = [performance.now(), bots[0].counts];
    const ended = host.kill(signal);
    while (bots[0].counts.welcomes === welcomes || !bots.every((bot) => bot.isPlaying)) await setTimeout(10);
    secondsAway[signal].push(((performance.now() - began) / 1000).toFixed(1));
    expect(await ended).toBe(signal === 'SIGTERM' ? 0 : null);
    await host.start();
    if (round % 4 !== 3) continue;
    const daemon = round === 7 ? club.postgres : club.redis;
    await daemon.stop();
    await (daemon === club.redis ? everyoneActs() : setTimeout(2000));
    await daemon.start();
    await everyoneActs();
    for (const server of servers)
      server.output = server.output.replace(/^.*(Redis has gone|database cannot).*$/gm, '');
  }
  stop();
  for (const { link } of bots) link.close();
  console.log('Seconds until all 90 played again:', secondsAway);
  expect(bots.flatMap(({ lost }) => lost)).toEqual([]);
});
