/** What hangs from the creature: hair, teeth, a scorched work coat, and a ring of keys. */
import {
  BoxGeometry,
  BufferAttribute,
  Color,
  CylinderGeometry,
  PlaneGeometry,
  TorusGeometry,
  type BufferGeometry,
} from 'three';
import { lerp, smoothstep, TAU } from '../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../kit/sim/random.ts';
import { radiusAt, type Profile } from '../../../../stage/models/people/clay.ts';
import { SIDES, type Vector } from '../../../../stage/models/people/skeleton.ts';
import { smoothNoise } from '../../../../stage/models/smooth-noise.ts';
import { BONE_NAMES, jointOf, type BoneName } from './creature-bones.ts';

const CANVAS = 0x33261b;
const HAIR = 0x14110f;
const TOOTH = 0x8f8466;
const BRASS = 0xb08d3f;
const STRIPS = 14;
const COLLAR_Y = 1.99;
// prettier-ignore
const COAT_WIDTH: Profile = [[0.25, 0.4], [0.21, 1], [0.155, 1.27], [0.165, 1.5], [0.175, 1.75], [0.225, 1.86], [0.2, 1.915], [0.075, 1.95], [0.07, 2]];
// prettier-ignore
const COAT_DEPTH: Profile = [[0.17, 0.4], [0.145, 1], [0.118, 1.27], [0.13, 1.5], [0.15, 1.75], [0.14, 1.86], [0.112, 1.915], [0.075, 1.95], [0.075, 2]];

type Binding = [bone: BoneName, second: BoneName, share: number];

/** Binds a part to one bone, or at each height to two. What is lower than `scorchedY` is burnt. */
function hung(
  part: BufferGeometry,
  colour: number,
  bound: BoneName | ((y: number) => Binding),
  scorchedY = 0,
) {
  const { position } = part.attributes;
  const colours = new BufferAttribute(new Float32Array(3 * position.count), 3);
  const indices = new BufferAttribute(new Uint8Array(4 * position.count), 4);
  const weights = new BufferAttribute(new Float32Array(4 * position.count), 4);
  const { r, g, b } = new Color(colour);
  for (let vertex = 0; vertex < position.count; vertex++) {
    const [x, y] = [position.getX(vertex), position.getY(vertex)];
    const char = smoothstep(scorchedY, scorchedY - 0.4, y + 0.35 * smoothNoise(11 * x, 6 * y, 4));
    const stain =
      (0.75 + 0.35 * smoothNoise(22 * x, 7 * y, 5) + 0.3 * smoothNoise(61 * x, 23 * y, 8)) *
      (1 - 0.85 * char);
    const [bone, second, share] = typeof bound === 'string' ? [bound, bound, 0] : bound(y);
    colours.setXYZ(vertex, r * stain, g * stain, b * stain);
    indices.setXY(vertex, BONE_NAMES.indexOf(bone), BONE_NAMES.indexOf(second));
    weights.setXY(vertex, 1 - share, share);
  }
  part.deleteAttribute('uv');
  return part
    .setAttribute('color', colours)
    .setAttribute('skinIndex', indices)
    .setAttribute('skinWeight', weights);
}

/** `at` is given how far across it a point is, from -1 to 1, and how far down, from 0 to 1. */
function ribbon(columns: number, at: (across: number, down: number) => Vector, rows = 8): BufferGeometry {
  const part = new PlaneGeometry(2, 1, columns, rows);
  const { position } = part.attributes;
  for (let vertex = 0; vertex < position.count; vertex++)
    position.setXYZ(vertex, ...at(position.getX(vertex), 0.5 - position.getY(vertex)));
  part.computeVertexNormals();
  return part;
}

/** It hangs open, and its hem is burnt to tatters. */
function coat(random: Random): BufferGeometry[] {
  const strips = Array.from({ length: STRIPS }, (_, strip) => {
    const hemY = random.between(0.5, 0.85);
    const cloth = ribbon(
      3,
      (across, down) => {
        const y = lerp(COLLAR_Y, hemY, down ** 1.35);
        const torn = smoothstep(1.05, 0.45, y) * 0.45 + 0.5 * down ** 12;
        const round = (2 * (strip + 0.5 + 0.5 * across * (1 - torn))) / STRIPS - 1;
        const turn = round * (Math.PI - lerp(0.2, 0.62, smoothstep(1.2, 1.6, y)));
        const fold =
          1 + 0.07 * smoothstep(1.9, 1.5, y) * Math.sin(11 * turn + 3 * smoothNoise(turn, 3 * y, 6));
        return [
          fold * radiusAt(COAT_WIDTH, y) * Math.sin(turn),
          y,
          0.022 + fold * radiusAt(COAT_DEPTH, y) * Math.cos(turn),
        ];
      },
      22,
    );
    const thigh = strip >= STRIPS / 2 ? 'rightThigh' : 'leftThigh';
    const binding = (y: number): Binding => {
      if (y > 1.5) return ['chest', 'spine', smoothstep(1.62, 1.5, y)];
      return y > 1.27
        ? ['spine', 'hips', smoothstep(1.42, 1.27, y)]
        : ['hips', thigh, 0.9 * smoothstep(1.27, 1.05, y)];
    };
    return hung(cloth, CANVAS, binding, 1.2);
  });
  const cord = new TorusGeometry(0.16, 0.011, 5, 18).rotateX(TAU / 4).scale(1, 1, 0.76);
  return [...strips, hung(cord.translate(0, 1.27, 0.02), 0x2b241b, 'hips')];
}

/** His arms have outgrown them. */
function sleeves(random: Random): BufferGeometry[] {
  return SIDES.map(([side]) => {
    const [shoulder, elbow] = [jointOf(`${side}Arm`), jointOf(`${side}Forearm`)];
    const seed = random.below(100);
    const sleeve = ribbon(16, (across, down) => {
      const along = 1.05 * down ** 1.6 * (0.8 + 0.25 * smoothNoise(8 * across + 8, 0, seed, 16)) - 0.13;
      const radius =
        0.062 * Math.sqrt(smoothstep(0, 0.3, down)) * (1 + 0.12 * down * Math.sin(5 * Math.PI * across));
      const [x, y, z] = shoulder.map((it, axis) => lerp(it, elbow[axis], along));
      return [x + radius * Math.sin(Math.PI * across), y, z + radius * Math.cos(Math.PI * across)];
    });
    return hung(sleeve, CANVAS, `${side}Arm`, 1.7);
  });
}

function hair(random: Random): BufferGeometry[] {
  return Array.from({ length: 70 }, (_, strand) => {
    // A few strands fall over the face.
    const turn =
      strand < 4 ? Math.PI + 0.62 * (-1) ** strand + random.between(-0.3, 0.3) : random.between(-2.35, 2.35);
    const [lengthM, wave] = [random.between(0.16, strand < 4 ? 0.26 : 0.46), random.between(0, TAU)];
    const width = strand < 4 ? 0.05 : random.between(0.02, 0.07);
    const lock = ribbon(1, (across, down) => {
      const overSkull = Math.min(1, down / 0.375);
      const fallen = Math.max(0, down - 0.375) / 0.625;
      const slope = 0.12 + 1.45 * overSkull;
      const round = turn + across * width * (1 - 0.8 * fallen) + 0.09 * fallen * Math.sin(5 * down + wave);
      const out = Math.sin(slope) * (1.06 + 0.1 * fallen * Math.sin(wave));
      return [
        0.078 * out * Math.sin(round),
        2.24 + 0.097 * Math.cos(slope) - lengthM * fallen,
        0.1 * out * Math.cos(round),
      ];
    });
    return hung(lock, HAIR, (y) => ['head', 'hair', smoothstep(2.25, 2.12, y)]);
  });
}

function teeth(random: Random): BufferGeometry[] {
  return (['head', 'jaw'] as const).flatMap((bone) =>
    Array.from({ length: 10 }, (_, i) => {
      const [turn, isUpper] = [0.27 * (i - 4.5), bone === 'head'];
      const lengthM = random.between(0.008, 0.022);
      const tooth = new CylinderGeometry(0.0024, 0.0036, lengthM, 5).translate(0, lengthM / 2, 0);
      tooth.rotateZ((isUpper ? Math.PI : 0) + random.between(-0.2, 0.2));
      const y = 2.092 + (isUpper ? 1 : -1) * (0.03 - 0.007 * turn * turn);
      return hung(tooth.translate(0.026 * Math.sin(turn), y, -0.07 - 0.025 * Math.cos(turn)), TOOTH, bone);
    }),
  );
}

function keys(random: Random): BufferGeometry[] {
  const [x, y, z] = jointOf('keys');
  const bunch = Array.from({ length: 7 }, (_, i) =>
    [
      new TorusGeometry(0.011, 0.003, 4, 8),
      new BoxGeometry(0.006, 0.08, 0.004).translate(0, -0.05, 0),
      new BoxGeometry(0.016, 0.016, 0.003).translate(0.009, -0.08, 0),
    ].map((part) =>
      part
        .rotateY(i)
        .translate(0, -0.05, 0)
        .rotateZ(0.22 * (i - 3) + random.between(0, 0.01)),
    ),
  ).flat();
  return [new TorusGeometry(0.05, 0.0035, 4, 14), ...bunch].map((part) =>
    hung(part.rotateY(-0.7).translate(x + 0.025, y - 0.03, z - 0.055), BRASS, 'keys'),
  );
}

export function shapeRags(): BufferGeometry[] {
  const random = new Random(3, 'rags');
  return [coat, sleeves, hair, teeth, keys].flatMap((shape) => shape(random));
}
