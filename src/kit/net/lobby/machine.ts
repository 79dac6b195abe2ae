import type { LobbyRefusal, Wish } from '../match-protocol.ts';
import type { MatchResult } from '../match-run.ts';
import { settlePicks, type Field, type Picks, type Scenario, type Value } from './scenario.ts';
import { arrive, changeScenario, evenOut, sit, unreadyAll, vacate } from './seating.ts';
import { membersOf, personOf, seatOf, type Lobby, type LobbySeat } from './state.ts';

/** Long enough to reload a page, or to send a link from a phone. Others may be waiting for the seat. */
export const LOBBY_HOLD_SECONDS = 30;

type MemberEvent =
  | Exclude<Wish, { type: 'scenario' }>
  | { type: 'scenario'; scenario: Scenario }
  | { type: 'drop' };

export type LobbyEvent =
  | (MemberEvent & { by: string })
  | { type: 'arrive'; by: string; name: string | null }
  | { type: 'finish'; result: MatchResult; isTimeUp: boolean }
  | { type: 'tick' };

/** The lobby after an event, or why the event is refused. The lobby that is given is never changed. */
export function advance(before: Lobby, event: LobbyEvent, nowMs: number): Lobby | LobbyRefusal {
  const lobby = structuredClone(before);
  let refusal: LobbyRefusal | undefined;
  if (event.type === 'arrive') refusal = arrive(lobby, event.by, event.name);
  else if (event.type === 'finish') finish(lobby, event.result, event.isTimeUp);
  else if (event.type === 'tick') tick(lobby, nowMs);
  else {
    const seat = lobby.seats[seatOf(lobby, event.by)] as LobbySeat | undefined;
    refusal = seat ? act(lobby, seat, event, nowMs) : 'left';
  }
  if (refusal) return refusal;
  settle(lobby, nowMs);
  return lobby;
}

function act(lobby: Lobby, seat: LobbySeat, event: MemberEvent, nowMs: number): LobbyRefusal | undefined {
  const member = seat.member!;
  const isPlaying = lobby.phase === 'playing';
  if (event.type === 'leave') {
    vacate(lobby, seat);
    return undefined;
  }
  if (event.type === 'drop') {
    member.heldUntilMs = nowMs + 1000 * (isPlaying ? lobby.scenario.holdSeconds : LOBBY_HOLD_SECONDS);
    member.isReady &&= isPlaying;
    return undefined;
  }
  if (isPlaying && member.isReady) return 'started';
  if (event.type === 'ready') return void (member.isReady = event.isReady);
  if (event.type === 'choose') return pick(lobby.scenario.choices, member.choices, event);
  if (event.type === 'sit') return sit(lobby, seat, lobby.seats[event.seat]);

  if (membersOf(lobby)[0] !== member) return 'host-only';
  if (isPlaying) return 'started';
  if (event.type === 'scenario') return changeScenario(lobby, event.scenario);
  if (event.type === 'option') {
    // Nobody has agreed to the match that this makes.
    if (lobby.options[event.name] !== event.value) unreadyAll(lobby);
    return pick(lobby.scenario.options, lobby.options, event);
  }
  const other = lobby.seats.find((each) => each !== seat && each.member?.number === event.number);
  if (!other) return 'not-on-offer';
  lobby.removed.push(other.member!.id);
  vacate(lobby, other);
  return undefined;
}

function pick(fields: Field[], picks: Picks, { name, value }: { name: string; value: Value }) {
  Object.assign(picks, settlePicks(fields, { ...picks, [name]: value }));
  return picks[name] === value ? undefined : 'not-on-offer';
}

function tick(lobby: Lobby, nowMs: number): void {
  for (const seat of lobby.seats) if (nowMs >= (seat.member?.heldUntilMs ?? Infinity)) vacate(lobby, seat);
}

function finish(lobby: Lobby, result: MatchResult, isTimeUp: boolean): void {
  if (lobby.phase !== 'playing') return;
  const places = lobby.seats.map(({ team, member, former }) => {
    const player = member?.isReady ? member : former;
    return player ? { team, person: personOf(player) } : { team };
  });
  lobby.standings = { ...result, scenario: lobby.scenario, places, isTimeUp };
  reopen(lobby);
}

function reopen(lobby: Lobby): void {
  lobby.phase = 'waiting';
  for (const seat of lobby.seats) delete seat.former;
  unreadyAll(lobby);
}

/** Whatever follows from who is there and who is ready. */
function settle(lobby: Lobby, nowMs: number): void {
  const members = membersOf(lobby);
  if (lobby.phase === 'playing' && !members.some(({ isReady }) => isReady)) reopen(lobby);
  if (lobby.phase === 'playing') return;
  const { scenario } = lobby;
  if (scenario.evenTeams) evenOut(lobby);
  const ready = members.filter(({ isReady }) => isReady).length;
  const holds = {
    'all-ready': ready >= 2 && ready === members.length,
    'two-ready': ready >= 2,
    alone: ready === 1 && members.length === 1,
  };
  const mayStart = scenario.start.some((rule) => holds[rule]);
  const startsAtMs = lobby.startsAtMs ?? nowMs + 1000 * scenario.countdownSeconds;
  delete lobby.startsAtMs;
  if (!mayStart) lobby.phase = 'waiting';
  else if (nowMs < startsAtMs) Object.assign(lobby, { phase: 'countdown', startsAtMs });
  else {
    lobby.phase = 'playing';
    lobby.round++;
    delete lobby.standings;
    // With no drop-in, this is the last chance for those who are not ready.
    if (!scenario.dropIn) for (const member of members) member.isReady = true;
  }
}
