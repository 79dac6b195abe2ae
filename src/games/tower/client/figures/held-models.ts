/** The player's hands, and what they hold. Each points along -z. */
import {
  BoxGeometry,
  BufferAttribute,
  Color,
  CylinderGeometry,
  TorusGeometry,
  type BufferGeometry,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Vector } from '../../../../stage/models/people/skeleton.ts';
import type { Lump } from './lumps.ts';
import { sculpt } from './sculpt.ts';

const SKIN = 0xc4957a;
const OILSKIN = 0x9c8226;
const STEEL = 0x4c5157;
const RUBBER = 0x23262a;
/** The line of the pistol's sights is this far above the middle of its grip. */
export const SIGHTS_UP_M = 0.094;
export const MUZZLE: Vector = [0, 0.068, -0.2];
export const LENS: Vector = [0, 0, -0.15];

function painted(part: BufferGeometry, colour: number): BufferGeometry {
  const { count } = part.attributes.position;
  const rgb = new Color(colour).toArray();
  part.deleteAttribute('uv');
  const colours = Float32Array.from({ length: 3 * count }, (_, i) => rgb[i % 3]);
  return part.setAttribute('color', new BufferAttribute(colours, 3));
}

const tube = (front: number, back: number, lengthM: number, [x, y, z]: Vector, sides = 14) =>
  new CylinderGeometry(back, front, lengthM, sides).rotateX(Math.PI / 2).translate(x, y, z);
const box = (size: Vector, at: Vector) => new BoxGeometry(...size).translate(...at);

/** Closed round an upright grip at the origin, with its sleeve running back to `elbow`. `sign` is 1 for the right. */
function fist(sign: number, elbow: Vector): BufferGeometry[] {
  const fine = { meltM: 0.004 };
  const wrist: Vector = [sign * 0.018, -0.018, 0.075];
  const lumps: Lump[] = [
    {
      from: [sign * 0.031, 0, 0],
      to: [sign * 0.02, -0.008, 0.045],
      radius: [0.016, 0.017],
      stretch: [1, 2.4, 1],
    },
    { from: [sign * 0.018, -0.012, 0.045], to: wrist, radius: [0.027, 0.025] },
    {
      from: [sign * 0.008, 0.008, 0.045],
      to: [-sign * 0.018, 0.028, 0.018],
      radius: [0.02, 0.0125],
      meltM: 0.01,
    },
    {
      from: [-sign * 0.018, 0.028, 0.018],
      to: [-sign * 0.024, 0.034, -0.02],
      radius: [0.0115, 0.009],
      ...fine,
    },
  ];
  for (const y of [0.028, 0.009, -0.01, -0.028]) {
    const joints: Vector[] = [
      [sign * 0.034, y, -0.012],
      [sign * 0.012, y - 0.002, -0.036],
      [-sign * 0.014, y - 0.004, -0.03],
      [-sign * 0.025, y - 0.005, -0.01],
    ];
    for (let i = 0; i < 3; i++)
      lumps.push({
        from: joints[i],
        to: joints[i + 1],
        radius: [0.0105 - 0.001 * i, 0.009 - 0.0006 * i],
        ...fine,
      });
  }
  const along = (share: number, aside = 0) =>
    wrist.map((it, i) => it + share * (elbow[i] - it) + (i < 2 ? aside : 0)) as Vector;
  const sleeve: Lump[] = [{ from: along(0.1), to: elbow, radius: [0.036, 0.052] }];
  for (let fold = 0; fold < 6; fold++)
    sleeve.push({
      from: along(0.1 + 0.13 * fold, fold % 2 ? 0.005 : -0.004),
      radius: 0.04 + 0.002 * fold,
      meltM: 0.006,
    });
  return [
    sculpt(lumps, { cellM: 0.0042, colour: SKIN, mottle: 0.12 }),
    sculpt(sleeve, { cellM: 0.011, colour: OILSKIN, mottle: 0.3 }),
  ];
}

export function shapeTorchHand(): BufferGeometry {
  const hand = fist(-1, [0, -0.24, 0.24]).map((part) => part.rotateX(-1.35).rotateZ(2.45));
  const ribs = [-0.06, -0.07, -0.08].map((z) => painted(tube(0.021, 0.021, 0.004, [0, 0, z]), RUBBER));
  return mergeGeometries([
    ...hand.map((part) => part.translate(0, 0, 0.01)),
    ...ribs,
    painted(tube(0.018, 0.018, 0.17, [0, 0, -0.01]), 0x8a2f22),
    painted(tube(0.02, 0.016, 0.016, [0, 0, 0.08]), RUBBER),
    painted(tube(0.032, 0.019, 0.04, [0, 0, -0.11]), STEEL),
    painted(tube(0.034, 0.034, 0.02, [0, 0, -0.139]), RUBBER),
  ]);
}

/** An old service revolver. */
export function shapePistolHand(): BufferGeometry {
  const steel = [
    tube(0.0085, 0.0095, 0.125, [0, MUZZLE[1], -0.137], 8),
    tube(0.021, 0.021, 0.044, [0, 0.058, -0.05], 12),
    box([0.016, 0.05, 0.03], [0, 0.054, -0.012]),
    box([0.012, 0.007, 0.09], [0, 0.081, -0.042]),
    box([0.014, 0.014, 0.07], [0, 0.034, -0.045]),
    box([0.005, 0.02, 0.012], [0, 0, 0]).rotateX(0.7).translate(0, 0.075, 0.01),
    new TorusGeometry(0.018, 0.0025, 5, 12).rotateY(Math.PI / 2).translate(0, 0.018, -0.045),
    ...[-1, 1].map((side) => box([0.005, 0.01, 0.005], [side * 0.0052, SIGHTS_UP_M - 0.005, -0.002])),
  ];
  return mergeGeometries([
    ...fist(1, [0.2, -0.2, 0.36]),
    ...steel.map((part) => painted(part, STEEL)),
    painted(box([0.003, 0.02, 0.012], [0, SIGHTS_UP_M - 0.01, -0.19]), 0xe8dcb0),
    painted(box([0.026, 0.1, 0.038], [0, -0.008, 0]).rotateX(-0.15), 0x4a2c1a),
  ]);
}
