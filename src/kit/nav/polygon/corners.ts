import { length } from '../../sim/exact-math.ts';
import type { Mesh } from './mesh.ts';
import { next, NONE, previous, triangleOf, type Triangulation } from './triangulation.ts';

/** Bearings run from -2 to 2 in a full turn. They grow with the angle, and opposite ones are 2 apart. */
const HALF_TURN = 2;
/** Bearings only rule paths out, so erring on the loose side costs a little time and never an answer. */
const SLACK = 1e-3;
/** Corners closer than this share of the map's size are crowded. */
const CROWDED = 1e-7;
/** Bearings are stored to one part in this, well within the slack. */
export const BEARING_STEPS = 1 << 16;

/**
 * The vertices that a shortest path can bend round or graze: those with half a turn or more of free ground
 * between two walls. Where rings touch, each wedge of free ground counts alone, so no path slips between them.
 */
export class Corners {
  readonly count: number;
  /** By half-edge: the corner at its start, or NONE. */
  readonly at: Int32Array;
  /** The wall from which the corner's free ground opens anticlockwise. */
  readonly firstEdge: number[] = [];
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** A line that touches the corner without cutting it has a bearing of at least this size. */
  readonly leastBearing: Float64Array;
  /** A path is pulled tight round the corner when the bearings of its two legs differ by this much. */
  readonly tautGap: Float64Array;
  private readonly outX: Float64Array;
  private readonly outY: Float64Array;

  constructor({ triangles, region, passage }: Mesh) {
    const { x, y, origin } = triangles;
    this.at = new Int32Array(passage.length).fill(NONE);
    const farEnds: number[] = [];
    for (let edge = 0; edge < passage.length; edge++) {
      if (passage[edge] !== NONE || region[triangleOf(edge)] === NONE) continue;
      let last = edge;
      while (passage[previous(last)] !== NONE) last = passage[previous(last)];
      if (triangles.turn(origin[edge], origin[next(edge)], origin[previous(last)]) > 0) continue;
      for (let spoke = edge; spoke !== NONE; spoke = passage[previous(spoke)])
        this.at[spoke] = farEnds.length;
      this.firstEdge.push(edge);
      farEnds.push(origin[previous(last)]);
    }
    const count = (this.count = farEnds.length);
    this.x = new Float64Array(count);
    this.y = new Float64Array(count);
    this.leastBearing = new Float64Array(count);
    this.tautGap = new Float64Array(count);
    this.outX = new Float64Array(count);
    this.outY = new Float64Array(count);
    const isCrowded = this.findCrowded(triangles);
    this.firstEdge.forEach((edge, corner) => {
      const cx = (this.x[corner] = x[origin[edge]]);
      const cy = (this.y[corner] = y[origin[edge]]);
      const a = origin[next(edge)];
      const b = farEnds[corner];
      if (!isCrowded[corner]) this.aim(corner, x[a] - cx, y[a] - cy, x[b] - cx, y[b] - cy);
    });
  }

  /** The bearing of an offset from a corner, counted from the middle of its free ground. */
  bearing(corner: number, dx: number, dy: number): number {
    const along = dx * this.outX[corner] + dy * this.outY[corner];
    const across = dy * this.outX[corner] - dx * this.outY[corner];
    const sum = Math.abs(along) + Math.abs(across);
    if (sum === 0) return 0;
    const size = 1 - along / sum;
    return across < 0 ? -size : size;
  }

  /**
   * A step between crowded corners is lost in the rounding of a path's length, so the path that wins may take
   * one in any direction. Their bearings stay 0, like a needle's, and all paths pass.
   */
  private findCrowded({ x, y, origin, bounds }: Triangulation): Uint8Array {
    const isCrowded = new Uint8Array(this.count);
    const least = CROWDED * bounds.size;
    for (let edge = 0; edge < this.at.length; edge++) {
      if (this.at[edge] === NONE) continue;
      const here = origin[edge];
      for (let far = next(edge); far !== edge; far = next(far)) {
        const there = origin[far];
        if (Math.abs(x[there] - x[here]) + Math.abs(y[there] - y[here]) < least) isCrowded[this.at[edge]] = 1;
      }
    }
    return isCrowded;
  }

  private aim(corner: number, ax: number, ay: number, bx: number, by: number): void {
    const a = length(ax, ay);
    const b = length(bx, by);
    // Square to the line between the walls' directions, which stays well defined at a flat corner.
    const outX = by / b - ay / a;
    const outY = ax / a - bx / b;
    // At the tip of a needle the two sides cannot be told apart, so every bearing is 0 and all paths pass.
    if (length(outX, outY) < 10 * SLACK) return;
    this.outX[corner] = outX;
    this.outY[corner] = outY;
    this.leastBearing[corner] = HALF_TURN - Math.abs(this.bearing(corner, ax, ay)) - SLACK;
    this.tautGap[corner] = HALF_TURN - SLACK;
  }
}
