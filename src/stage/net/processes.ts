import { PROCESSES } from '../../kit/net/protocol.ts';

const KNOCK_TIMEOUT_MS = 4000;

/** The processes of a server that has several. When the page's own has gone, a join is asked of another. */
export class Processes {
  /** With spaces between. A server of one process gives none. */
  addresses = '';

  async fetch(own: URL, init: RequestInit | undefined, timeoutMs: number): Promise<Response> {
    const url = this.addresses ? await this.firstToAnswer(own) : own;
    const answer = await fetch(url, {
      ...init,
      credentials: 'same-origin',
      signal: AbortSignal.timeout(timeoutMs),
    });
    this.addresses = answer.headers.get(PROCESSES) ?? this.addresses;
    return answer;
  }

  /** A join may rightly wait a long time, so it cannot itself show that a machine has gone silent. */
  private async firstToAnswer(own: URL): Promise<string | URL> {
    const others = this.addresses.split(' ').map((address) => `${own.protocol}//${address}${own.pathname}`);
    for (const url of new Set([own.href, ...others])) {
      const knock = fetch(url, { cache: 'no-store', signal: AbortSignal.timeout(KNOCK_TIMEOUT_MS) });
      if ((await knock.catch(() => undefined))?.headers.has(PROCESSES)) return url;
    }
    return own;
  }
}
