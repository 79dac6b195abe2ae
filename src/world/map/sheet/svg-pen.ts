import type { Box, Points } from '../../format/features.ts';
import { grownBox } from '../../format/plane.ts';
import { escaped } from '../../format/xml-text.ts';
import {
  boxRing,
  capOf,
  familyList,
  HALO_SHARE,
  OVERPRINT_COVER,
  trace,
  type Face,
  type Lettering,
  type Matrix,
  type Pen,
  type Shape,
  type Stroke,
  type Wash,
} from '../pen.ts';
import { embeddedFace, FACES, washCanvas } from './node-kit.ts';

const FAMILY = "'Alegreya Sans'";
const ANCHORS = { left: 'start', center: 'middle', right: 'end' };
/** Points are written to about this many millimetres on paper. */
const PRECISION_MM = 0.004;
/** Panels overlap by this much, since a reader's pixels fall anywhere. */
const OVERLAP_MM = 0.2;

const size = (value: number) => +value.toPrecision(7);

/** Writes an SVG file whose unit is the millimetre. */
export class SvgPen implements Pen {
  private readonly elements: string[] = [];
  private readonly lettered: Record<Face, string> = { plain: '', bold: '', italic: '' };
  private millimetres = 1;
  private clips = 0;

  fill(rings: Points[], colour: string, shape: Shape = 'ring'): void {
    if (rings.length > 0)
      this.elements.push(`<path ${paint('fill', colour)} d="${this.data(rings, shape)}"/>`);
  }

  stroke(lines: Points[], stroke: Stroke): void {
    if (lines.length === 0) return;
    this.elements.push(`<path ${strokeAttributes(stroke)} d="${this.data(lines, stroke.shape ?? 'line')}"/>`);
  }

  path(data: string, colour: string, rim?: Stroke): void {
    if (rim) this.elements.push(`<path ${strokeAttributes(rim)} d="${data}"/>`);
    this.elements.push(`<path fill="${colour}" d="${data}"/>`);
  }

  text(
    text: string,
    x: number,
    y: number,
    { face, colour, align = 'left', halo, haloShare = HALO_SHARE, family, ...lettering }: Lettering,
  ): void {
    const { weight, style } = FACES[face];
    const place = `x="${size(x)}" y="${size(y)}" text-anchor="${ANCHORS[align]}"`;
    const font = `font-size="${size(lettering.size)}" font-weight="${weight}" font-style="${style}"`;
    const rim = halo
      ? ` ${strokeAttributes({ colour: halo, width: haloShare * lettering.size })} paint-order="stroke"`
      : '';
    const own =
      family === undefined
        ? ''
        : ` font-family="${escaped(familyList(family))}, sans-serif" xml:space="preserve"`;
    if (!own) this.lettered[face] += text;
    this.elements.push(`<text ${place} ${font}${own} ${paint('fill', colour)}${rim}>${escaped(text)}</text>`);
  }

  wash(wash: Wash, { west, south, east, north }: Box): void {
    const place = `x="${west}" y="${south}" width="${east - west}" height="${north - south}"`;
    this.elements.push(`<image ${place} xlink:href="${washCanvas(wash).toDataURL('image/png')}"/>`);
  }

  inside(rings: Points[], draw: () => void): void {
    const id = `clip${++this.clips}`;
    this.elements.push(
      `<clipPath id="${id}"><path clip-rule="evenodd" d="${this.data(rings, 'ring')}"/></clipPath>`,
    );
    this.group(`clip-path="url(#${id})"`, draw);
  }

  /** Opacity makes a reader blend the panel as one, so that at its edge no layer shows through another. */
  panel(box: Box, draw: () => void): void {
    this.inside([boxRing(grownBox(box, OVERLAP_MM / this.millimetres))], () =>
      this.group('opacity="0.999"', draw),
    );
  }

  overprinted(draw: () => void): void {
    this.group('style="mix-blend-mode:darken"', draw);
    this.group(`opacity="${OVERPRINT_COVER}"`, draw);
  }

  transformed<T>(matrix: Matrix, draw: () => T): T {
    const outer = this.millimetres;
    this.millimetres *= Math.hypot(matrix[0], matrix[1]);
    const result = this.group(
      `transform="matrix(${matrix.map((value) => +value.toPrecision(10)).join(' ')})"`,
      draw,
    );
    this.millimetres = outer;
    return result;
  }

  file(title: string, width: number, height: number): string {
    const faces = Object.entries(this.lettered).flatMap(([face, text]) =>
      embeddedFace(face as Face, FAMILY, text),
    );
    return [
      '<?xml version="1.0" encoding="UTF-8"?>',
      '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"',
      ` width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}" fill="none" fill-rule="evenodd"`,
      ` stroke-linejoin="round" font-family="${FAMILY}, sans-serif" text-rendering="geometricPrecision">`,
      `<title>${escaped(title)}</title>`,
      `<style>${faces.join('\n')}\ntext{font-variant-numeric:lining-nums}</style>`,
      ...this.elements,
      '</svg>\n',
    ].join('\n');
  }

  private group<T>(attributes: string, draw: () => T): T {
    this.elements.push(`<g ${attributes}>`);
    const result = draw();
    this.elements.push('</g>');
    return result;
  }

  /** Each point is written as a step from the last, rounded so that errors do not add up. */
  private data(lines: Points[], shape: Shape): string {
    const steps = 10 ** Math.max(0, Math.round(Math.log10(this.millimetres / PRECISION_MM)));
    const parts: string[] = [];
    let [atX, atY] = [0, 0];
    const from = (x: number, y: number) =>
      `${(Math.round(x * steps) - atX) / steps} ${(Math.round(y * steps) - atY) / steps}`;
    const go = (command: string, x: number, y: number) => {
      parts.push(command + from(x, y));
      [atX, atY] = [Math.round(x * steps), Math.round(y * steps)];
    };
    const tracer = {
      moveTo(x: number, y: number) {
        [atX, atY] = [0, 0];
        go('M', x, y);
      },
      lineTo: (x: number, y: number) => go('l', x, y),
      quadraticCurveTo: (viaX: number, viaY: number, x: number, y: number) =>
        go(`q${from(viaX, viaY)} `, x, y),
      bezierCurveTo: (ax: number, ay: number, bx: number, by: number, x: number, y: number) =>
        go(`c${from(ax, ay)} ${from(bx, by)} `, x, y),
      closePath: () => parts.push('z'),
    };
    trace(tracer, lines, shape);
    return parts.join('');
  }
}

/** Drawing programs do not all read a colour of eight digits, so its opacity is written apart. */
function paint(name: 'fill' | 'stroke', colour: string): string {
  const [, rgb, alpha] = /^(#\w{6})(\w\w)$/.exec(colour) ?? [];
  if (!rgb) return `${name}="${colour}"`;
  return `${name}="${rgb}" ${name}-opacity="${(parseInt(alpha, 16) / 255).toFixed(3)}"`;
}

function strokeAttributes(stroke: Stroke): string {
  const { colour, width, dash, dashOffset, join = 'round' } = stroke;
  return [
    `${paint('stroke', colour)} stroke-width="${size(width)}"`,
    dash && `stroke-dasharray="${dash.map(size).join(' ')}"`,
    dashOffset && `stroke-dashoffset="${size(dashOffset)}"`,
    capOf(stroke) !== 'butt' && `stroke-linecap="${capOf(stroke)}"`,
    join !== 'round' && `stroke-linejoin="${join}"`,
  ]
    .filter(Boolean)
    .join(' ');
}
