/** Finds things by place, while more are still being added. */
export class Buckets<T> {
  private readonly buckets = new Map<number, T[]>();

  constructor(private readonly bucketM: number) {}

  add(item: T, x: number, y: number, radius = 0): void {
    this.someKey(x, y, radius, (key) => {
      const bucket = this.buckets.get(key);
      if (bucket) bucket.push(item);
      else this.buckets.set(key, [item]);
      return false;
    });
  }

  /** Whether a test passes for any thing that may be within `radius`. A thing may be tested more than once. */
  some(x: number, y: number, radius: number, test: (item: T) => boolean): boolean {
    return this.someKey(x, y, radius, (key) => this.buckets.get(key)?.some(test) ?? false);
  }

  /** At least all that are within `radius`. */
  around(x: number, y: number, radius: number): T[] {
    const found = new Set<T>();
    this.some(x, y, radius, (item) => !found.add(item));
    return [...found];
  }

  private someKey(x: number, y: number, radius: number, test: (key: number) => boolean): boolean {
    const { bucketM } = this;
    for (let row = Math.floor((y - radius) / bucketM); row * bucketM <= y + radius; row++) {
      for (let column = Math.floor((x - radius) / bucketM); column * bucketM <= x + radius; column++) {
        if (test(row * 0x4000 + column)) return true;
      }
    }
    return false;
  }
}
