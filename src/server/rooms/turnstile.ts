import { performance } from 'node:perf_hooks';
import { finished } from 'node:stream';
import type { RequestHandler } from 'express';
import { Refusal } from '../http/refusal.ts';

/** With fewer players than this, nobody queues. */
const CROWD = 50;
/** Joins get what those playing leave of this share of the time. */
const BUSY_SHARE = 0.7;
const OWED_MS = { allowed: 5, most: 100 };
/** The queue moves at least this often, however busy the server is. */
const TURN_MS = { least: 2, most: 100 };
/** A link gives up after 30 s. */
const MOST_WAIT_MS = 20_000;

/** Lets a rush of joins in one at a time, as the event loop has time to spare. */
export function turnstile(
  players: () => number,
  clock = () => performance.eventLoopUtilization(),
): RequestHandler {
  const queue: { sinceMs: number; isGone(): boolean; next: (refusal?: Refusal) => void }[] = [];
  let [last, owedMs, admittedMs] = [clock(), 0, 0];

  const turn = () => {
    const now = clock();
    const nowMs = now.active + now.idle;
    const overMs = (1 - BUSY_SHARE) * (now.active - last.active) - BUSY_SHARE * (now.idle - last.idle);
    [last, owedMs] = [now, Math.max(0, Math.min(OWED_MS.most, owedMs + overMs))];
    while (queue.length > 0 && (queue[0].isGone() || nowMs - queue[0].sinceMs > MOST_WAIT_MS))
      queue.shift()!.next(new Refusal(503, 'server-full'));
    if (queue.length > 0 && (owedMs < OWED_MS.allowed || nowMs - admittedMs >= TURN_MS.most)) {
      admittedMs = nowMs;
      queue.shift()!.next();
    }
    if (queue.length > 0) setTimeout(turn, TURN_MS.least);
  };

  /** Those let straight through, who are not yet counted as players. */
  let passing = 0;
  return (request, response, next) => {
    if (queue.length === 0 && players() + passing < CROWD) {
      passing++;
      finished(response, () => passing--);
      return next();
    }
    const { active, idle } = clock();
    const waiter = { sinceMs: active + idle, isGone: () => request.socket.destroyed, next };
    if (queue.push(waiter) === 1) setTimeout(turn, TURN_MS.least);
  };
}
