/** The creature's anatomy: a starved man, stretched to the height of a ceiling. */
import type { BufferGeometry } from 'three';
import { SIDES, type Side, type Vector } from '../../../../stage/models/people/skeleton.ts';
import { BONE_NAMES, jointOf } from './creature-bones.ts';
import type { Lump } from './lumps.ts';
import { sculpt } from './sculpt.ts';

const PLASTER = 0x9d9a8c;
const KNUCKLE = 0x7d6f66;
const GRIME = 0x4a4139;
const SOOT = 0x1c1715;
const SERGE = 0x2b2c30;
const GULLET = 0x1d0806;
export const EYE_AT: Vector = [0.036, 2.205, -0.083];

const between = (a: Vector, b: Vector, share: number, [x, y, z]: Vector = [0, 0, 0]): Vector => [
  a[0] + share * (b[0] - a[0]) + x,
  a[1] + share * (b[1] - a[1]) + y,
  a[2] + share * (b[2] - a[2]) + z,
];

function trunk(): Lump[] {
  const lumps: Lump[] = [
    { bone: 'hips', from: [0, 1.21, 0.01], radius: 0.1, stretch: [1.3, 0.9, 0.8], colour: SERGE },
    {
      bone: 'spine',
      from: [0, 1.3, 0.03],
      to: [0, 1.52, 0.04],
      radius: [0.056, 0.066],
      stretch: [1.3, 1, 0.9],
      meltM: 0.06,
    },
    {
      bone: 'chest',
      from: [0, 1.62, 0.01],
      to: [0, 1.77, 0.02],
      radius: [0.11, 0.115],
      stretch: [1.15, 1, 0.92],
      meltM: 0.05,
    },
    { bone: 'chest', from: [0, 1.84, 0.07], radius: 0.075, stretch: [1.4, 1, 0.9], meltM: 0.04 },
    { bone: 'neck', from: [0, 1.9, 0.03], to: [0, 2.06, 0.01], radius: [0.04, 0.03], meltM: 0.04 },
    { bone: 'head', from: [0, 2.09, 0.005], to: [0, 2.14, 0], radius: 0.032 },
    { from: [0, 1.49, -0.115], radius: 0.075, stretch: [0.9, 1.5, 1], isHollow: true, meltM: 0.03 },
  ];
  for (let y = 1.32; y < 2.04; y += 0.05) {
    const z = 0.068 + 0.066 * Math.exp(-(((y - 1.76) / 0.22) ** 2)) - Math.max(0, y - 1.88) * 0.3;
    const bone = y < 1.55 ? 'spine' : y < 1.92 ? 'chest' : 'neck';
    lumps.push({ bone, from: [0, y, z], radius: 0.019, meltM: 0.012, colour: KNUCKLE });
  }
  for (const [, sign] of SIDES) {
    for (let rib = 0; rib < 6; rib++) {
      const girth = 1 - 0.014 * (rib - 2.4) ** 2;
      const on = (turn: number): Vector => [
        sign * 0.134 * girth * Math.sin(turn),
        1.565 + 0.047 * rib + 0.03 * Math.cos(turn) + (turn > 2.4 ? 0.035 : 0),
        0.014 + 0.107 * girth * Math.cos(turn),
      ];
      for (let turn = 0.5; turn < 2.6; turn += 0.6)
        lumps.push({ bone: 'chest', from: on(turn), to: on(turn + 0.6), radius: 0.0135, meltM: 0.008 });
    }
    lumps.push(
      { bone: 'chest', from: [sign * 0.02, 1.86, -0.06], to: [sign * 0.21, 1.89, 0.01], radius: 0.016 },
      {
        bone: 'chest',
        from: [sign * 0.03, 1.91, 0.04],
        to: [sign * 0.19, 1.86, 0.03],
        radius: 0.03,
        meltM: 0.03,
      },
      {
        bone: 'chest',
        from: [sign * 0.1, 1.82, 0.115],
        to: [sign * 0.08, 1.7, 0.13],
        radius: [0.045, 0.015],
        stretch: [1, 1, 0.5],
      },
      {
        bone: 'neck',
        from: [sign * 0.018, 1.88, -0.04],
        to: [sign * 0.03, 2.09, 0],
        radius: 0.011,
        meltM: 0.012,
      },
      { bone: 'hips', from: [sign * 0.12, 1.28, -0.02], to: [sign * 0.08, 1.3, 0.05], radius: 0.025 },
    );
  }
  return lumps;
}

function limbs(side: Side, sign: number): Lump[] {
  const [arm, forearm, hand] = [`${side}Arm`, `${side}Forearm`, `${side}Hand`] as const;
  const [thigh, shin, foot] = [`${side}Thigh`, `${side}Shin`, `${side}Foot`] as const;
  const [shoulder, elbow, wrist, hip, knee, ankle] = [arm, forearm, hand, thigh, shin, foot].map(jointOf);
  const ball: Vector = [sign * 0.145, 0.028, -0.17];
  return [
    { bone: arm, from: shoulder, radius: 0.045 },
    { bone: arm, from: shoulder, to: elbow, radius: [0.032, 0.024] },
    {
      bone: arm,
      from: between(shoulder, elbow, 0.3),
      to: between(shoulder, elbow, 0.6),
      radius: [0.035, 0.029],
    },
    { bone: forearm, from: between(elbow, wrist, 0, [0, 0, 0.012]), radius: 0.034, colour: KNUCKLE },
    {
      bone: forearm,
      from: between(elbow, wrist, 0.15),
      to: between(elbow, wrist, 0.6),
      radius: [0.033, 0.022],
    },
    { bone: forearm, from: between(elbow, wrist, 0.6), to: wrist, radius: [0.022, 0.019], colour: KNUCKLE },
    { bone: thigh, from: hip, to: knee, radius: [0.066, 0.044], colour: SERGE },
    { bone: shin, from: between(knee, ankle, 0, [0, 0, -0.012]), radius: 0.05, colour: SERGE },
    { bone: shin, from: knee, to: ankle, radius: [0.032, 0.022], colour: KNUCKLE },
    {
      bone: shin,
      from: between(knee, ankle, 0.22, [0, 0, 0.018]),
      to: between(knee, ankle, 0.55),
      radius: [0.04, 0.026],
    },
    { bone: foot, from: ankle, to: [ankle[0], 0.03, 0.06], radius: 0.03, colour: GRIME },
    { bone: foot, from: ankle, to: ball, radius: [0.028, 0.026], stretch: [1.4, 1, 1], colour: GRIME },
    ...[-1, 0, 1].map((toe): Lump => ({
      bone: foot,
      from: [ball[0] + 0.02 * toe, 0.025, -0.17],
      to: [ball[0] + 0.042 * toe, 0.014, -0.27],
      radius: 0.014,
      meltM: 0.006,
      colour: GRIME,
    })),
  ];
}

/** Its palm faces backwards. */
function hand(side: Side, sign: number): Lump[] {
  const [palm, fingers, tips] = [`${side}Hand`, `${side}Fingers`, `${side}Tips`] as const;
  const [x, y] = jointOf(palm);
  const fine = { meltM: 0.006 };
  const lumps: Lump[] = [
    { bone: palm, from: [x, y, 0], radius: 0.025, stretch: [1.15, 1, 0.9], colour: KNUCKLE },
    { bone: palm, from: [x, y - 0.04, 0.003], to: [x, y - 0.1, 0.003], radius: 0.012, stretch: [2.8, 1, 1] },
    {
      bone: palm,
      from: [x - sign * 0.02, y - 0.03, 0.004],
      to: [x - sign * 0.07, y - 0.1, 0.02],
      radius: [0.013, 0.01],
      ...fine,
    },
    {
      bone: palm,
      from: [x - sign * 0.07, y - 0.1, 0.02],
      to: [x - sign * 0.085, y - 0.2, 0.05],
      radius: [0.01, 0.005],
      colour: GRIME,
      ...fine,
    },
  ];
  for (const across of [-1.5, -0.5, 0.5, 1.5]) {
    const knuckle: Vector = [x + 0.022 * across, 0.73, 0];
    const middle: Vector = [x + 0.036 * across, 0.61, 0];
    const tip: Vector = [x + 0.048 * across, 0.44 + 0.025 * Math.abs(across), 0.012];
    lumps.push(
      { bone: palm, from: [x + 0.008 * across, y - 0.02, -0.006], to: knuckle, radius: 0.008, ...fine },
      { bone: fingers, from: knuckle, radius: 0.012, colour: KNUCKLE, ...fine },
      { bone: fingers, from: knuckle, to: middle, radius: 0.008, colour: KNUCKLE, ...fine },
      { bone: tips, from: middle, radius: 0.0108, colour: GRIME, ...fine },
      { bone: tips, from: middle, to: tip, radius: [0.008, 0.005], colour: SOOT, ...fine },
    );
  }
  return lumps;
}

/** The mouth is shaped ajar, so that the jaw's skin is its own. */
function head(): Lump[] {
  const skull = (lump: Lump): Lump => ({ bone: 'head', ...lump });
  const lumps: Lump[] = [
    skull({ from: [0, 2.24, 0], radius: 0.082, stretch: [0.92, 1.12, 1.18] }),
    skull({ from: [0, 2.19, -0.05], to: [0, 2.135, -0.068], radius: [0.052, 0.034] }),
    skull({ from: [0, 2.16, 0.005], to: [0, 2.1, 0.005], radius: [0.045, 0.034] }),
    skull({ from: [0, 2.21, -0.098], to: [0, 2.183, -0.106], radius: 0.007, meltM: 0.012 }),
    {
      bone: 'jaw',
      from: [0, 2.045, -0.075],
      to: [0, 2.015, -0.082],
      radius: [0.026, 0.018],
      stretch: [1.15, 1, 1],
    },
  ];
  lumps.push({
    bone: 'head',
    from: [0, 2.11, -0.03],
    to: [0, 2.03, -0.02],
    radius: [0.028, 0.022],
    colour: GULLET,
    meltM: 0.004,
  });
  const hollows: Lump[] = [
    {
      from: [0, 2.092, -0.095],
      to: [0, 2.1, -0.04],
      radius: [0.03, 0.022],
      stretch: [1.05, 0.95, 1],
      colour: GULLET,
      meltM: 0.008,
    },
  ];
  for (const [, sign] of SIDES) {
    lumps.push(
      skull({
        from: [sign * 0.012, 2.226, -0.092],
        to: [sign * 0.058, 2.24, -0.068],
        radius: 0.007,
        meltM: 0.02,
      }),
      skull({
        from: [sign * 0.05, 2.172, -0.074],
        to: [sign * 0.066, 2.185, -0.02],
        radius: [0.011, 0.007],
        meltM: 0.022,
      }),
      skull({
        from: [sign * 0.075, 2.19, 0.008],
        to: [sign * 0.079, 2.21, 0.018],
        radius: 0.014,
        stretch: [0.4, 1, 1],
        meltM: 0.006,
        colour: KNUCKLE,
      }),
      {
        bone: 'jaw',
        from: [sign * 0.048, 2.125, -0.012],
        to: [sign * 0.022, 2.04, -0.066],
        radius: [0.014, 0.013],
      },
      {
        bone: 'jaw',
        from: [sign * 0.036, 2.12, -0.06],
        to: [sign * 0.03, 2.06, -0.072],
        radius: 0.007,
        meltM: 0.012,
      },
    );
    hollows.push(
      {
        from: [sign * EYE_AT[0], EYE_AT[1] - 0.003, -0.094],
        radius: 0.0205,
        stretch: [1, 1.2, 1.25],
        colour: 0x050404,
        meltM: 0.009,
      },
      {
        from: [sign * 0.068, 2.135, -0.062],
        radius: 0.022,
        stretch: [1, 1.3, 1],
        colour: KNUCKLE,
        meltM: 0.014,
      },
      { from: [sign * 0.094, 2.235, -0.04], radius: 0.022, meltM: 0.02 },
      {
        from: [sign * 0.006, 2.172, -0.106],
        to: [sign * 0.009, 2.158, -0.104],
        radius: 0.006,
        colour: SOOT,
        meltM: 0.004,
      },
    );
  }
  return [...lumps, ...hollows.map((lump) => ({ ...lump, isHollow: true }))];
}

/** Smoke has blackened his eyes and his mouth, and run down his face. */
const SOOT_STAINS: Lump[] = [
  { from: [0, 2.1, -0.04], to: [0, 2.07, -0.055], radius: 0.032, meltM: 0.022, colour: 0x0c0403 },
  ...SIDES.flatMap(([, sign]): Lump[] => [
    { from: [sign * EYE_AT[0], EYE_AT[1], -0.08], radius: 0.019, meltM: 0.014, colour: 0x020202 },
    {
      from: [sign * 0.04, 2.19, -0.088],
      to: [sign * 0.036, 2.11, -0.076],
      radius: [0.006, 0.001],
      meltM: 0.012,
      colour: SOOT,
    },
  ]),
];

/** `coarseness` 1 is the finest. */
export function shapeFlesh(coarseness: number): BufferGeometry[] {
  const skin = (lumps: Lump[], cellM: number, stains?: Lump[]) =>
    sculpt(lumps, { cellM: cellM * coarseness, colour: PLASTER, mottle: 0.55, bones: BONE_NAMES, stains });
  return [
    skin([...trunk(), ...SIDES.flatMap(([side, sign]) => limbs(side, sign))], 0.016, SOOT_STAINS.slice(0, 1)),
    skin(head(), 0.0055, SOOT_STAINS),
    ...SIDES.map(([side, sign]) => skin(hand(side, sign), 0.0068)),
  ];
}
