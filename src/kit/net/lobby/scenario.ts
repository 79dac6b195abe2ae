export type Value = string | number | boolean;
export type Picks = Record<string, Value>;

/** Something to pick from a list: an aircraft, a difficulty, radar on or off. */
export interface Field {
  name: string;
  /** With `by`, a list for each value of that field. */
  values: Value[] | Record<string, Value[]>;
  /** An earlier field, as an aircraft is to its paint. */
  by?: string;
  /** In place of the first value. */
  initial?: Value;
}

/** `all-ready` and `two-ready` each need two people. `alone` lets one start, with whatever AI there is. */
export const START_RULES = ['all-ready', 'two-ready', 'alone'] as const;

/** What a match can be of. It is plain JSON. */
export interface Scenario {
  id: string;
  /** Its heading in the catalogue, such as `missions`. */
  group?: string;
  /** Plain text in place of the game's message, for what a player has made. */
  title?: string;
  teams: { id: string; seats: number }[];
  /** What each player picks. */
  choices: Field[];
  /** What the host picks. */
  options: Field[];
  /** The countdown runs while any of these holds. */
  start: (typeof START_RULES)[number][];
  /** Whether an AI plays each seat that has no person, or the name of the option that says so. */
  hasAi: boolean | string;
  /** Whether people may join a match that has begun. */
  dropIn: boolean;
  /** Whether the lobby keeps the teams within one person of each other. */
  evenTeams: boolean;
  countdownSeconds: number;
  /** How long a seat in play is kept for a player whose link has dropped. */
  holdSeconds: number;
  limitSeconds: number;
}

export function valuesOf({ values, by }: Field, picks: Picks): Value[] {
  return Array.isArray(values) ? values : values[String(picks[by!])];
}

/** A pick for every field: the one that is wanted where it is on offer, and otherwise the default. */
export function settlePicks(fields: Field[], wanted: Picks = {}): Picks {
  const picks: Picks = {};
  for (const field of fields) {
    const values = valuesOf(field, picks);
    picks[field.name] = [wanted[field.name], field.initial!].find((it) => values.includes(it)) ?? values[0];
  }
  return picks;
}

export const isAiOn = ({ hasAi }: Scenario, options: Picks): boolean =>
  typeof hasAi === 'string' ? options[hasAi] === true : hasAi;

export const seatCount = ({ teams }: Scenario): number => teams.reduce((sum, { seats }) => sum + seats, 0);
