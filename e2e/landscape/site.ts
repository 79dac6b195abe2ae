import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';
import type { World } from '../../src/world/format/world.ts';
import type {} from './page.ts';

const PAGE = `<body style="margin:0"><canvas style="width:100vw;height:100vh;display:block"></canvas>
<script type="module" src="/page.js"></script>`;

/** Builds the bare landscape page, and serves it with a world's tiles on a free local port. */
export async function serveLandscape(
  { header, tiles }: Pick<World, 'header' | 'tiles'>,
  input = join(import.meta.dirname, 'page.ts'),
) {
  return { ...(await servePage(input, tiles)), manifest: { header, tiles: tiles.map(({ hash }) => hash) } };
}

/** Builds a script, and serves it on a page that holds only a canvas. */
export async function servePage(input: string, tiles: World['tiles'] = []) {
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      rolldownOptions: { input, output: { entryFileNames: 'page.js' } },
    },
  })) as Rolldown.RolldownOutput;
  const files = new Map(tiles.map(({ hash, gzip }) => [`/assets/${hash}`, gzip]));
  files.set('/', gzipSync(PAGE));
  for (const file of output)
    files.set(`/${file.fileName}`, gzipSync('code' in file ? file.code : file.source));

  let bytesSent = 0;
  const server = createServer(({ url = '' }, response) => {
    const body = files.get(url);
    if (!body) return response.writeHead(204).end();
    bytesSent += body.length;
    const type =
      url === '/' ? 'text/html' : url.endsWith('.js') ? 'text/javascript' : 'application/octet-stream';
    const headers = { 'content-type': type, 'content-encoding': 'gzip', 'cache-control': 'max-age=3600' };
    return response.writeHead(200, headers).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    bytesSent: () => bytesSent,
    close: () => server.close().closeAllConnections(),
  };
}
