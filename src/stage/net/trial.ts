import type { DebugShape } from '../../kit/debug-shapes.ts';
import type { TrialReport } from '../../kit/net/match-protocol.ts';
import type { TriggerSummary } from '../../kit/triggers/summary.ts';
import type { Trial } from '../../loader/editing.ts';

/** A test that the editor has started, in a frame of its own page. */
export interface PageTrial extends Trial {
  showTriggers(triggers: TriggerSummary[]): void;
  showShapes(name: string, shapes: DebugShape[]): void;
}

export const tellEditor = (report: TrialReport): void => parent.postMessage(report, location.origin);

export const pageTrial = (trial: Trial): PageTrial => ({
  ...trial,
  showTriggers: (triggers) => tellEditor({ triggers }),
  showShapes: (name, shapes) => tellEditor({ shapes: { [name]: shapes } }),
});
