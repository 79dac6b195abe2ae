import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import {
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type Node,
  type Pair,
  type YAMLError,
  type YAMLMap,
} from 'yaml';
import type { ZodType } from 'zod';
import { InputError } from '../kit/input-error.ts';
import type { Path } from './content-kind.ts';
import { parsedOnce } from './parsed.ts';
import { applySchema } from './schema-faults.ts';

export interface Fault {
  file: string;
  line: number;
  cause: string;
}

const LONGEST_CAUSE = 900;
const MOST_FAULTS_TOLD = 50;

/** A cause may quote any length of a file, which must not bury it or steer a terminal. */
export function briefly<Found extends Fault>(fault: Found): Found {
  const [{ cause }, half] = [fault, LONGEST_CAUSE / 2];
  const short = cause.length > LONGEST_CAUSE ? `${cause.slice(0, half)}…${cause.slice(-half)}` : cause;
  return { ...fault, cause: short.replace(/\p{Cc}/gu, ' ') };
}

/** Every fault that was found. Its message has them one to a line, as `file:line: cause`. */
export class ContentError extends InputError {
  constructor(readonly faults: Fault[]) {
    const lines = faults
      .slice(0, MOST_FAULTS_TOLD)
      .map(briefly)
      .map(({ file, line, cause }) => `${file}:${line}: ${cause}`);
    const more = faults.length - lines.length;
    super(
      [...lines, ...(more > 0 ? [`And ${more} more. "trigpoint check" lists them all.`] : [])].join('\n'),
    );
  }
}

/** A value read from content, which knows where each part of it was written. */
export interface Source {
  value: unknown;
  /** A fault on the line of the value at `path`, or of its nearest parent if it is missing. */
  fault: (path: Path, cause: string) => Fault;
}

const MOST_MEGABYTES = 4;
/** The library looks through them all for each one's anchor. */
const MOST_ALIASES = 5000;
const ENCODING_BY_MARK: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };
const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EACCES: 'You have no permission to read it.',
};

/** Does some reading, and blames a failure on the file. */
export function orFault<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new ContentError([{ file, line: 1, cause: SYSTEM_CAUSES[code] ?? message }]);
  }
}

/** `otherwise` is the encoding of a file that is not Unicode. A byte-order mark is kept. */
export function decodeText(bytes: Buffer, otherwise: string): string {
  const encoding = ENCODING_BY_MARK[bytes.toString('hex', 0, 2)] ?? (isUtf8(bytes) ? 'utf-8' : otherwise);
  return new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
}

export function readBytes(file: string): Buffer {
  return orFault(file, () => {
    const stats = statSync(file);
    if (!stats.isFile()) throw new Error('It is not a file.');
    if (stats.size > MOST_MEGABYTES * 1e6) throw new Error(`It is over ${MOST_MEGABYTES} MB. Split it.`);
    return readFileSync(file);
  });
}

export function readText(file: string, otherwise = 'utf-8'): string {
  const text = decodeText(readBytes(file), otherwise)
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n');
  // oxlint-disable-next-line no-control-regex -- NUL is what UTF-16 with no mark looks like.
  const unreadable = text.search(/[\ufffd\0]/);
  if (unreadable < 0) return text;
  const line = text.slice(0, unreadable).split('\n').length;
  throw new ContentError([{ file, line, cause: 'This is not UTF-8 text. Save the file as UTF-8.' }]);
}

const NEEDS_QUOTES = 'Text that starts with { or [ needs quotes around it.';

/** The commonest slips, in a maker's words. */
function syntaxCause({ code, message, pos }: YAMLError, text: string): string {
  const line = text.slice(text.lastIndexOf('\n', pos[0] - 1) + 1).split('\n', 1)[0];
  if (line.startsWith('```')) return 'Remove the ``` lines around the text.';
  if (/(^|[:-])\s*\u00a0/.test(line)) return 'This line has a no-break space where a plain one belongs.';
  if (code === 'RESOURCE_EXHAUSTION') return 'It is nested too deeply.';
  if (code === 'MULTIPLE_DOCS') return 'A file holds one document. Remove the "---".';
  if (code === 'BLOCK_AS_IMPLICIT_KEY' && message.startsWith('Nested')) {
    return /^.*:( |$)/m.exec(text.slice(pos[0]))?.index === 0
      ? 'Text with ": " in it needs quotes around it.'
      : 'The next line is indented further than this one.';
  }
  const isAfterBracket =
    code === 'UNEXPECTED_TOKEN' && /[\]}]\s*$/.test(text.slice(Math.max(0, pos[0] - 2), pos[0]));
  return isAfterBracket ? NEEDS_QUOTES : message.replace(/\.?$/, '.');
}

type YamlSchema = 'core' | 'failsafe';

/** With the failsafe schema every scalar stays text, so that `1.0` and `null` are read as typed. */
export function readYaml(file: string, schema: YamlSchema = 'core'): Source {
  const text = readText(file);
  let source: Source | undefined;
  const parse = () => (source ??= parseYaml(file, text, schema));
  const value = parsedOnce(schema, text, () => parse().value);
  return { value, fault: (path, cause) => parse().fault(path, cause) };
}

/** The library makes an `Error` of every slip, and the stacks of a million would fill the memory. */
function withoutStacks<T>(parse: () => T): T {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return parse();
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

function parseYaml(file: string, text: string, schema: YamlSchema): Source {
  const lineCounter = new LineCounter();
  const at = (offset: number, cause: string): Fault => ({
    file,
    line: Math.max(1, lineCounter.linePos(offset).line),
    cause,
  });
  // The library's own check for repeated keys takes time that grows with the square of their number.
  const options = { lineCounter, prettyErrors: false, schema, uniqueKeys: false };
  const document = orFault(file, () => withoutStacks(() => parseDocument(text, options)));
  // One slip in the syntax sets off errors all the way down the file, and only the first is true.
  const faults = document.errors.slice(0, 1).map((error) => at(error.pos[0], syntaxCause(error, text)));
  const pairs = new Map<YAMLMap, Map<string, Pair>>();
  const anchors = new Map<string, Node>();
  let aliases = 0;
  const noteAnchor = (_: unknown, node: Node) => {
    if (node.anchor) anchors.set(node.anchor, node);
  };
  if (faults.length === 0) {
    visit(document, {
      Value: noteAnchor,
      Map(_, map) {
        noteAnchor(_, map);
        const byKey = new Map<string, Pair>();
        pairs.set(map, byKey);
        for (const pair of map.items) {
          const [key, offset] = [
            String(isScalar(pair.key) && pair.key.value),
            startOf(pair.key) ?? startOf(map)!,
          ];
          if (!isScalar(pair.key)) faults.push(at(offset, NEEDS_QUOTES));
          else if (byKey.has(key)) faults.push(at(offset, `The key "${key}" is given twice.`));
          byKey.set(key, pair);
        }
      },
      Alias(_, alias, parents) {
        if (++aliases === MOST_ALIASES + 1)
          faults.push(at(startOf(alias)!, `It has over ${MOST_ALIASES} aliases. Split it.`));
        const target = anchors.get(alias.source);
        if (target && !parents.includes(target)) return;
        const cause = target
          ? 'is inside its own anchor'
          : 'has no anchor. Text that starts with * needs quotes';
        faults.push(at(startOf(alias)!, `*${alias.source} ${cause}.`));
      },
    });
  }
  if (faults.length > 0) throw new ContentError(faults);

  const offsetOf = (path: Path): number => {
    let node: unknown = document.contents;
    let offset = startOf(node) ?? 0;
    for (const step of path) {
      const pair = isMap(node) ? pairs.get(node)?.get(String(step)) : undefined;
      const start = isSeq(node) ? node.items[Number(step)] : pair?.key;
      if (startOf(start) === undefined) break;
      offset = startOf(start)!;
      node = pair ? pair.value : start;
    }
    return offset;
  };
  return {
    value: orFault(file, (): unknown => document.toJS()),
    fault: (path, cause) => at(offsetOf(path), cause),
  };
}

const startOf = (node: unknown) => (node as Node | undefined)?.range?.[0];

/** Checks a source against its schema. */
export function valueOf<T>(source: Source, schema: ZodType<T>): T {
  const { data, faults } = applySchema(schema, source.value);
  if (faults.length > 0) throw new ContentError(faults.map(({ path, cause }) => source.fault(path, cause)));
  return data!;
}

/** Reads a YAML file and checks it against its schema. */
export function loadYaml<T>(file: string, schema: ZodType<T>): T {
  return valueOf(readYaml(file), schema);
}

/** Does some reading, and adds its faults to a list instead of throwing them. */
export function collecting<T>(faults: Fault[], read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    for (const fault of error.faults) faults.push(fault);
    return undefined;
  }
}
