import { PROCESSES } from '../../kit/net/protocol.ts';
import { Processes } from './processes.ts';

const RETRY_MS = 1000;

/** The server that this page, or this worker, came from. */
export const OWN_SERVER = new Processes();

/** A worker has no link, so it learns of the server's other processes from its page. */
export function answerWorkers(): void {
  const workers = new BroadcastChannel(PROCESSES);
  workers.onmessage = ({ data }) => data === null && workers.postMessage(OWN_SERVER.addresses);
}

/** Keeps trying while the server is away. */
export async function fetchAsset(hash: string): Promise<Uint8Array> {
  for (;;) {
    const bytes = await OWN_SERVER.fetch(`/assets/${hash}`)
      .then((response) => (response.ok ? response.arrayBuffer() : undefined))
      .catch(() => undefined);
    if (bytes) return new Uint8Array(bytes);
    const page = new BroadcastChannel(PROCESSES);
    page.onmessage = ({ data }: MessageEvent<string | null>) => data && (OWN_SERVER.addresses = data);
    page.postMessage(null);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    page.close();
  }
}

export const fetchJsonAsset = async <Value>(hash: string): Promise<Value> =>
  JSON.parse(new TextDecoder().decode(await fetchAsset(hash))) as Value;
