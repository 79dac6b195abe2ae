import type { Points } from '../format/features.ts';
import type { Hatch } from './cover-symbols.ts';
import { DOT, type Drawing } from './drawing.ts';

/**
 * Fills rings with a pattern, whose rows lie at the bearing `rows` if it follows those on the ground. Rows and
 * dashes count from the land's origin, so a pattern runs on unbroken from tile to tile.
 */
export function drawHatch(
  { pen, detail: { unitM } }: Drawing,
  hatch: Hatch,
  rings: Points[],
  rows = 0,
): void {
  const { colour, width, spacing, dash, stagger = 0 } = hatch;
  const angle = hatch.angle === 'rows' ? rows : hatch.angle;
  const [east, north] = [Math.sin(angle), Math.cos(angle)];
  // From land to the distances along and across the rows, or back: it is its own inverse.
  const turned = (x: number, y: number, scale: number) => [
    (x * east + y * north) * scale,
    (x * north - y * east) * scale,
  ];

  const crossings = new Map<number, number[]>();
  for (const ring of rings) {
    let from = turned(ring.at(-2)!, ring.at(-1)!, 1 / unitM);
    for (let i = 0; i < ring.length; i += 2) {
      const to = turned(ring[i], ring[i + 1], 1 / unitM);
      const endRow = Math.ceil(Math.max(from[1], to[1]) / spacing);
      for (let row = Math.ceil(Math.min(from[1], to[1]) / spacing); row < endRow; row++) {
        const along = from[0] + ((row * spacing - from[1]) * (to[0] - from[0])) / (to[1] - from[1]);
        (crossings.get(row) ?? crossings.set(row, []).get(row)!).push(along);
      }
      from = to;
    }
  }

  const period = dash?.reduce((sum, length) => sum + length) ?? width;
  const lines: Points[] = [];
  for (const [row, ends] of crossings) {
    ends.sort((a, b) => a - b);
    for (let i = 0; i < ends.length; i += 2) {
      const start = row * stagger + period * Math.floor((ends[i] - width - row * stagger) / period);
      lines.push([
        ...turned(start, row * spacing, unitM),
        ...turned(ends[i + 1] + width, row * spacing, unitM),
      ]);
    }
  }
  const stroke = {
    colour,
    width: width * unitM,
    dash: dash?.map((length) => length * unitM),
    round: dash?.[0] === DOT,
  };
  if (lines.length > 0) pen.inside(rings, () => pen.stroke(lines, stroke));
}
