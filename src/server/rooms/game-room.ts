import { Room, ServerError } from '@colyseus/core';
import type { ZodType } from 'zod';
import type { CommandName, EventName, Payload, Protocol, Reply } from '../../kit/net/protocol.ts';
import type { Services } from '../game-server.ts';

export type Send<P extends Protocol> = <Name extends EventName<P>>(
  name: Name,
  payload: P['events'][Name],
) => void;

/** What every kind of room has: its players, commands under a schema and a rate, and a log of its faults. */
export abstract class GameRoom<P extends Protocol, Player> extends Room {
  override maxMessagesPerSecond = 120;
  /** The version of the content that it began with, for `editions.get`. */
  protected edition!: string;
  /** Whether that is one that the editor is testing. */
  protected isTrial = false;
  /** By Colyseus's session id. */
  protected readonly players = new Map<string, Player>();

  constructor(protected readonly services: Services) {
    super();
  }

  /** Answers a command, whether it was sent or requested. If `act` throws or rejects, the request rejects. */
  protected handle<Name extends CommandName<P>>(
    name: Name,
    schema: ZodType<Payload<P, Name>>,
    act: (player: Player, payload: Payload<P, Name>) => Reply<P, Name> | Promise<Reply<P, Name>>,
  ): void {
    this.answer(name, schema, act);
  }

  /** As `handle`, for a command that a kind of room adds to the game's own. */
  protected answer<Given>(
    name: string,
    schema: ZodType<Given>,
    act: (player: Player, payload: Given) => unknown,
  ): void {
    this.onMessage(name, schema, async (client, payload, reply) => {
      // Colyseus would answer a handler that throws as if it had succeeded.
      try {
        const player = this.players.get(client.sessionId);
        return player === undefined ? reply.reject('left') : await act(player, payload as Given);
      } catch (error) {
        this.services.log.error({ err: error, command: name }, 'A command failed.');
        return reply.reject('failed');
      }
    });
  }

  override onUncaughtException(error: Error, method: string): void {
    if (error.cause instanceof ServerError) return;
    this.services.log.error({ err: error.cause, room: this.roomName, method }, 'A room threw.');
  }
}
