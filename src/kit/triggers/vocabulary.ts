import type { EventData, Value } from './content.ts';
import type { TriggerRun } from './run.ts';

/** `false` is "not yet" and `true` is "for now". `'never'` and `'always'` are promises that it will stay so. */
export type Truth = boolean | 'never' | 'always';

export const holds = (truth: Truth): boolean => truth === true || truth === 'always';

export interface GameEvent {
  name: string;
  data: EventData;
}

/** Names, or a function that gives them for a verb's argument. */
export type Names<Argument> = readonly string[] | ((argument: Argument) => readonly string[]);

export interface ConditionVerb<World, Argument> {
  /** Must change nothing. `event` is the one being raised, if any. */
  test(argument: Argument, world: World, event: GameEvent | undefined): Truth;
  /** The events and facts after which the answer may differ. */
  wakes?: Names<Argument>;
  /** For an answer that changes unannounced: it is asked this often while its trigger is live. */
  pollSeconds?: number;
  /** For analysis: it cannot hold until actions have provided all of these. */
  requires?: Names<Argument>;
}

export interface ActionContext<World> {
  run: TriggerRun<World>;
  /** The trigger or group that acts. */
  id: string;
  /** Which firing of the trigger, or which wave of the group, this is, from 1. */
  count: number;
  /** The event that fired the trigger, if one did, and there was no delay. */
  event?: GameEvent;
}

export interface ActionVerb<World, Argument> {
  run(argument: Argument, world: World, context: ActionContext<World>): void;
  /** For analysis: what it makes possible, such as `item:key`, and the events that it leads to. */
  provides?: Names<Argument>;
}

/** What a game adds to the built-in verbs. `C` and `A` map each verb to the type of its argument. */
export interface Vocabulary<World, C = object, A = object> {
  conditions?: { [Verb in keyof C]: ConditionVerb<World, C[Verb]> };
  actions?: { [Verb in keyof A]: ActionVerb<World, A[Verb]> };
  /** Every event that the game itself raises. Once given, any other must come from the content. */
  events?: readonly string[];
  /** For analysis: what actions must have provided before the game can raise an event. */
  eventRequires?: (name: string, data: EventData) => readonly string[];
  /** The variables that the game itself sets. */
  variables?: readonly string[];
  /** For analysis: what is provided from the start. */
  provided?: readonly string[];
}

export type AnyVocabulary<World = never> = Vocabulary<
  World,
  Record<string, unknown>,
  Record<string, unknown>
>;

export function namesOf<Argument>(names: Names<Argument> | undefined, argument: Argument): readonly string[] {
  return typeof names === 'function' ? names(argument) : (names ?? []);
}

export const matches = (data: EventData, wanted: Readonly<Record<string, Value>> = {}): boolean =>
  Object.keys(wanted).every((key) => data[key] === wanted[key]);
