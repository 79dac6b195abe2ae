const UNITS_PER_DEGREE = 1e7;

/** The positions of millions of nodes, in 16 bytes each. Ids may be negative or past 2^32, and in any order. */
export class NodeTable {
  count = 0;
  /** While this holds, nodes can be looked up as they are added. */
  isSorted = true;
  private ids = new Float64Array(1024);
  private places = new Int32Array(2048);

  add(id: number, lon: number, lat: number): void {
    const at = this.count++;
    if (at === this.ids.length) {
      const { ids, places } = this;
      (this.ids = new Float64Array(2 * ids.length)).set(ids);
      (this.places = new Int32Array(2 * places.length)).set(places);
    }
    if (at > 0 && id < this.ids[at - 1]) this.isSorted = false;
    this.ids[at] = id;
    this.places[2 * at] = Math.round(lon * UNITS_PER_DEGREE);
    this.places[2 * at + 1] = Math.round(lat * UNITS_PER_DEGREE);
  }

  /** A node's index, or -1. */
  find(id: number): number {
    if (!this.isSorted) this.sort();
    const { ids } = this;
    let low = 0;
    for (let high = this.count; low < high;) {
      const middle = (low + high) >>> 1;
      if (ids[middle] <= id) low = middle + 1;
      else high = middle;
    }
    return low > 0 && ids[low - 1] === id ? low - 1 : -1;
  }

  lon(index: number): number {
    return this.places[2 * index] / UNITS_PER_DEGREE;
  }

  lat(index: number): number {
    return this.places[2 * index + 1] / UNITS_PER_DEGREE;
  }

  private sort(): void {
    const { ids, places } = this;
    const order = new Uint32Array(this.count).map((_, i) => i).sort((a, b) => ids[a] - ids[b] || a - b);
    this.ids = new Float64Array(ids.length);
    this.places = new Int32Array(places.length);
    for (const [to, from] of order.entries()) {
      this.ids[to] = ids[from];
      this.places[2 * to] = places[2 * from];
      this.places[2 * to + 1] = places[2 * from + 1];
    }
    this.isSorted = true;
  }
}
