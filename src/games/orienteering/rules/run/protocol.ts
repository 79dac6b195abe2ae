import type { MatchProtocol } from '../../../../kit/net/match-protocol.ts';
import type { RunRecord } from '../record.ts';
import { DRILLS, type Drill } from '../event.ts';
import type { Layout } from './layout.ts';
import type { Move, Runner } from './runner.ts';

export const MOST_MOVES_AT_ONCE = 200;
export const MOST_STEPS_IN_A_MOVE = 300;

/** Moves are numbered, so that those sent again after a dropped link count once. */
export type Order = 'ready' | { first: number; moves: Move[] };

/** A runner after their first `made` moves, and the moves that the server has yet to make. */
export interface Reckoning {
  made: number;
  runner: Runner;
  waiting: Move[];
}

export interface Rival {
  seat: number;
  /** x, y, z, heading, vx and vy. */
  at: number[];
  controls: number;
  isReady: boolean;
  /** Once they have ended. */
  result?: Pick<RunRecord, 'verdict' | 'seconds' | 'points' | 'isAided'>;
}

export type RunProtocol = MatchProtocol<Order> & {
  events: {
    welcome: Reckoning & { layout: Layout };
    reckoning: Reckoning;
    /** `clock` is in steps since the start: negative in the countdown, and null before it. */
    field: { clock: number | null; rivals: Rival[] };
    /** With no id, the run could not be stored. */
    ended: { record: Omit<RunRecord, 'track'>; runId?: string };
  };
};

/** What a scenario's id says. */
export interface Outing {
  courseId: string;
  drill: Drill;
  withFriends: boolean;
}

export const scenarioOf = ({ courseId, drill, withFriends }: Outing): string =>
  `${withFriends ? 'friends' : 'alone'}:${drill}:${courseId}`;

export function outingOf(scenario: string): Outing | undefined {
  const [, company, named, courseId] = /^(alone|friends):(\w+):(.+)$/.exec(scenario) ?? [];
  const drill = DRILLS.find((each) => each === named);
  return drill && { courseId, drill, withFriends: company === 'friends' };
}
