/** The triggers of a set piece: what they can ask and do. */
import { z } from 'zod';
import { distance } from '../../../../kit/sim/exact-math.ts';
import type { Vocabulary } from '../../../../kit/triggers/index.ts';
import { messageKey } from '../../../../loader/content-kind.ts';
import { triggerSchemas } from '../../../../loader/trigger-schema.ts';
import type { Vec3 } from '../battle/vector.ts';

const POLL_SECONDS = 0.2;

const RESERVE = z.string().min(1).meta({ suggests: 'reserve' });

export const { trigger: PIECE_TRIGGER } = triggerSchemas({
  conditions: {
    near: z.number().positive().max(2000).describe('The driver is within so many metres of the piece.'),
    left: z.int().min(0).describe('No more than so many of its enemies are left, reserves included.'),
    healthBelow: z
      .number()
      .min(0)
      .max(1)
      .describe("The driver's cab has less than this share of its health."),
  },
  actions: {
    say: messageKey('gauntlet.call.*').describe('Shows the driver a line.'),
    release: RESERVE.describe('Brings in the machines of a reserve.'),
  },
});

export type PieceTrigger = z.infer<typeof PIECE_TRIGGER>;

/** A set piece with triggers, where a level has stood it. */
export interface Staged extends Vec3 {
  id: string;
  triggers: PieceTrigger[];
}

/** What a piece's triggers see of a drive. */
export interface Stage {
  piece: Staged;
  driver: { position: Vec3; health: ArrayLike<number> };
  enemiesLeft: number;
  say(line: string): void;
  release(reserve: string): void;
}

export const STAGING: Vocabulary<
  Stage,
  { near: number; left: number; healthBelow: number },
  { say: string; release: string }
> = {
  conditions: {
    near: {
      pollSeconds: POLL_SECONDS,
      test: (metres, it) => distance(it.piece, it.driver.position) <= metres,
    },
    left: { wakes: ['enemy-destroyed'], test: (count, it) => it.enemiesLeft <= count && 'always' },
    healthBelow: { pollSeconds: POLL_SECONDS, test: (share, it) => it.driver.health[0] < share },
  },
  actions: {
    say: { run: (line, stage) => stage.say(line) },
    release: { run: (reserve, stage) => stage.release(reserve) },
  },
  events: ['hit', 'enemy-destroyed', 'crate-destroyed'],
};
