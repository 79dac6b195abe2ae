import { readFileSync } from 'node:fs';
import { isMap, isScalar, isSeq, LineCounter, parseDocument, type Node } from 'yaml';
import type { ZodType } from 'zod';
import { InputError } from '../kit/input-error.ts';

export interface Fault {
  file: string;
  line: number;
  cause: string;
}

/** Every fault that was found, one to a line, as `file:line: cause`. */
export class ContentError extends InputError {
  constructor(readonly faults: Fault[]) {
    super(faults.map(({ file, line, cause }) => `${file}:${line}: ${cause}`).join('\n'));
  }
}

export interface YamlFile {
  value: unknown;
  /** A fault on the line of the value at `path`, or of its nearest parent if it is missing. */
  fault(path: readonly PropertyKey[], cause: string): Fault;
}

/** With the failsafe schema every scalar stays text, so that `1.0` and `null` are read as typed. */
export function readYaml(file: string, schema: 'core' | 'failsafe' = 'core'): YamlFile {
  const lines = new LineCounter();
  const at = (offset: number, cause: string): Fault => ({
    file,
    line: Math.max(1, lines.linePos(offset).line),
    cause,
  });
  const orFault = <T>(read: () => T): T => {
    try {
      return read();
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      throw new ContentError([at(0, code === 'ENOENT' ? 'There is no such file.' : message)]);
    }
  };
  const text = orFault(() => readFileSync(file, 'utf8'));
  const document = parseDocument(text, { lineCounter: lines, prettyErrors: false, schema });
  if (document.errors.length > 0) {
    throw new ContentError(document.errors.map(({ pos, message }) => at(pos[0], message)));
  }
  return {
    value: orFault((): unknown => document.toJS()),
    fault: (path, cause) => at(offsetOf(document.contents, path), cause),
  };
}

/** Reads a YAML file and checks it against its schema. */
export function loadYaml<T>(file: string, schema: ZodType<T>): T {
  const yaml = readYaml(file);
  const { data, error } = schema.safeParse(yaml.value);
  if (!error) return data;
  throw new ContentError(
    error.issues.map((issue) => {
      const { path, message } = issue;
      const place = issue.code === 'unrecognized_keys' ? [...path, issue.keys[0]] : path;
      return yaml.fault(place, path.length > 0 ? `${path.join('.')}: ${message}` : message);
    }),
  );
}

function offsetOf(root: Node | null, path: readonly PropertyKey[]): number {
  let node: unknown = root;
  let offset = root?.range?.[0] ?? 0;
  for (const step of path) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step))
      : undefined;
    const start = (isSeq(node) ? node.items[Number(step)] : pair?.key) as Node | undefined;
    if (!start?.range) break;
    offset = start.range[0];
    node = pair ? pair.value : start;
  }
  return offset;
}
