import type { Client } from '@colyseus/core';
import { z } from 'zod';
import { CLOSED_AS_REPLACED, type Account } from '../../../kit/net/protocol.ts';
import type { Editions, Services } from '../../../server/game-server.ts';
import { GameRoom } from '../../../server/rooms/game-room.ts';
import type { Tape } from '../../../server/rooms/tape.ts';
import type { Place } from '../../../server/rooms/world-room.ts';
import { CHECKPOINT } from '../rules/checkpoint.ts';
import { COMMAND } from '../rules/commands.ts';
import { MOST_STEPS_IN_A_STRETCH, type RecordingProtocol } from '../rules/recording.ts';

/** About an hour and a half of play. */
const MOST_CHARACTERS = 30e6;

const BEGIN = z.object({ seed: z.int(), saved: CHECKPOINT.optional() });
const STRETCH = z.object({
  commands: z.array(COMMAND).max(MOST_STEPS_IN_A_STRETCH),
  hash: z.string().max(16),
});

interface Sender {
  accountId: string;
  tape?: Tape<unknown>;
  hash: string;
}

/** The rules run in the page, so a recording is its player's word until `trigpoint replay` bears it out. */
export class RecordingRoom extends GameRoom<RecordingProtocol, Sender> {
  override maxClients = 200;

  constructor(
    services: Services,
    private readonly editions: Editions<{ contentHash: string }>,
  ) {
    super(services);
  }

  override onCreate({ world, edition, isTrial }: Place): void {
    this.metadata = { world, edition };
    const { contentHash } = this.editions.get(edition).held;
    const record = isTrial ? undefined : this.services.record;
    this.handle('begin', BEGIN, (sender, { seed, saved }) => {
      sender.tape?.end();
      sender.tape = record?.(
        { scenario: 'episode', seed, contentHash, mostCharacters: MOST_CHARACTERS },
        { resume: saved ?? null },
        () => sender.hash,
      );
    });
    this.handle('stretch', STRETCH, (sender, { commands, hash }) => {
      // As one input, so that a tape fills up only where the hash is known.
      sender.tape?.add(commands);
      sender.hash = hash;
    });
  }

  override onJoin({ sessionId }: Client, _options: unknown, { id }: Account): void {
    for (const [other, { accountId }] of this.players)
      if (accountId === id) this.kickClient(other, CLOSED_AS_REPLACED);
    this.players.set(sessionId, { accountId: id, hash: '' });
  }

  override onLeave({ sessionId }: Client): void {
    this.players.get(sessionId)?.tape?.end();
    this.players.delete(sessionId);
  }
}
