import { availableParallelism } from 'node:os';
import { SideProcess } from '../../../server/side-process.ts';
import type { Rulebook } from '../rules/rulebook.ts';
import type { Report, Run } from '../rules/run/career.ts';
import type { PackedControls } from '../rules/run/commands.ts';

export interface Case {
  run: Run;
  steps: PackedControls[];
}

export type Referee = (given: Case) => Promise<Report>;

const MOST_PROCESSES = Math.min(4, Math.max(1, availableParallelism() - 1));
const MINUTE_MS = 60_000;

/** The rulebook is left out if it is the one from the case before. */
export type Hearing = Case & { rulebook?: Rulebook };

/** Drives levels again in other processes, which have the physics, so that no room's tick waits for them. */
export class Referees {
  private readonly benches = Array.from({ length: MOST_PROCESSES }, () => ({
    process: new SideProcess<Hearing, Report>({
      program: new URL('referee-process', import.meta.url),
      longestJobMs: 10 * MINUTE_MS,
      idleMs: 5 * MINUTE_MS,
    }),
    rulebook: undefined as Rulebook | undefined,
  }));

  /** Every edition shares the same processes. */
  for(rulebook: Rulebook): Referee {
    return (given) => {
      const bench = this.benches.reduce((least, each) =>
        each.process.load < least.process.load ? each : least,
      );
      return bench.process.ask((isFresh) => {
        const isKnown = !isFresh && bench.rulebook === rulebook;
        bench.rulebook = rulebook;
        return isKnown ? given : { ...given, rulebook };
      });
    };
  }
}
