/** Hatches and rows of figures. They are worked out for the part in view, since an area may be very large. */
import type { Box, Points } from '../../format/features.ts';
import { boxOf, clipRing, distanceToRings, grownBox, lineLength, ringArea } from '../../format/plane.ts';
import type { ClubObject } from '../club-map.ts';
import { flatten } from '../paths.ts';
import type { Element, Pattern } from '../styles.ts';
import { colourOf, Marks, reachOf, turnedPose } from './marks.ts';
import { Rows } from './rows.ts';
import type { Pose } from './track.ts';

/** A pattern finer than this many pixels is drawn as a tint, which is what the eye would make of it. */
const FINEST_PIXELS = 2;
const FINEST_MM = 0.08;
const MOST_FIGURES = 300_000;
/** A figure or a line that reaches over more rows than this makes no pattern that can be seen. */
const MOST_OVERLAP = 20;

export interface View {
  /** On paper. */
  box: Box;
  /** 0 where there are no pixels, as in a PDF. */
  pixelMm: number;
}

/** `rings` are the area's flattened paths. */
export function markPattern(
  marks: Marks,
  pattern: Pattern,
  object: ClubObject,
  rings: Points[],
  view: View,
): void {
  const { spacing, hatch, dots } = pattern;
  const reach = hatch ? hatch.width : reachOf(dots?.figure);
  const near = rings
    .map((ring) => clipRing(ring, grownBox(view.box, 3 * reach + view.pixelMm)))
    .filter((ring) => ring.length >= 6);
  if (near.length === 0 || !(spacing > 0) || (dots && !(dots.step > 0))) return;
  const { west, south, east, north } = boxOf(near.flat());
  const cell = spacing * (dots?.step ?? spacing);
  const isTooFine =
    Math.min(spacing, dots?.step ?? spacing) <
      Math.max(FINEST_MM, FINEST_PIXELS * view.pixelMm, reach / MOST_OVERLAP) ||
    (dots && ((east - west + 2 * reach) * (north - south + 2 * reach)) / cell > MOST_FIGURES);
  if (isTooFine) {
    if (hatch) markTint(marks, hatch.colour, near, hatch.width / spacing);
    for (const element of dots?.figure.elements ?? [])
      markTint(marks, colourOf(element), near, inkOf(element) / cell);
    return;
  }

  const turn = pattern.turns ? object.rotation : 0;
  const [x, y] = object.origin ?? [0, 0];
  const rows = new Rows(turnedPose(x, y, pattern.angle + turn), pattern);
  if (hatch) {
    const lines = rows
      .across(near, reach)
      .map(([row, from, to]) => [...rows.toPaper(from, row), ...rows.toPaper(to, row)]);
    const own = new Marks();
    own.stroke({ ...hatch, cap: 'flat', join: 'bevel' }, lines, 'line');
    return markInside(marks, hatch.colour, near, own);
  }
  if (!dots) return;
  const { figure, step, shift, edge } = dots;
  const poses: Pose[] = [];
  for (const [row, from, to] of edge === 'cut' || edge === 'any'
    ? rows.across(near, reach)
    : rows.inside(near)) {
    for (let i = Math.ceil((from - shift) / step); shift + i * step <= to; i++) {
      poses.push(turnedPose(...rows.toPaper(shift + i * step, row), figure.turns ? turn : 0));
    }
  }
  if (edge !== 'cut')
    return marks.figures(
      figure.elements,
      edge === 'all' ? poses.filter(([px, py]) => distanceToRings(near, px, py) >= reach) : poses,
    );
  for (const colour of new Set(figure.elements.map(colourOf))) {
    const own = new Marks();
    own.figures(
      figure.elements.filter((element) => colourOf(element) === colour),
      poses,
    );
    markInside(marks, colour, near, own);
  }
}

function markInside(marks: Marks, colour: number, rings: Points[], own: Marks): void {
  marks.add(colour, (pen, paint) => pen.inside(rings, () => own.print(pen, () => paint)));
}

function markTint(marks: Marks, colour: number, rings: Points[], share: number): void {
  const alpha = Math.round(255 * Math.min(1, Math.max(0, share)))
    .toString(16)
    .padStart(2, '0');
  marks.add(colour, (pen, paint) => pen.fill(rings, paint.slice(0, 7) + alpha));
}

/** The area that an element covers. */
function inkOf(element: Element): number {
  if (element.kind === 'dot') return Math.PI * element.radius ** 2;
  const each = (line: Points) =>
    element.kind === 'fill' ? Math.abs(ringArea(line)) : lineLength(line) * element.nib.width;
  return flatten(element).reduce((sum, line) => sum + each(line), 0);
}
