import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advance, LOBBY_HOLD_SECONDS } from './machine.ts';
import { settlePicks, START_RULES, type Scenario } from './scenario.ts';
import { dueAtMs, membersOf, newLobby, placesOf, seatOf, teamSize, viewOf, type Lobby } from './state.ts';

const scenario = (changes = {}): Scenario => ({
  id: 'raid',
  teams: [
    { id: 'red', seats: 2 },
    { id: 'blue', seats: 2 },
  ],
  choices: [
    { name: 'plane', values: ['hawk', 'moth'] },
    { name: 'paint', by: 'plane', values: { hawk: ['grey', 'gold'], moth: ['green', 'gold'] } },
  ],
  options: [{ name: 'radar', values: [false, true], initial: true }],
  start: ['all-ready', 'alone'],
  hasAi: true,
  dropIn: true,
  evenTeams: false,
  countdownSeconds: 5,
  holdSeconds: 60,
  limitSeconds: 600,
  ...changes,
});

/** Each letter of `people` is an account. */
function table(people: string, changes = {}) {
  let nowMs = 0;
  const it = {
    lobby: newLobby(scenario(changes)),
    tell(by: string, type: string, more = {}) {
      const after = advance(it.lobby, { type, by, name: null, ...more } as never, nowMs);
      if (typeof after === 'string') return after;
      it.lobby = after;
      return after.phase;
    },
    ready: (ids: string) => ids.split('').map((id) => it.tell(id, 'ready', { isReady: true })),
    wait(seconds: number) {
      nowMs += 1000 * seconds;
      return it.tell('', 'tick');
    },
    seats: () => it.lobby.seats.map(({ member }) => member?.id ?? '-').join(''),
    atControls: () => placesOf(it.lobby).map(({ person }) => person?.number ?? 0),
  };
  for (const id of people) it.tell(id, 'arrive');
  return it;
}

function playing(people: string, changes = {}) {
  const it = table(people, changes);
  it.ready(people);
  it.wait(5);
  return it;
}

describe('starting', () => {
  test('all ready: the countdown waits for the last, and stops if anyone backs out or walks in', () => {
    const it = table('abc');
    expect(it.ready('abc')).toEqual(['waiting', 'waiting', 'countdown']);
    expect(it.tell('b', 'ready', { isReady: false })).toBe('waiting');
    it.ready('b');
    expect(it.tell('d', 'arrive')).toBe('waiting');
    it.wait(3);
    it.ready('d');
    expect([it.wait(4.9), it.wait(0.1)]).toEqual(['countdown', 'playing']);
  });

  test('two ready: an AI flies for whoever is still choosing, unless nobody can drop in', () => {
    for (const dropIn of [true, false]) {
      const it = table('abc', { start: ['two-ready'], dropIn });
      expect(it.ready('ac')).toEqual(['waiting', 'countdown']);
      it.wait(5);
      expect(it.atControls()).toEqual([1, 3, dropIn ? 0 : 2, 0]);
    }
  });

  test('one person starts only where the game allows it, and never because the other left', () => {
    expect(table('a').ready('a')).toEqual(['countdown']);
    expect(table('a', { start: ['all-ready', 'two-ready'] }).ready('a')).toEqual(['waiting']);
    const it = table('ab');
    it.ready('a');
    expect(it.tell('b', 'leave')).toBe('waiting');
  });
});

describe('seats', () => {
  test('people join the smaller team until the match is full', () => {
    const it = table('abc');
    expect(it.seats()).toBe('acb-');
    expect([it.tell('d', 'arrive'), it.tell('e', 'arrive')]).toEqual(['waiting', 'full']);
  });

  test('friends may share a team unless teams must be even, and then the latest moves over', () => {
    expect(table('ab').tell('b', 'sit', { seat: 1 })).toBe('waiting');
    expect(table('ab').tell('b', 'sit', { seat: 0 })).toBe('seat-taken');
    expect(table('ab', { evenTeams: true }).tell('b', 'sit', { seat: 1 })).toBe('uneven');
    const it = table('abc', { evenTeams: true });
    it.tell('b', 'leave');
    expect(it.seats()).toBe('a-c-');
  });

  test('a pick must be on offer, and one that depends on it follows', () => {
    const it = table('a');
    const choose = (name, value) => it.tell('a', 'choose', { name, value });
    expect([choose('paint', 'green'), choose('wings', 2), choose('__proto__', 1)]).toEqual(
      Array(3).fill('not-on-offer'),
    );
    choose('plane', 'moth');
    expect(membersOf(it.lobby)[0].choices).toEqual({ plane: 'moth', paint: 'green' });
    choose('paint', 'gold');
    choose('plane', 'hawk');
    expect(membersOf(it.lobby)[0].choices).toEqual({ plane: 'hawk', paint: 'gold' });
  });

  test('options are the host’s, a change asks everyone again, and the role passes on', () => {
    const it = table('abc');
    const radar = (by, value) => it.tell(by, 'option', { name: 'radar', value });
    it.ready('abc');
    expect([radar('b', false), radar('a', true), radar('a', false)]).toEqual([
      'host-only',
      'countdown',
      'waiting',
    ]);
    it.tell('a', 'leave');
    it.tell('a', 'arrive');
    expect([radar('a', true), radar('b', true)]).toEqual(['host-only', 'waiting']);
    it.tell('b', 'remove', { number: 1 });
    expect(it.tell('a', 'arrive')).toBe('removed');
  });

  test('the group moves to another scenario that has room for it', () => {
    const it = table('abc');
    const to = (seats) =>
      it.tell('a', 'scenario', { scenario: scenario({ teams: [{ id: 'wing', seats }] }) });
    expect([to(2), to(3), it.seats()]).toEqual(['too-few-seats', 'waiting', 'acb']);
  });

  test('a dropped player’s seat is kept in the lobby for a while', () => {
    const it = table('abcd');
    it.tell('a', 'drop');
    it.wait(LOBBY_HOLD_SECONDS - 1);
    expect(it.tell('e', 'arrive')).toBe('full');
    it.wait(1);
    it.tell('e', 'arrive');
    expect(it.seats()).toBe('ecbd');
  });
});

describe('in play', () => {
  test('a late joiner chooses first, then takes the AI’s seat', () => {
    const it = playing('a');
    it.tell('b', 'arrive');
    expect(it.tell('b', 'choose', { name: 'plane', value: 'moth' })).toBe('playing');
    expect(it.atControls()).toEqual([1, 0, 0, 0]);
    it.ready('b');
    expect(it.atControls()).toEqual([1, 0, 2, 0]);
    expect(it.tell('b', 'choose', { name: 'plane', value: 'hawk' })).toBe('started');
  });

  test('whoever dropped gets their seat back, even late and with no drop-in', () => {
    const it = playing('ab', { dropIn: false });
    for (const seconds of [59, 61]) {
      it.tell('b', 'drop');
      it.wait(seconds);
      expect([it.atControls(), it.seats()]).toEqual([[1, 0, 0, 0], seconds < 60 ? 'a-b-' : 'a---']);
      expect([it.tell('c', 'arrive'), it.tell('b', 'arrive')]).toEqual(['started', 'playing']);
      expect(it.atControls()).toEqual([1, 0, 2, 0]);
    }
  });

  test('the result names a leaver too, and those who stay can play again', () => {
    const it = playing('abc');
    it.tell('c', 'leave');
    expect(it.tell('', 'finish', { result: { rows: [] }, isTimeUp: false })).toBe('waiting');
    expect(it.lobby.standings!.places.map(({ person }) => person?.number)).toEqual([1, 3, 2, undefined]);
    it.ready('ab');
    it.wait(5);
    expect(it.lobby).toMatchObject({ phase: 'playing', round: 2 });
    expect(it.lobby.standings).toBeUndefined();
  });
});

const scenarios = fc
  .record({
    teams: fc
      .array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 3 })
      .map((sizes) => sizes.map((seats, i) => ({ id: `team-${i}`, seats }))),
    start: fc.subarray([...START_RULES], { minLength: 1 }),
    dropIn: fc.boolean(),
    evenTeams: fc.boolean(),
    countdownSeconds: fc.constantFrom(0, 3),
  })
  .map(scenario);
const by = fc.constantFrom(...'abcde'.split('').map((letter) => `account-${letter}`));
const pick = {
  name: fc.constantFrom('plane', 'paint', 'radar'),
  value: fc.constantFrom('moth', 'gold', 'grey', false),
};
const event = (type, weight, more = {}) => ({
  weight,
  arbitrary: fc.record({ type: fc.constant(type), by, ...more }),
});
const events = fc.oneof(
  event('arrive', 6, { name: fc.constant(null) }),
  event('ready', 10, { isReady: fc.constantFrom(true, true, true, false) }),
  event('tick', 4),
  event('drop', 2),
  event('leave', 2),
  event('choose', 2, pick),
  event('option', 1, pick),
  event('sit', 2, { seat: fc.nat(9) }),
  event('remove', 1, { number: fc.nat(5) }),
  event('scenario', 1, { scenario: scenarios }),
  event('finish', 1, { result: fc.constant({ rows: [] }), isTimeUp: fc.constant(false) }),
);

/** The names of the promises that a step has broken. */
function broken(before: Lobby, { type, by }, after: Lobby, nowMs: number): string[] {
  const [members, { scenario }] = [membersOf(after), after];
  const ready = members.filter(({ isReady }) => isReady).length;
  const mayStart = scenario.start.some((rule) =>
    rule === 'alone'
      ? members.length === 1 && ready === 1
      : ready >= (rule === 'two-ready' ? 2 : Math.max(2, members.length)),
  );
  const withRoom = after.seats.filter(({ member }) => !member).map(({ team }) => team);
  const sizes = scenario.teams.map(({ id }) => teamSize(after, id));
  const gone = membersOf(before).filter(({ id }) => seatOf(after, id) < 0);
  const [wasPlaying, isPlaying] = [before.phase === 'playing', after.phase === 'playing'];
  const isNewcomer =
    type === 'arrive' && !before.seats.some(({ member, former }) => (member ?? former)?.id === by);
  const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
  const promises = {
    'one seat each': new Set(members.map(({ id }) => id)).size === members.length,
    'numbers last': members.every(({ id, number }) => after.visitors[number - 1] === id),
    'picks are on offer':
      members.every(({ choices }) => same(choices, settlePicks(scenario.choices, choices))) &&
      same(after.options, settlePicks(scenario.options, after.options)),
    'countdown just when the rule holds': isPlaying || (after.phase === 'countdown') === mayStart,
    'no early start':
      wasPlaying || !isPlaying || scenario.countdownSeconds === 0 || nowMs >= before.startsAtMs!,
    'a game has a player': !isPlaying || ready > 0,
    'rounds count starts': after.round === before.round + Number(isPlaying && !wasPlaying),
    'even teams':
      isPlaying ||
      !scenario.evenTeams ||
      withRoom.every((team) => Math.max(...sizes) <= teamSize(after, team) + 1),
    'smaller team':
      !isNewcomer ||
      before.seats.every(
        ({ team, member }) =>
          member || teamSize(before, team) >= teamSize(before, after.seats[seatOf(after, by)].team),
      ),
    'no gatecrashing': !(isNewcomer && wasPlaying && !scenario.dropIn),
    'nobody is lost': gone.every(
      ({ id, heldUntilMs }) =>
        (type === 'leave' && id === by) || after.removed.includes(id) || nowMs >= heldUntilMs!,
    ),
    'the removed stay out': members.every(({ id }) => !after.removed.includes(id)),
    'a game is not changed under its players':
      !(wasPlaying && isPlaying) ||
      (same([before.options, before.scenario], [after.options, scenario]) &&
        before.seats.every(({ member }, seat) => {
          const now = member?.isReady && after.seats[seat].member;
          return (
            !member?.isReady ||
            gone.includes(member) ||
            (now && same([now.id, now.choices], [member.id, member.choices]))
          );
        })),
    'a tick clears what is due': type !== 'tick' || dueAtMs(after) > nowMs,
    'no ids are shown': !JSON.stringify(viewOf(after, by, nowMs)).includes('account-'),
  };
  return Object.keys(promises).filter((name) => !promises[name]);
}

test('whatever people do, in whatever order, the lobby keeps its promises', () => {
  const seen = new Set<string>();
  const steps = fc.array(fc.tuple(events, fc.constantFrom(0, 0, 1000, 4000, 40_000)), {
    minLength: 60,
    maxLength: 90,
  });
  const property = fc.property(scenarios, steps, (first, steps) => {
    let [lobby, nowMs] = [newLobby(first), 0];
    for (const [event, passedMs] of steps) {
      const text = JSON.stringify(lobby);
      const after = advance(lobby, event as never, (nowMs += passedMs));
      const faults = typeof after === 'string' ? [] : broken(lobby, event, after, nowMs);
      if (JSON.stringify(lobby) !== text) faults.push('the old lobby is left alone');
      if (faults.length > 0) throw new Error(faults.join(', '));
      seen.add(typeof after === 'string' ? after : `${lobby.phase}>${after.phase}`);
      if (typeof after !== 'string') lobby = after;
    }
  });
  fc.assert(property, { seed: 7, numRuns: 150 });
  // Nine refusals, and every change of phase but from playing to a countdown.
  expect(seen.size).toBe(9 + 8);
});
