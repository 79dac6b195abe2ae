/** People, goblins and ogres. They are stocky, with large heads, so that they can be read from above. */
import { ARM_X, HEIGHTS, LEG_X, SIDES } from '../../../../stage/models/people/skeleton.ts';
import type { Look } from '../look-kinds.ts';
import { shapeHeld } from './arms.ts';
import { BONE, box, glowing, GOLD, HIDE, IRON, STEEL, TEAM, TEAM_DARK, WOOD, type Mould } from './mould.ts';
import { HAND_Y } from './rig.ts';

const HEAD_Y = 1.6;
const HAIR = '#6a3d1e';
const BUILDS = {
  person: { girth: 1.15, head: 0.185 },
  goblin: { girth: 1.1, head: 0.24 },
  ogre: { girth: 1.65, head: 0.17 },
};

export function shapeSoldier(mould: Mould, look: Look, build: keyof typeof BUILDS): void {
  const { girth, head } = BUILDS[build];
  const { skin, cloth, wears } = look;
  const isBare = build !== 'person';
  const trunk = (...profile: [number, number][]) => mould.lathe(profile).scale(girth, 1, 0.78 * girth);
  const sleeve = wears.includes('mail') ? IRON : isBare || wears.includes('pelt') ? skin : cloth;
  mould.add('chest', build === 'ogre' ? sleeve : TEAM, trunk([0.18, 0.95], [0.215, 1.3], [0.05, 1.45]));
  if (wears.includes('robe')) mould.add('hips', cloth, trunk([0.31, 0.16], [0.22, 0.7], [0.18, 1]));
  else mould.add('hips', TEAM_DARK, trunk([0.245, 0.64], [0.18, 1]));
  mould.trim('hips', HIDE, trunk([0.2, 0.93], [0.195, 1.01]));
  mould.trim('hips', GOLD, box([0, 0.97, -0.16 * girth], 0.08, 0.08, 0.03));
  for (const [side, sign] of SIDES) {
    const [x, legX] = [sign * (ARM_X + 0.06 * girth - 0.03), sign * (LEG_X + 0.02)];
    mould.add(
      `${side}Arm`,
      sleeve,
      mould.limb([x, 1.36, 0], [x, HEIGHTS.elbow - 0.03, 0], 0.07 * girth, 0.056 * girth),
    );
    mould.add(
      `${side}Forearm`,
      isBare ? skin : HIDE,
      mould.limb([x, HEIGHTS.elbow + 0.02, 0], [x, HAND_Y, 0], 0.058 * girth),
    );
    mould.trim(`${side}Forearm`, skin, mould.ball([x, HAND_Y, 0], 0.06 * girth));
    if (!wears.includes('robe'))
      mould.add(
        `${side}Thigh`,
        cloth,
        mould.limb([legX, 0.85, 0], [legX, HEIGHTS.knee - 0.04, 0], 0.09 * girth, 0.068 * girth),
      );
    mould.add(
      `${side}Shin`,
      isBare ? skin : HIDE,
      mould.limb([legX, HEIGHTS.knee + 0.02, 0], [legX, 0.03, 0], 0.07 * girth, 0.058 * girth),
    );
    mould.trim(`${side}Foot`, HIDE, mould.ball([legX, 0.06, -0.05], 0.075, 0.06, 0.099));
    if (wears.includes('pauldrons'))
      mould.add(`${side}Arm`, STEEL, mould.ball([x, 1.34, 0], 0.105 * girth, 0.085 * girth));
    else mould.trim(`${side}Arm`, isBare ? skin : TEAM, mould.ball([x, 1.33, 0], 0.075 * girth));
    const held = look[side];
    if (held) shapeHeld(mould, held, `${side}Hand`, x, look);
  }
  shapeFace(mould, look, head, isBare);
  shapeHeadgear(mould, look, head);
  shapeWorn(mould, look, girth);
}

function shapeFace(mould: Mould, { skin, wears }: Look, size: number, isMonster: boolean): void {
  mould.add('head', skin, mould.ball([0, HEAD_Y, 0], size));
  mould.trim(
    'head',
    skin,
    mould.spike(
      [0, HEAD_Y - 0.02, -0.8 * size],
      [0, HEAD_Y - 0.05, -(isMonster ? 1.5 : 1.25) * size],
      0.28 * size,
    ),
  );
  for (const [, sign] of SIDES) {
    const eye = mould.ball(
      [sign * 0.4 * size, HEAD_Y + 0.01, -0.88 * size],
      (isMonster ? 0.17 : 0.13) * size,
    );
    mould.trim('head', isMonster ? glowing('#ffd040') : '#231a1a', eye);
    if (!isMonster) continue;
    mould.add(
      'head',
      skin,
      mould.spike(
        [sign * 0.8 * size, HEAD_Y, 0],
        [sign * 1.9 * size, HEAD_Y + 0.5 * size, 0.3 * size],
        0.36 * size,
      ),
    );
    mould.trim(
      'head',
      BONE,
      mould.spike(
        [sign * 0.4 * size, HEAD_Y - 0.65 * size, -0.7 * size],
        [sign * 0.5 * size, HEAD_Y - 0.15 * size, -1.1 * size],
        0.12 * size,
      ),
    );
  }
  if (wears.includes('beard'))
    mould.add(
      'head',
      wears.includes('robe') ? BONE : '#c2622a',
      mould.spike([0, HEAD_Y - 0.05, -0.1], [0, 1.22, -0.26], 0.14),
    );
}

function shapeHeadgear(mould: Mould, { head, cloth, body }: Look, size: number): void {
  /** In radii of the head, from its middle. */
  const hat = (profile: [number, number][], gap = 0) =>
    mould.lathe(profile, gap).scale(size, size, size).translate(0, HEAD_Y, 0);
  const dome = () =>
    hat([
      [1.12, 0.15],
      [0.9, 0.8],
      [0, 1.25],
    ]);
  const top = HEAD_Y + size;
  switch (head) {
    case 'bare':
      if (body !== 'ogre') mould.add('head', body === 'person' ? HAIR : IRON, dome());
      if (body === 'person') return;
      return mould.add(
        'head',
        TEAM,
        mould.ball([0, top - 0.02, 0.04], 0.22 * size, 0.55 * size, 0.85 * size),
      );
    case 'crest':
      mould.add(
        'head',
        GOLD,
        dome(),
        hat(
          [
            [1.15, -0.7],
            [1.12, 0.2],
          ],
          2,
        ),
      );
      return mould.add('head', BONE, mould.ball([0, top + 0.1, 0.07], 0.05, 0.17, 0.29));
    case 'helm':
      mould.trim(
        'head',
        STEEL,
        hat(
          [
            [1.2, -0.7],
            [1.12, 0.2],
          ],
          2,
        ),
        box([0, HEAD_Y, -1.1 * size], 0.035, 0.16, 0.02),
      );
      return mould.add('head', STEEL, dome());
    case 'kettle':
      return mould.add(
        'head',
        STEEL,
        hat([
          [1.75, 0.1],
          [1.05, 0.42],
          [0.8, 1],
          [0, 1.25],
        ]),
      );
    case 'hood':
      mould.add(
        'head',
        cloth,
        hat(
          [
            [1.55, -1.35],
            [1.18, -0.4],
            [1.15, 0.4],
          ],
          1.7,
        ),
        hat([
          [1.17, 0.35],
          [0.8, 1],
          [0, 1.3],
        ]),
      );
      return mould.trim('head', cloth, mould.spike([0, top - 0.07, 0.08], [0, top - 0.1, 0.42], 0.11));
    case 'wizard':
      mould.trim(
        'head',
        GOLD,
        hat([
          [1.04, 0.55],
          [0.9, 0.9],
        ]),
      );
      return mould.add(
        'head',
        cloth,
        hat([
          [2, 0.25],
          [0.95, 0.55],
          [0.45, 1.8],
          [0, 3.1],
        ]),
      );
    case 'horns':
      for (const [, sign] of SIDES) {
        const bend = [sign * 1.9 * size, top - 0.02, 0] as [number, number, number];
        mould.add(
          'head',
          BONE,
          mould.limb([sign * 0.8 * size, top - 0.1, 0], bend, 0.06, 0.05),
          mould.spike(bend, [sign * 1.8 * size, top + 0.28, -0.06], 0.055),
        );
      }
      return mould.add('head', IRON, dome());
    case 'cap':
      return mould.add('head', cloth, dome());
    case 'skull':
      for (const x of [-0.3, 0, 0.3])
        mould.add(
          'head',
          TEAM,
          mould.spike([0.3 * x, top - 0.1, 0.1], [1.4 * x, top + 0.55 - Math.abs(x) / 2, 0.25], 0.08),
        );
      return mould.add('head', BONE, dome(), mould.spike([0, top - 0.14, -0.1], [0, top - 0.2, -0.55], 0.14));
  }
}

function shapeWorn(mould: Mould, { wears, cloth }: Look, girth: number): void {
  const back = 0.18 * girth;
  if (wears.includes('cape')) {
    const cape = mould
      .lathe(
        [
          [0.4, 0.4],
          [0.33, 0.9],
          [0.27, 1.33],
          [0.1, 1.46],
        ],
        3.3,
      )
      .scale(girth, 1, 0.85 * girth);
    mould.add('chest', { ...TEAM, flutter: (_, y) => 0.07 * (1.4 - y) }, cape);
  }
  if (wears.includes('pelt'))
    mould.add('chest', cloth, mould.ball([0, 1.36, 0.05], 0.27 * girth, 0.13, 0.2 * girth));
  if (wears.includes('quiver')) {
    mould.add('chest', HIDE, mould.limb([-0.1, 0.95, back], [0.12, 1.45, back + 0.04], 0.07));
    mould.add('chest', BONE, mould.spike([0.2, 1.66, back + 0.05], [0.08, 1.36, back + 0.03], 0.09));
  }
  if (wears.includes('banner')) {
    const flutter = (_: number, __: number, z: number) => 0.2 * (z - back);
    const pennon = (y: number, tall: number, long: number) =>
      box([0, 0, 0], 0.02, long, tall, 5)
        .rotateX(Math.PI / 2)
        .rotateY(0.5)
        .translate(0.24 * long, y, back + 0.44 * long);
    mould.add('chest', WOOD, mould.limb([0, 0.9, back], [0, 3, back], 0.025));
    mould.add('chest', GOLD, mould.spike([0, 2.98, back], [0, 3.2, back], 0.055));
    mould.add('chest', { ...TEAM, flutter }, pennon(2.84, 0.2, 1), pennon(2.52, 0.2, 1));
    mould.add('chest', { colour: BONE, flutter }, pennon(2.68, 0.12, 0.75));
  }
}
