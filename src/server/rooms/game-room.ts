import { channel } from 'node:diagnostics_channel';
import { Room, ServerError } from '@colyseus/core';
import { z, type ZodType } from 'zod';
import {
  STORAGE_TROUBLE,
  type CommandName,
  type EventName,
  type Payload,
  type Protocol,
  type Reply,
} from '../../kit/net/protocol.ts';
import type { Services } from '../game-server.ts';
import { isPlainData } from '../http/plain-data.ts';
import { Outage } from '../storage/outage.ts';

const TELL_OF_STORAGE_MS = 1000;

/** Tells whoever measures of each command that has been carried out. */
export const ANSWERS = channel('trigpoint:answers');
export type Answered = { room: string; command: string; outcome: 'done' | 'failed'; ms: number };

export type Send<P extends Protocol> = <Name extends EventName<P>>(
  name: Name,
  payload: P['events'][Name],
) => void;

/** Colyseus would have every fault worded and sent back, and one message can hold 60,000 of them. */
function validatorOf<Given>(schema: ZodType<Given>) {
  const validate = (given: unknown) =>
    isPlainData(given) && z.validate(schema, given)
      ? { value: schema.parse(given) }
      : { issues: [{ message: 'The message does not fit its schema.' }] };
  return { schema, '~standard': { version: 1 as const, vendor: 'trigpoint', validate } };
}

/** What every kind of room has: its players, commands under a schema and a rate, and a log of its faults. */
export abstract class GameRoom<P extends Protocol, Player> extends Room {
  override maxMessagesPerSecond = 120;
  /** The version of the content that it began with, for `editions.get`. */
  protected edition!: string;
  /** Whether that is one that the editor is testing. */
  protected isTrial = false;
  /** By Colyseus's session id. */
  protected readonly players = new Map<string, Player>();
  private toldTrouble: string | null = null;

  constructor(protected readonly services: Services) {
    super();
    this.clock.setInterval(() => this.tellOfStorage(), TELL_OF_STORAGE_MS);
  }

  /** It is repeated while it lasts, so that those who come in later hear too. */
  private tellOfStorage(): void {
    const { trouble = null } = this.services.storage;
    if (trouble ?? this.toldTrouble) this.broadcast(STORAGE_TROUBLE, trouble);
    this.toldTrouble = trouble;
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
    this.onMessage(name, validatorOf(schema), async (client, payload, reply) => {
      const startMs = performance.now();
      let outcome: Answered['outcome'] = 'done';
      // Colyseus would answer a handler that throws as if it had succeeded.
      try {
        const player = this.players.get(client.sessionId);
        return player === undefined ? reply.reject('left') : await act(player, payload as Given);
      } catch (error) {
        outcome = 'failed';
        if (error instanceof Outage) return reply.reject(error.error);
        this.services.log.error({ err: error, command: name }, 'A command failed.');
        return reply.reject('failed');
      } finally {
        if (ANSWERS.hasSubscribers)
          ANSWERS.publish({ room: this.roomName, command: name, outcome, ms: performance.now() - startMs });
      }
    });
  }

  /** Colyseus would keep the room, and so a stopping server, for 15 s after giving out a seat that nobody takes. */
  override disconnect(code?: number): Promise<unknown> {
    const seats = this['_reservedSeats'] as Record<string, [unknown, unknown, isTaken: boolean]>;
    for (const [sessionId, [, , isTaken]] of Object.entries(seats)) {
      if (isTaken) continue;
      clearTimeout(this['_reservedSeatTimeouts'][sessionId]);
      delete seats[sessionId];
    }
    clearTimeout(this['_autoDisposeTimeout']);
    this['_autoDisposeTimeout'] = undefined;
    return super.disconnect(code);
  }

  override onUncaughtException(error: Error, method: string): void {
    if (error.cause instanceof ServerError) return;
    this.services.log.error({ err: error.cause, room: this.roomName, method }, 'A room threw.');
  }
}
