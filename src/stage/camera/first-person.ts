import { clamp, length, lerp, TAU, wrapAngle } from '../../kit/sim/exact-math.ts';
import { eyeHeight, RUN_SPEED, type Walker } from '../../world/ground/walker.ts';

const MOST_PITCH = 1.5;
/** A move longer than this in one step is a teleport, which is not eased. */
const TELEPORT_M = 5;
const HEIGHT_EASE_PER_SECOND = 14;
const ZOOM_EASE_PER_SECOND = 16;
const BOB_M = 0.03;

/** Looks out of a walker's eyes, smoothing fixed steps, stairs and changes of stance. */
export class FirstPersonCamera {
  heading = 0;
  pitch = 0;
  readonly eye = { x: 0, y: 0, z: 0, heading: 0, pitch: 0, fovDegrees: 60 };
  private readonly before = { x: Infinity, y: 0, z: 0 };
  private easedZ = 0;

  turn(right: number, up: number): void {
    this.heading = wrapAngle(this.heading + right);
    this.pitch = clamp(this.pitch + up, -MOST_PITCH, MOST_PITCH);
  }

  /** Call it before each step. */
  remember({ x, y, z }: Walker): void {
    Object.assign(this.before, { x, y, z });
  }

  /** `blend` is how far time is into the next step. */
  follow(walker: Walker, blend: number, seconds: number, look: { fovDegrees: number; bobs: boolean }): void {
    const { eye, before } = this;
    if (length(walker.x - before.x, walker.y - before.y) > TELEPORT_M) {
      this.remember(walker);
      this.easedZ = walker.z + eyeHeight(walker);
    }
    const ease = (perSecond: number) => 1 - Math.exp(-perSecond * seconds);
    const z = lerp(before.z, walker.z, blend) + eyeHeight(walker);
    // Easing never lags so far that the eye sinks into a slope.
    const slack = eyeHeight(walker) / 2;
    this.easedZ = Math.max(z - slack, lerp(this.easedZ, z, ease(HEIGHT_EASE_PER_SECOND)));
    const bob = look.bobs && walker.medium === 'ground' ? BOB_M * Math.min(1, walker.speed / RUN_SPEED) : 0;
    eye.x = lerp(before.x, walker.x, blend);
    eye.y = lerp(before.y, walker.y, blend);
    eye.z = this.easedZ + bob * Math.sin(2 * TAU * walker.stride);
    eye.heading = this.heading;
    eye.pitch = this.pitch;
    eye.fovDegrees = lerp(eye.fovDegrees, look.fovDegrees, ease(ZOOM_EASE_PER_SECOND));
    if (Math.abs(eye.fovDegrees - look.fovDegrees) < 0.01) eye.fovDegrees = look.fovDegrees;
  }
}

/** A phone held upright would otherwise see only a slit. */
const UPRIGHT_SPREAD = 1.6;
const DEGREES = Math.PI / 180;

/** The field of view for a canvas, in degrees, from the one that the player has set. */
export function fovFor(canvas: HTMLElement, fovDegrees: number, magnification = 1): number {
  const isUpright = canvas.clientHeight > canvas.clientWidth && canvas.clientWidth === innerWidth;
  const spread = (Math.tan((fovDegrees * DEGREES) / 2) * (isUpright ? UPRIGHT_SPREAD : 1)) / magnification;
  return (2 * Math.atan(spread)) / DEGREES;
}
