import type { MapView } from './map-view.ts';
import type { Points } from '../../world/format/features.ts';

export const INKS = {
  paper: '#f6efdd',
  pencil: '#3d3a36',
  course: '#a626a4',
  survey: '#10309c',
  track: '#e0182d',
  bearing: '#14607a',
};

/** A map with a pen in hand. Paths are given in land coordinates, and widths in pixels. */
export class Sheet {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly map: MapView,
  ) {}

  /** The same path, in pixels. */
  onScreen(land: Path2D): Path2D {
    const [x, y] = this.map.toScreen(0, 0);
    const [eastX, eastY] = this.map.toScreen(1, 0);
    const path = new Path2D();
    path.addPath(land, { a: eastX - x, b: eastY - y, c: eastY - y, d: x - eastX, e: x, f: y });
    return path;
  }

  line(points: Points, ink: string, width: number, dashes: number[] = []): void {
    const path = new Path2D();
    for (let i = 0; i < points.length; i += 2) path.lineTo(...this.map.toScreen(points[i], points[i + 1]));
    this.stroke(path, ink, width, dashes);
  }

  circle(
    { x, y }: { x: number; y: number },
    radiusPx: number,
    ink: string,
    width: number,
    dashes: number[] = [],
  ): void {
    const path = new Path2D();
    path.arc(...this.map.toScreen(x, y), radiusPx, 0, 2 * Math.PI);
    this.stroke(path, ink, width, dashes);
  }

  stroke(path: Path2D, ink: string, width: number, dashes: number[] = []): void {
    Object.assign(this.context, { strokeStyle: ink, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
    this.context.setLineDash(dashes);
    this.context.stroke(path);
    this.context.setLineDash([]);
  }

  /** Centred on a point of the screen, with a white edge so that it reads over anything. */
  label(text: string, [px, py]: [number, number], ink: string, sizePx: number): void {
    const font = `700 ${sizePx}px "Alegreya Sans", sans-serif`;
    Object.assign(this.context, { font, textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
    Object.assign(this.context, { strokeStyle: '#fff', lineWidth: 4, fillStyle: ink });
    this.context.strokeText(text, px, py);
    this.context.fillText(text, px, py);
  }
}

export function ringPath(rings: Points[]): Path2D {
  const path = new Path2D();
  for (const ring of rings) {
    path.moveTo(ring[0], ring[1]);
    for (let i = 2; i < ring.length; i += 2) path.lineTo(ring[i], ring[i + 1]);
    path.closePath();
  }
  return path;
}
