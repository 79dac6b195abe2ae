import type { Group } from './group.ts';

const MOST_IN_A_LEAF = 8;
const [WEST, EAST, SOUTH, NORTH, WEIGHT, NUMBERS_PER_NODE] = [0, 1, 2, 3, 4, 5];

/**
 * Finds the groups that could take one of another's members. It halves the list of groups again and again,
 * so it is quick when that list is in the order of the cuts. It stays right as weights fall, but not if they
 * rise or sites move.
 */
export class SiteTree {
  /** What the last search found. */
  readonly found: Group[] = [];
  /** The weight that the group of the last search can fall to before any that was not found takes a member. */
  safeWeight = -Infinity;
  /** The box and the greatest weight of each node's sites. */
  private readonly nodes: Float64Array;

  constructor(private readonly groups: Group[]) {
    this.nodes = new Float64Array(NUMBERS_PER_NODE * (groups.length + 2));
  }

  fit(node = 1, first = 0, end = this.groups.length): void {
    const { nodes, groups } = this;
    const at = NUMBERS_PER_NODE * node;
    nodes[at + WEST] = nodes[at + SOUTH] = Infinity;
    nodes[at + EAST] = nodes[at + NORTH] = nodes[at + WEIGHT] = -Infinity;
    for (let i = first; i < end; i++) {
      const { x, y, weight } = groups[i];
      nodes[at + WEST] = Math.min(nodes[at + WEST], x);
      nodes[at + EAST] = Math.max(nodes[at + EAST], x);
      nodes[at + SOUTH] = Math.min(nodes[at + SOUTH], y);
      nodes[at + NORTH] = Math.max(nodes[at + NORTH], y);
      nodes[at + WEIGHT] = Math.max(nodes[at + WEIGHT], weight);
    }
    if (end - first <= MOST_IN_A_LEAF) return;
    this.fit(2 * node, first, (first + end) >> 1);
    this.fit(2 * node + 1, (first + end) >> 1, end);
  }

  /** Finds the groups that would claim some of this one's box if its weight fell to `weight`. */
  search(group: Group, weight: number): void {
    this.found.length = 0;
    this.safeWeight = -Infinity;
    this.visit(group, weight, 1, 0, this.groups.length);
  }

  private visit(group: Group, weight: number, node: number, first: number, end: number): void {
    const { nodes } = this;
    const { x, y, west, east, south, north } = group;
    const at = NUMBERS_PER_NODE * node;
    const bound =
      nodes[at + WEIGHT] -
      leastLoss(west, east, nodes[at + WEST] - x, nodes[at + EAST] - x) -
      leastLoss(south, north, nodes[at + SOUTH] - y, nodes[at + NORTH] - y);
    if (bound < weight) {
      if (bound > this.safeWeight) this.safeWeight = bound;
    } else if (end - first > MOST_IN_A_LEAF) {
      this.visit(group, weight, 2 * node, first, (first + end) >> 1);
      this.visit(group, weight, 2 * node + 1, (first + end) >> 1, end);
    } else {
      for (let i = first; i < end; i++) {
        const other = this.groups[i];
        if (other === group) continue;
        const across = other.x - x;
        const up = other.y - y;
        const claim =
          other.weight -
          across * (across - 2 * (across > 0 ? east : west)) -
          up * (up - 2 * (up > 0 ? north : south));
        if (claim >= weight) this.found.push(other);
        else if (claim > this.safeWeight) this.safeWeight = claim;
      }
    }
  }
}

/**
 * Along one axis, the least that the squared distance of a point in one range grows by when its site moves
 * from 0 into the other range. For any one site the change is linear, so only the ends need trying.
 */
function leastLoss(low: number, high: number, siteLow: number, siteHigh: number): number {
  const nearLow = Math.max(siteLow, Math.min(siteHigh, low));
  const nearHigh = Math.max(siteLow, Math.min(siteHigh, high));
  return Math.min(nearLow * (nearLow - 2 * low), nearHigh * (nearHigh - 2 * high));
}
