import type { z } from 'zod';
import type { Path } from './content-kind.ts';

export interface SchemaFault {
  path: Path;
  cause: string;
}

const TYPES: Record<string, string> = {
  number: 'a number',
  int: 'a whole number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'keys with values',
  record: 'keys with values',
};
const MOST_QUOTED = 40;

function shown(value: unknown): string {
  if (value === null) return 'empty';
  if (typeof value === 'object') return Array.isArray(value) ? 'a list' : TYPES.object;
  if (typeof value !== 'string') return String(value as number);
  return `the text "${value.length > MOST_QUOTED ? `${value.slice(0, MOST_QUOTED)}...` : value}"`;
}

function distance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, i) => i);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + Number(a[i] !== b[j])));
    }
    row = next;
  }
  return row[b.length];
}

/** A question that names the nearest of the known words, if one is near enough to be a slip. */
export function didYouMean(word: string, known: Iterable<string>): string {
  let [best, least] = ['', Math.min(3, 1 + word.length / 4)];
  for (const other of known) {
    if (Math.abs(other.length - word.length) >= least) continue;
    const apart = distance(word.toLowerCase(), other.toLowerCase());
    if (apart < least) [best, least] = [other, apart];
  }
  return best && ` Did you mean "${best}"?`;
}

/** Wording for makers, where the schema has none of its own. */
const wording: z.core.$ZodErrorMap = (issue) => {
  if (issue.input === undefined) return 'It is missing';
  const but = `but it is ${shown(issue.input)}`;
  switch (issue.code) {
    case 'invalid_type':
      return `It must be ${TYPES[issue.expected] ?? issue.expected}, ${but}`;
    case 'invalid_value':
      return `It must be ${issue.values.length > 1 ? 'one of ' : ''}${issue.values.join(', ')}, ${but}`;
    case 'too_small':
    case 'too_big': {
      const [limit, words] =
        issue.code === 'too_small'
          ? [issue.minimum, ['above', 'at least']]
          : [issue.maximum, ['below', 'at most']];
      const bound = `${words[Number(issue.inclusive ?? true)]} ${limit}`;
      if (issue.origin === 'number' || issue.origin === 'int') return `It must be ${bound}, ${but}`;
      return `Its length must be ${bound}`;
    }
    case 'unrecognized_keys':
      // The one way to hand the known keys on, as a finished issue has no schema.
      return JSON.stringify(Object.keys((issue.inst as z.ZodObject | undefined)?.shape ?? {}));
    default:
      return undefined;
  }
};

function faultsOf(issue: z.core.$ZodIssue, within: Path): SchemaFault[] {
  const path = [...within, ...issue.path];
  const at = (place: Path, cause: string) => ({
    path: place,
    cause: `${place.join('.') || 'The file'}: ${cause}${/[.?]$/.test(cause) ? '' : '.'}`,
  });
  if (issue.code === 'unrecognized_keys' && issue.message.startsWith('[')) {
    const known = JSON.parse(issue.message) as string[];
    const hint = (key: string) =>
      didYouMean(key, known) || (known.length > 0 ? ` The keys are ${known.join(', ')}.` : '');
    return issue.keys.map((key) => at([...path, key], `There is no such key.${hint(key)}`));
  }
  if (issue.code === 'invalid_key') return issue.issues.flatMap((inner) => faultsOf(inner, path));
  if (issue.code === 'invalid_union') {
    // The form that was meant is the one of the right type with the fewest faults.
    const [meant] = issue.errors
      .filter((form) =>
        form.every(({ code, path: inner }) => inner.length > 0 || !/^invalid_(type|value)$/.test(code)),
      )
      .sort((a, b) => a.length - b.length);
    if (meant) return meant.flatMap((inner) => faultsOf(inner, path));
  }
  return [at(path, issue.message)];
}

export function applySchema<T>(schema: z.ZodType<T>, value: unknown): { data?: T; faults: SchemaFault[] } {
  // Most schemas meet a value or two, which does not repay compiling them.
  const { data, error } = schema.safeParse(value, { error: wording, jitless: true });
  return { data, faults: error?.issues.flatMap((issue) => faultsOf(issue, [])) ?? [] };
}
