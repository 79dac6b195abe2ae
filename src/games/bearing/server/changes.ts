/** Finds which keys of a record differ from when it last looked. */
export class Changes<Parts extends object> {
  private readonly texts = new Map<keyof Parts, string | undefined>();

  /** Copies of the parts that changed, with null for any that has gone. Undefined if none changed. */
  in(parts: Parts): Partial<Parts> | undefined {
    let changed: Partial<Parts> | undefined;
    for (const key of new Set([...this.texts.keys(), ...(Object.keys(parts) as (keyof Parts)[])])) {
      const text = JSON.stringify(parts[key]) as string | undefined;
      if (text === this.texts.get(key)) continue;
      this.texts.set(key, text);
      changed ??= {};
      changed[key] = JSON.parse(text ?? 'null') as Parts[keyof Parts];
    }
    return changed;
  }

  /** Makes every part count as changed. */
  forget(): void {
    this.texts.clear();
  }
}
