import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { ContentKind, Path } from './content-kind.ts';
import { collecting, ContentError, readYaml, valueOf, type Fault, type Source } from './yaml-file.ts';

const isKeyed = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Whether a path within a game's folder, with `/` between its parts, is one of a kind's files. */
export function isFileOf({ files }: ContentKind, path: string): boolean {
  const [start, end] = files.split('*');
  if (end === undefined) return path === files;
  return (
    path.startsWith(start) && path.endsWith(end) && /^[^./][^/]*$/.test(path.slice(start.length, -end.length))
  );
}

const partOf = (source: Source, key: string): Source => ({
  value: (source.value as Record<string, unknown>)[key],
  fault: (path, cause) => source.fault([key, ...path], cause),
});

/** Lists are joined, and keys pooled. A plain value may be given once only. */
function merge(sources: Source[], at: Path, faults: Fault[]): Source {
  const [first, second] = sources;
  if (!second) return first;
  if (sources.every(({ value }) => Array.isArray(value))) {
    const items = sources.flatMap((source) =>
      (source.value as unknown[]).map((_, i) => partOf(source, String(i))),
    );
    return {
      value: items.map(({ value }) => value),
      fault: ([index, ...path], cause) => items[Number(index)]?.fault(path, cause) ?? first.fault([], cause),
    };
  }
  if (sources.every(({ value }) => isKeyed(value))) {
    const keys = new Set(sources.flatMap(({ value }) => Object.keys(value as object)));
    const parts = new Map<unknown, Source>();
    for (const key of keys) {
      const holders = sources.filter(({ value }) => Object.hasOwn(value as object, key));
      parts.set(
        key,
        merge(
          holders.map((source) => partOf(source, key)),
          [...at, key],
          faults,
        ),
      );
    }
    return {
      value: Object.fromEntries(Array.from(parts, ([key, { value }]) => [key, value])),
      fault: ([key, ...path], cause) => parts.get(key)?.fault(path, cause) ?? first.fault([], cause),
    };
  }
  // The odd one out is the first whose shape is not the commonest, or else the second.
  const shapeOf = ({ value }: Source) =>
    Array.isArray(value) ? 'a list' : isKeyed(value) && 'keys with values';
  const model = sources.find(shapeOf) ?? first;
  const shape = shapeOf(model);
  const odd = sources.find((source) => shapeOf(source) !== shape) ?? second;
  const { file, line } = model.fault([], '');
  const cause = shape ? `It must be ${shape}, as at` : 'It is already given at';
  faults.push(odd.fault([], `${at.join('.') || 'The file'}: ${cause} ${file}:${line}.`));
  return model;
}

/** Reads a kind's files as one value. `folder` is named if there are none. */
export function readKind<T>(
  kind: ContentKind<T>,
  files: string[],
  folder: string,
): { value: T; source: Source } {
  if (files.length === 0) {
    throw new ContentError([{ file: join(folder, kind.files), line: 1, cause: 'There is no such file.' }]);
  }
  const faults: Fault[] = [];
  const sources = files.flatMap((file) => collecting(faults, () => readYaml(file)) ?? []);
  const filled = sources.filter(({ value }) => value !== null);
  const source = merge(filled.length > 0 ? filled : sources.slice(0, 1), [], faults);
  if (faults.length > 0) throw new ContentError(faults);
  return { value: valueOf(source, kind.schema), source };
}

function filesOf(kind: ContentKind, folder: string): string[] {
  const within = dirname(kind.files);
  const names = existsSync(join(folder, within)) ? readdirSync(join(folder, within)).sort() : [];
  const paths = names.map((name) => (within === '.' ? name : `${within}/${name}`));
  return paths.filter((path) => isFileOf(kind, path)).map((path) => join(folder, path));
}

/** A kind's value, from a game's folder. Throws a `ContentError` unless it meets its schema. */
export const loadKind = <T>(kind: ContentKind<T>, folder: string): T =>
  readKind(kind, filesOf(kind, folder), folder).value;

/** As `loadKind`, for a kind whose files are apart. */
export const loadEach = <T>(kind: ContentKind<T>, folder: string): T[] =>
  filesOf(kind, folder).map((file) => readKind(kind, [file], folder).value);
