import type { IRoomCache, SortOptions } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { unreachable, type RedisLine } from './redis.ts';

/**
 * Colyseus's list of rooms. A room's joins, leaves and end all wait for it, and Colyseus catches few of its
 * faults. So while Redis is away, a write is queued and called done, and a reading is refused.
 */
export class Listings extends RedisDriver {
  onRemoved?: (roomId: string) => void;

  constructor(private readonly redis: RedisLine) {
    super(redis.patient());
  }

  override query(conditions: Partial<IRoomCache>, order?: SortOptions): Promise<IRoomCache[]> {
    return this.read(() => super.query(conditions, order));
  }

  override findOne(conditions: Partial<IRoomCache>, order?: SortOptions): Promise<IRoomCache> {
    return this.read(() => super.findOne(conditions, order));
  }

  override findByIds(roomIds: string[]): Promise<Map<string, IRoomCache>> {
    return this.read(() => super.findByIds(roomIds));
  }

  override update(...change: Parameters<RedisDriver['update']>): Promise<boolean> {
    return this.written(super.update(...change));
  }

  override persist(room: IRoomCache): Promise<boolean> {
    return this.written(super.persist(room));
  }

  override remove(roomId: string): Promise<boolean> {
    this.onRemoved?.(roomId);
    return this.written(super.remove(roomId));
  }

  override async cleanup(processId: string): Promise<void> {
    await this.written(super.cleanup(processId));
  }

  override async shutdown(): Promise<void> {}

  private read<Result>(reading: () => Promise<Result>): Promise<Result> {
    return this.redis.isUp ? this.redis.unlessAway(reading()) : Promise.reject(unreachable());
  }

  private async written(write: Promise<unknown>): Promise<boolean> {
    await this.redis.unlessAway(write).catch(() => {});
    return true;
  }
}

/** Carries Colyseus's own calls to rooms. It too leaves their faults uncaught, which would end the process. */
export class Presence extends RedisPresence {
  constructor(redis: RedisLine) {
    super(redis.patient());
  }

  override subscribe(...given: Parameters<RedisPresence['subscribe']>): Promise<this> {
    return super.subscribe(...given).catch(() => this);
  }

  override unsubscribe(...given: Parameters<RedisPresence['unsubscribe']>): Promise<this> {
    return super.unsubscribe(...given).catch(() => this);
  }

  override publish(topic: string, data: unknown): Promise<void> {
    return super.publish(topic, data).catch(() => {});
  }

  /** Colyseus keeps its count of rooms here, a second late, and a killed process's for ever. `Members` has ours. */
  override async hset(): Promise<boolean> {
    return true;
  }

  override async hdel(): Promise<boolean> {
    return true;
  }

  override shutdown(): void {
    this.sub.disconnect();
  }
}
