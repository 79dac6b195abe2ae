import { inflateSync } from 'node:zlib';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { SaxesParser } from 'saxes';
import { describe, expect, it } from 'vitest';
import { loadMessages } from '../../../loader/message-files.ts';
import { catalogue } from '../../../loader/messages.ts';
import { testTiles } from '../../format/land.fixture.ts';
import { planSheet } from './plan.ts';
import { printSheet } from './print-sheet.ts';

const say = catalogue(loadMessages());
const NAMES = ['Łódź', 'Αθήνα', 'Москва', '<b>"Q&A"</b>'];
/** A thicket of 600 by 250 m. */
const THICKET = { cover: 'dark-green', rings: [[620, 130, 1220, 130, 1220, 380, 620, 380]] };
const land = {
  name: 'Ísland & <Co>',
  widthM: 1500,
  heightM: 1500,
  cellM: 32,
  credits: ['Heights © Somebody\u0007'],
  projection: '+proj=tmerc +lat_0=-33 +lon_0=-70 +x_0=750 +y_0=750 +datum=WGS84',
  areas: [THICKET],
  places: NAMES.map((name, i) => ({ kind: 'village', name, x: 700, y: 600 + 200 * i })),
};
const tiles = testTiles(land);
const print = (format, options = {}, source = tiles) =>
  printSheet(source, planSheet(source, { scale: 10_000, ...options }), { format, say, dpi: options.dpi });

function svgTexts(bytes) {
  const texts = [];
  const parser = new SaxesParser();
  parser.on('text', (text) => text.trim() && texts.push(text));
  parser.write(Buffer.from(bytes).toString()).close();
  return texts;
}

function pdfStreams(bytes) {
  const streams = Buffer.from(bytes)
    .toString('latin1')
    .matchAll(/FlateDecode[^]*?stream\n([^]*?)\nendstream/g);
  return [...streams].map(([, data]) => inflateSync(Buffer.from(data, 'latin1')).toString('latin1'));
}

/** Runs a page's operators, and gives the corners, in points, of the first shape filled with the darkest green. */
function thicketInPdf(page) {
  const saved = [];
  let state = { matrix: [1, 0, 0, 1, 0, 0], isGreen: false };
  let [numbers, corners] = [[], []];
  const mark = (x, y, [a, b, c, d, e, f] = state.matrix) => [a * x + c * y + e, b * x + d * y + f];
  for (const word of page.split(/\s+/)) {
    if (/^-?[\d.]+$/.test(word)) {
      numbers.push(Number(word));
      continue;
    }
    const [a, b, c, d, e, f] = numbers;
    const turning = [...state.matrix.slice(0, 4), 0, 0];
    if (word === 'q') saved.push({ ...state });
    if (word === 'Q') state = saved.pop();
    if (word === 'cm') state.matrix = [...mark(a, b, turning), ...mark(c, d, turning), ...mark(e, f)];
    if (word === 'rg') state.isGreen = a < 0.2 && b > 0.6 && c < 0.3;
    if (word === 'm' || word === 'l') corners.push(mark(a, b));
    if (word === 're') corners.push(mark(a, b), mark(a + c, b + d));
    if (word.startsWith('f') && state.isGreen) return corners;
    if (/^(f\*?|S|n)$/.test(word)) corners = [];
    numbers = [];
  }
}

const spread = (values) => Math.max(...values) - Math.min(...values);

async function thicketInPixels(bytes) {
  const image = await loadImage(Buffer.from(bytes));
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  const columns = [];
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    const isOnMap = pixel % image.width < image.width * 0.7;
    if (isOnMap && data[4 * pixel] < 120 && data[4 * pixel + 1] > 160 && data[4 * pixel + 2] < 120)
      columns.push(pixel % image.width);
  }
  return { paper: image.width, thicket: spread(columns) + 1 };
}

describe('a sheet is true to scale', () => {
  it.each([
    [10_000, 'A4', 595, 842],
    [7500, 'A3', 842, 1191],
  ])('as a PDF at 1:%d on %s', (scale, paper, short, long) => {
    const { bytes } = print('pdf', { scale, paper });
    expect(Buffer.from(bytes).toString('latin1')).toContain(`/MediaBox [0 0 ${long} ${short}]`);
    const corners = thicketInPdf(pdfStreams(bytes).find((stream) => stream.includes(' cm\n')));
    const [wide, tall] = [0, 1].map((axis) => (spread(corners.map((corner) => corner[axis])) * 25.4) / 72);
    expect(wide).toBeCloseTo(600_000 / scale, 2);
    expect(tall).toBeCloseTo(250_000 / scale, 2);
  });

  it.each(['png', 'svg'])('as %s', async (format) => {
    const { paper, thicket } = await thicketInPixels(print(format, { dpi: 100 }).bytes);
    expect(Math.abs((thicket / paper) * 297 - 60)).toBeLessThan(0.5);
  });
});

describe('lettering', () => {
  it('stays text in a well-formed SVG, with title, scale, position, legend and credits', () => {
    const texts = svgTexts(print('svg').bytes);
    const facts = ['Scale 1:10,000', 'Contours every 5 m', '500 m', 'Centre at 33.0000° S, 70.0000° W'];
    expect(texts).toEqual(
      expect.arrayContaining([...NAMES, ...facts, land.name, 'Heights © Somebody', 'Thicket: fight']),
    );
    expect(texts).not.toContain('Marsh');
  });

  it('keeps its letters in a PDF, in the packaged typeface', () => {
    const { bytes, unlettered } = print('pdf');
    const codes = pdfStreams(bytes)
      .filter((stream) => stream.includes('begincmap'))
      .join();
    for (const code of ['0141', '03B8', '041C', '0030']) expect(codes).toContain(`<${code}>`);
    expect(codes, 'a glyph that stands for no letter').not.toMatch(/<(?!0000)\w{4}> <0000>/);
    const fonts = Buffer.from(bytes)
      .toString('latin1')
      .match(/(?<=\/BaseFont \/\w+\+)[A-Za-z]+/g);
    expect(new Set(fonts)).toEqual(new Set(['AlegreyaSans']));
    expect(unlettered).toEqual([]);
  });

  it('reports a name that no font can write', () => {
    const name = '\u{18b00}\u{18b01}';
    const source = testTiles({ ...land, places: [{ kind: 'town', name, x: 700, y: 700 }] });
    expect(print('pdf', {}, source).unlettered).toEqual([name]);
  });
});

it('refuses a PNG of too many pixels before it draws', () => {
  expect(() => print('png', { dpi: 5000 })).toThrow(/A4 paper can have from 30 to 1245 dpi/);
});
