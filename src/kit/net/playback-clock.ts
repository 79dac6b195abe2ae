import { requireFinite, requireNotNegative, requirePositive } from '../sim/arguments.ts';
import { clamp } from '../sim/exact-math.ts';

export interface PlaybackOptions {
  /** The least and the most that playback stays behind the quickest message. */
  leastDelayMs?: number;
  mostDelayMs?: number;
  /** How long the link's behaviour is remembered. */
  memoryMs?: number;
}

/** The share of messages that should arrive before they are needed. */
const IN_TIME = 0.95;
/** Playback runs at most this much fast or slow while its delay changes, which nobody notices. */
const MOST_DRIFT = 0.1;
/** Further behind than this, as after a hidden tab, it skips ahead. */
const SKIP_MS = 1000;
const MOST_REMEMBERED = 512;

/** Says which moment of a sender's past to show. The two clocks need not agree, and the caller owns both. */
export class PlaybackClock {
  private readonly options: Required<PlaybackOptions>;
  /** `needMs` is how far behind playback had to be for this message to come before the last one ran out. */
  private readonly arrivals: { atMs: number; tripMs: number; needMs: number }[] = [];
  private newestSentMs = -Infinity;
  private quickestMs = 0;
  private wantedBehindMs = 0;
  private behindMs: number | undefined;
  private askedMs = -Infinity;

  constructor({ leastDelayMs = 50, mostDelayMs = 500, memoryMs = 5000 }: PlaybackOptions = {}) {
    requireNotNegative('leastDelayMs', leastDelayMs);
    requireNotNegative('mostDelayMs - leastDelayMs', mostDelayMs - leastDelayMs);
    requirePositive('memoryMs', memoryMs);
    this.options = { leastDelayMs, mostDelayMs, memoryMs };
  }

  /** How far playback is behind what the quickest message would allow. */
  get delayMs(): number {
    return (this.behindMs ?? this.wantedBehindMs) - this.quickestMs;
  }

  /** A message that was stamped `sentMs` by the sender has arrived. One that is not the newest is ignored. */
  heard(sentMs: number, nowMs: number): void {
    requireFinite('sentMs', sentMs);
    requireFinite('nowMs', nowMs);
    if (sentMs <= this.newestSentMs) return;
    const { arrivals } = this;
    const { leastDelayMs, mostDelayMs, memoryMs } = this.options;
    const needMs = nowMs - (arrivals.length > 0 ? this.newestSentMs : sentMs);
    this.newestSentMs = sentMs;
    arrivals.push({ atMs: nowMs, tripMs: nowMs - sentMs, needMs });
    while (arrivals[0].atMs < nowMs - memoryMs || arrivals.length > MOST_REMEMBERED) arrivals.shift();
    const needs = Float64Array.from(arrivals, (arrival) => arrival.needMs).sort();
    this.quickestMs = arrivals.reduce((least, { tripMs }) => Math.min(least, tripMs), Infinity);
    const needed = needs[Math.round(IN_TIME * (needs.length - 1))];
    this.wantedBehindMs = clamp(needed, this.quickestMs + leastDelayMs, this.quickestMs + mostDelayMs);
  }

  /** The sender's time to show now, or undefined before anything is heard. It never runs backwards. */
  timeAt(nowMs: number): number | undefined {
    requireFinite('nowMs', nowMs);
    if (this.arrivals.length === 0) return undefined;
    const behindMs = this.behindMs ?? this.wantedBehindMs;
    const elapsedMs = this.behindMs === undefined ? 0 : Math.max(0, nowMs - this.askedMs);
    const errorMs = this.wantedBehindMs - behindMs;
    if (errorMs < -SKIP_MS) this.behindMs = this.wantedBehindMs;
    else {
      // Far ahead of a sender that has paused, playback stands still until the sender has caught up.
      const mostMs = errorMs > SKIP_MS / 4 ? elapsedMs : elapsedMs * MOST_DRIFT;
      this.behindMs = behindMs + clamp(errorMs, -elapsedMs * MOST_DRIFT, mostMs);
    }
    this.askedMs = Math.max(this.askedMs, nowMs);
    return this.askedMs - this.behindMs;
  }
}
