/** Finds which keys of a record of plain data differ from when it last looked. */
export class Changes<Parts extends object> {
  private seen: Partial<Parts> = {};

  /** Copies of the parts that changed, not to be altered, with null for any that has gone. Undefined if none changed. */
  in(parts: Parts): Partial<Parts> | undefined {
    const { seen } = this;
    let changed: Partial<Parts> | undefined;
    for (const key in parts) {
      if (parts[key] !== undefined && !isSame(parts[key], seen[key]))
        (changed ??= {} as Partial<Parts>)[key] = seen[key] = JSON.parse(
          JSON.stringify(parts[key]),
        ) as Parts[typeof key];
    }
    for (const key in seen) {
      if (parts[key] !== undefined || seen[key] === undefined) continue;
      seen[key] = undefined;
      (changed ??= {} as Partial<Parts>)[key] = null as Parts[typeof key];
    }
    return changed;
  }

  /** Makes every part count as changed. */
  forget(): void {
    this.seen = {};
  }
}

/** Whether a value is as its copy through JSON has it. It is many times quicker than writing both out. */
function isSame(value: unknown, copy: unknown): boolean {
  if (value === copy) return true;
  if (typeof value === 'number') return copy === null && !Number.isFinite(value);
  if (typeof value !== 'object' || typeof copy !== 'object' || !value || !copy) return false;
  if (Array.isArray(value) || Array.isArray(copy)) {
    if (!Array.isArray(value) || !Array.isArray(copy) || value.length !== copy.length) return false;
    for (let i = 0; i < value.length; i++) if (!isSame(value[i] ?? null, copy[i])) return false;
    return true;
  }
  const [now, before] = [value as Record<string, unknown>, copy as Record<string, unknown>];
  let count = 0;
  for (const key in now) {
    if (!isSame(now[key], before[key])) return false;
    if (now[key] !== undefined) count++;
  }
  return count === Object.keys(before).length;
}
