import { matchMaker, Protocol } from '@colyseus/core';
import { expect } from 'vitest';
import { Random } from '../../kit/sim/random.ts';
import { until, type Club } from './club.fixture.ts';
import { badFrames } from './frames.fixture.ts';
import { fitting, Heard, nested, randomBytes, spoilt } from './values.fixture.ts';

/** No room has this command, so its refusal shows that all before it has been dealt with. */
const settled = (link) => link.request('nothing', null).catch(() => undefined);

/** One account in one room, who comes back at once whenever the link drops. */
async function visitor(club: Club, { game, name }, match: string | undefined, heard: Heard) {
  const session = await club.guest();
  const it = {
    link: undefined,
    joins: 0,
    lobby: undefined,
    async join() {
      if (it.link?.status.peek() === 'online') return;
      it.link?.close();
      const link = (it.link = club.link(name ?? game, session, { match }));
      link.on('lobby', (lobby) => (it.lobby = lobby));
      link.onJoin(() => {
        it.joins++;
        for (const event of ['lobby', 'welcome', 'opening', 'nearby', 'board'])
          link.on(event, (told) => heard.add(told));
      });
      await until(() => link.status.peek() !== 'connecting');
    },
  };
  await it.join();
  return it;
}

/**
 * Has one player send a room everything that they should not, beside another who must not notice. It gives how many
 * messages fitted their schemas, and so reached the game.
 */
export async function batterRoom(club: Club, kind: Club['rooms'][0], { seed, rounds, frames }) {
  const [random, heard] = [new Random(seed, kind.name ?? `${kind.game} match`), new Heard()];
  const scenarios = kind.name ? [] : await club.scenariosOf(kind.game);
  const match = kind.name
    ? undefined
    : await club.matches(kind.game, await club.guest()).start(scenarios[seed % scenarios.length]);
  const bystander = await visitor(club, kind, match, heard);
  const pest = await visitor(club, kind, match, heard);
  const room = matchMaker.getLocalRoomById(pest.link.room.roomId);
  expect(bystander.link.room.roomId).toBe(room.roomId);
  const commands = Object.keys(room.onMessageEvents.events);
  let taken = 0;

  async function batter(name: string) {
    const { schema } = room.onMessageValidators[name];
    const make = fitting(schema, random, heard);
    await pest.join();
    await expect(pest.link.request(name, nested(100))).rejects.toThrow('does not fit');
    for (let round = 0; round < rounds; round++) {
      const payload = round % 3 === 2 ? spoilt(make(), random) : make();
      // It would only end the visit.
      if (name === 'lobby' && payload?.type === 'leave') continue;
      await pest.join();
      const isTaken = await pest.link.request(name, payload).then(
        () => true,
        () => false,
      );
      taken += Number(isTaken);
      expect(club.logged, `${name} ${JSON.stringify(payload)?.slice(0, 600)}`).toEqual([]);
      if (isTaken) expect(schema.safeParse(payload).error).toBeUndefined();
    }
  }

  const rate = room.maxMessagesPerSecond;
  room.maxMessagesPerSecond = Infinity;
  if (match) {
    await batter('lobby');
    await pest.join();
    for (const { link } of [pest, bystander]) await link.request('lobby', { type: 'ready', isReady: true });
    await until(() => bystander.lobby.phase === 'playing');
  }
  for (const name of commands) await batter(name);

  const bad = Object.entries(badFrames(random.pick(commands)));
  for (let i = 0; i < frames; i++) {
    const [what, frame] = bad[(club.rooms.indexOf(kind) * frames + i) % bad.length];
    await pest.join();
    pest.link.room.connection.send(frame);
    await settled(pest.link);
    expect(pest.link.status.peek(), what).toBe('reconnecting');

    await pest.join();
    const code = random.pick([
      Protocol.ROOM_INPUT_RELIABLE,
      Protocol.ROOM_DATA,
      Protocol.ROOM_REQUEST,
      random.below(256),
    ]);
    pest.link.room.connection.send(
      Uint8Array.of(code | (random.below(8) << 5), ...randomBytes(random, random.below(30))),
    );
    await settled(pest.link);
  }

  room.maxMessagesPerSecond = rate;
  await pest.join();
  const { connection } = pest.link.room;
  while (pest.link.room?.connection === connection) {
    for (let i = 0; i < 2 * rate; i++) connection.send(Uint8Array.of(Protocol.PING));
    await settled(pest.link);
  }

  await expect(bystander.link.request('nothing', null)).rejects.toThrow('no onMessage');
  expect([bystander.link.status.peek(), bystander.joins, club.logged]).toEqual(['online', 1, []]);
  if (match) expect(bystander.lobby.seats[bystander.lobby.yourSeat].person).toBeTruthy();
  for (const { link } of [pest, bystander]) link.close();
  await room.disconnect();
  return taken;
}
