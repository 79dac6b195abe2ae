/** The ground that is taken, as rectangles, so that nothing is put on top of anything else. */
import { cos, length, sin } from '../../kit/sim/exact-math.ts';
import type { Points, Structure } from '../format/features.ts';
import { footprint } from '../ground/structures/footprint.ts';
import { Buckets } from './buckets.ts';

/** `grounds` belong to a square, an airfield or the like, which alone may build there. */
export type Use = 'way' | 'water' | 'structure' | 'grounds' | 'barrier' | 'gate' | 'spot';
export type Rectangle = Pick<Structure, 'x' | 'y' | 'angle' | 'width' | 'depth'>;

interface Plot {
  x: number;
  y: number;
  /** One metre ahead. */
  east: number;
  north: number;
  halfWidth: number;
  halfDepth: number;
  use?: Use;
}

export function cornersOf(rectangle: Rectangle): Points {
  return footprint({ ...rectangle, id: 0, kind: 'building', z: 0, height: 0 })[0];
}

export class Plots {
  private readonly taken = new Buckets<Plot>(32);

  take(use: Use, rectangle: Rectangle): void {
    this.add(plotOf(rectangle, use));
  }

  takeRound(use: Use, x: number, y: number, radius: number): void {
    this.add({ x, y, east: 0, north: 1, halfWidth: radius, halfDepth: radius, use });
  }

  takeLine(use: Use, points: Points, width: number): void {
    for (let i = 2; i < points.length; i += 2) {
      const [east, north] = [points[i] - points[i - 2], points[i + 1] - points[i - 1]];
      const span = length(east, north);
      if (span === 0) continue;
      this.add({
        x: points[i] - east / 2,
        y: points[i + 1] - north / 2,
        east: east / span,
        north: north / span,
        halfWidth: width / 2,
        halfDepth: (span + width) / 2,
        use,
      });
    }
  }

  fits(rectangle: Rectangle, gap: number): boolean {
    const plot = plotOf(rectangle);
    const reach = length(plot.halfWidth + gap, plot.halfDepth + gap);
    return !this.taken.some(
      plot.x,
      plot.y,
      reach,
      (other) => !standsClear(plot, other, gap) && !standsClear(other, plot, gap),
    );
  }

  /** Whether nothing is within `gap` of a point, or nothing of the `only` use. */
  isClear(x: number, y: number, gap: number, only?: Use): boolean {
    return !this.taken.some(x, y, gap, (plot) => {
      if (only && plot.use !== only) return false;
      const ahead = Math.abs((x - plot.x) * plot.east + (y - plot.y) * plot.north) - plot.halfDepth;
      const aside = Math.abs((x - plot.x) * plot.north - (y - plot.y) * plot.east) - plot.halfWidth;
      return length(Math.max(0, ahead), Math.max(0, aside)) <= gap;
    });
  }

  private add(plot: Plot): void {
    this.taken.add(plot, plot.x, plot.y, length(plot.halfWidth, plot.halfDepth));
  }
}

function plotOf({ x, y, angle, width, depth }: Rectangle, use?: Use): Plot {
  return { x, y, east: sin(angle), north: cos(angle), halfWidth: width / 2, halfDepth: depth / 2, use };
}

/** Whether all of `other` lies beyond one of a plot's four sides. */
function standsClear(plot: Plot, other: Plot, gap: number): boolean {
  const [x, y] = [other.x - plot.x, other.y - plot.y];
  const along = Math.abs(plot.east * other.east + plot.north * other.north);
  const across = Math.abs(plot.east * other.north - plot.north * other.east);
  const ahead = Math.abs(x * plot.east + y * plot.north) - along * other.halfDepth - across * other.halfWidth;
  const aside = Math.abs(x * plot.north - y * plot.east) - across * other.halfDepth - along * other.halfWidth;
  return ahead >= plot.halfDepth + gap || aside >= plot.halfWidth + gap;
}
