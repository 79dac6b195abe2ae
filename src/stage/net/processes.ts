import { PROCESSES } from '../../kit/net/protocol.ts';

/** The processes of a server that has several. When the page's own has gone, a join is asked of the others. */
export class Processes {
  /** With spaces between. */
  addresses = '';

  async fetch(url: URL, init: RequestInit | undefined, timeoutMs: number): Promise<Response> {
    const ask = (at: string | URL) =>
      fetch(at, { ...init, credentials: 'same-origin', signal: AbortSignal.timeout(timeoutMs) });
    const own = ask(url);
    for (const address of ['', ...this.addresses.split(' ').filter(Boolean)]) {
      const asked = address ? ask(`${url.protocol}//${address}${url.pathname}`) : own;
      const listed = (await asked.catch(() => undefined))?.headers.get(PROCESSES);
      if (!listed) continue;
      this.addresses = listed;
      return asked;
    }
    return own;
  }
}
