import { MemoryStore, type ClientRateLimitInfo, type Store } from 'express-rate-limit';

/** Adds to a count that all the processes share, and gives the total: 0 if it cannot be had. */
export type SharedCounts = (key: string, by: number, windowMs: number) => Promise<number>;

let shared: { add: SharedCounts; made: Map<number, number> } | undefined;

/** Limits that are made from now on count with other processes, or with undefined, alone. */
export function shareCounts(add: SharedCounts | undefined): void {
  shared = add && { add, made: new Map() };
}

/** Every process makes its limits in the same order, so that is what names one. */
export function storeFor(limit: number): Store {
  if (!shared) return new MemoryStore();
  const { add, made } = shared;
  const order = made.set(limit, (made.get(limit) ?? 0) + 1).get(limit);
  return new (class extends MemoryStore {
    override async increment(key: string): Promise<ClientRateLimitInfo> {
      const own = { ...(await super.increment(key)) };
      // A flood is refused here, and never reaches Redis.
      if (own.totalHits > limit) return own;
      const total = await add(`${limit} ${order} ${key}`, 1, this.windowMs);
      return { ...own, totalHits: Math.max(own.totalHits, total) };
    }

    override async decrement(key: string): Promise<void> {
      await Promise.all([super.decrement(key), add(`${limit} ${order} ${key}`, -1, this.windowMs)]);
    }
  })();
}
