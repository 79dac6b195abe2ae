/** Wolves and elementals, on the same bones as people. */
import { TorusGeometry } from 'three';
import { LEG_X, SIDES, type BoneName, type Vector } from '../../../../stage/models/people/skeleton.ts';
import type { Look } from '../look-kinds.ts';
import { WOLF_HIPS } from './clips.ts';
import { boulder, glowing, TEAM, type Mould } from './mould.ts';

export const WOLF_JOINTS: Partial<Record<BoneName, Vector>> = {
  hips: [0, WOLF_HIPS.hipY, WOLF_HIPS.hipZ],
  chest: [0, 0.64, 0],
  head: [0, 0.75, -0.48],
  ...Object.fromEntries(
    SIDES.flatMap(([side, sign]) => [
      [`${side}Arm`, [sign * 0.13, 0.6, -0.3]],
      [`${side}Forearm`, [sign * 0.13, 0.3, -0.3]],
      [`${side}Thigh`, [sign * 0.12, 0.62, 0.4]],
      [`${side}Shin`, [sign * 0.12, 0.32, 0.4]],
    ]),
  ),
};

export function shapeWolf(mould: Mould, { skin, cloth, glow }: Look): void {
  mould.add('hips', skin, mould.ball([0, 0.64, 0.22], 0.17, 0.18, 0.38));
  mould.add(
    'hips',
    { colour: cloth, flutter: (_, __, z) => 0.25 * (z - 0.5) },
    mould.ball([0, 0.64, 0.8], 0.075, 0.085, 0.27),
  );
  mould.add('chest', skin, mould.ball([0, 0.66, -0.2], 0.23, 0.26, 0.36));
  mould.add('chest', TEAM, mould.limb([0, 0.7, -0.38], [0, 0.75, -0.5], 0.24, 0.2));
  mould.add('head', skin, mould.ball([0, 0.8, -0.6], 0.16, 0.15, 0.18));
  mould.add('head', cloth, mould.spike([0, 0.77, -0.66], [0, 0.72, -1], 0.11));
  for (const [side, sign] of SIDES) {
    const x = sign * 0.125;
    mould.add('head', skin, mould.spike([sign * 0.09, 0.88, -0.55], [sign * 0.13, 1.1, -0.5], 0.065));
    mould.trim('head', glowing(glow), mould.ball([sign * 0.08, 0.86, -0.73], 0.028));
    mould.add(`${side}Arm`, skin, mould.limb([x, 0.62, -0.3], [x, 0.28, -0.3], 0.085, 0.05));
    mould.add(`${side}Forearm`, cloth, mould.limb([x, 0.32, -0.3], [x, 0, -0.32], 0.045));
    mould.add(`${side}Thigh`, skin, mould.limb([x, 0.66, 0.4], [x, 0.3, 0.4], 0.11, 0.05));
    mould.add(`${side}Shin`, cloth, mould.limb([x, 0.34, 0.4], [x, -0.02, 0.4], 0.045));
  }
}

export function shapeBoulders(mould: Mould, { skin, cloth, glow }: Look): void {
  mould.add('hips', skin, boulder([0, 0.85, 0], 0.27, 0.2, 0.22));
  mould.add('chest', glowing(glow), mould.ball([0, 1.08, -0.03], 0.24, 0.2, 0.21));
  mould.add('chest', skin, boulder([0, 1.3, 0.04], 0.42, 0.3, 0.32));
  mould.add('chest', cloth, boulder([0.05, 1.48, 0.13], 0.28, 0.14, 0.22));
  mould.add('head', skin, boulder([0, 1.56, -0.14], 0.16));
  for (const [side, sign] of SIDES) {
    mould.add('head', glowing(glow), mould.ball([sign * 0.06, 1.58, -0.27], 0.03));
    mould.add('chest', glowing(glow), mould.spike([sign * 0.15, 1.4, 0.2], [sign * 0.28, 1.85, 0.36], 0.07));
    mould.add(
      `${side}Arm`,
      skin,
      boulder([sign * 0.42, 1.36, 0], 0.22),
      boulder([sign * 0.42, 1.12, 0], 0.14),
    );
    mould.add(`${side}Forearm`, skin, boulder([sign * 0.43, 0.82, 0], 0.2, 0.3, 0.21));
    mould.add(`${side}Thigh`, skin, boulder([sign * 0.17, 0.62, 0], 0.15, 0.22));
    mould.add(`${side}Shin`, skin, boulder([sign * 0.19, 0.22, -0.02], 0.19, 0.28, 0.22));
  }
}

export function shapeWhirlwind(mould: Mould, { skin, cloth, glow }: Look): void {
  const flutter = () => 0.04;
  for (let ring = 0; ring < 6; ring++) {
    const radius = 0.09 + 0.065 * ring;
    const gust = new TorusGeometry(radius, 0.035 + 0.006 * ring, 3, mould.isFine ? 10 : 5, 4.6);
    gust
      .rotateX(Math.PI / 2 + 0.15)
      .rotateY(2.2 * ring)
      .translate(-LEG_X, 0.05 + 0.19 * ring, 0);
    mould.add('leftThigh', { colour: ring % 2 ? skin : cloth, shine: -0.35, flutter }, gust);
  }
  mould.add('chest', { colour: cloth, shine: -0.3 }, mould.spike([0, 1.36, 0], [0, 0.45, 0], 0.26));
  mould.add('chest', { colour: skin, shine: -0.3 }, mould.ball([0, 1.36, 0], 0.33, 0.15, 0.26));
  mould.add(
    'head',
    { colour: skin, shine: -0.3, flutter },
    mould.ball([0, 1.6, 0], 0.16),
    mould.spike([0, 1.64, 0.02], [0, 2, 0.3], 0.14),
  );
  for (const [side, sign] of SIDES) {
    mould.add('head', glowing('#1c58c8'), mould.ball([sign * 0.065, 1.62, -0.14], 0.035));
    mould.add(
      `${side}Arm`,
      { colour: cloth, shine: -0.3 },
      mould.spike([sign * 0.3, 1.36, 0], [sign * 0.32, 0.9, 0], 0.1),
    );
    mould.add(`${side}Forearm`, glowing(glow), mould.ball([sign * 0.32, 0.85, 0], 0.11));
  }
}
