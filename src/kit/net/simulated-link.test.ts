import { describe, expect, it } from 'vitest';
import { SimulatedLink } from './simulated-link.ts';

/** Sends the time every 20 ms for a minute, and notes how long each message took. */
function traffic(conditions) {
  const link = new SimulatedLink(conditions);
  const arrivals = [];
  for (let nowMs = 0; nowMs < 60_000 || link.nextDueMs !== undefined; nowMs++) {
    if (nowMs < 60_000 && nowMs % 20 === 0) link.send(nowMs, nowMs);
    for (const sentMs of link.receive(nowMs)) arrivals.push({ sentMs, tookMs: nowMs - sentMs });
  }
  return arrivals;
}

describe('SimulatedLink', () => {
  it('delivers everything in order, within the delay and its jitter', () => {
    const arrivals = traffic({ delayMs: 100, jitterMs: 80 });
    expect(arrivals.map(({ sentMs }) => sentMs)).toEqual(Array.from({ length: 3000 }, (_, i) => 20 * i));
    const took = arrivals.map(({ tookMs }) => tookMs);
    expect([Math.min(...took), Math.max(...took)]).toEqual([expect.closeTo(102, -1), 180]);
  });

  it('stalls about as often and as long as asked', () => {
    const took = traffic({ delayMs: 50, stallEveryMs: 5000, stallMs: 1000 }).map(({ tookMs }) => tookMs);
    const stalls = took.filter((tookMs, i) => tookMs > 50 && took[i - 1] === 50);
    expect(stalls.length).toBeCloseTo(10, -0.7);
    expect(stalls.every((tookMs) => tookMs > 1025 && tookMs <= 1051)).toBe(true);
  });

  it('repeats for a seed', () => {
    const conditions = { delayMs: 10, jitterMs: 50, stallEveryMs: 900, stallMs: 200 };
    expect(traffic({ ...conditions, seed: 7 })).toEqual(traffic({ ...conditions, seed: 7 }));
    expect(traffic({ ...conditions, seed: 7 })).not.toEqual(traffic({ ...conditions, seed: 8 }));
  });

  it('names a bad argument', () => {
    expect(() => new SimulatedLink({})).toThrow(/^delayMs /);
    expect(() => new SimulatedLink({ delayMs: 1, jitterMs: -1 })).toThrow(/^jitterMs /);
    expect(() => new SimulatedLink({ delayMs: 1 }).send('hello')).toThrow(/^nowMs /);
  });
});
