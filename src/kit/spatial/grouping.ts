import { Border, Group, ROUNDING, type Membership } from './group.ts';
import { SiteTree } from './site-tree.ts';

/** Borders are kept with the groups that would claim some of a box if it lost this share of its squared diagonal. */
const BORDER_MARGIN = 1 / 16;

/** Points in groups, and the changes that can be made to them. */
export class Grouping implements Membership {
  readonly groupOf: Int32Array;
  readonly groups: Group[];
  readonly tree: SiteTree;
  private readonly leastCount: number;
  /** Where each point is among its group's members. */
  private readonly slots: Int32Array;

  constructor(
    readonly xs: Float64Array,
    readonly ys: Float64Array,
    lists: number[][],
  ) {
    this.groupOf = new Int32Array(xs.length);
    this.slots = new Int32Array(xs.length);
    this.leastCount = Math.floor(xs.length / lists.length);
    this.groups = lists.map((list, index) => {
      const group = new Group(index);
      for (const point of list) this.join(point, group);
      group.x = meanOf(xs, list);
      group.y = meanOf(ys, list);
      return group;
    });
    this.tree = new SiteTree(this.groups);
  }

  /** How many members a group has too many, or too few if negative. */
  surplus(group: Group): number {
    return group.members.length - this.leastCount - (group.hasExtra ? 1 : 0);
  }

  /** The sum of each point's squared distance from its site. */
  spread(): number {
    const { xs, ys, groups, groupOf } = this;
    let sum = 0;
    for (let point = 0; point < xs.length; point++) {
      const { x, y } = groups[groupOf[point]];
      sum += (xs[point] - x) * (xs[point] - x) + (ys[point] - y) * (ys[point] - y);
    }
    return sum;
  }

  /** Moves each site towards the mean of its members: all the way if `share` is 1. */
  centreSites(share: number): void {
    for (const group of this.groups) {
      group.x += share * (meanOf(this.xs, group.members) - group.x);
      group.y += share * (meanOf(this.ys, group.members) - group.y);
    }
  }

  /** Puts each point in the cell that it lies in, whatever that does to the counts. */
  obeyCells(): void {
    const { xs, ys, tree } = this;
    tree.fit();
    for (const group of this.groups) {
      group.borders = undefined;
      if (group.members.length === 0) continue;
      this.fitBox(group);
      tree.search(group, group.weight);
      const { members, x, y, weight } = group;
      const { found } = tree;
      for (let i = members.length - 1; i >= 0; i--) {
        const point = members[i];
        const own = (xs[point] - x) * (xs[point] - x) + (ys[point] - y) * (ys[point] - y);
        let least = own - weight - ROUNDING * (own + Math.abs(weight));
        let best = group;
        for (let j = 0; j < found.length; j++) {
          const east = xs[point] - found[j].x;
          const north = ys[point] - found[j].y;
          const power = east * east + north * north - found[j].weight;
          if (power >= least) continue;
          least = power;
          best = found[j];
        }
        if (best !== group) this.move(point, best);
      }
    }
  }

  move(point: number, to: Group): void {
    const { slots } = this;
    const { members } = this.groups[this.groupOf[point]];
    const last = members.pop()!;
    if (last !== point) members[(slots[last] = slots[point])] = last;
    this.join(point, to);
    if (!to.borders) return;
    if (to.hold(this.xs[point], this.ys[point])) to.outgrown = true;
    for (const border of to.borders) border.admit(point);
  }

  /** A group's borders, brought up to date, and enough for it to lose `loss` of its weight. */
  bordersOf(group: Group, loss = 0): Border[] {
    const known = group.borders;
    if (known && !group.outgrown && loss === 0) return known;
    if (!known) this.fitBox(group);
    const width = group.east - group.west;
    const height = group.north - group.south;
    const { tree } = this;
    tree.search(
      group,
      Math.min(
        loss > 0 ? group.safeWeight : Infinity,
        group.weight - loss - BORDER_MARGIN * (width * width + height * height),
      ),
    );
    group.safeWeight = tree.safeWeight;
    group.outgrown = false;
    // Both lists are in the order of the groups.
    const borders: Border[] = [];
    let old = 0;
    for (const to of tree.found) {
      while (known && old < known.length && known[old].to.index < to.index) old++;
      borders.push(
        known && old < known.length && known[old].to === to ? known[old] : new Border(this, group, to),
      );
    }
    return (group.borders = borders);
  }

  private join(point: number, group: Group): void {
    this.groupOf[point] = group.index;
    this.slots[point] = group.members.push(point) - 1;
  }

  private fitBox(group: Group): void {
    group.west = group.south = Infinity;
    group.east = group.north = -Infinity;
    const { members } = group;
    for (let i = 0; i < members.length; i++) group.hold(this.xs[members[i]], this.ys[members[i]]);
  }
}

/** Summed from the first value, which keeps it precise far from the origin, and exact if all are equal. */
export function meanOf(values: Float64Array, points: number[]): number {
  const first = values[points[0]];
  let sum = 0;
  for (let i = 1; i < points.length; i++) sum += values[points[i]] - first;
  return first + sum / points.length;
}
