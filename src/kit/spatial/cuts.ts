import { cos, sin } from '../sim/exact-math.ts';
import type { Random } from '../sim/random.ts';

/**
 * Cuts points in two across their longer side, then each part again, until there are `k` lists whose counts
 * differ by at most one. Plain cuts are at the median. Varied ones turn the axes and stray from it.
 */
export function cutUp(xs: Float64Array, ys: Float64Array, k: number, random: Random, isVaried: boolean) {
  const angle = isVaried ? random.between(0, Math.PI / 2) : 0;
  const [c, s] = [cos(angle), sin(angle)];
  const us = isVaried ? xs.map((x, i) => (x - xs[0]) * c + (ys[i] - ys[0]) * s) : xs;
  const vs = isVaried ? xs.map((x, i) => (ys[i] - ys[0]) * c - (x - xs[0]) * s) : ys;
  const order = Array.from(xs, (_, i) => i);
  const lists: number[][] = [];

  const cut = (first: number, end: number, parts: number) => {
    if (parts === 1) return void lists.push(order.slice(first, end));
    const before = isVaried ? Math.round(parts * random.between(0.3, 0.7)) : parts >> 1;
    const middle = first + Math.round(((end - first) * before) / parts);
    if (extent(us, order, first, end) >= extent(vs, order, first, end))
      select(order, first, middle, end, us, vs, random);
    else select(order, first, middle, end, vs, us, random);
    cut(first, middle, before);
    cut(middle, end, parts - before);
  };
  cut(0, order.length, k);
  return lists;
}

function extent(values: Float64Array, order: number[], first: number, end: number): number {
  let low = Infinity;
  let high = -Infinity;
  for (let i = first; i < end; i++) {
    const value = values[order[i]];
    if (value < low) low = value;
    if (value > high) high = value;
  }
  return high - low;
}

/** Quickselect: leaves the lowest by `key`, and then by `tie`, before `middle`. */
function select(
  order: number[],
  first: number,
  middle: number,
  end: number,
  key: Float64Array,
  tie: Float64Array,
  random: Random,
): void {
  for (let last = end - 1; first < last;) {
    const pivot = order[first + random.below(last - first + 1)];
    let low = first;
    let high = last;
    while (low <= high) {
      while ((key[order[low]] - key[pivot] || tie[order[low]] - tie[pivot]) < 0) low++;
      while ((key[order[high]] - key[pivot] || tie[order[high]] - tie[pivot]) > 0) high--;
      if (low > high) break;
      const swapped = order[low];
      order[low++] = order[high];
      order[high--] = swapped;
    }
    if (middle <= high) last = high;
    else if (middle >= low) first = low;
    else return;
  }
}
