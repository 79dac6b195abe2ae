import { multiply, rotate } from './quaternions.ts';
import { requireJoints, type Joint } from './skeleton.ts';
import { keyAt, sampleFrom, type Track } from './track.ts';

/** A skeleton over time: where its first joint is, and each joint's turn from its parent, if it turns. */
export interface Motion {
  root: Track;
  rotations: (Track | undefined)[];
}

/** A skeleton at one moment. Change `rotations` or the first of `positions`, then call `update`. */
export class Pose {
  /** Each joint's turn from its parent: x, y, z, w. */
  readonly rotations: Float64Array;
  /** Each joint's place in the world: x, y, z. */
  readonly positions: Float64Array;
  /** Each joint's turn from the world's axes. */
  readonly orientations: Float64Array;
  readonly parents: Int32Array;
  readonly offsets: Float64Array;
  /** Where each track was last sampled, the root's last. */
  private readonly keys: Int32Array;

  constructor(readonly joints: readonly Joint[]) {
    requireJoints(joints);
    this.parents = Int32Array.from(joints, ({ parent }) => parent);
    this.offsets = Float64Array.from(joints.flatMap(({ offset }) => offset));
    this.rotations = Float64Array.from(joints.flatMap(() => [0, 0, 0, 1]));
    this.orientations = this.rotations.slice();
    this.keys = new Int32Array(joints.length + 1);
    this.positions = this.offsets.slice();
    this.update();
  }

  update(): this {
    for (let joint = 0; joint < this.parents.length; joint++) this.place(joint);
    return this;
  }

  /** Updates one joint, whose parent is up to date. */
  place(joint: number): void {
    const { rotations, positions, orientations } = this;
    const parent = this.parents[joint];
    if (parent < 0) {
      for (let i = 0; i < 4; i++) orientations[i] = rotations[i];
      return;
    }
    multiply(orientations, 4 * joint, orientations, 4 * parent, rotations, 4 * joint);
    rotate(positions, 3 * joint, orientations, 4 * parent, this.offsets, 3 * joint);
    for (let i = 0; i < 3; i++) positions[3 * joint + i] += positions[3 * parent + i];
  }

  /** Takes the pose that a motion has at a time. */
  sample({ root, rotations }: Motion, time: number): this {
    const { keys } = this;
    const last = keys.length - 1;
    sampleFrom(root, (keys[last] = keyAt(root.times, time, keys[last])), time, this.positions, 0);
    for (let joint = 0; joint < rotations.length; joint++) {
      const track = rotations[joint];
      if (track)
        sampleFrom(
          track,
          (keys[joint] = keyAt(track.times, time, keys[joint])),
          time,
          this.rotations,
          4 * joint,
        );
    }
    return this.update();
  }
}
