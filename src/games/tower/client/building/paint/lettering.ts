/** Words on walls and doors, each a layer of one byte to a texel. */
import { smoothstep } from '../../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../../kit/sim/random.ts';
import type { Inscription } from '../../../rules/building/inscriptions.ts';
import { grain } from './noise.ts';
import { LETTERING_TEXELS } from './pictures.ts';
import { line, penFor, pixelsOf, type Pen } from './sketches.ts';

const [WIDTH, HEIGHT] = LETTERING_TEXELS;
const LEADING = 1.15;

/** Sets the largest font in which the text fits, and gives its lines. */
function fit(pen: Pen, text: string, weight: string): { lines: string[]; size: number } {
  for (let size = 0.8 * HEIGHT; ; size *= 0.92) {
    pen.font = `${weight} ${size}px sans-serif`;
    const fits = (words: string) => pen.measureText(words).width < 0.88 * WIDTH;
    const lines = text.split('\n').flatMap((paragraph) =>
      paragraph.split(' ').reduce<string[]>((done, word) => {
        const longer = `${done.at(-1)} ${word}`;
        return done.length > 0 && fits(longer) ? [...done.slice(0, -1), longer] : [...done, word];
      }, []),
    );
    if (size < 8 || (lines.every(fits) && lines.length * size * LEADING < 0.94 * HEIGHT))
      return { lines, size };
  }
}

/** Letter by letter, each askew, and some running. */
function scrawl(pen: Pen, words: string, y: number, size: number, random: Random): void {
  let x = (WIDTH - pen.measureText(words).width) / 2;
  for (const { segment } of new Intl.Segmenter().segment(words)) {
    const { width } = pen.measureText(segment);
    pen.save();
    pen.translate(x + width / 2, y + size * random.between(-0.07, 0.07));
    if (segment !== ' ' && random.chance(0.35))
      line(pen, 0.025 * size, 0, 0.3 * size, 0, size * random.between(0.45, 0.9));
    pen.transform(
      random.between(0.85, 1.05),
      random.between(-0.12, 0.12),
      random.between(-0.25, 0.1),
      random.between(0.95, 1.3),
      0,
      0,
    );
    pen.lineWidth = size * random.between(0.025, 0.06);
    pen.fillText(segment, 0, 0);
    pen.strokeText(segment, 0, 0);
    pen.restore();
    x += width;
  }
}

export function paintLettering(inscriptions: Inscription[]): Uint8Array {
  const bytes = new Uint8Array(WIDTH * HEIGHT * Math.max(1, inscriptions.length));
  const worn = Float32Array.from({ length: WIDTH * HEIGHT }, (_, i) =>
    smoothstep(0.12, 0.45, grain((i % WIDTH) / WIDTH, Math.floor(i / WIDTH) / WIDTH)),
  );
  inscriptions.forEach(({ text, style }, layer) => {
    const pen = Object.assign(penFor(WIDTH, HEIGHT, 1), {
      textAlign: 'center',
      textBaseline: 'middle',
    } as const);
    const { lines, size } = fit(pen, text, style === 'scrawl' ? 'normal' : 'bold');
    const random = new Random(layer);
    lines.forEach((words, i) => {
      const y = HEIGHT / 2 + size * (LEADING * (i - (lines.length - 1) / 2) + 0.05);
      if (style === 'scrawl') scrawl(pen, words, y, size, random);
      else pen.fillText(words, WIDTH / 2, y);
    });
    const ink = pixelsOf(pen);
    for (let i = 0; i < worn.length; i++) bytes[layer * worn.length + i] = ink[4 * i + 3] * worn[i];
  });
  return bytes;
}
