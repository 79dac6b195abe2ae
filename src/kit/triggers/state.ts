import { requireFinite } from '../sim/arguments.ts';
import type { Value } from './content.ts';

/** What one trigger remembers. A trigger with nothing to remember has no record. */
export interface TriggerRecord {
  fired?: number;
  firedAt?: number;
  /** What last made its condition hold. */
  cause?: string;
  /** Switched on or off, which overrides `off` and `regions`. */
  on?: boolean;
  never?: true;
  /** The times of firings that wait out their delay, soonest first. */
  due?: number[];
  /** It has fired, and its condition has not been false since. */
  spent?: true;
  /** The clocks and counts of its conditions, by verb and order, such as `times0`. */
  memory?: Record<string, number>;
}

export interface GroupRecord {
  /** Waves that have come. */
  wave: number;
  members: number;
  /** When the next wave comes, once it has been called. */
  due?: number;
  cleared?: true;
}

/** Plain JSON. All is keyed by id, so it outlives content that gains, loses or reorders triggers. */
export interface TriggerState {
  /** Seconds ticked so far. */
  time: number;
  random: number;
  triggers: Record<string, TriggerRecord>;
  groups: Record<string, GroupRecord>;
  variables: Record<string, Value>;
  /** Events that a `happened` condition has noted. */
  happened: Record<string, true>;
  /** Events that the game has said will not come again. */
  closed: Record<string, true>;
  regions: string[];
}

/** With no prototype, so that an id such as `constructor` is an id like any other. */
const table = <T>(from: Record<string, T> = {}): Record<string, T> =>
  Object.assign(Object.create(null) as Record<string, T>, from);

export const copyOf = <T>(state: T): T => JSON.parse(JSON.stringify(state)) as T;

export function stateFrom(saved: TriggerState | undefined, seed: number): TriggerState {
  if (saved !== undefined) requireFinite('saved.time', saved?.time);
  const from: Partial<TriggerState> = saved ? copyOf(saved) : {};
  return {
    time: from.time ?? 0,
    random: from.random ?? seed >>> 0,
    triggers: table(from.triggers),
    groups: table(from.groups),
    variables: table(from.variables),
    happened: table(from.happened),
    closed: table(from.closed),
    regions: from.regions ?? [],
  };
}
