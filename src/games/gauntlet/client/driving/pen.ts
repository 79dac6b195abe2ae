import { TAU } from '../../../../kit/sim/exact-math.ts';

export const INK = {
  paper: '#f6efdd',
  shade: '#14100cb0',
  enemy: '#ffd820',
  scrap: '#4aa8ff',
  pad: '#70f0a0',
  power: '#58d0f0',
  heat: '#ffa030',
  alarm: '#ff4a2a',
};

/** Colour says how hurt a part is, and so does how much of it is filled. */
export const healthInk = (share: number): string =>
  share > 0.6 ? '#b8d890' : share > 0.3 ? INK.heat : INK.alarm;

/** Draws instruments on a canvas, in CSS pixels, each line with a dark edge so that it shows against any sky. */
export class Pen {
  readonly paper: CanvasRenderingContext2D;
  width = 0;
  height = 0;
  /** The page's text size, in pixels. */
  em = 18;

  constructor(readonly canvas: HTMLCanvasElement = document.createElement('canvas')) {
    this.paper = canvas.getContext('2d')!;
  }

  /** Clears the canvas, and returns whether it is on show. */
  begin(): boolean {
    const { canvas, paper } = this;
    const scale = Math.min(2, devicePixelRatio);
    [this.width, this.height] = [canvas.clientWidth, canvas.clientHeight];
    const [width, height] = [Math.round(scale * this.width), Math.round(scale * this.height)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    paper.setTransform(scale, 0, 0, scale, 0, 0);
    paper.clearRect(0, 0, width, height);
    paper.lineCap = paper.lineJoin = 'round';
    return width > 0;
  }

  /** Strokes the path that `trace` makes. */
  stroke(colour: string, width: number, trace: (paper: CanvasRenderingContext2D) => void): void {
    const { paper } = this;
    paper.beginPath();
    trace(paper);
    Object.assign(paper, { strokeStyle: '#14100c70', lineWidth: width + 2 }).stroke();
    Object.assign(paper, { strokeStyle: colour, lineWidth: width }).stroke();
  }

  /** Angles are clockwise from the top. */
  arc(colour: string, width: number, x: number, y: number, radius: number, from = 0, to = TAU): void {
    this.stroke(colour, width, (paper) => paper.arc(x, y, radius, from - TAU / 4, to - TAU / 4, to < from));
  }

  /** A diagonal cross, with a gap in its middle if `inner` is above 0. */
  cross(colour: string, width: number, x: number, y: number, outer: number, inner = 0): void {
    this.stroke(colour, width, (paper) => {
      for (const [right, down] of [
        [1, 1],
        [1, -1],
        [-1, 1],
        [-1, -1],
      ]) {
        paper.moveTo(x + right * inner, y + down * inner);
        paper.lineTo(x + right * outer, y + down * outer);
      }
    });
  }

  box(colour: string, x: number, y: number, width: number, height: number): void {
    this.paper.fillStyle = colour;
    this.paper.fillRect(x, y, width, height);
  }

  /** About its middle. */
  bar(colour: string, share: number, x: number, y: number, width: number, height: number): void {
    this.box(INK.shade, x - width / 2 - 1, y - height / 2 - 1, width + 2, height + 2);
    this.box(colour, x - width / 2, y - height / 2, width * share, height);
  }

  /** A triangle that points `angle` clockwise from the top. */
  arrow(colour: string, x: number, y: number, size: number, angle: number): void {
    this.stroke(colour, 1, (paper) => {
      for (const turn of [0, 2.5, -2.5])
        paper.lineTo(x + size * Math.sin(angle + turn), y - size * Math.cos(angle + turn));
      paper.closePath();
    });
    Object.assign(this.paper, { fillStyle: colour }).fill();
  }

  text(colour: string, text: string, x: number, y: number, ems = 0.85): void {
    const font = `700 ${ems * this.em}px 'Alegreya Sans', sans-serif`;
    const style = {
      font,
      textAlign: 'center',
      textBaseline: 'middle',
      lineWidth: 3.5,
      strokeStyle: INK.shade,
      fillStyle: colour,
    };
    Object.assign(this.paper, style).strokeText(text, x, y);
    this.paper.fillText(text, x, y);
  }

  /** Draws more faintly, `opacity` being from 0 to 1. */
  faded(opacity: number, draw: () => void): void {
    if (opacity <= 0) return;
    this.paper.globalAlpha = Math.min(1, opacity);
    draw();
    this.paper.globalAlpha = 1;
  }
}
