import { z, type ZodType } from 'zod';
import { Refusal } from './refusal.ts';

const MOST_DEPTH = 64;

/**
 * Whether what a client sent can be walked and stored safely. PostgreSQL's text cannot hold a NUL, and a stored
 * `__proto__` key cannot be read back.
 */
export function isPlainData(value: unknown, depth = 0): boolean {
  if (typeof value === 'string') return !value.includes('\0');
  if (typeof value !== 'object' || value === null || value instanceof Uint8Array) return true;
  if (depth === MOST_DEPTH) return false;
  if (Array.isArray(value)) return value.every((item) => isPlainData(item, depth + 1));
  for (const key in value)
    if (key === '__proto__' || !isPlainData(key) || !isPlainData(value[key as never], depth + 1))
      return false;
  return true;
}

/** For a body of more than a few kB. `parse` alone words every fault, and a million of them take seconds. */
export function checked<Value>(schema: ZodType<Value>, given: unknown): Value {
  if (!z.validate(schema, given)) throw new Refusal(400, 'bad-request');
  return schema.parse(given);
}
