/** Differences below this share of the numbers compared are rounding. */
export const ROUNDING = 1e-14;

/**
 * A point's power from a group is its squared distance from the site, less the group's weight. A point
 * belongs where its power is least, so a group that loses weight loses points.
 */
export class Group {
  x = 0;
  y = 0;
  weight = 0;
  members: number[] = [];
  /** Whether this is one of the groups that hold one point more than the rest. */
  hasExtra = false;

  /** A box that holds the members, measured from the site. */
  west = 0;
  east = 0;
  south = 0;
  north = 0;

  /** The groups that might soon take a member. Undefined until they have been looked for. */
  borders: Border[] | undefined = undefined;
  /** Whether a newcomer has widened the box since then. */
  outgrown = false;
  /** No other group takes a member while this one's weight is above this. */
  safeWeight = 0;

  constructor(readonly index: number) {}

  /** Widens the box to hold a place, and says whether it had to. */
  hold(x: number, y: number): boolean {
    const east = x - this.x;
    const north = y - this.y;
    if (east >= this.west && east <= this.east && north >= this.south && north <= this.north) return false;
    if (east < this.west) this.west = east;
    if (east > this.east) this.east = east;
    if (north < this.south) this.south = north;
    if (north > this.north) this.north = north;
    return true;
  }
}

/** The points, and the group that each is in. */
export interface Membership {
  xs: Float64Array;
  ys: Float64Array;
  groupOf: Int32Array;
}

/** The members of one group that are the first in line to pass to another. Weights do not change the order. */
export class Border {
  /** The first in line is the last here. Some may have left the group since. */
  private readonly queue: number[] = [];
  /** How many were last lined up. */
  private batch = 0;
  private readonly east: number;
  private readonly north: number;

  constructor(
    private readonly points: Membership,
    readonly from: Group,
    readonly to: Group,
  ) {
    this.east = to.x - from.x;
    this.north = to.y - from.y;
  }

  first(): number {
    const { queue, from } = this;
    while (queue.length > 0 && this.points.groupOf[queue[queue.length - 1]] !== from.index) queue.pop();
    if (queue.length === 0) this.refill();
    return queue[queue.length - 1];
  }

  /** How much farther the first in line is from the other site than from its own, in squared distance. */
  gap(): number {
    return this.east * this.east + this.north * this.north - 2 * this.lead(this.first());
  }

  /** How much weight the group can lose before a member belongs across the border. */
  slack(): number {
    return this.gap() + (this.from.weight - this.to.weight);
  }

  /** Whether a member lies right on the border. */
  isTouched(): boolean {
    return this.slack() <= ROUNDING * (Math.abs(this.from.weight) + Math.abs(this.to.weight));
  }

  /** Puts a newcomer in line, unless it would come after members that have not been lined up yet. */
  admit(point: number): void {
    const { queue } = this;
    const lead = this.lead(point);
    if (queue.length === 0 || lead <= this.lead(queue[0])) return;
    let at = queue.length;
    for (; this.lead(queue[at - 1]) > lead; at--) queue[at] = queue[at - 1];
    queue[at] = point;
  }

  private lead(point: number): number {
    const { points, from } = this;
    return (points.xs[point] - from.x) * this.east + (points.ys[point] - from.y) * this.north;
  }

  /** Each pass over the group lines up more members, so that a busy border needs few passes. */
  private refill(): void {
    const { queue } = this;
    const { members } = this.from;
    const root = Math.sqrt(members.length);
    const length = (this.batch = 1 + (Math.min(4 * root, Math.max(root / 8, 1.5 * this.batch)) | 0));
    let least = -Infinity;
    for (let i = 0; i < members.length; i++) {
      const point = members[i];
      const lead = this.lead(point);
      if (lead <= least) continue;
      let at = 0;
      if (queue.length < length) {
        for (at = queue.length; at > 0 && this.lead(queue[at - 1]) > lead; at--) queue[at] = queue[at - 1];
      } else {
        for (; at + 1 < length && this.lead(queue[at + 1]) < lead; at++) queue[at] = queue[at + 1];
      }
      queue[at] = point;
      if (queue.length === length) least = this.lead(queue[0]);
    }
  }
}
