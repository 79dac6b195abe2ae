/** The repeating textures. A texel is a tone, two slopes, and the share of the finish's accent colour. */
import { smoothstep, TAU } from '../../../../../kit/sim/exact-math.ts';
import { hashUnit } from '../../../../../kit/sim/random.ts';
import { TEXTURES, type TextureName } from '../../../rules/looks.ts';
import { cloud, findCell, grain } from './noise.ts';

/** A tone round 1, a height in thousandths of the texture's width, and the accent's share. */
type Painter = (u: number, v: number) => [tone: number, height: number, accent: number];

const fraction = (value: number) => value - Math.floor(value);
const fromEdge = (value: number) => 0.5 - Math.abs(fraction(value) - 0.5);
const fibres = (u: number, v: number) => 0.6 * grain(3 * u + 0.04 * cloud(u, v), 0.2) + 0.4 * cloud(9 * u, v);

/** Units in courses. `joint` is half a joint's width, as a share of the texture's. */
function courses(across: number, up: number, stagger: number, joint: number, rough: number): Painter {
  return (u, v) => {
    const row = Math.floor(v * up);
    const x = u * across + stagger * row;
    const own = hashUnit(Math.floor(x) % across, row, across);
    const fine = grain(2 * u, 2 * v);
    const edge = Math.min(fromEdge(x) / across, fromEdge(v * up) / up) + rough * 0.012 * (grain(v, u) - 0.5);
    const face = smoothstep(0.6 * joint, 1.8 * joint, edge);
    const tone =
      1 + (own - 0.5) * (0.14 + 0.45 * rough) + rough * 0.5 * (fine - 0.5) + 0.2 * (cloud(u, v) - 0.5);
    const tilt = (own - 0.5) * (fraction(x) + fraction(own * 7) * fraction(v * up)) * 4;
    return [
      tone,
      face * (1.5 + 4 * rough + tilt) + 3 * rough * fine,
      1 - smoothstep(0.7 * joint, 1.3 * joint, edge),
    ];
  };
}

function flower(x: number, y: number, petals: number, size: number): number {
  const [away, angle] = [Math.hypot(x, y), Math.atan2(x, y)];
  const rim = size * (0.68 + 0.32 * Math.cos(petals * angle));
  return smoothstep(rim + 0.012, rim - 0.012, away) * smoothstep(0.2 * size, 0.3 * size, away);
}

const PAINTERS: Record<TextureName, Painter> = {
  plain: (u, v) => [0.9 + 0.2 * cloud(u, v), 0, 0],
  concrete(u, v) {
    const board = hashUnit(Math.floor(v * 8), 1, 2);
    const seam = smoothstep(0.03, 0, fromEdge(v * 8)) * smoothstep(0.3, 0.6, cloud(2 * u, v));
    const pit = smoothstep(0.82, 0.9, grain(2 * u, 2 * v));
    const tie = smoothstep(0.009, 0.006, Math.hypot(fromEdge(2 * u + 0.5) / 2, fromEdge(2 * v + 0.37) / 2));
    const tone = 0.5 + 0.12 * board + 0.42 * cloud(u, v) + 0.25 * grain(4 * u, 4 * v) + 0.2 * fibres(v, u);
    const height = 1.2 * board + 0.9 * grain(3 * u, 3 * v) + 0.6 * fibres(v, u) - 1.5 * pit - 4 * tie;
    return [tone - 0.4 * tie, height, Math.max(seam, pit, tie)];
  },
  plaster(u, v) {
    const fine = grain(2 * u, 2 * v);
    const { border } = findCell(u + 0.05 * cloud(2 * u, 2 * v), v + 0.05 * cloud(2 * v, 2 * u), 9);
    const craze = smoothstep(0.05, 0.005, border) * smoothstep(0.48, 0.66, cloud(v, u));
    const speck = smoothstep(0.78, 0.9, grain(v, u));
    return [
      0.8 + 0.24 * cloud(u, v) + 0.18 * fine - 0.3 * craze - 0.2 * speck,
      5 * cloud(v, u) + fine - craze,
      0,
    ];
  },
  brick: courses(4, 12, 0.5, 0.006, 1),
  blocks: courses(4, 8, 0.5, 0.0035, 0.4),
  tiles: courses(6, 6, 0, 0.0035, 0),
  chequer(u, v) {
    const [column, row] = [Math.floor(4 * u), Math.floor(4 * v)];
    const seam = smoothstep(0.018, 0.004, Math.min(fromEdge(4 * u), fromEdge(4 * v)));
    const tone = 0.6 + 0.2 * hashUnit(column, row, 1) + 0.35 * cloud(u, 3 * v) + 0.25 * grain(u, 2 * v);
    return [tone - 0.4 * seam, 3 * cloud(u, v) - seam, (column + row) % 2];
  },
  terrazzo(u, v) {
    const { own, border } = findCell(u, v, 70);
    const chip = smoothstep(0.1, 0.25, border);
    const seam = smoothstep(0.004, 0.001, Math.min(fromEdge(u), fromEdge(v)));
    return [
      0.8 + 0.4 * cloud(u, v) + (own > 0.8 ? 0.4 * chip : 0),
      2 * cloud(u, v) - seam,
      Math.max(seam, own < 0.3 ? 0.8 * chip : 0),
    ];
  },
  parquet(u, v) {
    const [x, y] = (Math.floor(4 * u) + Math.floor(4 * v)) % 2 ? [u, v] : [v, u];
    const own = hashUnit(Math.floor(20 * x), Math.floor(4 * y), 5);
    const seam = smoothstep(0.002, 0.0005, Math.min(fromEdge(20 * x) / 20, fromEdge(4 * y) / 4));
    return [0.5 + 0.45 * own + 0.55 * fibres(x, y), own - seam, seam];
  },
  boards(u, v) {
    const own = hashUnit(Math.floor(10 * u), 0, 6);
    const seam = smoothstep(0.004, 0.0015, Math.min(fromEdge(10 * u) / 10, 2 * fromEdge(v + own)));
    const streak = fibres(u + own, v);
    return [0.4 + 0.35 * own + 0.85 * streak, 1.5 * own + 0.7 * streak - 3 * seam, seam];
  },
  wood: (u, v) => [0.85 + 0.3 * cloud(u, v), 0.4 * fibres(u, v), smoothstep(0.4, 0.8, fibres(u, v))],
  chipped(u, v) {
    const chip = smoothstep(0.665, 0.69, 0.5 * cloud(2 * u, v) + 0.5 * grain(2 * u, 2 * v));
    return [0.68 + 0.4 * cloud(v, u) + 0.24 * fibres(u, v), 2.5 * cloud(u, v) - 0.7 * chip, chip];
  },
  rust(u, v) {
    const rust = smoothstep(0.46, 0.68, 0.75 * cloud(2 * u, v) + 0.25 * grain(2 * u, 2 * v));
    return [0.8 + 0.4 * grain(u, v) * rust + 0.3 * cloud(v, u), 1.5 * rust * grain(2 * u, 2 * v), rust];
  },
  cloth: (u, v) => [
    0.6 + 0.45 * cloud(u, v) + 0.35 * grain(3 * u, 3 * v),
    26 * Math.abs(cloud(u + 0.1 * cloud(v, u), v) - 0.5),
    0,
  ],
  stripes(u, v) {
    const band = fromEdge(8 * u);
    const stripe = Math.max(smoothstep(0.16, 0.14, band), smoothstep(0.025, 0.01, Math.abs(band - 0.24)));
    return [0.8 + 0.4 * cloud(u, v), 3 * cloud(v, u), stripe];
  },
  wallpaper(u, v) {
    const [x, y] = [fraction(2 * u) - 0.5, fraction(v + Math.floor(2 * u) / 2) - 0.5];
    const wave = Math.abs(fromEdge(u - 0.25) - 0.25 + 0.19 * Math.cos(TAU * v));
    const motif = Math.max(flower(x, 1.5 * y, 8, 0.4), 0.45 * smoothstep(0.02, 0.008, wave));
    return [0.8 + 0.4 * cloud(u, v), 3 * cloud(v, u) + 0.5 * motif, motif * (0.35 + 0.9 * grain(u, v))];
  },
  sprigs(u, v) {
    const [x, y] = [fraction(4 * u) - 0.5, fraction(3 * v + Math.floor(4 * u) / 2) - 0.5];
    const line = smoothstep(0.03, 0.015, fromEdge(4 * u));
    return [0.8 + 0.4 * cloud(u, v), 3 * cloud(v, u), Math.max(flower(x, 1.33 * y, 5, 0.25), 0.3 * line)];
  },
  print(u, v) {
    const row = Math.floor(26 * v);
    const isWord = hashUnit(Math.floor(14 * u + 5 * hashUnit(row, 0, 0)), row, 1) > 0.2 && row % 7 > 0;
    const ink = isWord ? smoothstep(0.25, 0.35, fromEdge(26 * v)) * smoothstep(0.35, 0.55, grain(u, v)) : 0;
    return [0.8 + 0.4 * cloud(u, v), 14 * Math.abs(cloud(v, u) - 0.5), 0.8 * ink];
  },
  blotches: (u, v) => [0.7 + 0.6 * cloud(v, u), 0, smoothstep(0.4, 0.62, cloud(u, v))],
  grit: (u, v) => [
    0.5 + 0.5 * cloud(u, v) + 0.5 * grain(3 * u, 3 * v),
    1.5 * grain(3 * u, 3 * v) + 5 * cloud(v, u),
    smoothstep(0.55, 0.75, grain(2 * v, 2 * u)),
  ],
  bark: (u, v) => [0.7 + 0.6 * cloud(u, v), 3 * grain(u, 2 * v), smoothstep(0.58, 0.66, cloud(u, 5 * v))],
};

/** Writes slopes, from heights in texels' widths, as two bytes round 128. */
export function writeSlopes(
  heights: Float32Array,
  size: number,
  bytes: Uint8ClampedArray,
  first: number,
): void {
  const at = (x: number, y: number) => heights[(y & (size - 1)) * size + (x & (size - 1))];
  for (let y = 0, i = first; y < size; y++) {
    for (let x = 0; x < size; x++, i += 4) {
      bytes[i] = 128 + 64 * (at(x - 1, y) - at(x + 1, y));
      bytes[i + 1] = 128 + 64 * (at(x, y - 1) - at(x, y + 1));
    }
  }
}

/** One layer for each of `TEXTURES`. `size` is a power of two. */
export function paintTextures(size: number): Uint8Array {
  const bytes = new Uint8ClampedArray(4 * size * size * TEXTURES.length);
  const heights = new Float32Array(size * size);
  TEXTURES.forEach((name, layer) => {
    const [paint, first] = [PAINTERS[name], 4 * size * size * layer];
    for (let i = 0; i < heights.length; i++) {
      const texel = paint(((i % size) + 0.5) / size, (Math.floor(i / size) + 0.5) / size);
      bytes[first + 4 * i] = 128 * texel[0];
      bytes[first + 4 * i + 3] = 255 * texel[2];
      heights[i] = (texel[1] * size) / 1000;
    }
    writeSlopes(heights, size, bytes, first + 1);
  });
  return new Uint8Array(bytes.buffer);
}
