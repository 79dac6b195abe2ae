/** What a figure holds. Each is made pointing up from the grip, with its face or edge towards -z. */
import { CylinderGeometry, TorusGeometry, type BufferGeometry } from 'three';
import type { Look } from '../look-kinds.ts';
import { BONE, box, glowing, GOLD, HIDE, IRON, STEEL, TEAM, WOOD, type Mould, type Paint } from './mould.ts';
import { HAND_Y, type RigBone } from './rig.ts';

export function shapeHeld(
  mould: Mould,
  held: NonNullable<Look['right']>,
  hand: RigBone,
  x: number,
  look: Look,
): void {
  const placed = (parts: BufferGeometry[]) => parts.map((part) => part.translate(x, HAND_Y, 0));
  const add = (paint: Paint | string, ...parts: BufferGeometry[]) => mould.add(hand, paint, ...placed(parts));
  const trim = (paint: Paint | string, ...parts: BufferGeometry[]) =>
    mould.trim(hand, paint, ...placed(parts));
  const shaft = (from: number, to: number, radius = 0.028) => mould.limb([0, from, 0], [0, to, 0], radius);
  const blade = (from: number, to: number, wide: number) =>
    new CylinderGeometry(0.25 * wide, wide, to - from, 4, 1, true)
      .scale(1, 1, 0.55)
      .translate(0, (from + to) / 2, 0);
  const disc = (radius: number, z: number) =>
    mould
      .lathe([
        [radius, 0],
        [0, 0.06],
      ])
      .rotateX(-Math.PI / 2)
      .translate(0, 0.05, z);
  const arc = (radius: number, thick: number, angle: number) =>
    new TorusGeometry(radius, thick, 3, mould.isFine ? 8 : 4, angle);

  switch (held) {
    case 'sword':
      trim(GOLD, box([0, 0.09, 0], 0.26, 0.045, 0.06));
      return add(STEEL, blade(0.08, 0.95, 0.07));
    case 'dagger':
      return add(STEEL, blade(0.03, 0.68, 0.085));
    case 'axe':
      add(WOOD, shaft(-0.15, 0.78));
      return add(STEEL, mould.spike([0, 0.62, -0.3], [0, 0.62, 0.14], 0.22).scale(0.3, 1, 1));
    case 'club':
      for (const turn of [0, 2.1, 4.2])
        trim(BONE, mould.spike([0, 0.85, 0], [0, 0.9, 0.27], 0.06).rotateY(turn));
      return add(
        WOOD,
        mould.lathe([
          [0.04, -0.12],
          [0.15, 0.9],
          [0, 1.05],
        ]),
      );
    case 'spear':
      add(WOOD, shaft(-0.7, 1.15));
      return add(STEEL, blade(1.12, 1.42, 0.07));
    case 'pike':
      add(WOOD, shaft(-0.9, 1.8));
      add(
        { ...TEAM, flutter: (_, __, z) => 0.2 * z },
        mould.spike([0, 1.65, 0], [0, 1.62, 0.42], 0.11).scale(0.2, 1, 1),
      );
      return add(STEEL, blade(1.78, 2.2, 0.075));
    case 'bow':
      trim(BONE, mould.limb([0, -0.62, 0.29], [0, 0.62, 0.29], 0.008));
      return add(
        '#c8954e',
        arc(0.8, 0.034, 1.8)
          .rotateZ(-0.9)
          .rotateY(Math.PI / 2)
          .translate(0, 0, 0.8),
      );
    case 'staff':
      add(HIDE, shaft(-0.95, 0.9));
      trim(GOLD, mould.spike([0, 0.94, 0], [0, 0.7, 0], 0.09));
      return add(glowing(look.glow), mould.ball([0, 1.02, 0], 0.115));
    case 'crook':
      add(GOLD, shaft(-0.95, 0.8), arc(0.17, 0.03, 6.28).translate(0, 0.96, 0));
      return add(glowing(look.glow), mould.ball([0, 0.96, 0], 0.085));
    case 'sling':
      add(HIDE, shaft(0, 0.55, 0.02));
      return add('#9a958c', mould.ball([0, 0.58, 0], 0.09));
    case 'keg': {
      const across = (part: BufferGeometry) => part.rotateZ(Math.PI / 2).translate(-x, 0.3, 0);
      add(
        '#b0402a',
        across(
          mould.lathe([
            [0, -0.42],
            [0.27, -0.42],
            [0.36, 0],
            [0.27, 0.42],
            [0, 0.42],
          ]),
        ),
      );
      for (const y of [-0.24, 0.18])
        trim(
          IRON,
          across(
            mould.lathe([
              [0.335, y],
              [0.335, y + 0.06],
            ]),
          ),
        );
      return add(glowing(look.glow), mould.ball([-x, 0.74, 0], 0.09));
    }
    case 'buckler':
      trim(HIDE, disc(0.33, -0.065));
      trim(GOLD, mould.ball([0, 0.05, -0.13], 0.07));
      return add(TEAM, disc(0.29, -0.085));
    case 'shield': {
      const face = (size: number, z: number) =>
        new CylinderGeometry(0.4 * size, 0.27 * size, 1.05 * size, 3, 1, true, Math.PI - 1, 2).translate(
          0,
          -0.05,
          z,
        );
      trim(STEEL, face(1.1, 0.255));
      trim(BONE, box([0, 0.1, -0.175], 0.34, 0.09, 0.03), box([0, 0, -0.165], 0.09, 0.62, 0.05));
      return add(TEAM, face(1, 0.2));
    }
  }
}
