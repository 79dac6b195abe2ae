/** Sets each control's number where it is clear of lines, circles and other numbers, and plainly its own. */
import type { Box, Points } from '../../format/features.ts';
import { boxAround, boxesTouch, boxOf, distanceToSegment } from '../../format/plane.ts';
import type { Disc } from './cuts.ts';

/** The standard asks for Arial, whose figures stand level. */
export const NUMERALS = { face: 'plain', family: 'Arial' } as const;
/** The height of its figures, as a share of its size. */
export const CAP_HEIGHT = 0.72;

export interface Wanted {
  disc: Disc;
  text: string;
  width: number;
}

export interface Numeral {
  text: string;
  /** The room that it takes. On a page, `south` is the top. */
  box: Box;
}

export interface Surroundings {
  discs: Disc[];
  lines: Points[];
  /** Of a number. */
  height: number;
  /** Numbers stay within it. */
  frame?: Box;
}

const DIRECTIONS = 24;
/** In heights of a number. A number stands farther off only if it must. */
const [STAND_OFFS, ENOUGH, WANTED] = [[0.2, 0.75], 0.15, 1.2];
const PASSES = 2;

/** Negative where they overlap. */
const gapBetween = (a: Box, b: Box) => {
  const [across, down] = [
    Math.max(a.west - b.east, b.west - a.east),
    Math.max(a.south - b.north, b.south - a.north),
  ];
  return across > 0 && down > 0 ? Math.hypot(across, down) : Math.max(across, down);
};
const gapToDisc = (box: Box, { x, y, radius }: Disc) => gapBetween(box, boxAround(x, y, 0)) - radius;

function gapToSegment({ west, south, east, north }: Box, segment: Points): number {
  const [x, y, half] = [(west + east) / 2, (south + north) / 2, (north - south) / 2];
  let gap = distanceToSegment(segment, 0, 2, x, y) - Math.min(half, x - west);
  for (const across of [west, x, east]) {
    gap = Math.min(
      gap,
      distanceToSegment(segment, 0, 2, across, south),
      distanceToSegment(segment, 0, 2, across, north),
    );
  }
  // A line through a wide number may pass between those points, but then it parts its corners.
  const sides = [west, east].flatMap((cx) =>
    [south, north].map(
      (cy) => (cx - segment[0]) * (segment[3] - segment[1]) > (cy - segment[1]) * (segment[2] - segment[0]),
    ),
  );
  return sides.includes(true) &&
    sides.includes(false) &&
    boxesTouch({ west, south, east, north }, boxOf(segment))
    ? Math.min(gap, 0)
    : gap;
}

/** The boxes that stand `off` from a circle, all the way round. */
function candidates({ disc, width }: Wanted, height: number, off: number): Box[] {
  return Array.from({ length: DIRECTIONS }, (_, step) => {
    // From the upper right, which wins where all are clear.
    const bearing = (2 * Math.PI * step) / DIRECTIONS + Math.PI / 4;
    const at = (reach: number) => {
      const [x, y] = [disc.x + reach * Math.sin(bearing), disc.y - reach * Math.cos(bearing)];
      return { west: x - width / 2, south: y - height / 2, east: x + width / 2, north: y + height / 2 };
    };
    let reach = disc.radius + off + Math.hypot(width, height) / 2;
    for (let round = 0; round < 3; round++) reach -= gapToDisc(at(reach), disc) - off;
    return at(reach);
  });
}

export function placeNumbers(wanted: Wanted[], { discs, lines, height, frame }: Surroundings): Numeral[] {
  const segments = lines.flatMap((line) =>
    Array.from({ length: line.length / 2 - 1 }, (_, i) => line.slice(2 * i, 2 * i + 4)),
  );
  const cost = (gap: number) =>
    Math.max(0, WANTED - gap / height) ** 2 + (gap < ENOUGH * height ? 20 - (10 * gap) / height : 0);
  const choices = wanted.map((each) => {
    const { disc, width } = each;
    const reach = disc.radius + width + 3 * height;
    const near = segments.filter((segment) => distanceToSegment(segment, 0, 2, disc.x, disc.y) < reach);
    const neighbours = discs.filter(
      (other) => other !== disc && Math.hypot(other.x - disc.x, other.y - disc.y) < reach + other.radius,
    );
    const boxes = STAND_OFFS.flatMap((off, rank) =>
      candidates(each, height, off * height).map((box) => {
        const isOut =
          frame &&
          (box.west < frame.west ||
            box.east > frame.east ||
            box.south < frame.south ||
            box.north > frame.north);
        let total = 4 * rank + (isOut ? 100 : 0);
        for (const segment of near) total += cost(gapToSegment(box, segment));
        for (const other of neighbours) {
          const gap = gapToDisc(box, other);
          // One that is nearer to another circle would be read as that circle's.
          total += 2 * cost(gap) + (gap < off * height * 1.5 ? 10 : 0);
        }
        return { box, total };
      }),
    );
    return { boxes, around: boxAround(disc.x, disc.y, reach) };
  });

  const placed: Box[] = [];
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [index, { boxes, around }] of choices.entries()) {
      const others = placed.filter((box, other) => other !== index && boxesTouch(box, around));
      const totals = boxes.map(({ box, total }) =>
        others.reduce((sum, other) => sum + 2 * cost(gapBetween(box, other) - 0.15 * height), total),
      );
      placed[index] = boxes[totals.indexOf(Math.min(...totals))].box;
    }
  }
  return wanted.map(({ text }, index) => ({ text, box: placed[index] }));
}
