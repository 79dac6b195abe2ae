import type { PolygonRouter } from '../../../../../kit/nav/index.ts';
import { atan2, clamp, length, lerp, smoothstep } from '../../../../../kit/sim/exact-math.ts';
import type { Ground } from '../../../../../world/ground/ground.ts';
import { STEP_SECONDS } from '../../../../../world/ground/walker.ts';
import type { MapPoint } from '../../survey.ts';
import { surfaceAt } from '../motion.ts';
import type { Flight, GuardMode } from '../state.ts';
import type { GuardTuning } from '../tuning.ts';
import type { Peephole } from './peepholes.ts';

/** The fastest that it leaves or regains its usual height, in m/s. */
const CLIMB_SPEED = 4;
/** It starts to rise to a window this far off, and further for a high one. */
const BLEND_M = 6;

/** How fast it goes, this far from where it is going. */
export function speedOf({ speed, rush }: GuardTuning, mode: GuardMode, awayM: number): number {
  if (mode !== 'chase') return speed[mode];
  return lerp(speed.chase, rush.speed, smoothstep(rush.betweenM[0], rush.betweenM[1], awayM));
}

/** How a Guard moves. It is always on the router's free ground, or on a peephole's line. */
export class GuardBody implements Flight {
  x = 0;
  y = 0;
  z = 0;
  heading = 0;
  vx = 0;
  vy = 0;
  vz = 0;
  /** How far above its usual height it is. */
  private liftM = 0;
  private lastLiftM = 0;
  /** The corners still to come, the next one last. */
  private corners: (readonly [number, number])[] = [];
  private leftM = 0;

  constructor(
    private readonly ground: Ground,
    private readonly router: PolygonRouter,
    private readonly floatM: number,
    start: MapPoint,
  ) {
    this.appearAt(this.nearestTo(start));
  }

  /** From where it is to where it is going. */
  get path(): (readonly [number, number])[] {
    return [[this.x, this.y], ...this.corners.toReversed()];
  }

  nearestTo({ x, y }: MapPoint): MapPoint {
    const [freeX, freeY] = this.router.snap([x, y])!;
    return { x: freeX, y: freeY };
  }

  canBeAt({ x, y }: MapPoint): boolean {
    return this.router.contains([x, y]);
  }

  usualHeightAt({ x, y }: MapPoint): number {
    return surfaceAt(this.ground, x, y) + this.floatM;
  }

  appearAt(place: MapPoint): void {
    [this.x, this.y, this.z, this.liftM] = [place.x, place.y, this.usualHeightAt(place), 0];
    this.vx = this.vy = this.vz = 0;
  }

  /** Takes the shortest path to a free place, to arrive at the height `z` if one is given. */
  setOff(to: MapPoint, z?: number): void {
    const from = this.router.snap([this.x, this.y])!;
    const route = this.router.route(from, [to.x, to.y]);
    this.corners = route?.points.slice(1).reverse() ?? [];
    this.leftM = route?.length ?? 0;
    this.lastLiftM = z === undefined ? 0 : z - this.usualHeightAt(to);
  }

  /** One step along the path. Returns whether it has arrived. */
  advance(speed: number): boolean {
    const { corners, lastLiftM } = this;
    let { x, y } = this;
    for (let strideM = speed * STEP_SECONDS; strideM > 0 && corners.length > 0;) {
      const corner = corners[corners.length - 1];
      const legM = length(corner[0] - x, corner[1] - y);
      const isReached = legM <= strideM;
      x = isReached ? corner[0] : lerp(x, corner[0], strideM / legM);
      y = isReached ? corner[1] : lerp(y, corner[1], strideM / legM);
      if (isReached) corners.pop();
      this.leftM = corners.length > 0 ? this.leftM - Math.min(legM, strideM) : 0;
      strideM -= legM;
    }
    this.float(x, y, lastLiftM * smoothstep(BLEND_M + 1.5 * Math.abs(lastLiftM), 0, this.leftM));
    return corners.length === 0 && (lastLiftM === 0 || this.liftM === lastLiftM);
  }

  /** One step on the spot. */
  hover(): void {
    if (this.liftM === 0) this.vx = this.vy = this.vz = 0;
    else this.float(this.x, this.y, 0);
  }

  /** One step to `depth` along a peephole's line, from 0 outside to 1 inside. */
  slide({ outside, inside, opening }: Peephole, depth: number): void {
    const share = smoothstep(0, 1, depth);
    this.moveTo(lerp(outside.x, inside.x, share), lerp(outside.y, inside.y, share), outside.z);
    this.heading = opening.outward - Math.sign(opening.outward || 1) * Math.PI;
  }

  private float(x: number, y: number, liftM: number): void {
    const mostM = CLIMB_SPEED * STEP_SECONDS;
    this.liftM = clamp(liftM, this.liftM - mostM, this.liftM + mostM);
    if (x !== this.x || y !== this.y) this.heading = atan2(x - this.x, y - this.y);
    this.moveTo(x, y, surfaceAt(this.ground, x, y) + this.floatM + this.liftM);
  }

  private moveTo(x: number, y: number, z: number): void {
    this.vx = (x - this.x) / STEP_SECONDS;
    this.vy = (y - this.y) / STEP_SECONDS;
    this.vz = (z - this.z) / STEP_SECONDS;
    this.x = x;
    this.y = y;
    this.z = z;
  }
}
