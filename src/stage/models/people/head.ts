/** The face and hair. Parts are made about the middle of the head. */
import { SphereGeometry, TorusGeometry, type BufferGeometry } from 'three';
import { blob, mixed, type Clay } from './clay.ts';
import { hatParts } from './hats.ts';
import type { Look } from './look.ts';
import { EYE_Y, HEAD, MOUTH_Y, SIDES, type BoneName, type Vector } from './skeleton.ts';

type Add = (part: BufferGeometry, colour: number, bone?: BoneName) => void;

const INK = 0x231a1a;
const IRIS = 0x4a3222;
const LID_ARC = 1.65;
const LIPS = 0x4f1715;
const SMILE_ARC = 1.75;
const EYE_X = 0.058;
const GOLDEN_ANGLE = 2.39996;

export function shapeHead(clay: Clay, look: Look): void {
  const add: Add = (part, colour, bone = 'head') => clay.add(part.translate(0, HEAD.y, 0), colour, bone);
  add(blob([0, 0, 0], [HEAD.wide, HEAD.tall, HEAD.deep]), look.skin);
  shapeFace(add, look);
  shapeHair(add, look);
  for (const [part, colour] of hatParts(look)) add(part, colour);
}

/** Lays a part that faces -z on the face, standing `out` from it. */
function onFace(part: BufferGeometry, x: number, y: number, out = 0): BufferGeometry {
  const z = HEAD.deep * Math.sqrt(1 - (x / HEAD.wide) ** 2 - (y / HEAD.tall) ** 2);
  return part
    .translate(0, 0, -out)
    .rotateX(0.85 * Math.asin(y / HEAD.tall))
    .rotateY(-Math.atan2(x, z))
    .translate(x, y, -z);
}

const spot = (radii: Vector, roll = 0) => blob([0, 0, 0], radii, roll);
const disc = (wide: number, tall: number, deep: number) =>
  new SphereGeometry(1, 10, 3, 0, 2 * Math.PI, 0, Math.PI / 2).rotateX(-Math.PI / 2).scale(wide, tall, deep);

function shapeFace(add: Add, look: Look): void {
  const eyeY = EYE_Y - HEAD.y;
  const blush = mixed(look.skin, 0xd8523f, 0.22);
  for (const [, sign] of SIDES) {
    const x = sign * EYE_X;
    // The lid covers the top of the iris. White above it would make a stare.
    const inward = x - sign * 0.0015;
    add(onFace(disc(0.023, 0.0155, 0.006), x, eyeY, -0.002), 0xf1e8da, 'eyes');
    add(
      onFace(disc(0.0145, 0.0155, 0.006), inward, eyeY + 0.001, 0.001),
      mixed(look.hair, IRIS, 0.8),
      'eyes',
    );
    add(onFace(disc(0.008, 0.0085, 0.004), inward, eyeY + 0.001, 0.004), INK, 'eyes');
    add(onFace(disc(0.003, 0.003, 0.002), inward - 0.005, eyeY + 0.004, 0.0072), 0xffffff, 'eyes');
    const lid = new TorusGeometry(0.034, 0.0036, 4, 8, LID_ARC).rotateZ((Math.PI - LID_ARC) / 2);
    add(onFace(lid.translate(0, -0.0205, 0), x, eyeY, 0.0035), mixed(look.skin, INK, 0.8), 'eyes');
    add(
      onFace(spot([0.029, 0.0075, 0.007], -sign * look.browTilt), x, eyeY + 0.04),
      mixed(look.hair, INK, 0.45),
    );
    add(onFace(disc(0.026, 0.019, 0.003), sign * 0.086, -0.042, -0.0025), blush);
    add(blob([sign * HEAD.wide, -0.012, 0.005], [0.018, 0.034, 0.024]), look.skin);
    if (look.whiskers)
      add(onFace(spot([0.036, 0.014, 0.014], -sign * 0.28), sign * 0.029, -0.057, 0.005), look.hair);
    if (!look.hasGlasses) continue;
    add(new TorusGeometry(0.04, 0.0045, 4, 14).rotateY(-sign * 0.25).translate(x, eyeY, -0.153), INK);
    add(
      spot([0.004, 0.004, 0.08])
        .rotateY(sign * 0.36)
        .translate(sign * 0.125, eyeY + 0.008, -0.075),
      INK,
    );
  }
  if (look.hasGlasses) add(blob([0, eyeY + 0.008, -0.161], [0.024, 0.004, 0.004]), INK);
  add(
    onFace(spot([0.021 * look.nose, 0.02 * look.nose, 0.024 * look.nose]), 0, -0.028, 0.002),
    mixed(look.skin, blush, 0.6),
  );

  const isBearded = look.whiskers === 'beard';
  if (isBearded) {
    const beard = new SphereGeometry(1, 12, 5, Math.PI - 0.15, Math.PI + 0.3, 0.5 * Math.PI, 0.5 * Math.PI);
    add(
      beard
        .scale(HEAD.wide + 0.006, 0.165, HEAD.deep - 0.002)
        .rotateX(-0.36)
        .translate(0, -0.018, -0.012),
      look.hair,
    );
  }
  const onMouth = (part: BufferGeometry) => onFace(part, 0, MOUTH_Y - HEAD.y, isBearded ? 0.02 : 0);
  const smile = new TorusGeometry(0.046, 0.0042, 4, 8, SMILE_ARC)
    .rotateZ(-(Math.PI + SMILE_ARC) / 2)
    .translate(0, 0.04, 0);
  add(onMouth(smile.rotateX(0.45).translate(0, 0, 0.001)), LIPS);
  const mouth = new SphereGeometry(1, 6, 3, 0, Math.PI, 0, Math.PI / 2)
    .rotateX(-Math.PI / 2)
    .rotateZ(Math.PI);
  add(onMouth(mouth.scale(0.029, 0.028, 0.007)), LIPS, 'mouth');
}

/** A shell over the skull that reaches `down` radians from its crown, tipped back by `tilt` to bare the brow. */
function scalp(thickness: number, down: number, tilt: number, gap = 0, from = 0): BufferGeometry {
  return new SphereGeometry(1, 16, 7, 1.5 * Math.PI + gap / 2, 2 * Math.PI - gap, from, down - from)
    .rotateX(tilt)
    .scale(HEAD.wide + thickness, HEAD.tall + thickness, HEAD.deep + thickness);
}

function shapeHair(add: Add, { hair, hairStyle, hat, accent }: Look): void {
  if (hairStyle === 'bald') {
    for (let turn = -1.35; turn < 1.4; turn += 0.45) {
      add(blob([0, 0.025 * Math.abs(turn) - 0.012, 0.135], [0.055, 0.05, 0.028]).rotateY(turn), hair);
    }
    return;
  }
  add(scalp(0.009, 1.55, 0.62), hair);
  const lock = (x: number, y: number, [wide, tall, deep]: Vector, roll: number) =>
    add(onFace(spot([wide, tall, hat ? 0.014 : deep], roll), x, y, hat ? -0.002 : 0), hair);
  switch (hairStyle) {
    case 'short':
      if (!hat)
        for (const x of [-0.06, 0, 0.06]) lock(x, 0.122 - Math.abs(x) / 4, [0.042, 0.034, 0.026], -4 * x);
      break;
    case 'swept':
      lock(0.028, 0.108, [0.095, 0.036, 0.04], -0.3);
      lock(-0.088, 0.092, [0.045, 0.026, 0.018], 0.8);
      break;
    case 'curls':
      for (let curl = 0; curl < 34; curl++) {
        const down = Math.acos(1 - (curl + 0.5) / 35);
        const at: Vector = [
          Math.sin(down) * Math.cos(GOLDEN_ANGLE * curl),
          Math.cos(down),
          Math.sin(down) * Math.sin(GOLDEN_ANGLE * curl),
        ];
        const part = blob([0.155 * at[0], 0.168 * at[1], 0.158 * at[2]], [0.044, 0.044, 0.044]).rotateX(0.6);
        part.computeBoundingSphere();
        if (!hat || part.boundingSphere!.center.y < 0.035) add(part, hair);
      }
      break;
    case 'bob':
      add(scalp(0.024, 2.25, 0, 2.05, hat ? 1.1 : 0), hair);
      for (const [, sign] of SIDES)
        add(blob([sign * 0.132, -0.025, -0.05], [0.03, 0.11, 0.05], -sign * 0.08), hair);
      break;
    case 'ponytail':
      add(blob([0, 0, 0.168], [0.032, 0.032, 0.024]), accent);
      add(blob([0, -0.085, 0.2], [0.045, 0.115, 0.045]), hair);
      break;
    case 'bun':
      add(blob(hat ? [0, -0.04, 0.17] : [0, 0.165, 0.085], [0.065, 0.06, 0.065]), hair);
      break;
    case 'plaits':
      for (const [, sign] of SIDES) {
        for (let knot = 0; knot < 4; knot++) {
          const radius = 0.038 - 0.004 * knot;
          add(
            blob(
              [sign * (0.135 + 0.004 * knot), -0.05 - 0.046 * knot, 0.04 - 0.03 * knot],
              [radius, 0.036, radius],
            ),
            knot < 3 ? hair : accent,
          );
        }
      }
  }
  if (['short', 'swept', 'curls'].includes(hairStyle)) return;
  for (const [, sign] of SIDES) lock(sign * 0.06, 0.104, [0.072, 0.034, 0.022], -sign * 0.55);
}
