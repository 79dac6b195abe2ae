import { lerp, smoothstep } from '../../../../kit/sim/exact-math.ts';
import type { Place } from '../../../../world/ground/walker.ts';
import type { Shot } from '../../rules/schema/staging.ts';

/** Where the cameras that ride with the player are: to the right, ahead, and above the feet. */
const MOUNTS = {
  shoulder: { right: 0.5, ahead: -1.35, up: 1.72, fovDegrees: 62 },
  front: { right: -0.3, ahead: 1.9, up: 1.35, fovDegrees: 68 },
};
export const HEAD_M = 1.55;
/** A camera keeps this far from a wall. */
const CLEAR_M = 0.25;
const CORNER = { slideM: 0.45, seconds: 1.6, roll: 0.12 };

export interface View extends Place {
  heading: number;
  pitch: number;
  roll: number;
  fovDegrees: number;
}

interface Walls {
  /** The share of the line that is free. */
  reach(from: Place, to: Place): number;
}

export function lookAt(view: Pick<View, keyof Place | 'heading' | 'pitch'>, { x, y, z }: Place): void {
  view.heading = Math.atan2(x - view.x, y - view.y);
  view.pitch = Math.atan2(z - view.z, Math.hypot(x - view.x, y - view.y));
}

function approach(place: Place, wanted: Place, share: number): void {
  for (const axis of ['x', 'y', 'z'] as const) place[axis] = lerp(place[axis], wanted[axis], share);
}

/** Works the camera for every shot that is not through the player's eyes. It cuts from shot to shot. */
export class Director {
  private shot: Shot | undefined;
  private seconds = 0;
  private readonly stand = { x: 0, y: 0, z: 0 };
  private readonly subject = { x: 0, y: 0, z: 0 };

  constructor(private readonly walls: Walls) {}

  cut(): void {
    this.shot = undefined;
  }

  /** `feet` is the player as drawn in this frame. Without a `target`, the shot is of the player. */
  film(view: View, shot: Shot, seconds: number, feet: Place & { heading: number }, target?: Place): void {
    const { stand, subject } = this;
    const isCut = shot !== this.shot;
    this.shot = shot;
    this.seconds = isCut ? 0 : this.seconds + seconds;
    const ease = (perSecond: number) => (isCut ? 1 : 1 - Math.exp(-perSecond * seconds));
    const beside = (right: number, ahead: number, up: number): Place => ({
      x: feet.x + right * Math.cos(feet.heading) + ahead * Math.sin(feet.heading),
      y: feet.y - right * Math.sin(feet.heading) + ahead * Math.cos(feet.heading),
      z: feet.z + up,
    });
    const head = beside(0, 0, HEAD_M);
    const { camera, from } = shot;
    if (camera === 'shoulder' || camera === 'front' || !from) {
      const mount = MOUNTS[camera === 'front' ? 'front' : 'shoulder'];
      approach(stand, beside(mount.right, mount.ahead, mount.up), ease(9));
      approach(
        subject,
        target ?? (camera === 'front' ? beside(0, -1.2, HEAD_M) : beside(0, 5, 1.3)),
        ease(9),
      );
      Object.assign(view, this.kept(head, stand), { fovDegrees: mount.fovDegrees, roll: 0 });
      return lookAt(view, subject);
    }
    approach(subject, target ?? head, camera === 'fixed' ? Number(isCut) : ease(camera === 'corner' ? 3 : 7));
    Object.assign(view, from, {
      roll: 0,
      fovDegrees: camera === 'fixed' ? 55 - Math.min(6, 0.6 * this.seconds) : 50,
    });
    lookAt(view, subject);
    if (camera !== 'corner') return;
    // It leans out from behind the corner, to where the shot puts it.
    const hidden = CORNER.slideM * smoothstep(CORNER.seconds, 0, this.seconds);
    const behind = {
      ...from,
      x: from.x - hidden * Math.cos(view.heading),
      y: from.y + hidden * Math.sin(view.heading),
    };
    Object.assign(view, this.kept(from, behind), { roll: CORNER.roll });
    lookAt(view, subject);
  }

  /** As far towards `wanted` as the walls allow. */
  private kept(from: Place, wanted: Place): Place {
    const lengthM = Math.hypot(wanted.x - from.x, wanted.y - from.y, wanted.z - from.z);
    const place = { ...from };
    if (lengthM === 0) return place;
    const probe = { ...from };
    approach(probe, wanted, 1 + CLEAR_M / lengthM);
    const freeM = this.walls.reach(from, probe) * (lengthM + CLEAR_M) - CLEAR_M;
    approach(place, wanted, Math.max(0, freeM) / lengthM);
    return place;
  }
}
