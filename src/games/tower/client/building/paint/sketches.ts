/** Line drawings for decals, in white on a canvas that is 100 across with y down. */
import { TAU } from '../../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../../kit/sim/random.ts';
import type { DecalPicture } from '../../../rules/looks.ts';

export type Pen = OffscreenCanvasRenderingContext2D;
type Sketch = (pen: Pen, random: Random) => void;

export function line(pen: Pen, width: number, ...points: number[]): void {
  pen.lineWidth = width;
  pen.beginPath();
  for (let i = 0; i < points.length; i += 2) pen.lineTo(points[i], points[i + 1]);
  pen.stroke();
}

export function oval(pen: Pen, x: number, y: number, across: number, up = across, turn = 0): void {
  pen.beginPath();
  pen.ellipse(x, y, across, up, turn, 0, TAU);
  pen.fill();
}

function fissure(pen: Pen, random: Random, x: number, y: number, way: number, width: number): void {
  for (let left = width; left > 0.2; left -= 0.045) {
    const turned = way + random.between(-0.9, 0.9);
    const [toX, toY] = [x + 2.2 * Math.cos(turned), y + 2.2 * Math.sin(turned)];
    line(pen, left * random.between(0.5, 1.1), x, y, toX, toY);
    [x, y] = [toX, toY];
    if (random.chance(0.13)) fissure(pen, random, x, y, way + random.pick([-0.9, 0.9]), 0.55 * left);
  }
}

const crack: Sketch = (pen, random) => {
  for (const way of [1.2, 4.5, 3.1]) fissure(pen, random, 52, 50, way, way === 3.1 ? 0.8 : 1.35);
};

const claws: Sketch = (pen, random) => {
  for (const [x, y, lean] of [
    [22, 14, 0.35],
    [58, 26, -0.18],
  ]) {
    for (let finger = 0; finger < 4; finger++) {
      const [long, start] = [random.between(48, 64), y + random.between(0, 7)];
      for (let t = 0; t < 1; t += 0.04) {
        const at = (share: number) => [x + 6.5 * finger + lean * long * share ** 1.5, start + long * share];
        line(
          pen,
          0.3 + 2.2 * Math.sin(Math.PI * t ** 0.6) * random.between(0.6, 1),
          ...at(t),
          ...at(t + 0.04),
        );
      }
    }
  }
};

const hands: Sketch = (pen, random) => {
  for (const [x, y] of [
    [24, 36],
    [52, 26],
    [77, 42],
    [40, 70],
    [68, 76],
  ]) {
    pen.save();
    pen.translate(x, y);
    pen.rotate(random.between(-0.4, 0.4));
    pen.scale(random.pick([-1, 1]), 1);
    oval(pen, 0, 0, 4.6, 5.2);
    [10, 14, 15.5, 14].forEach((long, i) => line(pen, 1.9, 2.2 * i - 3.5, -6, 3.9 * i - 7, -long));
    line(pen, 2.2, 4, 1, 9.5, -4);
    pen.globalAlpha = 0.35;
    for (const across of [-3, 0, 3]) line(pen, 1.8, across, 3, across, random.between(9, 20));
    pen.restore();
  }
};

const footprints: Sketch = (pen, random) => {
  for (let step = 0; step < 4; step++) {
    const [side, y] = [step % 2 ? 1 : -1, 87 - 24 * step];
    const x = 50 + 7 * side + random.between(-1.5, 1.5);
    oval(pen, x, y + 4.5, 1.9, 2.5);
    oval(pen, x + 0.6 * side, y, 1.4, 4);
    oval(pen, x, y - 2.5, 2.7, 2.8);
    for (let toe = 0; toe < 5; toe++)
      oval(pen, x + side * (1.1 * toe - 2), y - 7.2 + 0.4 * toe, 0.75 - 0.07 * toe);
  }
};

const tally: Sketch = (pen, random) => {
  const shaky = (value: number) => value + random.between(-0.9, 0.9);
  for (let gate = 0; gate < 28; gate++) {
    const [x, y] = [shaky(9 + 17 * (gate % 5)), shaky(9 + 14 * Math.floor(gate / 5)) + (gate % 5)];
    for (let i = 0; i < 4; i++) line(pen, 0.75, shaky(x + 3 * i), shaky(y), shaky(x + 3 * i), shaky(y + 9));
    line(pen, 0.75, x - 2, shaky(y + 8), x + 12, shaky(y + 1));
  }
};

/** A child's crayon picture: a block of flats alight, a family, and someone much too tall. */
const drawing: Sketch = (pen, random) => {
  const crayon = (colour: string, ...points: number[]) => {
    pen.strokeStyle = colour;
    for (let i = 0; i < 2; i++) line(pen, 0.9, ...points.map((at) => at + random.between(-0.7, 0.7)));
  };
  const person = (colour: string, x: number, tall: number, reach: number) => {
    const ring = Array.from({ length: 10 }, (_, i) => [
      x + 3 * Math.cos(0.7 * i),
      85 - tall + 3 * Math.sin(0.7 * i),
    ]);
    crayon(colour, ...ring.flat());
    crayon(colour, x, 88 - tall, x, 88 - 0.4 * tall, x - 3, 88, x, 88 - 0.4 * tall, x + 3, 88);
    crayon(colour, x - 5, 91 - tall + reach, x, 91 - tall, x + 5, 91 - tall + reach);
  };
  crayon('#2f4f9a', 10, 88, 11, 26, 38, 25, 39, 88);
  for (let i = 0; i < 15; i++) {
    const [x, y] = [15 + 8 * (i % 3), 31 + 11 * Math.floor(i / 3)];
    crayon(i < 6 ? '#d0571a' : '#2f4f9a', x, y, x + 4, y, x + 4, y + 5, x, y + 5, x, y);
  }
  crayon('#c3281c', 10, 26, 13, 12, 18, 23, 23, 7, 28, 22, 34, 11, 39, 25);
  crayon('#3f7d33', 5, 90, 50, 89, 95, 91);
  person('#a8326a', 49, 18, 3);
  person('#c79a17', 60, 11, 2);
  person('#15120f', 80, 62, 42);
};

const poster: Sketch = (pen, random) => {
  pen.fillStyle = '#c4b995';
  pen.fillRect(18, 5, 64, 90);
  pen.fillStyle = '#a33b2a';
  oval(pen, 56, 32, 18);
  pen.fillStyle = '#26393f';
  for (const [x, top, width] of [
    [22, 38, 14],
    [38, 20, 15],
    [55, 44, 23],
  ])
    pen.fillRect(x, top, width, 64 - top);
  pen.fillRect(22, 68, 56, 6);
  for (let row = 0; row < 4; row++) pen.fillRect(22, 78 + 3.6 * row, random.between(32, 56), 1.3);
  pen.fillStyle = '#c4b995';
  for (let i = 0; i < 30; i++) pen.fillRect(40 + 4 * (i % 3), 23 + 4 * Math.floor(i / 3), 2.4, 2);
};

/** The shadow that a tall man left on a wall. */
const figure: Sketch = (pen) => {
  oval(pen, 52, 13, 4, 5.5, 0.35);
  line(pen, 3.5, 51, 15, 49, 24);
  line(pen, 13, 49, 27, 50, 54);
  for (const side of [-1, 1]) {
    line(pen, 3.6, 49 + 5 * side, 23, 49 + 11 * side, 27, 49 + 14 * side, 48, 49 + 13 * side, 72);
    line(pen, 4.8, 50 + 4 * side, 55, 50 + 6 * side, 78, 50 + 5.5 * side, 99);
    for (const finger of [-2, 0, 2]) line(pen, 1, 49 + 13 * side, 72, 49 + 13 * side + finger, 81);
  }
};

export const SKETCHES: Partial<Record<DecalPicture, Sketch>> = {
  crack,
  claws,
  hands,
  footprints,
  tally,
  drawing,
  poster,
  figure,
};

/** A canvas with y up in what is read from it, as textures have it. */
export function penFor(width: number, height: number, unit: number): Pen {
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  pen.setTransform(unit, 0, 0, -unit, 0, height);
  return Object.assign(pen, { fillStyle: '#fff', strokeStyle: '#fff', lineCap: 'round', lineJoin: 'round' });
}

export const pixelsOf = (pen: Pen): Uint8ClampedArray =>
  pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height).data;
