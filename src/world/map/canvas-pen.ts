import type { Box, Points } from '../format/features.ts';
import {
  capOf,
  HALO_SHARE,
  MITER_LIMIT,
  OVERPRINT_COVER,
  trace,
  type Face,
  type Lettering,
  type Matrix,
  type Measure,
  type Pen,
  type Shape,
  type Stroke,
  type Wash,
} from './pen.ts';

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** What differs between a browser's canvas and Node's. */
export interface CanvasKit {
  font(face: Face, size: number, family?: string): string;
  path(data: string): Path2D;
  image(wash: Wash): CanvasImageSource;
}

/** Text is set this large and then scaled, since fonts only a few units high are spaced badly. */
const SETTING_SIZE = 64;

export function measureWith(context: Context, kit: Pick<CanvasKit, 'font'>): Measure {
  return (text, { face, size, family }) => {
    context.font = kit.font(face, SETTING_SIZE, family);
    return (context.measureText(text).width * size) / SETTING_SIZE;
  };
}

/** Draws on a canvas or, through the same interface, a PDF page. */
export class CanvasPen implements Pen {
  constructor(
    private readonly context: Context,
    private readonly kit: CanvasKit,
  ) {
    context.miterLimit = MITER_LIMIT;
  }

  fill(rings: Points[], colour: string, shape: Shape = 'ring'): void {
    if (rings.length === 0) return;
    this.outline(rings, shape);
    this.context.fillStyle = colour;
    this.context.fill('evenodd');
  }

  stroke(lines: Points[], stroke: Stroke): void {
    if (lines.length === 0) return;
    this.outline(lines, stroke.shape ?? 'line');
    this.setStroke(stroke);
    this.context.stroke();
  }

  path(data: string, colour: string, rim?: Stroke): void {
    const path = this.kit.path(data);
    if (rim) {
      this.setStroke(rim);
      this.context.stroke(path);
    }
    this.context.fillStyle = colour;
    this.context.fill(path, 'evenodd');
  }

  text(text: string, x: number, y: number, lettering: Lettering): void {
    const { face, size, family, colour, align = 'left', halo, haloShare = HALO_SHARE } = lettering;
    const { context } = this;
    this.transformed([size / SETTING_SIZE, 0, 0, size / SETTING_SIZE, x, y], () => {
      context.font = this.kit.font(face, SETTING_SIZE, family);
      context.textAlign = align;
      if (halo) {
        this.setStroke({ colour: halo, width: haloShare * SETTING_SIZE });
        context.strokeText(text, 0, 0);
      }
      context.fillStyle = colour;
      context.fillText(text, 0, 0);
    });
  }

  wash(wash: Wash, { west, south, east, north }: Box): void {
    this.context.drawImage(this.kit.image(wash), west, south, east - west, north - south);
  }

  inside(rings: Points[], draw: () => void): void {
    this.context.save();
    this.outline(rings, 'ring');
    this.context.clip('evenodd');
    draw();
    this.context.restore();
  }

  /** A clip through part of a pixel would let each layer of ink show through the next. */
  panel({ west, south, east, north }: Box, draw: () => void): void {
    const { context } = this;
    const { a, d, e, f } = context.getTransform();
    const left = (Math.floor(west * a + e) - e) / a;
    const right = (Math.ceil(east * a + e) - e) / a;
    const top = (Math.floor(Math.min(south * d, north * d) + f) - f) / d;
    const bottom = (Math.ceil(Math.max(south * d, north * d) + f) - f) / d;
    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    draw();
    context.restore();
  }

  overprinted(draw: () => void): void {
    this.context.save();
    this.context.globalCompositeOperation = 'darken';
    draw();
    this.context.globalCompositeOperation = 'source-over';
    this.context.globalAlpha = OVERPRINT_COVER;
    draw();
    this.context.restore();
  }

  transformed<T>(matrix: Matrix, draw: () => T): T {
    this.context.save();
    this.context.transform(...matrix);
    const result = draw();
    this.context.restore();
    return result;
  }

  private outline(lines: Points[], shape: Shape): void {
    this.context.beginPath();
    trace(this.context, lines, shape);
  }

  private setStroke(stroke: Stroke): void {
    const { colour, width, dash = [], dashOffset = 0, join = 'round' } = stroke;
    const { context } = this;
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.lineCap = capOf(stroke);
    context.lineJoin = join;
    context.setLineDash(dash);
    context.lineDashOffset = dashOffset;
  }
}
