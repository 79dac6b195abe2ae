/**
 * What files have parsed to, by the hash of their text. Parsing is most of the cost of loading content, so the
 * build does it for the shipped files, and a server leaves it to a side process for the owners'.
 */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { LruCache } from '../kit/lru-cache.ts';

export type Parsed = [key: string, json: string][];

const FILES_REMEMBERED = 2000;
/** Beside the built module. There is none beside the source. */
const BUILT = new URL('parsed.json', import.meta.url);

const known = new LruCache<string, string>(FILES_REMEMBERED);
let built: Map<string, string> | undefined;
let noted: Map<string, string> | undefined;

/** `how` names the parser. Each call gives a copy of its own. */
export function parsedOnce<Value>(how: string, input: string | Buffer, parse: () => Value): Value {
  const key = createHash('sha256').update(how).update(input).digest('base64');
  built ??= new Map(existsSync(BUILT) ? (JSON.parse(readFileSync(BUILT, 'utf8')) as Parsed) : []);
  let json = built.get(key) ?? known.get(key);
  if (json === undefined) {
    const value = parse();
    json = JSON.stringify(value) as string | undefined;
    // JSON cannot hold all that YAML can, such as .inf.
    if (json === undefined || !isDeepStrictEqual(JSON.parse(json), value)) return value;
    known.set(key, json);
  }
  if (!built.has(key)) noted?.set(key, json);
  return JSON.parse(json) as Value;
}

/** Does some reading, and also gives what another process must `learn` to do the same without parsing. */
export function noting<Result>(read: () => Result): { result: Result; parsed: Parsed } {
  noted = new Map();
  try {
    return { result: read(), parsed: [...noted] };
  } finally {
    noted = undefined;
  }
}

export function learn(parsed: Parsed): void {
  for (const [key, json] of parsed) known.set(key, json);
}

/** For the build: what `read` parses is never parsed again. */
export function buildIn(read: () => unknown): void {
  built = new Map();
  writeFileSync(BUILT, JSON.stringify(noting(read).parsed));
}
