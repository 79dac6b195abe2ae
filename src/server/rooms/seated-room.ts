import { ServerError, type Client } from '@colyseus/core';
import { advance, type LobbyEvent } from '../../kit/net/lobby/machine.ts';
import type { Scenario } from '../../kit/net/lobby/scenario.ts';
import {
  dueAtMs,
  freeSeat,
  membersOf,
  seatFor,
  seatOf,
  viewOf,
  type Lobby,
} from '../../kit/net/lobby/state.ts';
import type { LobbyRefusal, OpenMatch } from '../../kit/net/match-protocol.ts';
import {
  CLOSED_AS_REFUSED,
  CLOSED_AS_REPLACED,
  type Account,
  type JoinOptions,
  type Protocol,
} from '../../kit/net/protocol.ts';
import { GameRoom, type Send } from './game-room.ts';

export interface MatchPlayer<P extends Protocol> {
  account: Account;
  send: Send<P>;
  /** For Colyseus's own tools, such as a `StateView` or an input buffer. */
  client: Client;
}

/** A room's metadata, which is all that the catalogue reads, on whichever process it runs. */
export interface MatchListing {
  world: string;
  edition: string;
  accounts: string[];
  isOpen: boolean;
  /** Not there while the room is empty. */
  shown?: Omit<OpenMatch, 'id' | 'isYours'>;
}

/**
 * Joins sockets to a lobby's seats. A seat belongs to an account, so it outlasts a reload, which Colyseus's
 * reconnection token would not.
 */
export abstract class SeatedRoom<P extends Protocol> extends GameRoom<P, MatchPlayer<P>> {
  protected lobby!: Lobby;
  protected isPrivate = false;
  protected isEnding = false;
  /** The lobby holds the result, so nobody is shown it until that is on the disk. */
  protected isStoringResult = false;
  private readonly newestLinks = new Map<string, string>();

  /** Called once the players have been told of a change. */
  protected abstract lobbyChanged(before: Lobby): void;

  get scenario(): Scenario {
    return this.lobby.scenario;
  }

  /** Asked through the matchmaker before a socket is opened, so that a refusal can say why. */
  refusalOf(
    accountId: string,
    { link, rejoin }: Omit<JoinOptions, 'world'>,
  ): LobbyRefusal | 'replaced' | null {
    if (rejoin && (this.newestLinks.get(accountId) ?? link) !== link) return 'replaced';
    const seat = seatFor(this.lobby, accountId);
    return typeof seat === 'string' ? seat : null;
  }

  override onJoin(client: Client, { link }: JoinOptions, account: Account): void {
    const arrival = { type: 'arrive', by: account.id, name: account.name } as const;
    const lobby = advance(this.lobby, arrival, this.clock.elapsedTime);
    // Another took the last seat first. The link asks again, and is told so.
    if (typeof lobby === 'string') throw new ServerError(CLOSED_AS_REFUSED, lobby);
    for (const player of this.players.values())
      if (player.account.id === account.id) this.sendAway(player, CLOSED_AS_REPLACED);
    this.newestLinks.set(account.id, link);
    const send: Send<P> = (name, payload) => client.send<string>(name, payload);
    this.players.set(client.sessionId, { account, send, client });
    this.adopt(lobby);
  }

  override onLeave({ sessionId }: Client): void {
    const player = this.players.get(sessionId);
    this.players.delete(sessionId);
    if (player) this.tell({ type: 'drop', by: player.account.id });
  }

  protected tell(event: LobbyEvent): LobbyRefusal | null {
    if (this.isEnding) return 'left';
    const lobby = advance(this.lobby, event, this.clock.elapsedTime);
    if (typeof lobby === 'string') return lobby;
    this.adopt(lobby);
    return null;
  }

  protected tickLobby(): void {
    if (this.clock.elapsedTime >= dueAtMs(this.lobby)) this.tell({ type: 'tick' });
  }

  protected sendAway({ client }: MatchPlayer<P>, code: number, reason?: string): void {
    this.players.delete(client.sessionId);
    this.kickClient(client.sessionId, code, reason);
  }

  protected showLobby(): void {
    const { lobby } = this;
    for (const player of this.players.values()) {
      const { id } = player.account;
      if (seatOf(lobby, id) < 0)
        this.sendAway(player, CLOSED_AS_REFUSED, lobby.removed.includes(id) ? 'removed' : 'left');
      else if (!this.isStoringResult)
        player.client.send('lobby', {
          ...viewOf(lobby, id, this.clock.elapsedTime),
          isPrivate: this.isPrivate,
          edition: this.edition,
        });
    }
  }

  private adopt(lobby: Lobby): void {
    const before = this.lobby;
    this.lobby = lobby;
    this.showLobby();
    // A seat that is being kept has no socket, and Colyseus counts only sockets.
    this.autoDispose = membersOf(lobby).length === 0;
    const listing = listingOf(lobby, this.metadata as MatchListing);
    if (JSON.stringify(listing) !== JSON.stringify(this.metadata))
      this.setMetadata(listing).catch((err: unknown) => this.services.log.warn({ err }, 'A listing failed.'));
    this.lobbyChanged(before);
  }
}

/** A lobby in a new room, whose clock starts again, with every seat kept for its player. */
export const reopened = (lobby: Lobby, nowMs: number): Lobby =>
  membersOf(lobby).reduce(
    (before, { id }) => advance(before, { type: 'drop', by: id }, nowMs) as Lobby,
    lobby,
  );

export function listingOf(
  lobby: Lobby,
  { world, edition }: Pick<MatchListing, 'world' | 'edition'>,
): MatchListing {
  const { id, title, dropIn } = lobby.scenario;
  const members = membersOf(lobby);
  const isPlaying = lobby.phase === 'playing';
  return {
    world,
    edition,
    accounts: members.map((member) => member.id),
    isOpen:
      members.some(({ heldUntilMs }) => heldUntilMs === undefined) &&
      freeSeat(lobby) !== undefined &&
      (dropIn || !isPlaying),
    shown: members[0] && {
      scenario: { id, title },
      host: { name: members[0].name, number: members[0].number },
      people: members.length,
      seats: lobby.seats.length,
      isPlaying,
    },
  };
}
