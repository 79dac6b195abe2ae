/** Paints a model's schemes, one below another, on the picture that it wears. */
import { TAU } from '../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../kit/sim/random.ts';
import { extentsOf, mapping, RECTS, SHEET, type Extent } from './panels.ts';
import { COATS, type Coat, type Mark, type Model, type Paint } from './schema.ts';

type Pen = OffscreenCanvasRenderingContext2D;
/** Draws in metres from the middle of a surface. `x` is where the mark is along it. */
type Draw = (pen: Pen, mark: Mark, x: number, extent: Extent) => void;

const FAR_M = 30;
const SPANWISE = new Set<Coat>(['wing', 'lower', 'under', 'tailplane']);

function fill(pen: Pen, colour: string, corners: number[][]): void {
  pen.fillStyle = colour;
  pen.beginPath();
  for (const [x, y] of corners) pen.lineTo(x, y);
  pen.fill();
}

function disc(pen: Pen, colour: string, x: number, y: number, wide: number, high = wide, turn = 0): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(x, y, wide, high, turn, 0, TAU);
  pen.fill();
}

function oblong(pen: Pen, colour: string, x: number, y: number, wide: number, high: number): void {
  pen.fillStyle = colour;
  pen.fillRect(x, y, wide, high);
}

const MARKS: Record<Mark['is'], Draw> = {
  band: (pen, { colours, size }, x) =>
    colours.forEach((it, i) => oblong(pen, it, x + size * (i - colours.length / 2), -FAR_M, size, 2 * FAR_M)),
  stripe: (pen, { colours, size, at }, _, { halfWidth }) =>
    colours.forEach((it, i) =>
      oblong(pen, it, -FAR_M, at * halfWidth + size * (i - colours.length / 2), 2 * FAR_M, size),
    ),
  flash: (pen, { colours, size, at }, _, { halfWidth, halfLength }) =>
    colours.forEach((it, i) => {
      const [y, half] = [at * halfWidth, (size / 2) * (1 - 0.3 * i)];
      fill(pen, it, [
        [halfLength, y + half],
        [-halfLength * (0.9 - 0.2 * i), y],
        [halfLength, y - half],
      ]);
    }),
  roundel: (pen, { colours, size }, x) =>
    colours.forEach((it, i) => disc(pen, it, x, 0, (size / 2) * (1 - i / colours.length))),
  star(pen, { colours, size }, x) {
    if (colours.length > 1) disc(pen, colours[0], x, 0, size / 2);
    const reach = (i: number) => size * (i % 2 ? 0.19 : 0.49);
    const corners = Array.from({ length: 10 }, (_, i) => [
      x + reach(i) * Math.sin((TAU * i) / 10),
      reach(i) * Math.cos((TAU * i) / 10),
    ]);
    fill(pen, colours[1] ?? colours[0], corners);
    if (colours[2]) disc(pen, colours[2], x, 0, 0.14 * size);
  },
  chevron: (pen, { colours, size }, x, { halfWidth }) =>
    colours.forEach((it, i) => {
      const [near, lean] = [x + i * size, 2.4 * halfWidth];
      fill(pen, it, [
        [near, halfWidth],
        [near + size, halfWidth],
        [near + size + lean, -halfWidth],
        [near + lean, -halfWidth],
      ]);
    }),
  checks(pen, { colours, size }, x, { halfLength, halfWidth }) {
    for (let column = 0; x + (column - 1) * size < halfLength; column++)
      for (let row = 0; (row - 1) * size < 2 * halfWidth; row++)
        oblong(
          pen,
          colours[(row + column) % colours.length],
          x + column * size,
          row * size - halfWidth - 0.05,
          size,
          size,
        );
  },
  rays(pen, { colours, size }, _, { halfLength, halfWidth }) {
    const from = [0, 2 * halfWidth];
    const edge = (i: number) => [3 * size * (i - 0.5) * (1 + 0.14 * i), -7 * halfWidth];
    for (let i = 0; edge(i)[0] < 9 * halfLength; i += 2)
      fill(pen, colours[(i / 2) % colours.length], [from, edge(i), edge(i + 1)]);
  },
  scallops(pen, { colours, size }, _, { halfLength, halfWidth }) {
    colours.forEach((it, i) => {
      for (let x = size / 2; x < halfLength + size; x += size)
        disc(pen, it, x, halfWidth, 0.58 * size - 0.04 * i, 1.05 * halfWidth - 0.07 * i);
    });
  },
  camouflage(pen, { colours, size }, _, { halfLength, halfWidth }) {
    const random = new Random(1, colours.join());
    for (let x = -halfLength, i = 0; x < halfLength + size; x += (1.9 * size) / colours.length, i++) {
      const [wave, lean] = [random.between(0, TAU), random.between(0.2, 0.9)];
      for (let y = -halfWidth; y <= halfWidth; y += size / 12)
        disc(
          pen,
          colours[i % colours.length],
          x + lean * y + 0.25 * size * Math.sin(wave + (4 * y) / size),
          y,
          size * (0.4 + 0.12 * Math.sin(2 * wave + (5 * y) / size)),
        );
    }
  },
  text(pen, { colours, size, text }, x) {
    const { a, d } = pen.getTransform();
    pen.translate(x, 0);
    pen.scale((Math.sign(a) * size) / 70, (Math.sign(d) * size) / 70);
    Object.assign(pen, {
      font: '700 100px "Alegreya Sans", sans-serif',
      textAlign: 'center',
      fillStyle: colours[0],
    });
    pen.fillText(text, 0, 30);
  },
};

function colourOf(paint: Paint, coat: Coat): string {
  const fallback: Partial<Record<Coat, Coat>> = { lower: 'wing', under: 'lower', tailplane: 'fin' };
  return paint[coat] ?? colourOf(paint, fallback[coat] ?? 'body');
}

/** Ribs and stringers under fabric, or the seams of metal panels. */
function frame(pen: Pen, coat: Coat, { halfLength, halfWidth }: Extent, isFabric: boolean): void {
  const isLengthwise = coat === 'body' || coat === 'fin';
  if (!isFabric || coat === 'cowl') {
    for (let x = -halfLength + 0.4; x < halfLength; x += 0.85)
      oblong(pen, '#0003', x, -FAR_M, 0.014, 2 * FAR_M);
    for (const y of [-0.3, 0.4]) oblong(pen, '#0002', -FAR_M, y * halfWidth, 2 * FAR_M, 0.014);
    return;
  }
  const [reach, gap] = isLengthwise ? [halfWidth, coat === 'fin' ? 0.26 : 0.17] : [halfLength, 0.33];
  for (let at = -gap * Math.floor(reach / gap); at < reach; at += gap) {
    for (const [colour, from, size] of [
      ['#ffffff24', -0.015, 0.03],
      ['#0000001c', 0.015, 0.035],
      ['#0000000d', 0.05, 0.3 * gap],
    ] as const) {
      if (isLengthwise) oblong(pen, colour, -FAR_M, at - from - size, 2 * FAR_M, size);
      else oblong(pen, colour, at + from, -FAR_M, size, 2 * FAR_M);
    }
  }
}

export function paintLivery(model: Model): OffscreenCanvas {
  const paints = Object.values(model.paints);
  if (paints.length === 0) paints.push({ body: '#ffffff', marks: [] });
  const canvas = new OffscreenCanvas(SHEET.width, SHEET.height * paints.length);
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;
  const extents = extentsOf(model);
  oblong(pen, '#ffffff', 0, 0, canvas.width, canvas.height);
  paints.forEach((paint, row) => {
    for (const coat of COATS) {
      RECTS[coat].forEach((rect, side) => {
        const extent = extents[coat];
        const { x, y, perAlong, perAcross } = mapping(coat, side, extent);
        pen.save();
        pen.translate(0, row * SHEET.height);
        pen.beginPath();
        pen.rect(...rect);
        pen.clip();
        oblong(pen, colourOf(paint, coat), ...rect);
        pen.transform(perAlong, 0, 0, perAcross, x, y);
        if (extent && coat !== 'trim') {
          for (const mark of paint.marks.filter(({ on }) => on.includes(coat))) {
            const isMirrored = SPANWISE.has(coat) && mark.is !== 'camouflage';
            for (const half of isMirrored ? [1, -1] : [1]) {
              pen.save();
              pen.scale(half, 1);
              MARKS[mark.is](pen, mark, mark.at * extent.halfLength, extent);
              pen.restore();
            }
          }
          frame(pen, coat, extent, model.isFabric);
        }
        pen.restore();
      });
    }
  });
  return canvas;
}
