/** Content as plain values, which are replaced and never changed, so that versions share what they have in common. */
import { diffIndices } from 'node-diff3';

export type Steps = readonly (string | number)[];
export type Keyed = Record<string, unknown>;

export const isKeyed = (value: unknown): value is Keyed =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const partOf = (value: unknown, step: string | number): unknown =>
  typeof value === 'object' && value !== null && Object.hasOwn(value, step)
    ? (value as Keyed)[step]
    : undefined;

export const valueAt = (value: unknown, path: Steps): unknown => path.reduce(partOf, value);

export const startsWith = (path: Steps, start: Steps): boolean =>
  start.length <= path.length && start.every((step, depth) => `${step}` === `${path[depth]}`);

/** With `undefined`, the key or the item is removed. A missing parent is made, as a list only for the index 0. */
export function withValue(whole: unknown, [step, ...rest]: Steps, value: unknown): unknown {
  if (step === undefined) return value;
  const before = partOf(whole, step);
  const part = withValue(before, rest, value);
  if (part === before) return whole;
  if (Array.isArray(whole) || (!isKeyed(whole) && step === 0)) {
    const list: unknown[] = Array.isArray(whole) ? whole : [];
    return part === undefined ? list.toSpliced(Number(step), 1) : list.toSpliced(Number(step), 1, part);
  }
  const keyed = { ...(isKeyed(whole) && whole), [step]: part };
  if (part === undefined) delete keyed[step];
  return keyed;
}

export const withKeyRenamed = (keyed: Keyed, from: string, to: string): Keyed =>
  Object.fromEntries(Object.entries(keyed).map(([key, part]) => [key === from ? to : key, part]));

export function isSame(a: unknown, b: unknown): boolean {
  if (a === b || Object.is(a, b)) return true;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((part, i) => isSame(part, b[i]));
  if (!isKeyed(a) || !isKeyed(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isSame(a[key], partOf(b, key)));
}

/** Without the keys that are `undefined`, which no file can hold. */
export function tidied(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const parts = Object.entries(value as Keyed);
  const kept = parts.flatMap(([key, part]) => (part === undefined ? [] : [[key, tidied(part)] as const]));
  if (kept.length === parts.length && kept.every(([, part], i) => part === parts[i][1])) return value;
  return Array.isArray(value) ? kept.map(([, part]) => part) : Object.fromEntries(kept);
}

/** For each item of a list, the index that it had before it was moved or changed, or nothing if it is new. */
export function originsOf(before: readonly unknown[], after: readonly unknown[]): (number | undefined)[] {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && isSame(before[head], after[head])) head++;
  while (head + tail < most && isSame(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  const [old, fresh] = [before, after].map((list) =>
    list.slice(head, list.length - tail).map((item) => JSON.stringify(item)),
  );
  const hunks = diffIndices(old, fresh).map(({ buffer1, buffer2 }) => ({
    gone: range(head + buffer1[0], buffer1[1]),
    come: range(head + buffer2[0], buffer2[1]),
  }));
  const gone = new Set(hunks.flatMap((hunk) => hunk.gone));
  const come = new Set(hunks.flatMap((hunk) => hunk.come));
  const stayed = range(0, before.length).filter((index) => !gone.has(index));
  let next = 0;
  const origins = after.map((_, index) => (come.has(index) ? undefined : stayed[next++]));

  const match = (
    news: Iterable<number>,
    olds: Iterable<number>,
    isIt: (a: unknown, b: unknown) => boolean,
  ) => {
    for (const index of news) {
      origins[index] ??= [...olds].find((was) => gone.has(was) && isIt(before[was], after[index]));
      gone.delete(origins[index]!);
    }
  };
  match(come, gone, isSame);
  match(come, gone, (a, b) => partOf(a, 'id') !== undefined && partOf(a, 'id') === partOf(b, 'id'));
  for (const hunk of hunks) match(hunk.come, hunk.gone, () => true);
  return origins;
}

const range = (from: number, count: number) => Array.from({ length: count }, (_, i) => from + i);
