import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isFileOf, type ContentKind, type Path } from './content-kind.ts';
import { LAYERS, sift, type Layers } from './layers.ts';
import { didYouMean } from './schema-faults.ts';
import { readScript } from './script-file.ts';
import { readTable } from './table/table-file.ts';
import { collecting, ContentError, readYaml, valueOf, type Fault, type Source } from './yaml-file.ts';

const isKeyed = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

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

export interface Layering {
  layers: Layers;
  /** Also reads what is on layers that do not ship. */
  isWhole?: boolean;
  /** Gains each layer that has something on it. */
  used?: Set<string>;
}

function readFile(file: string, kind: ContentKind, { layers, isWhole, used }: Layering): Source {
  if (kind.format === 'script') return readScript(file);
  const source = kind.format === 'table' ? readTable(file, kind) : readYaml(file);
  if (kind === LAYERS) return source;
  const { value, origin, uses } = sift(source.value, (layer) => isWhole === true || layers[layer]?.export);
  const faults = uses.flatMap(({ layer, path }) => {
    used?.add(layer);
    if (Object.hasOwn(layers, layer)) return [];
    const hint = didYouMean(layer, Object.keys(layers)) || ` Name it in ${LAYERS.files}.`;
    return source.fault(path, `There is no layer "${layer}".${hint}`);
  });
  if (faults.length > 0) throw new ContentError(faults);
  return { value, fault: (path, cause) => source.fault(origin(path), cause) };
}

/**
 * Reads a kind's files as one value. `folder` is named if there are none. A file that stands apart, and is
 * wholly on a layer that is left out, gives nothing.
 */
export function readKind<T>(
  kind: ContentKind<T>,
  files: string[],
  folder: string,
  layering: Layering = { layers: {} },
): { value: T; source: Source } | undefined {
  const missing = (cause: string) => ({ file: join(folder, kind.files), line: 1, cause });
  if (files.length === 0 && kind.format !== 'script')
    throw new ContentError([missing('There is no such file.')]);
  if (files.length > 1 && kind.format === 'table')
    throw new ContentError([
      { file: files[1], line: 1, cause: `${files[0]} is the same table. Keep only one.` },
    ]);
  const faults: Fault[] = [];
  const sources = files.flatMap((file) => collecting(faults, () => readFile(file, kind, layering)) ?? []);
  if (faults.length > 0) throw new ContentError(faults);
  if (kind.areFilesApart && sources[0].value === undefined) return undefined;
  const filled = sources.filter(({ value }) => value !== null && value !== undefined);
  const none: Source = { value: {}, fault: (_path, cause) => missing(cause) };
  const source = merge(filled.length > 0 ? filled : [sources[0] ?? none], [], faults);
  if (faults.length > 0) throw new ContentError(faults);
  return { value: valueOf(source, kind.schema), source };
}

export function filesOf(kind: ContentKind, folder: string): string[] {
  const within = dirname(kind.files);
  const names = existsSync(join(folder, within)) ? readdirSync(join(folder, within)).sort() : [];
  const paths = names.map((name) => (within === '.' ? name : `${within}/${name}`));
  return paths.filter((path) => isFileOf(kind, path)).map((path) => join(folder, path));
}

/** Each value of a kind in a game's folder, with only what ships. */
export function readShipped<T>(kind: ContentKind<T>, folder: string): { value: T; source: Source }[] {
  const hasLayers = kind !== LAYERS && existsSync(join(folder, LAYERS.files));
  const layers = hasLayers ? loadKind(LAYERS, folder).layers : {};
  const files = filesOf(kind, folder);
  const groups = kind.areFilesApart ? files.map((file) => [file]) : [files];
  return groups.flatMap((group) => readKind(kind, group, folder, { layers }) ?? []);
}

/** A kind's value, from a game's folder. Throws a `ContentError` unless it meets its schema. */
export const loadKind = <T>(kind: ContentKind<T>, folder: string): T => loadEach(kind, folder)[0];

/** As `loadKind`, for a kind whose files are apart. */
export const loadEach = <T>(kind: ContentKind<T>, folder: string): T[] =>
  readShipped(kind, folder).map(({ value }) => value);
