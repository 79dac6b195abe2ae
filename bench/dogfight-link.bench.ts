import { setTimeout } from 'node:timers/promises';
import { joinAndFly, serveDogfight } from '../src/games/dogfight/server/dogfight.fixture.ts';
import type { Row } from './row.ts';

/** By then the two sides have met. */
const FROM_S = 20;
const MEASURED_S = 20;

/** Bytes of payload through a real socket, for one player who flies a steady turn. */
export default async function (): Promise<Row[]> {
  const server = await serveDogfight();
  const missions = { reinforcements: 'a small mission', armada: '64 aircraft' };
  const rows = Object.entries(missions).map(async ([mission, name]) => {
    const id = await server.matches('dogfight', await server.guest()).start(mission);
    const { match, session } = await joinAndFly(server, id);
    const trafficAt = async (seconds: number) => {
      while (session.seconds < seconds) await setTimeout(20);
      return { ...match.link.traffic };
    };
    const [before, after] = [await trafficAt(FROM_S), await trafficAt(FROM_S + MEASURED_S)];
    return (['bytesIn', 'bytesOut'] as const).map((way) => ({
      name: `Dogfight, ${name}: ${way === 'bytesIn' ? 'to' : 'from'} a client`,
      value: (after[way] - before[way]) / MEASURED_S / 1000,
      unit: 'kB/s',
    }));
  });
  const measured = await Promise.all(rows);
  await server.close();
  return measured.flat();
}
