import { clamp, lerp } from '../../../../kit/sim/exact-math.ts';
import type { Point } from '../../../../stage/effects/particle.ts';
import type { Eye } from '../../../../stage/terrain/detail.ts';

const DISTANCE_M = { nearest: 15, usual: 47, furthest: 84 };
const ZOOM_PER_NOTCH = 1.16;
/** It looks along the ground from near by, and down on it from afar. */
const PITCH = { nearest: 0.58, furthest: 1.02 };
/** The field of view that players set is for first-person games. A longer lens keeps ranks straight. */
const FOV_SHARE = 0.56;
/** It looks to where the squad will be in this long. */
const LEAD_S = 0.75;
/** The bars hide the bottom of the picture, so the squad is shown a little above its middle. */
const LIFT = 0.035;

/** Follows the squad from above, leans into a charge, and shakes at a blow. */
export class Camera {
  readonly eye: Eye = { x: 0, y: 0, z: 50, heading: 0, pitch: -1, fovDegrees: 35 };
  /** Where it looks, and so where the player listens from. */
  readonly focus = { x: 0, y: 0, z: 0, heading: 0 };
  private wantedM = DISTANCE_M.usual;
  private distanceM = DISTANCE_M.furthest;
  private rush = 0;
  private shock = 0;
  private seconds = 0;
  private readonly lead = { x: 0, y: 0 };
  isPlaced = false;

  zoom(notches: number): void {
    this.wantedM = clamp(this.wantedM / ZOOM_PER_NOTCH ** notches, DISTANCE_M.nearest, DISTANCE_M.furthest);
  }

  turn(radians: number): void {
    this.focus.heading += radians;
  }

  /** `strength` is 1 for the hardest blow. */
  shake(strength: number): void {
    this.shock = Math.max(this.shock, strength);
  }

  /** A step to the right and up on the screen, as one on the ground. */
  onGround(right: number, up: number): { x: number; y: number } {
    const [sine, cosine] = [Math.sin(this.focus.heading), Math.cos(this.focus.heading)];
    return { x: right * cosine + up * sine, y: up * cosine - right * sine };
  }

  follow(
    seconds: number,
    squad: Point & { vx: number; vy: number },
    { isCharging, isCalm, fovDegrees }: { isCharging: boolean; isCalm: boolean; fovDegrees: number },
  ): void {
    const { eye, focus, lead } = this;
    const ease = (perSecond: number) => 1 - Math.exp(-perSecond * seconds);
    const leadS = isCalm ? 0 : LEAD_S;
    this.seconds += seconds;
    lead.x += (leadS * squad.vx - lead.x) * ease(1.6);
    lead.y += (leadS * squad.vy - lead.y) * ease(1.6);
    const pull = this.isPlaced ? ease(4) : 1;
    focus.x += (squad.x + lead.x - focus.x) * pull;
    focus.y += (squad.y + lead.y - focus.y) * pull;
    focus.z += (squad.z - focus.z) * pull;
    this.isPlaced = true;
    this.distanceM += (this.wantedM - this.distanceM) * (isCalm ? 1 : ease(5));
    this.rush += (Number(isCharging && !isCalm) - this.rush) * ease(isCharging ? 3.5 : 1.4);
    this.shock *= 1 - ease(6);

    const far = (this.distanceM - DISTANCE_M.nearest) / (DISTANCE_M.furthest - DISTANCE_M.nearest);
    const pitch = lerp(PITCH.nearest, PITCH.furthest, Math.sqrt(Math.max(0, far))) - 0.1 * this.rush;
    const awayM = this.distanceM * (1 - 0.24 * this.rush);
    const back = this.onGround(0, -awayM * (Math.cos(pitch) + LIFT));
    const tremor = isCalm ? 0 : 0.011 * this.shock + 0.0007 * this.rush;
    eye.x = focus.x + back.x;
    eye.y = focus.y + back.y;
    eye.z = focus.z + 1 + awayM * Math.sin(pitch);
    eye.heading = focus.heading + tremor * Math.sin(53 * this.seconds);
    eye.pitch = -pitch + tremor * Math.sin(41 * this.seconds + 1);
    eye.fovDegrees = FOV_SHARE * fovDegrees * (1 + 0.17 * this.rush);
  }
}
