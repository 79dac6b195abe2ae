/** Bearing under load: the real command on one core, and bots on real sockets in this process. */
import { setTimeout } from 'node:timers/promises';
import { foundClub, openClub, percentile, type Club } from './load/club.ts';
import { plainRoomCost } from './load/plain-clients.ts';
import type { Row } from './row.ts';

const PLAYERS = 1000;
const NEWCOMERS = 200;
const CROWD = 200;
const CAMP_M = 30;
const ANSWER_MS = 100;

const seconds = (count: number) => () => setTimeout(1000 * count);
const slowest = (name: string, { waits }: { waits: number[] }): Row => ({
  name: `  answers ${name}, 99th percentile`,
  value: percentile(waits, 0.99),
  unit: 'ms',
  budget: ANSWER_MS,
});

export async function thousand(club: Club, span = 30): Promise<Row[]> {
  const server = await openClub(club, `--max-players=${PLAYERS}`);
  const rush = await server.measure(() => {
    server.send(club.veterans.slice(0, PLAYERS));
    return server.untilAllPlay();
  });
  const steady = await server.measure(seconds(2 * span));
  const guarded = server.bots.filter((bot) => bot.isGuarded).length;
  server.turnedAway.clear();
  const full = await server.measure(() => {
    server.send(club.veterans.slice(PLAYERS, PLAYERS + NEWCOMERS));
    return seconds(span / 2)();
  });
  const peakMB = server.peakMB();
  await server.close();
  return [
    { name: `${PLAYERS} players ask a new server at once: all are in after`, value: rush.seconds, unit: 's' },
    slowest('meanwhile', rush),
    {
      name: `${steady.players} playing, ${guarded} in guarded jobs`,
      value: steady.corePercent,
      unit: '% of a core',
    },
    { name: '  answers, median', value: percentile(steady.waits, 0.5), unit: 'ms' },
    slowest(`to ${steady.waits.length} actions`, steady),
    { name: '  sent to each', value: steady.bytesIn / 1000, unit: 'kB/s' },
    { name: '  sent by each', value: steady.bytesOut / 1000, unit: 'kB/s' },
    { name: '  their mean speed', value: steady.speed, unit: 'm/s' },
    {
      name: `${NEWCOMERS} more ask: not told that it is full`,
      value: NEWCOMERS - server.turnedAway.size,
      unit: '',
      budget: 0,
    },
    slowest('meanwhile', full),
    { name: 'Actions unanswered, and links dropped', value: full.failures, unit: '', budget: 0 },
    { name: 'Most resident memory', value: peakMB, unit: 'MB', budget: 1000 },
  ];
}

export async function besidePlainRoom(club: Club, span = 30): Promise<Row[]> {
  const server = await openClub(club);
  server.send(club.veterans.filter(({ job }) => !job).slice(0, PLAYERS));
  await server.untilAllPlay();
  await seconds(2 * span)();
  const ours = await server.measure(seconds(span));
  await server.close();
  const plain = await plainRoomCost(span / 2);
  const peer = (value: number, targetRatio: number) => ({ name: 'plain Colyseus room', value, targetRatio });
  return [
    { name: 'CPU for one walking player', value: ours.cpuMs, unit: 'ms/s', peer: peer(plain.cpuMs, 2) },
    {
      name: 'Sent to one walking player',
      value: ours.bytesIn / 1000,
      unit: 'kB/s',
      peer: peer(plain.bytesIn / 1000, 20),
    },
  ];
}

export async function crowd(club: Club, span = 30): Promise<Row[]> {
  const server = await openClub(club);
  const guests = [];
  while (guests.length < CROWD) guests.push(await server.guest());
  server.send(guests, { rangeM: CAMP_M });
  await server.untilAllPlay();
  await seconds(span / 3)();
  const camp = await server.measure(seconds(span));
  const mostSeen = Math.max(...server.bots.map(({ counts }) => counts.mostPassersby));
  await server.close();
  return [
    {
      name: `${camp.players} newcomers running about the base camp`,
      value: camp.corePercent,
      unit: '% of a core',
    },
    slowest('there', camp),
    { name: '  sent to each', value: camp.bytesIn / 1000, unit: 'kB/s' },
    { name: '  the most others that one is told of', value: mostSeen, unit: '' },
  ];
}

export default async function (): Promise<Row[]> {
  const club = await foundClub(PLAYERS + NEWCOMERS);
  return [...(await thousand(club)), ...(await besidePlainRoom(club)), ...(await crowd(club))];
}
