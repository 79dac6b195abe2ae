/** Triggers as plain data. A condition or an action is an object with one key: its verb. */

export type Value = number | string | boolean;
export type EventData = Readonly<Record<string, Value>>;

/** Seconds, or the least and the most of a seeded random choice. */
export type Delay = number | readonly [least: number, most: number];

/** An event's name, or its name and data. A condition matches events whose data includes its own. */
export type EventPattern = string | { name: string; with?: EventData };

export interface Comparison {
  name: string;
  is?: Value;
  atLeast?: number;
  atMost?: number;
}

/** Turns `{ near: string; holds: Item }` into `{ near: string } | { holds: Item }`. */
export type OneOf<Verbs> = { [Verb in keyof Verbs]: { [Only in Verb]: Verbs[Verb] } }[keyof Verbs];

/** `C` maps each of the game's own conditions to the type of its argument. */
export type Condition<C = object> =
  | { all: readonly Condition<C>[] }
  | { any: readonly Condition<C>[] }
  | { not: Condition<C> }
  | { becomes: Condition<C> }
  | { held: { seconds: number; of: Condition<C> } }
  | { since: { seconds: number; of: Condition<C> } }
  | { times: { count: number; of: Condition<C> } }
  | { after: number }
  | { event: EventPattern }
  | { happened: string }
  | { fired: string }
  | { variable: Comparison }
  | { cleared: string }
  | OneOf<C>;

/** `A` maps each of the game's own actions to the type of its argument. */
export type Action<A = object> =
  | { raise: EventPattern }
  | { set: Readonly<Record<string, Value>> }
  | { add: Readonly<Record<string, number>> }
  | { switchOn: string }
  | { switchOff: string }
  | { reset: string }
  | { startGroup: string }
  | OneOf<A>;

export interface Trigger<C = object, A = object> {
  id: string;
  /** Triggers that must all have fired before this one starts to listen. */
  needs?: readonly string[];
  /** Without it, the trigger fires as soon as it is live. */
  when?: Condition<C>;
  do?: readonly Action<A>[];
  /** Runs once, if the trigger can no longer fire and never has. */
  ifNever?: readonly Action<A>[];
  /** Between the condition holding and the trigger firing. */
  delay?: Delay;
  /** The most times that it fires, or `true` for no limit. Once, unless given. */
  repeat?: number | boolean;
  /** Fires again at this interval, in seconds, while the condition holds, and never sooner. */
  every?: number;
  /** Live only while one of these regions is, or when switched on. */
  regions?: readonly string[];
  /** Waits to be switched on. */
  off?: boolean;
  /** The content cannot be finished unless this can fire. */
  goal?: boolean;
}

/** The event that each wave of a group raises. */
export const WAVE = 'wave';

/** Things that come in waves and are counted as they go: a wing, a squad, a herd. */
export interface Group<A = object> {
  id: string;
  /** Members that each wave brings. Without it, the game counts them in with `join`. */
  size?: number;
  waves?: number;
  /** The next wave is called when no more than this many members are left. */
  threshold?: number;
  /** Between the call and the next wave. */
  delay?: Delay;
  /** Runs for each wave. */
  do?: readonly Action<A>[];
}

export interface TriggerContent<C = object, A = object> {
  triggers: readonly Trigger<C, A>[];
  groups?: readonly Group<A>[];
  /** First values. Any other variable starts as 0, `false` or empty text. */
  variables?: Readonly<Record<string, Value>>;
}

/** Any condition or action, with its argument not yet told apart. */
export type Clause = object;

/** The conditions and actions that are built in, each with the type of its argument. */
type ArgumentsOf<Union> = {
  [Verb in Union extends unknown ? keyof Union : never]: Extract<Union, Record<Verb, unknown>>[Verb];
};
export type BuiltInConditions = ArgumentsOf<Condition>;
export type BuiltInActions = ArgumentsOf<Action>;

/** A clause as `[verb, argument]`, typed so that a switch on the verb tells the argument. */
export type Split<Verbs> = { [Verb in keyof Verbs]: [Verb, Verbs[Verb]] }[keyof Verbs];

export const splitCondition = (clause: Clause) => Object.entries(clause)[0] as Split<BuiltInConditions>;
export const splitAction = (clause: Clause) => Object.entries(clause)[0] as Split<BuiltInActions>;

export const patternOf = (event: EventPattern) => (typeof event === 'string' ? { name: event } : event);

/** How many times a trigger may fire. */
export function mostFirings({ repeat, every }: Pick<Trigger, 'repeat' | 'every'>): number {
  if (typeof repeat === 'number') return repeat;
  return (repeat ?? every !== undefined) ? Infinity : 1;
}

export function compares(value: Value | undefined, { is, atLeast, atMost }: Comparison): boolean {
  if (is !== undefined && (value === undefined ? Boolean(is) : value !== is)) return false;
  if (atLeast !== undefined && !(Number(value ?? 0) >= atLeast)) return false;
  if (atMost !== undefined && !(Number(value ?? 0) <= atMost)) return false;
  return Boolean(value) || (is ?? atLeast ?? atMost) !== undefined;
}
