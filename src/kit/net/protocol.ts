/**
 * What a game's client and room say to each other, as a type that both import:
 *
 *     interface Pond {
 *       commands: { cast(at: { x: number }): { caught: boolean } };
 *       events: { welcome: { fish: number } };
 *     }
 */
export interface Protocol {
  /** From the client: each takes its payload and returns the reply. */
  commands: object;
  /** From the room: each is its payload. */
  events: object;
}

export type CommandName<P extends Protocol> = keyof P['commands'] & string;
export type EventName<P extends Protocol> = keyof P['events'] & string;

export type Payload<P extends Protocol, Name extends CommandName<P>> = P['commands'][Name] extends (
  payload: infer Given,
) => unknown
  ? Given
  : never;

export type Reply<P extends Protocol, Name extends CommandName<P>> = P['commands'][Name] extends (
  payload: never,
) => infer Returned
  ? Returned
  : never;

export interface Account {
  id: string;
  /** Null for a guest. */
  name: string | null;
  owner: boolean;
}

/** An account, and the token that proves it. */
export interface Session {
  account: Account;
  token: string;
}

/** The code with which a socket closes when its account has started playing somewhere else. */
export const CLOSED_AS_REPLACED = 4100;

/** The code with which a room sends a player away for good. The close's reason says why. */
export const CLOSED_AS_REFUSED = 4101;

/** The HTTP status of a join that no retry will mend, such as one to an unknown world or a full match. */
export const JOIN_REFUSED = 403;

/** The HTTP status of a rejoin that comes after the account has started playing somewhere else. */
export const JOIN_REPLACED = 409;

/** The HTTP status of a join that may succeed later. Its error says what is in the way. */
export const JOIN_LATER = 503;

/** Any room's event: the name of the message that says why nothing can be saved, or null once it can. */
export const STORAGE_TROUBLE = 'storage-trouble';

/** Names the version of the content that a caller's page has. */
export const EDITION_HEADER = 'Trigpoint-Edition';

/** The addresses of all of a server's processes, with spaces between: a header of a join's answer, and an event. */
export const PROCESSES = 'Trigpoint-Processes';

export interface JoinOptions {
  world: string;
  /** The version of the content that the page has. Without it, the newest. */
  edition?: string;
  /** Tells one tab's link from another's. */
  link: string;
  /** Whether this link has been given a seat before. */
  rejoin: boolean;
}

/** The body of a refused HTTP request. The page has a message for each `error`, which `values` fill in. */
export interface Refused {
  error: string;
  values?: Record<string, string | number>;
}

export const NAME_LENGTH = { least: 2, most: 24 };
export const PASSWORD_LENGTH = { least: 8, most: 200 };
