/** The signs that the markers and the radar share. Each side has a shape of its own, as well as a colour. */
import { TAU } from '../../../../kit/sim/exact-math.ts';

export type Pen = CanvasRenderingContext2D;

export const INKS = {
  foe: '#ff5a36',
  friend: '#8fe3ff',
  neutral: '#e8e4d8',
  brass: '#ffd166',
  paper: '#fff8e6',
  shade: '#1c1710b8',
};

/** Strokes the path over a dark edge, so that it shows against cloud and sea alike. */
export function inkPath(pen: Pen, colour: string, width: number, isFilled = false): void {
  pen.strokeStyle = INKS.shade;
  pen.lineWidth = width + 2;
  pen.stroke();
  pen.strokeStyle = pen.fillStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
  if (isFilled) pen.fill();
}

export function ring(pen: Pen, x: number, y: number, radius: number, from = 0, to = TAU): void {
  pen.moveTo(x + radius * Math.cos(from), y + radius * Math.sin(from));
  pen.arc(x, y, radius, from, to);
}

/** With a corner towards `turn`, which is clockwise from the top. */
export function polygon(pen: Pen, x: number, y: number, radius: number, corners: number, turn = 0): void {
  pen.moveTo(x + radius * Math.sin(turn), y - radius * Math.cos(turn));
  for (let i = 1; i < corners; i++) {
    const angle = turn + (TAU * i) / corners;
    pen.lineTo(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
  }
  pen.closePath();
}

/** Adds to the path: a foe is a triangle, or a square on the surface; a friend a ring; and a neutral a dash. */
export function sign(
  pen: Pen,
  side: 'friend' | 'foe' | 'neutral',
  isAloft: boolean,
  x: number,
  y: number,
  size: number,
  turn = Math.PI,
): void {
  if (side === 'friend') ring(pen, x, y, 0.75 * size);
  else if (side === 'neutral') polygon(pen, x, y, size, 2, Math.PI / 2);
  else polygon(pen, x, y, size, isAloft ? 3 : 4, isAloft ? turn : Math.PI / 4);
}

export function label(pen: Pen, text: string, x: number, y: number, colour: string): void {
  pen.strokeStyle = INKS.shade;
  pen.lineWidth = 3;
  pen.strokeText(text, x, y);
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}

/** Clears a canvas that follows its CSS size, and gives a pen in units of `unitPixels` with 0 at the middle. */
export function freshPen(canvas: HTMLCanvasElement, unitPixels: number): Pen {
  const scale = Math.min(2, devicePixelRatio);
  const [width, height] = [Math.round(scale * canvas.clientWidth), Math.round(scale * canvas.clientHeight)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext('2d')!;
  pen.resetTransform();
  pen.clearRect(0, 0, width, height);
  pen.setTransform(scale * unitPixels, 0, 0, scale * unitPixels, width / 2, height / 2);
  pen.lineJoin = pen.lineCap = 'round';
  pen.textAlign = 'center';
  pen.font = '700 14px "Alegreya Sans", sans-serif';
  return pen;
}
