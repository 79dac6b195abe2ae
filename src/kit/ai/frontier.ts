import { NodeHeap } from '../nav/node-heap.ts';

/** What a search has yet to try, cheapest first. */
export class Frontier<Item> {
  private readonly heap = new NodeHeap();
  private readonly items: Item[] = [];

  push(item: Item, cost: number): void {
    this.heap.push(this.items.push(item) - 1, cost);
  }

  pop(): Item | undefined {
    return this.heap.size > 0 ? this.items[this.heap.pop()] : undefined;
  }
}
