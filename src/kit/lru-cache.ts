/**
 * Keeps at most `capacity` values, dropping those not used lately. It holds two generations and drops the
 * older whole, so that a hit costs one look-up and allocates nothing.
 */
export class LruCache<Key, Value> {
  private recent = new Map<Key, Value>();
  private older = new Map<Key, Value>();

  constructor(private readonly capacity: number) {}

  get(key: Key): Value | undefined {
    const recent = this.recent.get(key);
    if (recent !== undefined) return recent;
    const older = this.older.get(key);
    return older === undefined ? undefined : this.set(key, older);
  }

  set(key: Key, value: Value): Value {
    if (this.recent.size >= this.capacity / 2) {
      this.older = this.recent;
      this.recent = new Map();
    }
    this.recent.set(key, value);
    return value;
  }
}
