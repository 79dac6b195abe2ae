import { expect, onTestFinished, vi } from 'vitest';
import { scratchFolder, startTestServer } from '../../../../server/server.fixture.ts';
import { openDatabase } from '../../../../server/storage/database.ts';
import { ROOM_NAME } from '../../rules/protocol.ts';
import { fieldOf } from '../../rules/rules.fixture.ts';
import { MOST_PASSERSBY } from '../company.ts';
import { bearingServer } from '../index.ts';
import { drive, Roamer } from './roamer.fixture.ts';
import { addVeterans } from './veterans.fixture.ts';

/** Veterans all over the land and a crowd in the camp all join at once, and play until each has had some answers. */
export async function expectAllServed(world, { veterans, crowd, answers, actEverySeconds }) {
  const dataFolder = await scratchFolder();
  const database = await openDatabase(`${dataFolder}/trigpoint.db`);
  const players = await addVeterans(database, world, veterans);
  await database.destroy();
  const server = await startTestServer({ games: [bearingServer], world, dataFolder });
  onTestFinished(() => server.close());
  const { ground } = fieldOf(world).solids;
  const bots = [];
  onTestFinished(drive(bots));
  const send = (session, more) =>
    bots.push(new Roamer(server.link(ROOM_NAME, session), bots.length, { ground, actEverySeconds, ...more }));
  const guests = await Promise.all(Array.from({ length: crowd }, () => server.guest()));
  for (const guest of guests) send(guest, { rangeM: 30 });
  for (const { token, job } of players) send({ token }, { job });
  await vi.waitUntil(() => bots.every(({ waits }) => waits.length >= answers), {
    timeout: 1_200_000,
    interval: 50,
  });

  expect(bots.filter(({ counts }) => counts.unanswered > 0 || counts.welcomes !== 1)).toHaveLength(0);
  expect(Math.max(...bots.map(({ counts }) => counts.mostPassersby))).toBe(MOST_PASSERSBY);
  expect(server.logged).toEqual([]);
  return bots;
}
