/** Each decal is two layers: colour with its mask; then two slopes and depth, with their own mask. */
import { clamp, lerp, smoothstep } from '../../../../../kit/sim/exact-math.ts';
import { hashUnit, Random } from '../../../../../kit/sim/random.ts';
import { DECAL_PICTURES, type DecalPicture } from '../../../rules/looks.ts';
import { cloud, findCell, grain } from './noise.ts';
import { penFor, pixelsOf, SKETCHES } from './sketches.ts';
import { writeSlopes } from './textures.ts';

type Colour = readonly number[];
/** A depth of 0 is the surface, and 1 the decal's whole depth. */
type Texel = [colour: Colour, colourMask: number, depth?: number, reliefMask?: number];
/** `ink` is the sketch's colour and cover there, from 0 to 255. */
type Painter = (u: number, v: number, ink: Colour) => Texel;

const SOOT = [18, 15, 13];
const PLASTER = [176, 167, 143];
/** The relief of a decal's whole depth, as a share of its width. */
const RELIEF = 0.02;

const toned = (colour: Colour, tone: number) => colour.map((part) => part * tone);
const mixed = (a: Colour, b: Colour, share: number) => a.map((part, i) => lerp(part, b[i], share));
/** Above 0 inside a ragged patch, and higher towards its middle. */
const patch = (u: number, v: number, seed: number, ragged = 0.55) =>
  0.33 - Math.hypot(u - 0.5, v - 0.5) + ragged * (cloud(0.6 * u + seed, 0.6 * v + 3 * seed) - 0.5);

function breach(u: number, v: number, seed: number, floor: Colour, floorDepth: number): Texel {
  const inside = patch(u, v, seed) + 0.035 * (findCell(u, v, 16).own - 0.5);
  const [paintGone, plasterGone] = [smoothstep(0, 0.006, inside), smoothstep(0.05, 0.065, inside)];
  const fine = grain(u, v);
  const ledge = toned(PLASTER, 0.75 + 0.5 * fine);
  const shade = 1 - 0.55 * plasterGone * smoothstep(0.11, 0.06, inside);
  const depth = 0.15 * paintGone + plasterGone * floorDepth + 0.08 * fine * paintGone;
  return [toned(mixed(ledge, floor, plasterGone), shade), paintGone, depth, smoothstep(-0.04, -0.01, inside)];
}

const PAINTERS: Record<DecalPicture, Painter> = {
  peel(u, v) {
    const stone = smoothstep(0.15, 0.4, findCell(u, v, 40).border) * grain(v, u);
    return breach(
      u,
      v,
      0.21,
      toned([112, 110, 99], 0.55 + 0.5 * cloud(u, v) + 0.5 * stone),
      0.75 - 0.3 * stone,
    );
  },
  bricks(u, v) {
    const row = Math.floor(16 * v);
    const x = 5.5 * u + row / 2;
    const edge = Math.min((0.5 - Math.abs((x % 1) - 0.5)) / 5.5, (0.5 - Math.abs(((16 * v) % 1) - 0.5)) / 16);
    const [face, own] = [smoothstep(0.003, 0.009, edge), hashUnit(Math.floor(x), row, 4)];
    const brick = toned([128, 72, 52], 0.45 + 0.45 * own + 0.5 * grain(u, v));
    return breach(u, v, 0.57, mixed([74, 69, 60], brick, face), 0.78 - face * (0.22 + 0.18 * own));
  },
  crack: (_u, _v, ink) => [SOOT, (0.9 * ink[3]) / 255, ink[3] / 255, Math.min(1, ink[3] / 20)],
  // Only its relief shows: the paint is still the wall's own.
  blister(u, v) {
    const { own, border } = findCell(u + 0.08 * cloud(u, v), v + 0.08 * cloud(v, u), 13);
    const inside = smoothstep(0, 0.15, patch(u, v, 0.83));
    return [
      PLASTER,
      inside * 0.5 * smoothstep(0.07, 0.02, border),
      inside * own * smoothstep(0.6, 0, border),
      inside,
    ];
  },
  stain(u, v) {
    const inside = patch(u, 0.5 + 0.55 * (v - 1), 0.4, 0.4) + 0.08 * (cloud(3 * u, 0.1 * v) - 0.5);
    const tide = Math.max(
      ...[0, 0.07, 0.16].map((at) => smoothstep(0.035, 0, inside - at) * Number(inside > at)),
    );
    return [[88, 62, 26], smoothstep(0, 0.006, inside) * (0.15 + 0.3 * cloud(u, v) + 0.35 * tide)];
  },
  mould(u, v) {
    const thick = smoothstep(-0.1, 0.3, patch(u, 0.5 + 0.6 * v, 0.12));
    const spots = smoothstep(0.85 - 0.6 * thick, 1 - 0.5 * thick, grain(u, v));
    return [
      mixed([20, 24, 16], [55, 66, 34], cloud(u, v)),
      Math.min(1, 4 * thick) * (0.8 * spots + 0.3 * thick),
    ];
  },
  run(u, v) {
    const long = 2.6 * (cloud(1.5 * u, 0.4) - 0.22) * smoothstep(0.42, 0.05, Math.abs(u - 0.5));
    const cover = smoothstep(1 - long, 1.25 - 0.5 * long, v) * (0.4 + grain(u, 0.05 * v));
    return [mixed([122, 66, 24], [48, 30, 18], clamp(cover, 0, 1)), 0.85 * cover * Math.min(1, 8 * long)];
  },
  scorch(u, v) {
    const lick = 0.16 + 0.3 * v - Math.abs(u - 0.5) + 0.5 * (cloud(u, 0.35 * v) - 0.5);
    const cover = smoothstep(-0.08, 0.18, lick) * smoothstep(1, 0.35, v);
    return [
      SOOT,
      0.97 * cover,
      0.1 * smoothstep(0.12, 0, findCell(u, v, 34).border),
      smoothstep(0.7, 1, cover),
    ];
  },
  claws: (u, v, ink) => [
    toned(PLASTER, 0.5 + grain(u, v)),
    ink[3] / 255,
    ink[3] / 255,
    Math.min(1, ink[3] / 20),
  ],
  hands: (u, v, ink) => [SOOT, (ink[3] / 255) * smoothstep(0.15, 0.6, grain(u, v))],
  smear(u, v) {
    const across = v - 0.72 + 0.45 * u * u;
    const cover =
      smoothstep(0.075, 0.05, Math.abs(across)) * smoothstep(0.3, 0.6, grain(0.03 * u, 0.6 * across));
    return [[34, 22, 17], cover * smoothstep(0.05, 0.1, u) * smoothstep(0.95, 0.4, u)];
  },
  puddle: (u, v) => [
    [16, 18, 15],
    0.62 * smoothstep(-0.05, 0.05, patch(u, v, 0.66)),
    0,
    smoothstep(0, 0.02, patch(u, v, 0.66)),
  ],
  footprints: (u, v, ink) => [SOOT, (0.85 * ink[3] * smoothstep(0.15, 0.5, grain(u, v))) / 255],
  tally: (_u, _v, ink) => [[38, 33, 28], (0.9 * ink[3]) / 255, ink[3] / 255, ink[3] / 255],
  drawing: (u, v, ink) => [ink, (ink[3] / 255) * smoothstep(0.15, 0.5, grain(2 * u, 2 * v))],
  poster(u, v, ink) {
    const left = patch(u, v, 0.3) + 0.13 + 0.25 * (v - 0.5);
    const cover = (ink[3] / 255) * smoothstep(0, 0.008, left);
    const face = mixed(toned(ink, 0.7 + 0.5 * cloud(u, v)), [196, 190, 170], smoothstep(0.03, 0.02, left));
    return [face, cover, 0.5 * Math.abs(cloud(v, u) - 0.5), cover];
  },
  figure: (u, v, ink) => [SOOT, (ink[3] / 255) * (0.35 + 0.9 * cloud(3 * u, v))],
};

export function paintDecals(size: number): Uint8Array {
  const layer = 4 * size * size;
  const bytes = new Uint8ClampedArray(2 * layer * DECAL_PICTURES.length);
  const heights = new Float32Array(size * size);
  DECAL_PICTURES.forEach((name, index) => {
    const pen = penFor(size, size, size / 100);
    if (name === 'figure') pen.filter = `blur(${size / 150}px)`;
    SKETCHES[name]?.(pen, new Random(3, name));
    const [ink, colours, relief] = [pixelsOf(pen), 2 * index * layer, (2 * index + 1) * layer];
    for (let i = 0; i < heights.length; i++) {
      const [u, v] = [((i % size) + 0.5) / size, (Math.floor(i / size) + 0.5) / size];
      const at = 4 * i;
      const texel = PAINTERS[name](u, v, [ink[at], ink[at + 1], ink[at + 2], ink[at + 3]]);
      const inside = smoothstep(0.5, 0.47, Math.abs(u - 0.5));
      for (let part = 0; part < 3; part++) bytes[colours + at + part] = texel[0][part];
      bytes[colours + at + 3] = 255 * inside * texel[1];
      bytes[relief + at + 2] = 255 * (texel[2] ?? 0);
      bytes[relief + at + 3] = 255 * inside * (texel[3] ?? 0);
      heights[i] = -RELIEF * size * (texel[2] ?? 0);
    }
    writeSlopes(heights, size, bytes, relief);
  });
  return new Uint8Array(bytes.buffer);
}
