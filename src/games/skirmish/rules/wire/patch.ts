/** What has changed in some JSON: a whole new value in a list of one, none if it has gone, or patches by key. */
export type Patch = [value?: unknown] | { [key: string]: Patch };

type Branch = Record<string, unknown>;

const isBranch = (value: unknown): value is Branch => typeof value === 'object' && value !== null;
const lengthOf = (value: Branch) => (Array.isArray(value) ? value.length : -1);

/** Undefined if nothing has. */
export function patchBetween(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (!isBranch(before) || !isBranch(after) || lengthOf(before) !== lengthOf(after)) return [after];
  const changes = Object.keys({ ...before, ...after })
    .map((key) => [key, patchBetween(before[key], after[key])] as const)
    .filter(([, patch]) => patch);
  return changes.length > 0 ? (Object.fromEntries(changes) as Patch) : undefined;
}

/** A new value, which shares with the old one whatever has not changed. */
export function patched<Value>(before: Value, patch: Patch): Value {
  if (Array.isArray(patch)) return patch[0] as Value;
  const after = (Array.isArray(before) ? [...before] : { ...before }) as Branch;
  for (const [key, change] of Object.entries(patch)) {
    after[key] = patched(after[key], change);
    if (after[key] === undefined) delete after[key];
  }
  return after as Value;
}
