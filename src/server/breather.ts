import { setTimeout } from 'node:timers/promises';

/** `setImmediate` would come back before the rooms' timers and sockets had a turn. */
const BREATHER_MS = 3;

/** Goes between the steps of long work on the server's thread, so that rooms wait for one step and not for all. */
export const breather = (): Promise<void> => setTimeout(BREATHER_MS);
