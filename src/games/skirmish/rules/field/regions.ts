import type { Field } from './field.ts';

/** Which cells a body of one size can walk between, so that a hopeless goal is known without a search. */
export class Regions {
  /** -1 where the body does not fit. */
  readonly regionOf: Int32Array;
  /** Each region's outermost cells. The nearest to any place outside it is one of them. */
  private readonly rims: number[][] = [];

  constructor(
    private readonly field: Field,
    radiusM: number,
  ) {
    const { freeM, seconds } = field;
    const { first, to } = field.graph;
    const regionOf = (this.regionOf = new Int32Array(freeM.length).fill(-1));
    const fits = (cell: number) => field.isOpen(cell) && freeM[cell] >= radiusM;
    for (let seed = 0; seed < regionOf.length; seed++) {
      if (regionOf[seed] >= 0 || !fits(seed)) continue;
      const [rim, queue]: number[][] = [[], [seed]];
      regionOf[seed] = this.rims.push(rim) - 1;
      for (const cell of queue) {
        let isRim = false;
        for (let edge = first[cell]; edge < first[cell + 1]; edge++) {
          const next = to[edge];
          if (seconds[edge] === Infinity || !fits(next)) isRim = true;
          else if (regionOf[next] < 0) {
            regionOf[next] = regionOf[seed];
            queue.push(next);
          }
        }
        if (isRim) rim.push(cell);
      }
    }
  }

  /** The cell of a region that is nearest to `goal`. With a region of -1, any will do. -1 if there is none. */
  nearest(region: number, goal: number): number {
    if (region < 0 ? this.regionOf[goal] >= 0 : this.regionOf[goal] === region) return goal;
    const { x, y } = this.field;
    let [best, least] = [-1, Infinity];
    for (const rim of region < 0 ? this.rims : [this.rims[region]])
      for (const cell of rim) {
        const east = x[cell] - x[goal];
        const north = y[cell] - y[goal];
        if (east * east + north * north >= least) continue;
        least = east * east + north * north;
        best = cell;
      }
    return best;
  }
}
