import { requireFinite } from './arguments.ts';

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** A number in [0, 1) that depends only on three integers, for choices tied to a place or an id. */
export function hashUnit(a: number, b: number, c: number): number {
  return scramble(scramble(scramble(c + 0x9e3779b9) ^ a) ^ b) / 0x1_0000_0000;
}

/** A seeded stream of random numbers. Streams of one seed with different names are independent. */
export class Random {
  /** All that must be saved to resume the stream: `new Random(state)` carries on from here. */
  state: number;

  constructor(seed: number, stream = '') {
    requireFinite('seed', seed);
    this.state = seed >>> 0;
    for (let i = 0; i < stream.length; i++) this.state = scramble(this.state + stream.charCodeAt(i));
  }

  /** In [0, 1). */
  next(): number {
    this.state = (this.state + 0x9e3779b9) >>> 0;
    return scramble(this.state) / 0x1_0000_0000;
  }

  between(low: number, high: number): number {
    requireFinite('low', low);
    requireFinite('high', high);
    return low + (high - low) * this.next();
  }

  /** An integer from 0 up to, but not including, `count`. */
  below(count: number): number {
    requireFinite('count', count);
    return Math.floor(this.next() * count);
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let i = result.length - 1; i > 0; i--) {
      const other = this.below(i + 1);
      [result[i], result[other]] = [result[other], result[i]];
    }
    return result;
  }
}
