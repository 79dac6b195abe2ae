import { createHash } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { SharedCounts } from '../http/rate-store.ts';
import type { RedisLine } from './redis.ts';

/** Past this, a request goes by this process's own count. */
const ANSWER_MS = 2000;

const ADD = `
  local count = redis.call('incrby', KEYS[1], ARGV[1])
  if redis.call('pttl', KEYS[1]) < 0 then redis.call('pexpire', KEYS[1], count > 0 and ARGV[2] or 0) end
  return count`;

/** The counts behind every limit on requests. Keys are hashed, since some are tokens. */
export const sharedCounts =
  (redis: RedisLine): SharedCounts =>
  (key, by, windowMs) => {
    const name = `count:${createHash('sha256').update(key).digest('base64url')}`;
    const count = redis.run((redis) => redis.eval(ADD, 1, name, by, windowMs) as Promise<number>);
    return Promise.race([count.catch(() => 0), setTimeout(ANSWER_MS, 0, { ref: false })]);
  };
