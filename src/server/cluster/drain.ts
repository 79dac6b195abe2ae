import { setTimeout } from 'node:timers/promises';
import { MatchRoom } from '../rooms/match-room.ts';
import type { Imports } from '../worlds/imports.ts';
import type { Cluster } from './cluster.ts';
import type { SharedMatchmaking } from './shared-matchmaking.ts';

const LOOK_EVERY_MS = 200;
/** Time for a proxy's health check to notice, so that it sends no request to a process that has stopped. */
const NOTICE_MS = 5000;

/**
 * Empties this process, and resolves when it has no room or import left, or on `signal`. Those in a world save and
 * rejoin elsewhere at once. A match moves, with its lobby, as soon as it has no game in play.
 */
export async function drain(
  cluster: Cluster,
  matchmaking: SharedMatchmaking,
  imports: Imports,
  signal: AbortSignal,
): Promise<void> {
  cluster.state = 'draining';
  await cluster.beat().catch(() => {});
  const noticedAtMs = performance.now() + (cluster.options.isAddressGuessed ? 0 : NOTICE_MS);
  const isNeeded = () =>
    cluster.ownRooms.size > 0 || imports.job.state === 'running' || performance.now() < noticedAtMs;
  while (!signal.aborted && isNeeded()) {
    // Without Redis nobody could rejoin, so they play on here.
    for (const room of cluster.redis.isUp ? cluster.rooms() : []) {
      if (!(room instanceof MatchRoom)) void room.disconnect();
      else if (room.canMove)
        await matchmaking.park(room.roomId, room.roomName, () => room.moveOut()).catch(() => {});
    }
    await setTimeout(LOOK_EVERY_MS);
  }
}
