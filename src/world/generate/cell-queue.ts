/** A binary heap of cells, lowest key first. A cell may be in it more than once. */
export class CellQueue {
  size = 0;
  private keys = new Float64Array(1024);
  private cells = new Int32Array(1024);

  push(cell: number, key: number): void {
    if (this.size === this.keys.length) this.grow();
    const { keys, cells } = this;
    let at = this.size++;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (keys[parent] <= key) break;
      keys[at] = keys[parent];
      cells[at] = cells[parent];
      at = parent;
    }
    keys[at] = key;
    cells[at] = cell;
  }

  pop(): number {
    const { keys, cells } = this;
    const lowest = cells[0];
    const size = --this.size;
    const key = keys[size];
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= key) break;
      keys[at] = keys[child];
      cells[at] = cells[child];
      at = child;
    }
    keys[at] = key;
    cells[at] = cells[size];
    return lowest;
  }

  private grow(): void {
    const { keys, cells } = this;
    this.keys = new Float64Array(2 * keys.length);
    this.cells = new Int32Array(2 * keys.length);
    this.keys.set(keys);
    this.cells.set(cells);
  }
}
