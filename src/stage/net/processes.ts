import { PROCESSES } from '../../kit/net/protocol.ts';

const KNOCK_TIMEOUT_MS = 4000;

/** The processes of a server that has several. When the page's own has gone, requests go to another. */
export class Processes {
  /** With spaces between. A server of one process gives none. */
  addresses = '';
  private present: string;
  private knocking?: Promise<void>;

  /** `own` is such as `http://localhost:2567`, or empty for the page's own origin. */
  constructor(private readonly own = '') {
    this.present = own;
  }

  /** A request with a body may have been carried out, so it is not repeated. The next goes elsewhere. */
  async fetch(path: string, init?: RequestInit): Promise<Response> {
    const tried = this.present;
    try {
      return await this.ask(path, init);
    } catch (error) {
      await this.findOne();
      if (this.present === tried || init?.body) throw error;
      return this.ask(path, init);
    }
  }

  /** A join may rightly wait a long time, so it cannot itself show that a machine has gone silent. */
  async join(path: string, init: RequestInit | undefined, timeoutMs: number): Promise<Response> {
    await this.findOne();
    return this.ask(path, { ...init, credentials: 'same-origin', signal: AbortSignal.timeout(timeoutMs) });
  }

  private async ask(path: string, init?: RequestInit): Promise<Response> {
    const answer = await fetch(this.present + path, init);
    this.addresses = answer.headers.get(PROCESSES) ?? this.addresses;
    return answer;
  }

  private findOne(): Promise<void> {
    return (this.knocking ??= this.knock().finally(() => (this.knocking = undefined)));
  }

  private async knock(): Promise<void> {
    if (!this.addresses) return;
    const { protocol } = this.own ? new URL(this.own) : location;
    const others = this.addresses.split(' ').map((address) => `${protocol}//${address}`);
    for (const server of new Set([this.own, ...others])) {
      const signal = AbortSignal.timeout(KNOCK_TIMEOUT_MS);
      const answer = await fetch(`${server}/matchmake`, { cache: 'no-store', signal }).catch(() => undefined);
      if (answer?.headers.has(PROCESSES)) return void (this.present = server);
    }
  }
}
