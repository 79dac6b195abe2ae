import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { InputError } from '../../kit/input-error.ts';
import { loadMessages } from '../../loader/message-files.ts';
import { catalogue, type Say } from '../../loader/messages.ts';
import { SAFETY_HEADERS } from './safety.ts';

/** Long enough for the largest upload on a slow line. */
const REQUEST_TIMEOUT_MS = 60 * 60_000;
const EVERY_ADDRESS = ['0.0.0.0', '::'];

/** The listening socket. It is taken before any long work, and asks visitors to wait until it has an `app`. */
export class FrontDoor {
  app?: RequestListener;
  /** The share of the first start's work that is done. */
  progress = 0;
  private say?: Say;
  readonly http: Server = createServer({ requestTimeout: REQUEST_TIMEOUT_MS }, (request, response) =>
    (this.app ?? this.askToWait)(request, response.setHeaders(SAFETY_HEADERS)),
  );

  /** Gives the address to open in a browser. */
  async listen(port: number, host: string): Promise<string> {
    await once(this.http.listen(port, host), 'listening').catch(
      ({ code, message }: NodeJS.ErrnoException) => {
        const unknownHost = `${host} is not an address of this machine. Choose another with --host.`;
        const causes: Record<string, string> = {
          EADDRINUSE: `Port ${port} is already in use. Stop what is using it, or choose another with --port.`,
          EACCES: `This user may not listen on port ${port}. Choose one above 1023 with --port.`,
          EADDRNOTAVAIL: unknownHost,
          ENOTFOUND: unknownHost,
          EAI_AGAIN: unknownHost,
        };
        throw new InputError(causes[code ?? ''] ?? `Cannot listen on ${host}: ${message}.`);
      },
    );
    const name = EVERY_ADDRESS.includes(host) ? '127.0.0.1' : isIPv6(host) ? `[${host}]` : host;
    return `http://${name}:${(this.http.address() as AddressInfo).port}`;
  }

  /** How other machines reach a server that listens on every address. */
  networkUrls(): string[] {
    const { address, port } = this.http.address() as AddressInfo;
    if (!EVERY_ADDRESS.includes(address)) return [];
    return Object.values(networkInterfaces())
      .flatMap((addresses) => addresses ?? [])
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map((each) => `http://${each.address}:${port}`);
  }

  close(): void {
    this.http.close();
    this.http.closeAllConnections();
  }

  private readonly askToWait: RequestListener = (_request, response) => {
    const say = (this.say ??= catalogue(loadMessages()));
    response.writeHead(503, {
      'Content-Type': 'text/html; charset=utf-8',
      'Cache-Control': 'no-store',
      'Retry-After': 2,
    }).end(`<!doctype html>
<html lang="en"><meta http-equiv="refresh" content="2"><meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,"><title>Trigpoint</title>
<body style="margin: 38vh 1em; background: #f6efdd; color: #2b2620; font: 20px Georgia, serif; text-align: center">
<h1>${say('site.waiting.title')}</h1><p>${say('site.waiting.text')}</p>
<progress value="${this.progress}" style="width: 16em; accent-color: #b5482a"></progress>`);
  };
}
