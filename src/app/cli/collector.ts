import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';

/** Suits V8's garbage collector to a server. Call it while the heap is still small, so that no collection is under way. */
export function tuneCollector(): void {
  // Left alone, garbage grows to several times what is in use.
  setFlagsFromString('--heap-growing-percent=30');
  if (availableParallelism() > 1) return;
  // On one core its four helper threads would leave the rooms a fifth of the time, for a second on end.
  for (const flag of ['--no-concurrent-marking', '--no-parallel-scavenge']) setFlagsFromString(flag);
}
