/** Passes a camera's frames to the recorder's page, as server-sent events. */
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError } from '../../kit/input-error.ts';
import { BRIDGE_PATH } from '../../mocap/record/address.ts';
import type { Frame } from '../../mocap/record/stream.ts';

const OWN_MACHINE = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;
/** A page that has fallen this far behind is dropped, and then connects again by itself. */
const MOST_UNSENT_BYTES = 4e6;
const RETRY_MS = 1000;

export interface Bridge {
  url: string;
  send(frame: Frame): void;
  close(): void;
}

interface Options {
  port: number;
  /** Sites whose pages may watch, besides those that this machine serves. */
  origins: string[];
  tell: (news: string) => void;
}

/** Only this machine can reach it, and only pages of the allowed sites are answered. */
export async function openBridge({ port, origins, tell }: Options): Promise<Bridge> {
  const pages = new Set<ServerResponse>();
  const server = createServer(({ url, headers: { origin = '' } }, response) => {
    if (url !== BRIDGE_PATH || !(OWN_MACHINE.test(origin) || origins.includes(origin))) {
      if (url === BRIDGE_PATH && /^https?:\/\/[\w.:[\]-]+$/.test(origin))
        tell(`A page of ${origin} was refused. If it is your editor, add --allow ${origin}`);
      response.writeHead(403, { 'Content-Type': 'text/plain' });
      return void response.end("This is a camera's bridge. Give its address to the editor's recorder.\n");
    }
    response.writeHead(200, {
      'Content-Type': 'text/event-stream',
      'Cache-Control': 'no-store',
      'Access-Control-Allow-Origin': origin,
    });
    response.write(`retry: ${RETRY_MS}\n\n`);
    pages.add(response.on('close', () => pages.delete(response)));
    tell(`The recorder at ${origin} is watching.`);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    const cause = code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${code})`;
    throw new InputError(`Port ${port} ${cause}. Choose another with --port.`);
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    send(frame) {
      const event = `data: ${JSON.stringify(frame)}\n\n`;
      for (const page of pages) {
        if (page.writableLength > MOST_UNSENT_BYTES) page.destroy();
        else page.write(event);
      }
    },
    close() {
      for (const page of pages) page.end();
      server.close();
    },
  };
}
