import type { Status } from './ledger.ts';
import type { TriggerRun } from './run.ts';

export interface TriggerSummary {
  id: string;
  status: Status;
  timesFired: number;
  reason: string;
}

export type Explainable = Pick<TriggerRun<never>, 'ids' | 'explain'>;

/** How every trigger of a run stands, for a debugger. Changes nothing. */
export function triggerStates(run: Explainable): TriggerSummary[] {
  return run.ids.map((id) => {
    const { status, fired, reason } = run.explain(id);
    return { id, status, timesFired: fired, reason };
  });
}
