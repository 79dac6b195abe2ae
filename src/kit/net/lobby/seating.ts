/** Moves people into, among and out of the seats of a lobby that the caller owns. */
import type { LobbyRefusal } from '../match-protocol.ts';
import { seatCount, settlePicks, type Scenario } from './scenario.ts';
import {
  emptySeats,
  freeSeat,
  membersOf,
  seatFor,
  seatOf,
  teamSize,
  type Lobby,
  type LobbySeat,
} from './state.ts';

export function arrive(lobby: Lobby, id: string, name: string | null): LobbyRefusal | undefined {
  const seat = seatFor(lobby, id);
  if (typeof seat === 'string') return seat;
  if (!lobby.visitors.includes(id)) lobby.visitors.push(id);
  const before = seat.former?.id === id ? seat.former : undefined;
  seat.member ??= {
    id,
    name,
    number: lobby.visitors.indexOf(id) + 1,
    order: lobby.arrivals++,
    choices: before?.choices ?? settlePicks(lobby.scenario.choices),
    isReady: before !== undefined,
  };
  seat.member.name = name;
  delete seat.member.heldUntilMs;
  delete seat.former;
  return undefined;
}

export function vacate(lobby: Lobby, seat: LobbySeat): void {
  if (lobby.phase === 'playing' && seat.member?.isReady) seat.former = seat.member;
  delete seat.member;
  // Whoever was ready to play with others has not asked to play alone.
  if (lobby.phase !== 'playing' && membersOf(lobby).length === 1) unreadyAll(lobby);
}

export function sit(lobby: Lobby, from: LobbySeat, to: LobbySeat | undefined): LobbyRefusal | undefined {
  if (!to) return 'not-on-offer';
  if (to.member) return 'seat-taken';
  const isToSmaller = teamSize(lobby, to.team) < teamSize(lobby, from.team);
  if (lobby.scenario.evenTeams && to.team !== from.team && !isToSmaller) return 'uneven';
  move(from, to);
  return undefined;
}

/** The latest to arrive are the ones who move. */
export function evenOut(lobby: Lobby): void {
  for (;;) {
    const to = freeSeat(lobby);
    const from = membersOf(lobby)
      .map(({ id }) => lobby.seats[seatOf(lobby, id)])
      .reverse()
      .find(({ team }) => to && teamSize(lobby, team) > teamSize(lobby, to.team) + 1);
    if (!to || !from) return;
    move(from, to);
  }
}

/** People keep their teams and their picks where the new scenario has them. */
export function changeScenario(lobby: Lobby, scenario: Scenario): LobbyRefusal | undefined {
  const taken = lobby.seats.filter(({ member }) => member);
  if (taken.length > seatCount(scenario)) return 'too-few-seats';
  lobby.scenario = scenario;
  lobby.options = settlePicks(scenario.options, lobby.options);
  lobby.seats = emptySeats(scenario);
  for (const from of taken) {
    from.member!.choices = settlePicks(scenario.choices, from.member!.choices);
    move(from, lobby.seats.find(({ team, member }) => team === from.team && !member) ?? freeSeat(lobby)!);
  }
  unreadyAll(lobby);
  return undefined;
}

export function unreadyAll(lobby: Lobby): void {
  for (const member of membersOf(lobby)) member.isReady = false;
}

function move(from: LobbySeat, to: LobbySeat): void {
  to.member = from.member;
  delete to.former;
  delete from.member;
}
