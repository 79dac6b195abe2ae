import type { Corners } from './corners.ts';
import { Place } from './mesh.ts';

/** The corners that a look found, and that a path from the eye could bend round. */
export class Seen {
  eye = new Place();
  count = 0;
  readonly corner: Int32Array;
  readonly distance: Float64Array;
  /** The eye's bearing from the corner. */
  readonly bearing: Float64Array;
  private readonly corners: Corners;

  constructor(corners: Corners) {
    const { count } = (this.corners = corners);
    // A corner at the end of an edge that the eye lies on is listed from both sides of that edge.
    this.corner = new Int32Array(2 * count);
    this.distance = new Float64Array(2 * count);
    this.bearing = new Float64Array(2 * count);
  }

  /** Measures the corners listed, and drops those that the line from the eye runs into instead of past. */
  keepTangents(eye: Place): void {
    const { x, y } = (this.eye = eye);
    const { corners, count } = this;
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const corner = this.corner[i];
      const dx = x - corners.x[corner];
      const dy = y - corners.y[corner];
      const bearing = corners.bearing(corner, dx, dy);
      if (Math.abs(bearing) < corners.leastBearing[corner]) continue;
      this.corner[kept] = corner;
      this.distance[kept] = Math.sqrt(dx * dx + dy * dy);
      this.bearing[kept++] = bearing;
    }
    this.count = kept;
  }
}
