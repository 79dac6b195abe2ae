/** Makes things and layers from content, whether its places are `{ x, y, z }` or `[x, y, z]`. */
import { signal } from '@preact/signals';
import type { z } from 'zod';
import type { Choices, Files, Layer, Line, Source, Spot, Thing } from './plugin.ts';

export const within = ({ file, path }: Source, ...more: (string | number)[]): Source => ({
  file,
  path: [...path, ...more],
});

export const keyOf = ({ file, path }: Source): string => [file, ...path].join(':');

/** Nothing unless the value is a place. */
export function spotOf(value: unknown): Spot | undefined {
  const [x, y, up] = Array.isArray(value)
    ? (value as unknown[])
    : ['x', 'y', 'z'].map((key) => (value as Record<string, unknown> | undefined)?.[key]);
  if (typeof x !== 'number' || typeof y !== 'number') return undefined;
  return typeof up === 'number' ? { x, y, z: up } : { x, y };
}

/** A value with its place changed, and all else kept. It has a z only if it had one. */
function movedTo(value: unknown, { x, y, z: up }: Spot): unknown {
  const rises = up !== undefined && spotOf(value)?.z !== undefined;
  if (Array.isArray(value))
    return [x, y, ...(rises ? [up] : []), ...(value as unknown[]).slice(rises ? 3 : 2)];
  return { ...(value as object), x, y, ...(rises && { z: up }) };
}

export function spotAt(files: Files, source: Source): Pick<Thing, 'at' | 'move'> {
  const at = spotOf(files.get(source));
  return at ? { at, move: (to) => files.set(source, movedTo(files.get(source), to)) } : {};
}

export function headingAt(files: Files, source: Source, otherwise = 0): Pick<Thing, 'heading' | 'turn'> {
  return { heading: files.get<number>(source) ?? otherwise, turn: (heading) => files.set(source, heading) };
}

/** A list of places. A new point is a copy of its neighbour, and there are never fewer than `least`. */
export function lineAt(
  files: Files,
  list: Source,
  { least, ...look }: Partial<Line> & { least?: number } = {},
): Line {
  const items = (): unknown[] => [files.get(list) ?? []].flat();
  const fewest = least ?? (look.form === 'area' ? 3 : 1);
  const points = items().map(spotOf);
  return {
    points: points.every((point) => point !== undefined) ? points : [],
    move: (index, to) => files.set(within(list, index), movedTo(items()[index], to)),
    insert: (index, at) => void files.insert(list, movedTo(items()[Math.max(0, index - 1)], at), index),
    ...(points.length > fewest && { remove: (index) => files.set(within(list, index), undefined) }),
    sourceOf: (index) => within(list, index),
    ...look,
  };
}

/** `stem`, or else the first of `stem-2`, `stem-3` and so on that is not taken. */
export function freeId(stem: string, taken: Iterable<unknown>): string {
  const used = new Set(taken);
  const bare = stem.replace(/-\d+$/, '');
  let id = stem;
  for (let count = 2; used.has(id); count++) id = `${bare}-${count}`;
  return id;
}

export const idsIn = (files: Files, list: Source): string[] =>
  [files.get<{ id?: string }[]>(list) ?? []].flat().flatMap((item) => item?.id ?? []);

/**
 * A layer with a thing for each item of a list. An item's `id` is its label, and its `at` and `heading` get
 * handles. `thing` adds to that, or replaces any of it.
 */
export function listLayer<Item>(
  files: Files,
  list: Source,
  { thing, ...layer }: Omit<Layer, 'things'> & { thing?: (item: Item, source: Source) => Partial<Thing> },
): Layer {
  const things = () =>
    (files.get<(Item & { id?: string; heading?: number })[]>(list) ?? []).map((item, index): Thing => {
      const source = within(list, index);
      return {
        id: keyOf(source),
        label: `${item.id ?? index + 1}`,
        source,
        ...spotAt(files, within(source, 'at')),
        ...(item.heading !== undefined && headingAt(files, within(source, 'heading'))),
        ...thing?.(item, source),
      };
    });
  return { list, things, ...layer };
}

/** Settings with a form. Every field needs a default, or a first value. */
export function choices<Schema extends z.ZodObject>(
  schema: Schema,
  first: Partial<z.input<Schema>> = {},
): Choices<z.output<Schema>> {
  return Object.assign(signal(schema.parse(first)), { schema });
}
