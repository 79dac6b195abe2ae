import type { IncomingMessage } from 'node:http';
import { CloseCode, Protocol, type Client } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { isSoundFrame } from './frames.ts';

const MOST_MESSAGE_BYTES = 64 * 1024;
/** A tab that is busy building its scene may miss a ping or two. */
const PINGS = { pingInterval: 10_000, pingMaxRetries: 3 };
/** Until a client says that it has joined, all that its room sends it is kept in memory. */
const JOINED_WITHIN_MS = 30_000;
const MOST_UNREAD_BYTES = 8e6;
/** One link may take this share of the server's time, and run this far ahead of it. */
const TIME_SHARE = 0.1;
const MOST_AHEAD_MS = 50;
/** A collection, or a pause of the whole machine, can fall in anyone's frame. So one long frame in a while is free. */
const LONG_FRAME = { leastMs: 20, freeEveryMs: 10_000, mostChargedMs: 200 };
/** For reading a frame, which is done before it can be timed. */
const FRAME_MS = 0.05;

const CHARGE = Symbol('charge');

type Socket = Parameters<WebSocketTransport['onConnection']>[0];
type Frame = [event: string | symbol, ...args: unknown[]];

/** Colyseus's transport, with a guard between each socket and its room. */
export class GuardedTransport extends WebSocketTransport {
  constructor() {
    super({ noServer: true, maxPayload: MOST_MESSAGE_BYTES, ...PINGS });
  }

  protected override onConnection(socket: Socket, request: IncomingMessage): Promise<void> {
    guard(socket);
    // A rejection here, such as for an address that cannot be parsed, would end the process.
    return super.onConnection(socket, request).catch(() => socket.terminate());
  }
}

/** Does work that a link's message left for later, and counts its time against that link. */
export function atCostOf({ ref }: Pick<Client, 'ref'>, work: () => void): void {
  const startMs = performance.now();
  work();
  ref.emit(CHARGE, startMs);
}

/** Drops a link that sends what no page would or does not read, and slows one that costs too much. */
export function guard(socket: Socket): void {
  const emit = socket.emit.bind(socket);
  const held: Frame[] = [];
  /** When the time that this link has used will have been earned. */
  let paidAtMs = 0;
  let excusedAtMs = -Infinity;
  let hasJoined = false;
  const joining = setTimeout(() => hasJoined || socket.terminate(), JOINED_WITHIN_MS).unref();
  socket.once('close', () => clearTimeout(joining));

  const charge = (startMs: number) => {
    const spentMs = Math.min(performance.now() - startMs, LONG_FRAME.mostChargedMs) + FRAME_MS;
    if (spentMs > LONG_FRAME.leastMs && startMs > excusedAtMs + LONG_FRAME.freeEveryMs) excusedAtMs = startMs;
    else paidAtMs = Math.max(paidAtMs, startMs) + spentMs / TIME_SHARE;
  };
  socket.on(CHARGE, charge);

  const deliver = ([event, ...args]: Frame) => {
    if (socket.readyState !== socket.OPEN) return;
    if (socket.bufferedAmount > MOST_UNREAD_BYTES) return socket.terminate();
    if (event !== 'message') return void emit(event, ...args);
    // No room listens before the join, or while it sends the client away.
    if (socket.listenerCount(event) === 0) return;
    const frame = args[0] as Buffer;
    try {
      hasJoined ||= frame[0] === Protocol.JOIN_ROOM;
      if (hasJoined && isSoundFrame(frame)) emit(event, ...args);
      else socket.close(CloseCode.WITH_ERROR, 'malformed');
    } catch {
      socket.close(CloseCode.WITH_ERROR, 'malformed');
    }
  };

  const work = () => {
    while (held.length > 0) {
      const startMs = performance.now();
      const waitMs = paidAtMs - startMs - MOST_AHEAD_MS / TIME_SHARE;
      if (waitMs > 0) {
        socket.pause();
        return void setTimeout(work, waitMs).unref();
      }
      deliver(held.shift()!);
      charge(startMs);
    }
    if (socket.isPaused) socket.resume();
  };

  socket.emit = (...frame: Frame) => {
    if (frame[0] !== 'message' && frame[0] !== 'ping' && frame[0] !== 'pong') return emit(...frame);
    if (held.push(frame) === 1) work();
    return true;
  };
}
