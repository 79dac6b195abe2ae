import { ServerError, type Client } from '@colyseus/core';
import {
  CLOSED_AS_REPLACED,
  JOIN_LATER,
  JOIN_REFUSED,
  type Account,
  type Protocol,
} from '../../kit/net/protocol.ts';
import type { Save, SaveParts, ServedWorld } from '../game-server.ts';
import { Refusal } from '../http/refusal.ts';
import { GameRoom, type Send } from './game-room.ts';

/** What tells rooms of one kind apart. */
export interface Place {
  world: string;
  edition: string;
  isTrial: boolean;
}

/** One player's place in a room. */
export interface Seat<P extends Protocol> {
  account: Account;
  save: Omit<Save, 'release'>;
  send: Send<P>;
}

const throwawaySave = (): Save => ({
  parts: {},
  write: () => Promise.resolve(),
  release: () => Promise.resolve(),
});

/**
 * A copy of a world, whose players each hold the lease on their save. A game fills in `open`, `enter` and
 * `exit`, and may use the rest of Colyseus's `Room`: `clock`, `setFixedTimestep`, `maxClients` and so on.
 */
export abstract class WorldRoom<P extends Protocol, Player> extends GameRoom<P, Player> {
  override maxClients = 200;
  /** Names the saves of a game that brings its own terrain, in place of the world's id. */
  protected readonly land?: string;
  private readonly leases = new Map<string, Promise<Save>>();

  /** Sets the room up, before anyone enters: the place to call `handle` and to start timers. */
  protected abstract open(world: ServedWorld): void;
  /** Slow work that a player's save calls for, done while they wait to enter. */
  protected prepare?(parts: SaveParts): Promise<void>;
  /** Makes a player from `seat.save.parts`, and sends all that the client needs. A rejoin enters afresh. */
  protected abstract enter(seat: Seat<P>): Player;
  /** The player has gone, for whatever reason. Writes made here are still saved. */
  protected abstract exit(player: Player): void;

  override async onCreate(options: Place): Promise<void> {
    const { worlds } = this.services;
    const world = await worlds.open(options.world);
    if (!world) throw new ServerError(JOIN_REFUSED, 'This server has no such world.');
    this.metadata = { world: world.id, edition: options.edition };
    this.edition = options.edition;
    this.isTrial = options.isTrial;
    this.open(world);
  }

  /** A save that cannot be opened just now is no fault of the room's: the link says why, and tries again. */
  override onJoin(client: Client, _options: unknown, account: Account): Promise<void> {
    return this.seat(client, account).catch((error: unknown) => {
      throw error instanceof Refusal ? new ServerError(JOIN_LATER, error.error) : error;
    });
  }

  private async seat(client: Client, account: Account): Promise<void> {
    const { sessionId } = client;
    const { world } = this.metadata as { world: string };
    const lease = this.isTrial
      ? Promise.resolve(throwawaySave())
      : this.services.saves.take(account.id, this.land ?? world, () =>
          this.kickClient(sessionId, CLOSED_AS_REPLACED),
        );
    this.leases.set(sessionId, lease);
    const save = await lease;
    await this.prepare?.(save.parts);
    if (!this.leases.has(sessionId)) return;
    const send: Send<P> = (name, payload) => client.send<string>(name, payload);
    this.players.set(sessionId, this.enter({ account, save, send }));
  }

  override async onLeave({ sessionId }: Client): Promise<void> {
    const player = this.players.get(sessionId);
    const lease = this.leases.get(sessionId);
    this.players.delete(sessionId);
    this.leases.delete(sessionId);
    try {
      if (player !== undefined) this.exit(player);
    } finally {
      await lease?.then(
        (save) => save.release(),
        () => {},
      );
    }
  }
}
