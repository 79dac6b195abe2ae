import type { LobbyRefusal, LobbyView, Phase, Standings } from '../match-protocol.ts';
import type { Person, Place } from '../match-run.ts';
import { settlePicks, type Picks, type Scenario } from './scenario.ts';

export interface Member extends Person {
  /** The account's. */
  id: string;
  /** Counts arrivals. The earliest member is the host. */
  order: number;
  isReady: boolean;
  /** There while their link is down. */
  heldUntilMs?: number;
}

export interface LobbySeat {
  team: string;
  member?: Member;
  /** Who left this seat in the present game, and can have it back until another takes it. */
  former?: Member;
}

export interface Lobby {
  scenario: Scenario;
  phase: Phase;
  round: number;
  options: Picks;
  seats: LobbySeat[];
  startsAtMs?: number;
  standings?: Standings;
  /** Every account that has had a seat, in order of their numbers. */
  visitors: string[];
  removed: string[];
  arrivals: number;
}

export function newLobby(scenario: Scenario): Lobby {
  const [options, seats] = [settlePicks(scenario.options), emptySeats(scenario)];
  return { scenario, phase: 'waiting', round: 0, options, seats, visitors: [], removed: [], arrivals: 0 };
}

export const emptySeats = ({ teams }: Scenario): LobbySeat[] =>
  teams.flatMap(({ id, seats }) => Array.from({ length: seats }, () => ({ team: id })));

/** The host comes first. */
export const membersOf = ({ seats }: Lobby): Member[] =>
  seats.flatMap(({ member }) => member ?? []).sort((a, b) => a.order - b.order);

/** -1 for an account that has none. */
export const seatOf = ({ seats }: Lobby, id: string): number =>
  seats.findIndex(({ member }) => member?.id === id);

export const teamSize = ({ seats }: Lobby, team: string): number =>
  seats.filter((seat) => seat.team === team && seat.member).length;

/** A free seat in the smallest team that has one, and if possible one that nobody may come back to. */
export function freeSeat(lobby: Lobby): LobbySeat | undefined {
  const cost = ({ team, former }: LobbySeat) => 2 * teamSize(lobby, team) + (former ? 1 : 0);
  return lobby.seats.filter(({ member }) => !member).sort((a, b) => cost(a) - cost(b))[0];
}

/** The seat that an account would be given, or why there is none. */
export function seatFor(lobby: Lobby, id: string): LobbySeat | LobbyRefusal {
  if (lobby.removed.includes(id)) return 'removed';
  const own = lobby.seats.find(({ member, former }) => (member ?? former)?.id === id);
  if (own) return own;
  if (lobby.phase === 'playing' && !lobby.scenario.dropIn) return 'started';
  return freeSeat(lobby) ?? 'full';
}

export const personOf = ({ number, name, choices }: Member): Person => ({ number, name, choices });

/** The seats of a game in play, with only the people who are at the controls. */
export const placesOf = ({ seats }: Lobby): Place[] =>
  seats.map(({ team, member }) =>
    member?.isReady && member.heldUntilMs === undefined ? { team, person: personOf(member) } : { team },
  );

/** When the lobby next needs a `tick`. */
export function dueAtMs({ startsAtMs = Infinity, seats }: Lobby): number {
  return seats.reduce((due, { member }) => Math.min(due, member?.heldUntilMs ?? due), startsAtMs);
}

export function viewOf(lobby: Lobby, id: string, nowMs: number): Omit<LobbyView, 'isPrivate' | 'edition'> {
  const { scenario, phase, round, options, standings, startsAtMs } = lobby;
  const [host] = membersOf(lobby);
  const seats = lobby.seats.map(({ team, member }) => ({
    team,
    person: member && {
      ...personOf(member),
      isReady: member.isReady,
      isAway: member.heldUntilMs !== undefined,
      isHost: member === host,
    },
  }));
  const startsInMs = startsAtMs === undefined ? undefined : startsAtMs - nowMs;
  return { scenario, phase, round, options, seats, yourSeat: seatOf(lobby, id), startsInMs, standings };
}
