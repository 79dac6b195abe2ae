import type { Points } from '../../format/features.ts';
import { CanvasPen } from '../canvas-pen.ts';
import type { Stroke } from '../pen.ts';

/** Cuts dashes itself. Left to the library, each dot of a pattern is written as an outline, many times the size. */
export class PdfPen extends CanvasPen {
  override stroke(lines: Points[], { dash, dashOffset = 0, ...solid }: Stroke): void {
    super.stroke(dash ? lines.flatMap((line) => dashesOf(line, dash, dashOffset)) : lines, solid);
  }
}

export function dashesOf(line: Points, dash: number[], offset: number): Points[] {
  const dashes: Points[] = [];
  let part = 0;
  // How far along the segment in hand the present dash or gap ends.
  let end = dash[0] - (offset % dash.reduce((sum, length) => sum + length));
  while (end <= 0) end += dash[++part % dash.length];
  if (part % 2 === 0) dashes.push([line[0], line[1]]);
  for (let i = 0; i + 2 < line.length; i += 2) {
    const [dx, dy] = [line[i + 2] - line[i], line[i + 3] - line[i + 1]];
    const length = Math.hypot(dx, dy);
    for (; end < length; end += dash[++part % dash.length]) {
      if (part % 2 === 1) dashes.push([]);
      dashes.at(-1)!.push(line[i] + (dx * end) / length, line[i + 1] + (dy * end) / length);
    }
    if (part % 2 === 0) dashes.at(-1)!.push(line[i + 2], line[i + 3]);
    end -= length;
  }
  return dashes;
}
