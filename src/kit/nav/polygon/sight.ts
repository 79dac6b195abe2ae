import type { Corners } from './corners.ts';
import { findDeadEnds } from './dead-ends.ts';
import { Place, type Mesh } from './mesh.ts';
import { isClose, side } from './rings.ts';
import type { Seen } from './seen.ts';
import { next, NONE, previous, triangleOf } from './triangulation.ts';

/** What lies ahead after entering a triangle by a half-edge. Ways into dead ends are stored as -2 - edge. */
const APEX = 0;
const CORNER = 1;
const RIGHT = 2;
const LEFT = 3;
const STEP = 4;

/**
 * Lines of sight, followed from triangle to triangle. A line stops at any vertex that it meets: if it can go on,
 * that vertex is a corner, and the path goes through it as through any other.
 */
export class Sight {
  /** How many triangles have been entered, as a measure of work. */
  entered = 0;
  private readonly mesh: Mesh;
  private readonly corners: Corners;
  private readonly steps: Int32Array;
  private readonly rank: Int32Array;
  private readonly rankEnd: Int32Array;
  private readonly cones: Int32Array;
  private readonly cornerEye = new Place();

  constructor(mesh: Mesh, corners: Corners) {
    this.mesh = mesh;
    this.corners = corners;
    const { passage, triangles } = mesh;
    const { isMouth, rank, rankEnd } = findDeadEnds(mesh);
    this.rank = rank;
    this.rankEnd = rankEnd;
    this.cones = new Int32Array(3 * triangles.x.length);
    const steps = (this.steps = new Int32Array(STEP * passage.length));
    const wayOn = (entry: number) => (entry !== NONE && isMouth[entry] ? -2 - entry : entry);
    for (let edge = 0; edge < passage.length; edge++) {
      steps[STEP * edge + APEX] = triangles.origin[previous(edge)];
      steps[STEP * edge + CORNER] = corners.at[previous(edge)];
      steps[STEP * edge + RIGHT] = wayOn(passage[next(edge)]);
      steps[STEP * edge + LEFT] = wayOn(passage[previous(edge)]);
    }
  }

  /** Whether a straight line joins two places without meeting a wall or a vertex. */
  isClear(from: Place, to: Place): boolean {
    const { passage, triangles } = this.mesh;
    const { x, y, origin } = triangles;
    let entry = NONE;
    for (let i = 0; i < from.count; i++) {
      const triangle = from.triangles[i];
      if (holds(to, triangle)) return true;
      for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
        const right = origin[edge];
        const left = origin[next(edge)];
        if (side(from.x, from.y, to.x, to.y, x[right], y[right]) >= 0) continue;
        if (side(from.x, from.y, to.x, to.y, x[left], y[left]) <= 0) continue;
        if (triangles.sideOf(edge, from.x, from.y) > 0) entry = passage[edge];
      }
    }
    while (entry !== NONE) {
      if (holds(to, triangleOf(entry))) return true;
      const apex = origin[previous(entry)];
      const turn = side(from.x, from.y, to.x, to.y, x[apex], y[apex]);
      if (turn === 0) return false;
      entry = passage[turn > 0 ? next(entry) : previous(entry)];
    }
    return false;
  }

  /** Looks all round from a place, but into no dead end that does not hold the goal. */
  lookFrom(eye: Place, goal: Place, seen: Seen): void {
    const { passage, triangles } = this.mesh;
    const { at, x, y } = this.corners;
    let least = this.rank.length;
    let most = 0;
    for (let i = 0; i < goal.count; i++) {
      least = Math.min(least, this.rank[goal.triangles[i]]);
      most = Math.max(most, this.rank[goal.triangles[i]]);
    }
    seen.count = 0;
    for (let i = 0; i < eye.count; i++) {
      const first = 3 * eye.triangles[i];
      for (let edge = first; edge < first + 3; edge++) {
        const corner = at[edge];
        if (corner !== NONE && (x[corner] !== eye.x || y[corner] !== eye.y))
          seen.corner[seen.count++] = corner;
        if (passage[edge] !== NONE && triangles.sideOf(edge, eye.x, eye.y) > 0) {
          this.lookThrough(edge, eye, least, most, seen);
        }
      }
    }
    seen.keepTangents(eye);
  }

  /** Looks from a corner, in the directions in which a taut path can leave it. */
  lookFromCorner(corner: number, seen: Seen): void {
    const { corners } = this;
    const { passage, triangles } = this.mesh;
    const { x, y, origin } = triangles;
    const eye = this.cornerEye;
    const eyeX = (eye.x = corners.x[corner]);
    const eyeY = (eye.y = corners.y[corner]);
    const least = corners.leastBearing[corner];
    const first = corners.firstEdge[corner];
    seen.count = 0;
    if (corners.at[next(first)] !== NONE) seen.corner[seen.count++] = corners.at[next(first)];
    for (let spoke = first; spoke !== NONE; spoke = passage[previous(spoke)]) {
      const right = origin[next(spoke)];
      const left = origin[previous(spoke)];
      if (corners.at[previous(spoke)] !== NONE) seen.corner[seen.count++] = corners.at[previous(spoke)];
      const facesOut =
        corners.bearing(corner, x[right] - eyeX, y[right] - eyeY) > -least &&
        corners.bearing(corner, x[left] - eyeX, y[left] - eyeY) < least;
      if (!facesOut && passage[next(spoke)] !== NONE) {
        this.lookThrough(next(spoke), eye, 0, this.rank.length, seen);
      }
    }
    seen.keepTangents(eye);
  }

  /** Follows a cone of sight, which each vertex inside it splits in two. */
  private lookThrough(edge: number, eye: Place, least: number, most: number, seen: Seen): void {
    const { x: eyeX, y: eyeY } = eye;
    const { steps, cones, rank, rankEnd } = this;
    const { x, y, origin } = this.mesh.triangles;
    let entry = this.mesh.passage[edge];
    let right = origin[edge];
    let left = origin[next(edge)];
    let waiting = 0;
    let entered = 0;
    for (;;) {
      if (entry < NONE) {
        entry = -2 - entry;
        const triangle = triangleOf(entry);
        if (rank[triangle] > most || rankEnd[triangle] <= least) entry = NONE;
      }
      if (entry === NONE) {
        if (waiting === 0) break;
        left = cones[--waiting];
        right = cones[--waiting];
        entry = cones[--waiting];
        continue;
      }
      entered++;
      const step = STEP * entry;
      const apex = steps[step + APEX];
      const dx = x[apex] - eyeX;
      const dy = y[apex] - eyeY;
      // The exact test is called only when rounding could matter, as a call costs more than the whole step.
      let up = (x[right] - eyeX) * dy;
      let down = (y[right] - eyeY) * dx;
      if (isClose(up, down) ? this.sideOfRay(eye, right, apex) <= 0 : up <= down) {
        entry = steps[step + LEFT];
        continue;
      }
      entry = steps[step + RIGHT];
      up = (x[left] - eyeX) * dy;
      down = (y[left] - eyeY) * dx;
      if (isClose(up, down) ? this.sideOfRay(eye, left, apex) >= 0 : up >= down) continue;
      if (steps[step + CORNER] !== NONE) seen.corner[seen.count++] = steps[step + CORNER];
      if (steps[step + LEFT] !== NONE) {
        cones[waiting++] = steps[step + LEFT];
        cones[waiting++] = apex;
        cones[waiting++] = left;
      }
      left = apex;
    }
    this.entered += entered;
  }

  private sideOfRay(eye: Place, through: number, vertex: number): number {
    const { x, y } = this.mesh.triangles;
    return Math.sign(side(x[through], y[through], x[vertex], y[vertex], eye.x, eye.y)) | 0;
  }
}

function holds(place: Place, triangle: number): boolean {
  for (let i = 0; i < place.count; i++) if (place.triangles[i] === triangle) return true;
  return false;
}
