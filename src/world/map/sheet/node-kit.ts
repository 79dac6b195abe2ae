/** Canvases and lettering for Node. The typeface ships with the package, since a server may have none. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, ImageData, Path2D, type Canvas } from '@napi-rs/canvas';
import { measureWith, type CanvasKit, type Context } from '../canvas-pen.ts';
import { familyList, type Face, type Wash } from '../pen.ts';

const require = createRequire(import.meta.url);
/** The typeface comes in a file for each script, with the characters that each holds. */
const SCRIPTS = Object.entries(
  require('@fontsource/alegreya-sans/unicode.json') as Record<string, string>,
).reverse();
export const FACES: Record<Face, { weight: number; style: string }> = {
  plain: { weight: 500, style: 'normal' },
  bold: { weight: 700, style: 'normal' },
  italic: { weight: 500, style: 'italic' },
};
/** PDF readers show an image's pixels as squares, so a wash is smoothed before they get it. */
const WASH_ENLARGEMENT = 3;

function fontFile(face: Face, script: string): string {
  const { weight, style } = FACES[face];
  return require.resolve(`@fontsource/alegreya-sans/files/alegreya-sans-${script}-${weight}-${style}.woff2`);
}

/** Each file is a family of its own, and the machine's fonts stand behind them for other scripts. */
function registerFace(face: Face): string {
  const families = SCRIPTS.map(([script]) => {
    GlobalFonts.registerFromPath(fontFile(face, script), `Map ${face} ${script}`);
    return `"Map ${face} ${script}"`;
  });
  return [...families, 'sans-serif'].join();
}

const FAMILIES = { plain: registerFace('plain'), bold: registerFace('bold'), italic: registerFace('italic') };

export function washCanvas({ side, pixels }: Wash): Canvas {
  const canvas = createCanvas(side, side);
  canvas.getContext('2d').putImageData(new ImageData(pixels, side, side), 0, 0);
  return canvas;
}

function smoothed(wash: Wash): Canvas {
  const side = wash.side * WASH_ENLARGEMENT;
  const canvas = createCanvas(side, side);
  canvas.getContext('2d').drawImage(washCanvas(wash), 0, 0, side, side);
  return canvas;
}

/** Level figures read best on a map. A PDF must do without, as it cannot tell what a substituted glyph stands for. */
const FEATURES = { picture: '"lnum"', pdf: '"liga" 0, "calt" 0' };

/** Node's canvas follows the browser's in all that a map uses, but its types are its own. */
export function asContext(context: object, medium: keyof typeof FEATURES = 'picture'): Context {
  return Object.assign(context as Context, { fontFeatureSettings: FEATURES[medium] });
}

export const NODE_KIT: CanvasKit = {
  font(face, size, family) {
    const families = family === undefined ? FAMILIES[face] : `${familyList(family)}, ${FAMILIES[face]}`;
    return `${FACES[face].style} ${FACES[face].weight} ${size}px ${families}`;
  },
  path: (data) => new Path2D(data) as unknown as globalThis.Path2D,
  image: (wash) => smoothed(wash) as unknown as CanvasImageSource,
};

export const measure = measureWith(asContext(createCanvas(1, 1).getContext('2d')), NODE_KIT);

/** Whether this machine has a font for every letter. One that it lacks is as wide as a code with no letter. */
export function canLetter(text: string): boolean {
  const width = (letter: string) => measure(letter, { face: 'plain', size: 1 });
  const missing = width('\u{10fffd}');
  return (text.match(/[^\P{L}a-zA-Z]/gu) ?? []).every((letter) => width(letter) !== missing);
}

/** CSS that embeds the files of a face that a text needs. */
export function embeddedFace(face: Face, family: string, text: string): string[] {
  const { weight, style } = FACES[face];
  return SCRIPTS.filter(([, ranges]) => holdsAny(ranges, text)).map(([script, ranges]) => {
    const source = `url(data:font/woff2;base64,${readFileSync(fontFile(face, script), 'base64')})`;
    return `@font-face{font-family:${family};font-weight:${weight};font-style:${style};unicode-range:${ranges};src:${source}}`;
  });
}

function holdsAny(ranges: string, text: string): boolean {
  const set = ranges
    .replaceAll('U+', '')
    .replace(/[\dA-F]+/g, '\\u{$&}')
    .replaceAll(',', '');
  return new RegExp(`[${set}]`, 'u').test(text);
}
