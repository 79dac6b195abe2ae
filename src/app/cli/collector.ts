import { readdirSync } from 'node:fs';
import { availableParallelism, constants, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';

/** Sets V8's garbage collector up for a server, whose players feel every pause. Call it before the server loads. */
export function tuneCollector(): void {
  // Left alone, V8 lets garbage grow to several times what is in use.
  setFlagsFromString('--heap-growing-percent=35');
  // The task has marking finish in half a second whatever the heap's size, and all else waits for that.
  setFlagsFromString('--no-incremental-marking-task');
  if (availableParallelism() > 1 || process.platform !== 'linux') return;
  // On one core, V8's four helper threads would leave the rooms a fifth of it. Linux gives each thread a priority.
  setFlagsFromString('--no-parallel-scavenge');
  for (const thread of readdirSync('/proc/self/task').map(Number))
    if (thread !== process.pid) setPriority(thread, constants.priority.PRIORITY_BELOW_NORMAL);
}
