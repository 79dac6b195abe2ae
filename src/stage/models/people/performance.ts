import { Object3D, Quaternion, Vector3, type Bone } from 'three';
import { sampleTrack } from '../../../kit/motion/track.ts';
import { smoothstep } from '../../../kit/sim/exact-math.ts';
import type { Clip } from '../../../mocap/clip.ts';
import { turnedBy } from '../../../mocap/cut/heading.ts';
import { playedPart, type Move } from '../../../mocap/play/moves.ts';
import { MOVED_BONES, type MovedBone } from '../../../mocap/skeleton.ts';

/** A game says where its people are, so the hips stay within this of that place. */
const LEASH_M = 0.9;
/** What repeats is bent over this much of its end to meet its start. */
const SEAM_S = 0.5;
const isOfTheLegs = (bone: MovedBone) => /hips|Thigh|Shin|Foot/.test(bone);

const numbers = new Float64Array(4);
const [turn, bend, place] = [new Quaternion(), new Quaternion(), new Vector3()];

/** A captured clip as a game plays it: on the spot and, unless it is played once, without a seam. */
export class Performance {
  readonly seconds: number;
  readonly hitSeconds?: number;
  private readonly fromS: number;
  private readonly start: Vector3;
  /** Makes it face ahead. */
  private readonly about = new Quaternion();
  private readonly travel = new Vector3();
  /** For each bone, the turn from its last pose to its first. */
  private readonly seams?: Quaternion[];

  constructor(
    readonly name: string,
    private readonly clip: Clip,
    move: Move,
  ) {
    const part = playedPart(clip, move);
    const { fromS, toS, hitS } = part;
    this.about.setFromAxisAngle(Object3D.DEFAULT_UP, -turnedBy(clip, part));
    this.fromS = fromS;
    // A single pose is held.
    this.seconds = toS - fromS || 1;
    if (hitS !== undefined) this.hitSeconds = hitS - fromS;
    this.start = this.hipsAt(0).clone();
    if (move.isOnce) return;
    this.travel.subVectors(this.hipsAt(this.seconds), this.start);
    if (move.sort === 'blow') this.travel.setY(0);
    else
      this.seams = MOVED_BONES.map((bone) =>
        this.turnAt(bone, 0).clone().multiply(this.turnAt(bone, this.seconds).invert()),
      );
  }

  /** Moves bones by `weight` of the way to a moment of it. The hips and legs go by `legsShare` of that. */
  pose(bones: Record<MovedBone, Bone>, seconds: number, weight = 1, legsShare = 1): void {
    const { start, travel, seams } = this;
    const closing = smoothstep(Math.max(0, this.seconds - SEAM_S), this.seconds, seconds);
    for (const [i, bone] of MOVED_BONES.entries()) {
      this.turnAt(bone, seconds);
      if (seams) turn.premultiply(bend.identity().slerp(seams[i], closing));
      bones[bone].quaternion.slerp(turn, isOfTheLegs(bone) ? weight * legsShare : weight);
    }
    const share = seconds / this.seconds;
    const { x, y, z } = this.hipsAt(seconds);
    const [east, south] = [x - start.x - share * travel.x, z - start.z - share * travel.z];
    const reined = 1 / Math.hypot(1, (east * east + south * south) / LEASH_M ** 2) ** 0.5;
    bones.hips.position.lerp(
      place.set(reined * east, y - closing * travel.y, reined * south),
      weight * legsShare,
    );
  }

  private turnAt(bone: MovedBone, seconds: number): Quaternion {
    turn.fromArray(sampleTrack(this.clip.turns[bone], this.fromS + seconds, numbers));
    return bone === 'hips' ? turn.premultiply(this.about) : turn;
  }

  private hipsAt(seconds: number): Vector3 {
    return place
      .fromArray(sampleTrack(this.clip.hips, this.fromS + seconds, numbers))
      .applyQuaternion(this.about);
  }
}
