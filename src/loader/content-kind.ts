/** How a game declares its content. This file needs no file system, so rules and editors can import it. */
import { z } from 'zod';
import type { Messages } from './messages.ts';

export type Path = readonly PropertyKey[];

/** What a kind's checks of meaning are given. A path is into the kind's value, as in `['tasks', 3, 'id']`. */
export interface Checker {
  fault(path: Path, cause: string): void;
  warn(path: Path, cause: string): void;
  /** Takes findings as `analyseTriggers` gives them. */
  report(findings: readonly { severity: 'fault' | 'warning'; path: Path; cause: string }[]): void;
  /** A fault unless there is a message with this key, or messages under it. They count as used. */
  needMessage(path: Path, key: string): void;
  /** The English messages. */
  messages: Messages;
  /** Another kind's value, or nothing if it has faults. */
  valueOf<T>(kind: ContentKind<T>): T | undefined;
  /** The value of each sound file of a kind whose files are apart. */
  valuesOf<T>(kind: ContentKind<T>): T[];
}

export interface ContentKind<T = unknown> {
  /** Names its JSON Schema and its section of the reference. */
  name: string;
  /** A sentence for the reference. */
  about: string;
  /** Within the game's folder. With a `*`, the files are merged in order of name before the schema applies. */
  files: string;
  /** YAML unless it is given. See `tableKind` and `SCRIPTS`. */
  format?: 'table' | 'script';
  /** Its files are not merged: each is a whole value, and a game may have none. */
  areFilesApart?: boolean;
  /** For the editor: its files stand apart but are not levels, so an empty one is a fair start. */
  canBeAdded?: true;
  schema: z.ZodType<T>;
  /** Messages under these keys are for this kind alone, so one that it never names is unused. */
  ownsMessages?: readonly string[];
  /** Checks of meaning, run by `trigpoint check` once the schema is met. */
  check?(value: T, checker: Checker): void;
}

/** A table is the same part whether it is saved as CSV or as a workbook. */
export const partPlayedBy = (path: string): string => path.replace(/\.(csv|xlsx)$/i, '.csv');

/** Whether a path within a game's folder, with `/` between its parts, is one of a kind's files. */
export function isFileOf({ files, format }: Pick<ContentKind, 'files' | 'format'>, path: string): boolean {
  const [start, end] = files.split('*');
  if (format === 'table') return partPlayedBy(path) === files;
  if (end === undefined) return path === files;
  return (
    path.startsWith(start) && path.endsWith(end) && /^[^./][^/]*$/.test(path.slice(start.length, -end.length))
  );
}

/** Files that are not text, and ship as they are. A game may have none. */
export interface BinaryKind {
  /** Within the game's folder, with a `*`. */
  files: string;
  /** Whether a file of this name, found away from any game's folder, is meant for this game. */
  claims(name: string): boolean;
  /** Throws an `InputError` for a fault, and returns any warnings. */
  check(name: string, bytes: Uint8Array, valueOf: Checker['valueOf']): string[];
}

export interface GameContent {
  /** The name of its folder. */
  id: string;
  title: string;
  kinds: readonly ContentKind[];
  binaries?: readonly BinaryKind[];
  /** The game draws on whatever messages are under these keys, so none is unused or missing. */
  openMessages?: readonly string[];
}

/** What a text in content stands for. It is kept in the schema's metadata, where checks and forms find it. */
export interface Marks {
  defines?: string;
  /** With `defines`: it is no use unless something refers to it. */
  mustBeUsed?: boolean;
  refersTo?: string;
  /** The keys of the messages that it needs, with `*` in place of the text. */
  messages?: readonly string[];
  asset?: boolean;
  /** For the editor: it names something of this sort within its own file, such as a trigger. */
  names?: string;
  /** For the editor: its form offers the names of this sort, and it follows one that is changed. */
  suggests?: string;
  /** For the editor: this list of numbers is east, north and perhaps up. */
  isPlace?: boolean;
  /** For the editor: what to call a field, or one form of a union. */
  label?: string;
}

const marked = (marks: Marks) =>
  z
    .string()
    .min(1)
    .meta({ ...marks });

/** An id that is unique among a game's things of one sort, such as `idOf('task')`. */
export const idOf = (sort: string, more: Pick<Marks, 'mustBeUsed' | 'messages'> = {}) =>
  marked({ defines: sort, ...more });

export const referenceTo = (sort: string) => marked({ refersTo: sort });

export const messageKey = (pattern = '*') => marked({ messages: [pattern] });

/** A file's path within the game's folder. */
export const assetPath = () => marked({ asset: true });
