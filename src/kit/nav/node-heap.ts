/** A binary heap of nodes, lowest key first. A node may be in it more than once. */
export class NodeHeap {
  size = 0;
  private keys = new Float64Array(256);
  private nodes = new Int32Array(256);

  push(node: number, key: number): void {
    if (this.size === this.keys.length) this.grow();
    const { keys, nodes } = this;
    let at = this.size++;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (keys[parent] <= key) break;
      keys[at] = keys[parent];
      nodes[at] = nodes[parent];
      at = parent;
    }
    keys[at] = key;
    nodes[at] = node;
  }

  pop(): number {
    const { keys, nodes } = this;
    const lowest = nodes[0];
    const size = --this.size;
    const key = keys[size];
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= key) break;
      keys[at] = keys[child];
      nodes[at] = nodes[child];
      at = child;
    }
    keys[at] = key;
    nodes[at] = nodes[size];
    return lowest;
  }

  private grow(): void {
    const { keys, nodes } = this;
    this.keys = new Float64Array(2 * keys.length);
    this.nodes = new Int32Array(2 * keys.length);
    this.keys.set(keys);
    this.nodes.set(nodes);
  }
}
