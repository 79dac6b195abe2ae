import { Bone, Matrix4, Quaternion, Vector3, type Object3D } from 'three';

const [root, toEnd, hinge, direction, side] = Array.from({ length: 5 }, () => new Vector3());
const [above, turn] = [new Quaternion(), new Quaternion()];
const basis = new Matrix4();

/** A bone's turn in the space of its model, and its place there. */
export function placeOf(bone: Object3D, turned: Quaternion, at: Vector3): void {
  turned.identity();
  at.set(0, 0, 0);
  for (let link: Object3D | null = bone; link instanceof Bone; link = link.parent) {
    turned.premultiply(link.quaternion);
    at.applyQuaternion(link.quaternion).add(link.position);
  }
}

/** Turns a bone to `wanted` in the space of its model, whatever its parents do. */
export function hold(bone: Bone, wanted: Quaternion): void {
  placeOf(bone.parent!, above, side);
  bone.quaternion.copy(above.invert()).multiply(wanted);
}

function frameOf(along: Vector3, across: Vector3, out: Quaternion): Quaternion {
  return out.setFromRotationMatrix(basis.makeBasis(across, along, side.crossVectors(across, along)));
}

/** Two bones with a hinge between them, which are bent to put their end somewhere. */
export class Limb {
  private readonly rests: Quaternion[];

  /** `bendsTo` is the way that its middle joint points at rest. */
  constructor(
    private readonly upper: Bone,
    private readonly lower: Bone,
    private readonly end: Bone,
    bendsTo: Vector3,
  ) {
    this.rests = [lower, end].map(({ position }) => {
      direction.copy(position).normalize();
      return frameOf(
        direction,
        hinge.crossVectors(direction, bendsTo).normalize(),
        new Quaternion(),
      ).invert();
    });
  }

  /** Both are in the space of the model. It falls short of a target that is out of its reach. */
  reach(target: Vector3, bendsTo: Vector3): void {
    const { upper, lower, end, rests } = this;
    const [upperM, lowerM] = [lower.position.length(), end.position.length()];
    placeOf(upper, turn, root);
    const spanM = Math.max(0.1, Math.min(toEnd.subVectors(target, root).length(), 0.995 * (upperM + lowerM)));
    toEnd.normalize();
    hinge.crossVectors(toEnd, bendsTo).normalize();
    const opening = Math.acos((upperM ** 2 + spanM ** 2 - lowerM ** 2) / (2 * upperM * spanM));
    direction.copy(toEnd).applyAxisAngle(hinge, opening);
    hold(upper, frameOf(direction, hinge, turn).multiply(rests[0]));
    direction.multiplyScalar(-upperM).addScaledVector(toEnd, spanM).normalize();
    hold(lower, frameOf(direction, hinge, turn).multiply(rests[1]));
  }
}
