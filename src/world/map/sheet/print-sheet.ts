import { createCanvas, PDFDocument } from '@napi-rs/canvas';
import { InputError } from '../../../kit/input-error.ts';
import type { Say } from '../../../loader/messages.ts';
import type { OpenedMap } from '../../club-map/attach.ts';
import type { TileSource } from '../../format/tile.ts';
import { CanvasPen } from '../canvas-pen.ts';
import { tidyName } from '../names.ts';
import type { Pen } from '../pen.ts';
import type { SymbolGroup } from '../symbol-groups.ts';
import { drawClubSheet } from './draw-club-sheet.ts';
import { drawSheet, type Sheet } from './draw-sheet.ts';
import { asContext, canLetter, measure, NODE_KIT } from './node-kit.ts';
import { PdfPen } from './pdf-pen.ts';
import type { SheetPlan } from './plan.ts';
import { SvgPen } from './svg-pen.ts';

export type SheetFormat = 'png' | 'svg' | 'pdf';

export interface PrintOptions {
  format: SheetFormat;
  say: Say;
  /** For a PNG. */
  dpi?: number;
  /** Printed in place of our own map. The plan must have been made for it. */
  club?: OpenedMap;
  only?: SymbolGroup[];
  contourM?: number;
  /** Draws over the finished sheet, as a course is. See `landToSheet`. */
  overprint?: (sheet: Sheet) => void;
  onProgress?: (done: number) => void;
}

export interface PrintedSheet {
  bytes: Uint8Array;
  /** Names left out because no font on this machine has their letters. An SVG leaves that to its reader. */
  unlettered: string[];
}

const MM_PER_INCH = 25.4;
const POINTS_PER_INCH = 72;
const USUAL_DPI = 200;
const LEAST_DPI = 30;
const MOST_PIXELS = 150e6;

export function printSheet(tiles: TileSource, plan: SheetPlan, options: PrintOptions): PrintedSheet {
  const { format, say, dpi = USUAL_DPI, club, only, contourM, overprint, onProgress } = options;
  const { header } = tiles;
  const title = tidyName(header.name);
  const isLettered = (name: string) => format === 'svg' || canLetter(name);
  const places = header.places.filter(({ name }) => isLettered(name));
  const unlettered = [title, ...header.places.map(({ name }) => name)].filter((name) => !isLettered(name));
  const source: TileSource = { header: { ...header, places }, tile: (...key) => tiles.tile(...key) };
  const draw = (pen: Pen, perMillimetre: number) =>
    pen.transformed([perMillimetre, 0, 0, perMillimetre, 0, 0], () => {
      const sheet = { pen, measure, plan, say, only, contourM };
      if (club) drawClubSheet(sheet, header, club, format === 'png' ? 1 / perMillimetre : 0);
      else drawSheet(sheet, source, onProgress);
      overprint?.(sheet);
    });

  if (format === 'svg') {
    const pen = new SvgPen();
    draw(pen, 1);
    return { bytes: Buffer.from(pen.file(title, plan.width, plan.height)), unlettered };
  }
  if (format === 'pdf') {
    const points = POINTS_PER_INCH / MM_PER_INCH;
    const pdf = new PDFDocument({ title, creator: 'Trigpoint' });
    const page = pdf.beginPage(plan.width * points, plan.height * points);
    draw(new PdfPen(asContext(page, 'pdf'), NODE_KIT), points);
    pdf.endPage();
    return { bytes: pdf.close(), unlettered };
  }
  const canvas = createCanvas(...pixelsOf(plan, dpi));
  draw(new CanvasPen(asContext(canvas.getContext('2d')), NODE_KIT), dpi / MM_PER_INCH);
  return { bytes: canvas.encodeSync('png'), unlettered };
}

function pixelsOf({ width, height, paper }: SheetPlan, dpi: number): [number, number] {
  const mostDpi = Math.floor(MM_PER_INCH * Math.sqrt(MOST_PIXELS / (width * height)));
  if (!(dpi >= LEAST_DPI && dpi <= mostDpi)) {
    throw new InputError(
      `A PNG on ${paper} paper can have from ${LEAST_DPI} to ${mostDpi} dpi (${MOST_PIXELS / 1e6} million pixels), not ${dpi}.`,
    );
  }
  return [Math.round((width * dpi) / MM_PER_INCH), Math.round((height * dpi) / MM_PER_INCH)];
}
