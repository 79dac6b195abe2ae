/** Puts the pieces of parts where they belong. */
import { Matrix4, type Vector3 } from 'three';
import type { Wheel } from '../../rules/battle/types.ts';
import type { Vec3 } from '../../rules/battle/vector.ts';
import type { Part } from '../../rules/parts/schema.ts';
import type { Condition, Foundry } from './foundry.ts';
import { modelOf } from './models.ts';
import type { Paint } from './paints.ts';

const QUARTER = Math.PI / 2;

/** How a part's moving pieces stand. `yaw` is from the machine's nose. */
export interface Stance {
  yaw: number;
  pitch: number;
  recoilM: number;
  spin: number;
}

export const toThree = ({ x, y, z }: Vec3, out: Vector3): Vector3 => out.set(x, z, -y);

export const asNew = (paint: Paint): Condition => ({
  paint,
  seed: 0,
  damage: 0,
  heat: 0,
  flash: 0,
  power: 1,
});

const [piece, step] = [new Matrix4(), new Matrix4()];

/** `frame` is the machine's. A gun with no stance faces the way that it is turned. */
export function drawPart(
  foundry: Foundry,
  frame: Matrix4,
  { part, centre, turn }: { part: Part; centre: Vec3; turn: number },
  condition: Condition,
  stance?: Stance,
): void {
  const { body, mount, barrel, rotor } = modelOf(part);
  const turned = (angle: number) =>
    piece.makeRotationY(-angle).setPosition(centre.x, centre.z, -centre.y).premultiply(frame);
  if (body) foundry.draw(body, turned(turn * QUARTER), condition);
  if (rotor) foundry.draw(rotor, turned(stance?.spin ?? 0), condition);
  if (!mount && !barrel) return;
  turned(stance?.yaw ?? turn * QUARTER);
  if (mount) foundry.draw(mount, piece, condition);
  if (stance)
    piece.multiply(step.makeRotationX(stance.pitch)).multiply(step.makeTranslation(0, 0, stance.recoilM));
  if (barrel) foundry.draw(barrel, piece, condition);
}

export function drawWheel(
  foundry: Foundry,
  frame: Matrix4,
  chassis: Part,
  { at, steer, roll }: Pick<Wheel, 'at' | 'steer' | 'roll'>,
  condition: Condition,
): void {
  const { wheel, strut } = modelOf(chassis);
  const side = Math.sign(at.x);
  const about = side < 0 ? Math.PI : 0;
  piece
    .makeRotationY(about - steer)
    .setPosition(at.x, at.z, -at.y)
    .premultiply(frame);
  foundry.draw(wheel!, piece.multiply(step.makeRotationX(-side * roll)), condition);
  // The strut is sheared, so that its inner end stays on the chassis while its outer one rides with the hub.
  piece.makeRotationY(about).setPosition(0, 0, -at.y).premultiply(frame);
  const sag = at.z / Math.abs(at.x);
  foundry.draw(strut!, piece.multiply(step.makeShear(sag, 0, 0, 0, 0, 0)), condition);
}

/** A chassis's wheels as they stand at rest. */
export function restingWheels({ wheels }: Part): Pick<Wheel, 'at' | 'steer' | 'roll'>[] {
  if (!wheels) return [];
  const { axlesM, trackM, travelM } = wheels;
  return axlesM.flatMap((y) =>
    [-1, 1].map((side) => ({ at: { x: (side * trackM) / 2, y, z: -0.65 * travelM }, steer: 0, roll: y })),
  );
}
