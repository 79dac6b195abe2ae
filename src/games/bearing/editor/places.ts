import { spotOf } from '../../../editor/placing.ts';
import type { Line, Spot } from '../../../editor/plugin.ts';
import type { Point } from '../../../kit/debug-shapes.ts';
import { distance, TAU } from '../../../kit/sim/exact-math.ts';
import type { Points } from '../../../world/format/features.ts';

const tenths = (metres: number) => Math.round(10 * metres) / 10;

/** As a layer writes it. */
export const placeOf = ({ x, y }: Spot): Spot => ({ x: tenths(x), y: tenths(y) });
export const pointOf = ({ x, y }: Spot): Point => [x, y];
export const ringOf = (spots: readonly Spot[]): Points => spots.flatMap(({ x, y }) => [x, y]);
export const spotsOf = (points: Points): Spot[] =>
  Array.from({ length: points.length / 2 }, (_, i) => ({ x: points[2 * i], y: points[2 * i + 1] }));

export const degreesOf = (radians: number): number => (Math.round((360 * radians) / TAU) + 720) % 360;

export function middleOf(spots: readonly Spot[]): Spot {
  const mean = (axis: 'x' | 'y') => spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length;
  return { x: mean('x'), y: mean('y') };
}

export const nearestTo = <Thing extends Spot>(at: Spot, things: readonly Thing[]): Thing | undefined =>
  things.toSorted((a, b) => distance(a, at) - distance(b, at)).at(0);

/** Nothing unless it is a list of places in metres. */
export function spotsIn(list: unknown): Spot[] | undefined {
  const isSound = Array.isArray(list) && list.length > 0 && list.every((place) => spotOf(place));
  return isSound ? (list as Spot[]) : undefined;
}

/** A line that is written whole at its first change, since until then no layer may have it. */
export function lineOf<At extends Spot>(
  read: () => readonly At[],
  write: (points: Spot[]) => void,
  { least, most = Infinity, ...look }: Partial<Line> & { least: number; most?: number },
): Line {
  const points = read();
  return {
    points,
    move: (index, to) => write(read().with(index, { ...read()[index], ...placeOf(to) })),
    ...(points.length < most && {
      insert: (index, at) => write([...(read() as readonly Spot[])].toSpliced(index, 0, placeOf(at))),
    }),
    ...(points.length > least && { remove: (index) => write(read().toSpliced(index, 1)) }),
    ...look,
  };
}
