import { setTimeout } from 'node:timers/promises';
import { Client } from '@colyseus/sdk';
import { drive } from '../../src/games/bearing/server/load/roamer.fixture.ts';
import { serveOnOneCore } from './served.ts';

const CLIENTS = 200;
/** As often as Colyseus sends patches, so that everyone has moved in each. */
const MOVE_EVERY_MS = 50;
const WARM_UP_MS = 5000;

/** For one client of a plain room, in a second. */
export async function plainRoomCost(seconds: number) {
  const served = await serveOnOneCore(['--import', 'tsx', `${import.meta.dirname}/plain-room.ts`]);
  const rooms = [];
  let bytes = 0;
  while (rooms.length < CLIENTS) {
    const room = await new Client(served.url).joinOrCreate('plain');
    room.reconnection.enabled = false;
    // Decoding every patch would cost this process more than a core.
    (room.connection.transport as unknown as { ws: WebSocket }).ws.onmessage = ({ data }) =>
      (bytes += data.byteLength);
    rooms.push(room);
  }
  const movers = rooms.map((room) => ({
    tick: () => room.send('move', [Math.random() - 0.5, Math.random() - 0.5]),
  }));
  const stop = drive(movers, MOVE_EVERY_MS);
  await setTimeout(WARM_UP_MS);
  const [cpuBefore, bytesBefore] = [served.cpuMs(), bytes];
  await setTimeout(1000 * seconds);
  const cost = {
    cpuMs: (served.cpuMs() - cpuBefore) / seconds / CLIENTS,
    bytesIn: (bytes - bytesBefore) / seconds / CLIENTS,
  };
  stop();
  await Promise.all(rooms.map((room) => room.leave()));
  await served.stop();
  return cost;
}
