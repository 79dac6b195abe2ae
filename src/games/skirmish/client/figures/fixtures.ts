/** What is fought over and stands still. A tower's masonry is a structure, and only its flags are here. */
import { TAU } from '../../../../kit/sim/exact-math.ts';
import type { Look } from '../look-kinds.ts';
import { BONE, boulder, box, glowing, GOLD, HIDE, IRON, TEAM, WOOD, type Mould } from './mould.ts';

const STONE = '#b8ad98';
export const TOWER_HEIGHT_M = 8;

function flag(mould: Mould, foot: number, top: number, long: number): void {
  const flutter = (x: number) => 0.13 * x;
  const band = (y: number, tall: number, share: number) =>
    box([0, 0, 0], tall, share * long, 0.03, 8)
      .rotateZ(Math.PI / 2)
      .translate((share * long) / 2, y, 0);
  mould.add('hips', WOOD, mould.limb([0, foot, 0], [0, top, 0], 0.07, 0.05));
  mould.add('hips', GOLD, mould.spike([0, top, 0], [0, top + 0.45, 0], 0.12));
  mould.add('hips', { ...TEAM, flutter }, band(top - 0.35, 0.5, 1), band(top - 1.15, 0.5, 1));
  mould.add('hips', { colour: BONE, flutter }, band(top - 0.75, 0.3, 0.75));
}

const around = (count: number, radius: number) =>
  Array.from({ length: count }, (_, i) => [
    radius * Math.sin((TAU * i) / count),
    radius * Math.cos((TAU * i) / count),
  ]);

export const FIXTURES = {
  tower: (mould: Mould) => flag(mould, TOWER_HEIGHT_M - 1, TOWER_HEIGHT_M + 3.2, 2.4),
  banner(mould: Mould) {
    for (const [x, z] of around(6, 0.5)) mould.add('hips', STONE, boulder([x, 0.15, z], 0.38, 0.32));
    mould.add('hips', STONE, boulder([0, 0.45, 0], 0.4));
    flag(mould, 0, 4.8, 2.1);
  },
  gate(mould: Mould) {
    for (let x = -2; x <= 2; x += 0.4)
      mould.add(
        'hips',
        WOOD,
        mould.limb([x, -0.3, 0], [x, 2.6, 0], 0.21),
        mould.spike([x, 2.6, 0], [x, 3.1, 0], 0.21),
      );
    mould.add('hips', IRON, box([0, 0.7, 0], 4.4, 0.2, 0.5), box([0, 2, 0], 4.4, 0.2, 0.5));
    mould.add('hips', TEAM, box([0, 1.4, 0], 0.9, 0.9, 0.56));
  },
  cage(mould: Mould) {
    for (const [x, z] of around(12, 1))
      mould.add(
        'hips',
        IRON,
        mould.limb([x, 0, z], [x, 2.1, z], 0.045),
        mould.limb([x, 2.1, z], [0, 2.7, 0], 0.045),
      );
    mould.add(
      'hips',
      WOOD,
      mould.lathe([
        [1.15, -0.2],
        [1.15, 0.2],
        [0, 0.2],
      ]),
      mould.lathe([
        [1.08, 2],
        [1.08, 2.2],
      ]),
    );
    mould.add('hips', GOLD, box([0, 1.1, 1.03], 0.3, 0.36, 0.14));
  },
  beacon(mould: Mould) {
    mould.add(
      'hips',
      STONE,
      mould.lathe([
        [1, -0.3],
        [0.95, 0.3],
        [0.55, 0.4],
        [0.42, 1.5],
      ]),
    );
    mould.add(
      'hips',
      IRON,
      mould.lathe([
        [0.4, 1.5],
        [0.85, 1.8],
        [0.95, 2.2],
        [0, 1.9],
      ]),
    );
    for (const [x, z] of around(5, 0.6)) mould.add('hips', HIDE, mould.limb([x, 2, z], [0, 2.7, 0], 0.11));
    mould.add(
      'hips',
      TEAM,
      mould.lathe([
        [0.54, 0.9],
        [0.48, 1.3],
      ]),
    );
  },
  totem(mould: Mould, { glow }: Look) {
    mould.add(
      'hips',
      HIDE,
      mould.lathe([
        [0.5, -0.3],
        [0.36, 1],
        [0.46, 1.3],
        [0.34, 1.9],
        [0.42, 2.6],
      ]),
    );
    mould.add('hips', TEAM, box([0, 2.2, 0], 2, 0.3, 0.14), box([0, 1.3, 0], 0.14, 0.3, 1.5));
    mould.add('hips', BONE, mould.ball([0, 2.95, 0], 0.48));
    for (const sign of [-1, 1]) {
      mould.add('hips', BONE, mould.spike([sign * 0.3, 3.1, 0], [sign * 1, 3.9, 0], 0.16));
      for (const z of [-0.4, 0.4]) mould.add('hips', glowing(glow), mould.ball([sign * 0.18, 3.02, z], 0.12));
    }
  },
};

export const isFixture = (body: Look['body']): body is keyof typeof FIXTURES => body in FIXTURES;
