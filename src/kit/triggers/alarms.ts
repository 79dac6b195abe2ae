/** At most one time for each key, kept latest first, so that the next is always at the end. */
export class Alarms<Key> {
  private readonly times: number[] = [];
  private readonly keys: Key[] = [];
  private readonly timeOf = new Map<Key, number>();

  get next(): number {
    return this.times.length > 0 ? this.times[this.times.length - 1] : Infinity;
  }

  /** `Infinity` cancels. */
  set(key: Key, time: number): void {
    const old = this.timeOf.get(key) ?? Infinity;
    if (old === time) return;
    if (old < Infinity) {
      const at = this.keys.indexOf(key, this.countLater(old, false));
      this.times.splice(at, 1);
      this.keys.splice(at, 1);
      this.timeOf.delete(key);
    }
    if (time < Infinity) {
      const at = this.countLater(time, true);
      this.times.splice(at, 0, time);
      this.keys.splice(at, 0, key);
      this.timeOf.set(key, time);
    }
  }

  pop(): Key {
    const key = this.keys.pop()!;
    this.times.pop();
    this.timeOf.delete(key);
    return key;
  }

  private countLater(time: number, orEqual: boolean): number {
    let [low, high] = [0, this.times.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.times[middle] > time || (orEqual && this.times[middle] === time)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
