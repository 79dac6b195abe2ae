import type { Room } from '@colyseus/sdk';
import { SimulatedLink, type LinkConditions } from '../../kit/net/simulated-link.ts';

export interface Lag {
  roundTripMs: number;
  /** A round trip takes up to this much longer. */
  jitterMs: number;
}

/** Beyond this a link would take its own lag for a dead network. */
const MOST_MS = 2500;

/** Reads `lag=500` and `jitter=50` from a page's address. Jitter is a tenth of the lag unless it is given. */
export function lagAskedFor(query: URLSearchParams): Lag | undefined {
  const milliseconds = (name: string) => Math.min(Math.max(parseFloat(query.get(name) ?? ''), 0), MOST_MS);
  const roundTripMs = milliseconds('lag');
  const jitterMs = milliseconds('jitter');
  return roundTripMs > 0 ? { roundTripMs, jitterMs: jitterMs >= 0 ? jitterMs : roundTripMs / 10 } : undefined;
}

/** Delays all that crosses a connection, each way. What is on its way when it closes is lost. */
export function addLag(connection: Room['connection'], { roundTripMs, jitterMs }: Lag): void {
  const oneWay = { delayMs: roundTripMs / 2, jitterMs: jitterMs / 2 };
  const isOpen = () => connection.isOpen;
  const send = delayed({ ...oneWay, seed: 1 }, isOpen, connection.send.bind(connection));
  // The SDK writes its next message over the last.
  connection.send = (bytes) => send(new Uint8Array(bytes));
  connection.events.onmessage = delayed({ ...oneWay, seed: 2 }, isOpen, connection.events.onmessage!);
}

function delayed<Message>(
  conditions: LinkConditions,
  isOpen: () => boolean,
  deliver: (message: Message) => void,
): (message: Message) => void {
  const link = new SimulatedLink<Message>(conditions);
  return (message) => {
    const nowMs = performance.now();
    const dueMs = link.send(message, nowMs);
    setTimeout(() => {
      for (const arrived of link.receive(dueMs)) if (isOpen()) deliver(arrived);
    }, dueMs - nowMs);
  };
}
