import { Vector } from '../flight/vector.ts';
import type { Aircraft } from '../sky/bodies.ts';
import { SOLID_SHARE } from '../sky/collisions.ts';
import { ANY_AIRCRAFT, PATH, RADIUS, STRIDE, writePath } from '../sky/neighbours.ts';
import type { Sky } from '../sky/sky.ts';

/** It dodges what will come too close within this many seconds. A heavy aircraft needs longer. */
const HORIZON_S = 2;
const HEAVY_HORIZON_S = 3.5;
const FASTEST_OTHER = 115;
const CLEARANCE_M = 15;
/** The further off the meeting, the less sure its place: the clearance grows by this much a second. */
const DOUBT_MS = 6;
const HOLD_BEATS = 3;
/** How far off its path, at most, a dodge points the nose. */
const HARDEST = 0.8;

const centre = new Vector();
const closing = new Vector();
const away = new Vector();
const sum = new Vector();
const ownPath = new Float64Array(3);

/** A pilot's sense of other aircraft that are about to come too close. */
export class TrafficWatch {
  /** While above 0, `way` is where to point the nose. */
  holdBeats = 0;
  readonly way = new Vector();
  private wait: number;
  private readonly horizonS: number;

  constructor(
    private readonly sky: Sky,
    private readonly aircraft: Aircraft,
  ) {
    this.wait = aircraft.id & 2;
    this.horizonS = aircraft.airframe.type.role === 'fighter' ? HORIZON_S : HEAVY_HORIZON_S;
  }

  look(): void {
    if (this.holdBeats > 0) this.holdBeats--;
    if (--this.wait > 0) return;
    const isClear = this.isClear();
    this.wait = isClear ? 2 : 1;
    if (isClear) return;
    this.holdBeats = HOLD_BEATS;
    this.way.copy(this.aircraft.velocity).normalise();
    this.way.add(sum, HARDEST / Math.max(HARDEST, sum.length())).normalise();
  }

  /** Sums pushes away from where each other will be when nearest. Each, if it looks, gets the opposite push. */
  private isClear(): boolean {
    const { aircraft, horizonS } = this;
    const { position, velocity, radiusM } = aircraft;
    const near = this.sky.neighbours();
    const { data, found } = near;
    centre.copy(position).add(velocity, horizonS);
    const count = near.gather(centre, (horizonS * FASTEST_OTHER + 50) | 0, ANY_AIRCRAFT);
    writePath(aircraft, ownPath, 0);
    sum.set(0, 0, 0);
    let isClear = true;
    for (let i = 0; i < count; i++) {
      const at = found[i] * STRIDE;
      const x = position.x - data[at];
      const y = position.y - data[at + 1];
      const z = position.z - data[at + 2];
      const vx = data[at + PATH] - ownPath[0];
      const vy = data[at + PATH + 1] - ownPath[1];
      const vz = data[at + PATH + 2] - ownPath[2];
      const nearest = (x * vx + y * vy + z * vz) / (vx * vx + vy * vy + vz * vz + 1e-6);
      const seconds = nearest < 0 ? 0 : nearest > horizonS ? horizonS : nearest;
      const safe = SOLID_SHARE * (radiusM + data[at + RADIUS]) + CLEARANCE_M + DOUBT_MS * seconds;
      const missX = x - vx * seconds;
      const missY = y - vy * seconds;
      const missZ = z - vz * seconds;
      const square = missX * missX + missY * missY + missZ * missZ;
      if (square >= safe * safe) continue;
      const other = near.body(found[i]);
      if (other === aircraft) continue;
      isClear = false;
      away.set(missX, missY, missZ);
      closing.set(vx, vy, vz);
      this.sidestep(other.id);
      sum.add(away, (1.15 - Math.sqrt(square) / safe) / (0.5 + seconds));
    }
    return isClear;
  }

  /** Makes `away` a unit vector across the path. With something dead ahead, both turn right and the elder goes over. */
  private sidestep(other: number): void {
    const { forward } = this.aircraft.flight;
    closing.normalise();
    away.set(away.x - 2 * closing.y, away.y + 2 * closing.x, away.z + (this.aircraft.id < other ? 2 : -2));
    away.add(forward, -away.dot(forward)).normalise();
  }
}
