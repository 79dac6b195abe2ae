import { distance } from '../../../kit/sim/exact-math.ts';
import type { MapPoint } from './survey.ts';

const STRIDE_M = 200;

/** Spares one player a search of the whole land at every few steps. */
export class Shortlist<Thing extends MapPoint> {
  private readonly from = { x: Infinity, y: 0.5 };
  private things: Thing[] = [];

  constructor(
    private readonly all: readonly Thing[],
    private readonly reachM: (thing: Thing, index: number) => number,
  ) {}

  /** In their own order: all that have a place within their reach, and a few more. */
  around(at: MapPoint): Thing[] {
    const { from } = this;
    if (distance(from, at) > STRIDE_M) {
      [from.x, from.y] = [at.x, at.y];
      this.things = this.all.filter((thing, i) => distance(thing, from) <= this.reachM(thing, i) + STRIDE_M);
    }
    return this.things;
  }
}
