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

/** Drives levels again in other processes, which have the physics, so that no room's tick waits for them. */
export function refereeOf(rulebook: Rulebook): Referee {
  const program = new URL('referee-process', import.meta.url);
  const options = { program, greeting: rulebook, longestJobMs: 10 * MINUTE_MS, idleMs: 5 * MINUTE_MS };
  const processes = Array.from({ length: MOST_PROCESSES }, () => new SideProcess<Case, Report>(options));
  return (given) => processes.reduce((least, each) => (each.load < least.load ? each : least)).ask(given);
}
