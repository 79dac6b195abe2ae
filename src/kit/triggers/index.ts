export { analyseTriggers } from './analyse.ts';
export type {
  Action,
  Condition,
  Delay,
  EventData,
  Group,
  Trigger,
  TriggerContent,
  Value,
} from './content.ts';
export type { ConditionReport, Explanation } from './explain.ts';
export type { Status } from './ledger.ts';
export type { TriggerRun } from './run.ts';
export type { GroupRecord, TriggerState } from './state.ts';
export { triggerStates, type TriggerSummary } from './summary.ts';
export type { Finding } from './survey.ts';
export { Triggers, type StartOptions } from './triggers.ts';
export type { ActionContext, ActionVerb, ConditionVerb, GameEvent, Truth, Vocabulary } from './vocabulary.ts';
