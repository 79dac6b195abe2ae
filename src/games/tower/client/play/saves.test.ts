import { afterEach, expect, test, vi } from 'vitest';
import { Saves } from './saves.ts';

afterEach(() => void vi.useRealTimers());

test('checkpoints made while the server is away are all stored, in order, when it is back', async () => {
  vi.useFakeTimers();
  const stored: unknown[] = [];
  let isAway = true;
  const api = async (_path, body) => {
    if (isAway) throw new Error('away');
    if (body) stored.push(body);
    return [] as never;
  };
  const saves = new Saves({ api, sayError: (error) => (error as Error).message });
  for (const name of ['first', 'second']) saves.store({ name } as never);
  await vi.advanceTimersByTimeAsync(10_000);
  expect([saves.trouble.value, saves.stored.value]).toEqual(['away', 0]);
  isAway = false;
  await vi.advanceTimersByTimeAsync(5000);
  expect(stored).toEqual([{ name: 'first' }, { name: 'second' }]);
  expect([saves.trouble.value, saves.stored.value]).toEqual([undefined, 2]);
});
