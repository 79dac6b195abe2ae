/** The columns of the IOF's control descriptions, other than the feature itself. */
import { DIRECTIONS, type Description, type Direction } from '../description.ts';
import { cross, FEATURE_PICTOGRAMS, petals, RE_ENTRANT, rock } from './feature-pictograms.ts';
import {
  all,
  arc,
  around,
  circle,
  curve,
  dot,
  each,
  flipped,
  line,
  mirrored,
  moved,
  ring,
  scaled,
  solid,
  turned,
  type Figure,
} from './figures.ts';

type Table<Key extends keyof Description> = Record<NonNullable<Description[Key]>, Figure>;

const flag = (x: number, y: number) => dot(x, y, 1.3);
const BARS = each([-3.7, 3.7], (y) => line(-6, y, 6, y));
const POSTS = mirrored(line(2.8, -6, 2.8, 6));
const ARROW = all(line(0, 6.8, 0, -6), line(-3, -3, 0, -6.2, 3, -3));
const degreesOf = (direction: Direction) => 45 * DIRECTIONS.indexOf(direction);

const WHICH = {
  ...Object.fromEntries(DIRECTIONS.map((direction) => [direction, turned(ARROW, degreesOf(direction))])),
  upper: all(BARS, dot(0, -3.7, 1.9)),
  lower: all(BARS, dot(0, 3.7, 1.9)),
  middle: all(
    each([-4.7, 0, 4.7], (x) => line(x, -6, x, 6)),
    dot(0, 0, 1.9),
  ),
} as Table<'which'>;

const APPEARANCE: Table<'appearance'> = {
  low: arc(0, 10, 11.5, -35, 35),
  shallow: flipped(arc(0, 10, 11.5, -35, 35)),
  deep: flipped(RE_ENTRANT),
  overgrown: each([-3.9, -1.3, 1.3, 3.9], (at) => all(line(at, -6.3, at, 6.3), line(-6.3, at, 6.3, at))),
  open: around(
    each([-5.7, -1.9, 1.9], (x) => dot(x, -5.7)),
    4,
  ),
  rocky: all(mirrored(rock(4.2, -2.5, 2.7)), rock(0, 2.7, 2.7)),
  marshy: each([-3.2, 0, 3.2], (y) => line(-3.3, y, 3.3, y)),
  sandy: each([0, 1, 2, 3, 4, 5], (row) =>
    each([0, 1, 2, 3, 4], (column) =>
      dot(2.7 * column - 6 + 1.3 * (row % 2), 2.4 * row - 6 + 0.5 * Math.sin(7 * row + 5 * column), 0.55),
    ),
  ),
  'needle-leaved': all(
    ring(0, -6.3, 3.3, -1.3, -3.3, -1.3),
    line(-1.5, -1.3, -4.5, 3.8, 4.5, 3.8, 1.5, -1.3),
    line(0, 3.8, 0, 7.2),
  ),
  'broad-leaved': all(moved(petals(5.6), 0, -1.3), line(0, 1.8, 0, 7.3)),
  ruined: all(
    curve(-5.5, 6.5, -5.5, 2, -5.5, 0, -5.5, -2.5, -5.5, -9, 0, -3, 5.3, 2.8),
    line(5.6, -1.2, 5.6, 3.1, 1.3, 3.1),
  ),
};

const COMBINATION: Table<'combination'> = {
  crossing: cross(6.3),
  junction: all(line(-5.5, 6.5, 5.5, -6.5), line(-5.5, -6.5, 0, 0)),
  bend: line(3.5, -6.5, -3.7, 0, 3.5, 6.5),
};

const FOOT = line(-3, -6, -3, 5.5, 3.5, 5.5);
/** Those that take a direction are drawn for the north. */
const FLAG: Table<'flag'> = {
  side: all(circle(0, 1.7, 4.6), flag(0, -6.2)),
  edge: all(circle(0, 0.7, 5), line(0, -2, 0, -7)),
  part: all(circle(0, 0, 6), flag(0, -3)),
  'inside-corner': all(line(-6, 3, 0, -3.5, 6, 3), flag(0, 1)),
  'outside-corner': all(line(-6, 5, 0, -1.3, 6, 5), flag(0, -5)),
  tip: all(line(-2.8, 7, 0, -2, 2.8, 7), flag(0, -6.2)),
  end: all(line(0, 6.8, 0, -5.5), line(-2.8, -5.5, 2.8, -5.5)),
  foot: all(FOOT, flag(0.3, 2.3)),
  'upper-part': all(POSTS, flag(0, -4.7)),
  'lower-part': all(POSTS, flag(0, 4.7)),
  top: all(line(-3, 6, -3, -2, 3, -2, 3, 6), flag(0, -5)),
  beneath: all(line(-5, 3.5, -5, -3, 5, -3, 5, 3.5), flag(0, 1.5)),
  between: all(BARS, flag(0, 0)),
};

const SERVICE: Table<'service'> = {
  'first-aid': all(solid(-2, -6, 2, -6, 2, 6, -2, 6), solid(-6, -2, 6, -2, 6, 2, -6, 2)),
  refreshments: all(
    moved(scaled(circle(0, 0, 5.2), 1, 0.28), 0, -5),
    line(-5.2, -5, -3.5, 6.3, 3.5, 6.3, 5.2, -5),
  ),
  radio: all(line(2.5, -7, -3, 0.5, 3, -0.8, -1.5, 6.3), line(-2, 2.8, -1.7, 6.6, 1.8, 5.2)),
  marshal: all(
    dot(0, -5.2, 1.9),
    line(0, -4, 0, 2),
    line(-3.6, 0, 0, -2.2, 3.6, 0),
    line(-3.3, 7, 0, 2, 3.3, 7),
  ),
};

function flagPictogram(kind: NonNullable<Description['flag']>, direction?: Direction): Figure {
  if (!direction) return FLAG[kind];
  if (kind !== 'foot') return turned(FLAG[kind], degreesOf(direction));
  // The foot stays upright wherever it stands.
  const [[x, y], [footX, footY]] = [2, -6].map(
    (down) => turned(line(0, down), degreesOf(direction))[0].points,
  );
  return all(circle(x, y, 4.2), moved(line(-1.2, -2, -1.2, 1.5, 1.8, 1.5), footX, footY));
}

/** Columns C to H. A size is text. */
export function pictogramsOf(description: Description): (Figure | string | undefined)[] {
  const {
    which,
    feature,
    appearance,
    second,
    size,
    combination,
    flag: kind,
    direction,
    service,
  } = description;
  return [
    which && WHICH[which],
    feature && FEATURE_PICTOGRAMS[feature],
    second ? FEATURE_PICTOGRAMS[second] : appearance && APPEARANCE[appearance],
    combination ? COMBINATION[combination] : size,
    kind && flagPictogram(kind, direction),
    service && SERVICE[service],
  ];
}

export const START_PICTOGRAM = ring(-4.5, -5.8, 5.5, 0, -4.5, 5.8);

const dashes = (from: number) => each([0, 9, 18], (x) => line(from + x, 0, from + x + 6, 0));
const head = (x: number) => line(x - 4.5, -4.5, x, 0, x - 4.5, 4.5);
const [FROM, TO] = [circle(-70, 0, 5.7), circle(70, 0, 5.7)];
const FINISH = all(TO, circle(70, 0, 3.3));
const NAVIGATE = mirrored(head(60));
const TAPES = all(dashes(-60), dashes(34), head(60));

/** These fill a row of eight cells, and leave its middle for a distance. */
export const ROW_PICTOGRAMS = {
  taped: all(FROM, TAPES, TO),
  exchange: all(FROM, TAPES, moved(START_PICTOGRAM, 70, 0)),
  crossing: all(FROM, NAVIGATE, turned(mirrored(arc(-20, 0, 18, 58, 122)), 90), TO),
  'taped-finish': all(FROM, TAPES, FINISH),
  finish: all(FROM, NAVIGATE, FINISH),
};
