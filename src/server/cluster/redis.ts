import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { InputError } from '../../kit/input-error.ts';
import { Refusal } from '../http/refusal.ts';

const RETRY_MS = 250;
/** A network that has gone away closes no socket, so silence has to count as a fault. */
const SILENCE_MS = 10_000;
/** After Redis comes back, every process has this long to list its rooms again. */
const SETTLING_MS = 5000;
const LOCK_MS = 15_000;
const LOCK_POLL_MS = 25;
/** An expiry of 0 removes the key. */
const EXTEND_OWN = `if redis.call('get', KEYS[1]) == ARGV[1] then redis.call('pexpire', KEYS[1], ARGV[2]) end`;

/** A process listens on it for as long as it runs. */
export const channelOf = (processId: string): string => `trigpoint:calls:${processId}`;

/** Pages and links try again by themselves when they are told this. */
export const unreachable = (): Refusal => new Refusal(503, 'unreachable');

/** This process's connections to Redis, which mend themselves. Nothing in Redis has to outlast it. */
export class RedisLine {
  /** Its commands fail while Redis is away. */
  private readonly prompt: Redis;
  private readonly connections: Redis[] = [];
  private readonly waiting = new Set<(refusal: Refusal) => void>();
  private isLost = false;
  private settledAtMs = 0;

  private constructor(url: string, club: string) {
    this.prompt = new Redis(url, {
      keyPrefix: `trigpoint:${club}:`,
      lazyConnect: true,
      enableOfflineQueue: false,
      maxRetriesPerRequest: 0,
      retryStrategy: () => RETRY_MS,
      socketTimeout: SILENCE_MS,
      keepAlive: SILENCE_MS,
    });
    this.connections.push(this.prompt);
  }

  /** `club` keeps apart the keys of servers that share a Redis but not a database. */
  static async open(url: string, club: string, log: Logger): Promise<RedisLine> {
    const line = new RedisLine(url, club);
    let cause = 'it closed the connection';
    line.prompt.on('error', (error: NodeJS.ErrnoException) => (cause = error.message || String(error.code)));
    await line.prompt.connect().catch(() => {
      line.close();
      throw new InputError(`Cannot reach Redis at ${new URL(url).host}: ${cause.replace(/\.$/, '')}.`);
    });
    line.prompt.on('reconnecting', () => {
      if (!line.isLost)
        log.error('Redis has gone away. Those who are playing carry on, and others must wait.');
      line.isLost = true;
      for (const refuse of line.waiting) refuse(unreachable());
      line.waiting.clear();
    });
    line.prompt.on('ready', () => {
      if (!line.isLost) return;
      log.warn('Redis is back.');
      line.isLost = false;
      line.settledAtMs = performance.now() + SETTLING_MS;
    });
    return line;
  }

  get isUp(): boolean {
    return this.prompt.status === 'ready';
  }

  /** Whether a room that Redis does not list may yet be running. */
  get isSettling(): boolean {
    return performance.now() < this.settledAtMs;
  }

  /** It rejects with a `Refusal` if Redis does not answer. */
  run<Result>(command: (redis: Redis) => Promise<Result>): Promise<Result> {
    return command(this.prompt).catch((error: Error) => {
      throw error.name === 'ReplyError' ? error : unreachable();
    });
  }

  /** A connection whose commands wait until Redis is back. */
  patient({ isListener = false } = {}): Redis {
    const options = { lazyConnect: false, enableOfflineQueue: true, maxRetriesPerRequest: null };
    // Redis refuses the check to a connection that has subscribed.
    const connection = this.prompt
      .duplicate({ ...options, enableReadyCheck: !isListener })
      .on('error', () => {});
    this.connections.push(connection);
    return connection;
  }

  /** Stops waiting for a patient connection's command if Redis is away, or goes. The command stays queued. */
  unlessAway<Result>(command: PromiseLike<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.isUp) this.waiting.add(reject);
      else reject(unreachable());
      void Promise.resolve(command)
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  /** Runs `work` while no other process runs any under the same name. */
  async alone<Result>(name: string, work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const [key, mine] = [`lock:${name}`, `${matchMaker.processId} ${randomUUID()}`];
    while (!(await this.run((redis) => redis.set(key, mine, 'PX', LOCK_MS, 'NX')))) {
      await this.run((redis) => freeIfAbandoned(redis, key));
      await setTimeout(LOCK_POLL_MS, undefined, { signal });
    }
    const extend = (ms: number) => this.prompt.eval(EXTEND_OWN, 1, key, mine, ms).catch(() => {});
    const keeping = setInterval(() => void extend(LOCK_MS), LOCK_MS / 10);
    try {
      return await work();
    } finally {
      clearInterval(keeping);
      await extend(0);
    }
  }

  close(): void {
    for (const connection of this.connections) connection.disconnect();
  }
}

/** Nobody need wait for the lock of a process that has been killed to expire. */
async function freeIfAbandoned(redis: Redis, key: string): Promise<void> {
  const holder = await redis.get(key);
  if (!holder) return;
  const [, listeners] = await redis.pubsub('NUMSUB', channelOf(holder.split(' ')[0]));
  if (listeners === 0) await redis.eval(EXTEND_OWN, 1, key, holder, 0);
}
