/** Rebuilds a land's heights from its map's contours. */
import { clamp } from '../../../../kit/sim/exact-math.ts';
import type { Points } from '../../../format/features.ts';
import type { HeightGrid } from '../../../format/land.ts';
import { lineLength } from '../../../format/plane.ts';
import { evened } from '../../../generate/polyline.ts';
import { closedLine } from '../../../ground/lattice.ts';
import { holds } from '../../degrees.ts';
import type { GridShape } from '../../elevation/resample.ts';
import { SegmentIndex } from '../../features/segment-index.ts';
import { reversedPoints } from '../../osm/chains.ts';
import type { Tally } from '../../report.ts';
import type { Water } from '../features/waters.ts';
import { withRole, type Item } from '../items.ts';
import { curveOf, isRing, isScrap, stitched, tangentAt, type Curve } from './curves.ts';
import { figuredInterval, median } from './interval.ts';
import { readSlopeSigns, type Figure } from './slope-signs.ts';
import { bandOf, leanOf, move } from './fitting.ts';
import { stackCurves } from './stacking.ts';
import { fitSurface, type Soundings } from './surface.ts';
import { findTies } from './ties.ts';

export interface Rebuilding {
  shape: GridShape;
  metresPerMm: number;
  /** As it was given, or is written on the map. */
  intervalM?: number;
  usualIntervalM: number;
  flip: boolean;
}

export interface Relief {
  grid: HeightGrid;
  intervalM: number;
  /** Whether the map shows which way is up. */
  isSure: boolean;
  contours: { points: Points; heightM: number }[];
}

/** As much as one slope line, or three hilltops. */
const SURE_LEAN = 3.5;
/** A smaller pond may sit on any slope, and says nothing of the ground about it. */
const LAKE_M2 = 1200;
const SHORE_LEAN = { perM: 1 / 40, most: 30 };
/** In intervals: how far a lake lies below the middle of its band, and a ridge may run on past its last contour. */
const LAKE_DROP = 0.3;
const STIFF_INTERVALS = 6;
/** With nothing to say how high the land is, its lowest contour is put this many intervals up. */
const LOWEST_LEVEL = 2;

export function rebuildHeights(items: Item[], waters: Water[], how: Rebuilding, tally: Tally): Relief {
  const { shape, metresPerMm } = how;
  const linesOf = (...roles: Item['role'][]) =>
    withRole(items, 'line', ...roles).flatMap(({ paths }) =>
      paths.filter((path) => lineLength(path) > 0.1 * metresPerMm),
    );
  const drawn = (['contour', 'index-contour', 'form-line'] as const).map((kind) =>
    stitched(
      linesOf(kind).map((points) => curveOf(kind, points, metresPerMm)),
      metresPerMm,
    ),
  );
  const scraps = new Set(drawn.flat().filter((curve) => isScrap(curve, metresPerMm)));
  const [plain, heavy, forms] = drawn.map((curves) => curves.filter((curve) => !scraps.has(curve)));
  // On very flat ground a map may have nothing but form lines.
  const onlyForms = plain.length + heavy.length === 0;
  const contours = onlyForms ? forms.splice(0) : [...plain, ...heavy];
  if (contours.length === 0) {
    tally.note(
      'The map has no contours, so the land is level. An elevation model (--dem) would give it hills.',
    );
    const grid = {
      ...shape,
      values: new Float32Array(shape.columns * shape.rows).fill(LOWEST_LEVEL * how.usualIntervalM),
    };
    return { grid, intervalM: how.usualIntervalM, isSure: true, contours: [] };
  }

  const lakes = waters.filter(({ sizeM2, isRiver }) => sizeM2 > LAKE_M2 && !isRiver);
  const shores = lakes.map(({ rings }) => rings.map((ring) => shoreOf(ring, metresPerMm)));
  const streams = linesOf('stream', 'small-stream');
  const figures = readSlopeSigns(
    [...contours, ...forms],
    [...scraps],
    items,
    [...streams, ...linesOf('ditch', 'gully', 'small-gully')],
    metresPerMm,
  );
  const curves = [...contours, ...shores.flat()];
  const ties = findTies(curves, linesOf('cliff', 'high-cliff'), streams, metresPerMm);
  // An island's shore is level with the lake's.
  let first = contours.length;
  for (const { length } of shores) {
    for (let b = first + 1; b < first + length; b++)
      ties.push({ a: first, sideA: 1, b, sideB: 1, weight: 50, onward: -50 });
    first += length;
  }
  const isLand = (stack: Curve[]) => stack.some(({ kind }) => kind !== 'shore');
  const stacks = stackCurves(curves, ties, metresPerMm).filter(isLand);
  const whole = gathered(stacks);

  const onContours = figures.filter(({ curve }) => curve.kind !== 'form-line');
  const figured = figuredInterval(onContours);
  const isSure = figured !== undefined || leanOf(whole) >= SURE_LEAN;
  if ((figured ?? 1) < 0 !== how.flip) move(whole, -1, 0);
  const intervalM = (how.intervalM ?? Math.abs(figured ?? how.usualIntervalM)) / (onlyForms ? 2 : 1);
  if (!isSure) tally.note(how.flip ? FLIPPED : UNSURE);
  else if (how.flip)
    tally.note('The heights were flipped as asked, though the map shows that they were the right way up.');
  if (how.intervalM === undefined && figured === undefined) {
    tally.note(
      `The map states no contour interval, so it was taken as ${how.usualIntervalM} m. --contour-interval sets another.`,
    );
  }

  placeFormLines(forms, contours);
  const placed = new Set(whole);
  const level = shores.map(([outer]) => (placed.has(outer) ? bandOf(outer, 1) - LAKE_DROP : undefined));
  const shorelines = shores.flatMap((rings, i) =>
    level[i] === undefined ? [] : rings.map((ring) => ({ ...ring, level: level[i]! })),
  );
  const grid = fitSurface(
    soundingsOf([...forms, ...shorelines, ...contours], shape),
    shape,
    STIFF_INTERVALS * intervalM,
  );
  const baseM = baseOf(how.flip ? [] : onContours, contours, intervalM);
  for (let i = 0; i < grid.values.length; i++) grid.values[i] = baseM + intervalM * grid.values[i];
  for (const [i, lake] of lakes.entries())
    if (level[i] !== undefined) lake.levelM = baseM + intervalM * level[i];
  return {
    grid,
    intervalM,
    isSure,
    contours: contours.map(({ points, level }) => ({ points, heightM: baseM + intervalM * level })),
  };
}

const UNSURE =
  'Up and down cannot be told from this map, which has too few slope lines, streams, lakes or hilltops. If its hills have come out as hollows, import it again with --flip-heights.';
const FLIPPED = 'Up and down cannot be told from this map, and the heights were flipped as asked.';

/** With the land on its left. */
function shoreOf(ring: Points, metresPerMm: number): Curve {
  const shore = curveOf('shore', reversedPoints(closedLine(ring)), metresPerMm);
  return { ...shore, lean: clamp(shore.lengthM * SHORE_LEAN.perM, 2, SHORE_LEAN.most) };
}

/** Sets stacks that face no other level with the nearest contour of the chief one. */
function gathered(stacks: Curve[][]): Curve[] {
  const lengths = new Map(
    stacks.map((stack) => [stack, stack.reduce((sum, { lengthM }) => sum + lengthM, 0)]),
  );
  const [chief, ...others] = stacks.toSorted((a, b) => lengths.get(b)! - lengths.get(a)!);
  const index = new SegmentIndex(others.length > 0 ? chief : []);
  for (const stack of others) {
    const [own, found] = stack
      .map((curve) => [curve, index.nearest(curve.points[0], curve.points[1], Infinity)!] as const)
      .reduce((a, b) => (b[1].distance < a[1].distance ? b : a));
    const facing = bandOf(own, sideOf(own, 0, found.x, found.y));
    move(stack, 1, bandOf(found.line, sideOf(found.line, found.from, own.points[0], own.points[1])) - facing);
  }
  return stacks.flat();
}

function sideOf({ points }: Curve, from: number, x: number, y: number): number {
  const [alongX, alongY] = tangentAt(points, from);
  return alongX * (y - points[2 * from + 1]) - alongY * (x - points[2 * from]) >= 0 ? 1 : -1;
}

/** A form line lies halfway up the band that it is drawn in. */
function placeFormLines(forms: Curve[], contours: Curve[]): void {
  const index = new SegmentIndex(forms.length > 0 ? contours : []);
  for (const form of forms) {
    const stops = evened(form.points, form.lengthM / 6);
    const bands = Array.from({ length: stops.length / 2 }, (_, i) => {
      const [x, y] = [stops[2 * i], stops[2 * i + 1]];
      const { line, from } = index.nearest(x, y, Infinity)!;
      return bandOf(line, sideOf(line, from, x, y));
    });
    form.level = median(bands);
  }
}

function soundingsOf(curves: Curve[], { columns, rows, cellM }: GridShape): Soundings {
  const soundings: Soundings = { x: [], y: [], z: [], upX: [], upY: [], spacingM: 0.7 * cellM };
  const land = { west: 0, south: 0, east: (columns - 1) * cellM, north: (rows - 1) * cellM };
  for (const curve of curves) {
    const points = evened(curve.points, soundings.spacingM);
    const count = points.length / 2;
    const isContour = curve.kind === 'contour' || curve.kind === 'index-contour';
    for (let i = 0; i < count; i++) {
      if (!holds(land, points[2 * i], points[2 * i + 1])) continue;
      const up = isContour && (isRing(curve) || (i > 1 && i < count - 2)) ? curve.up : 0;
      const [alongX, alongY] = tangentAt(points, i);
      soundings.x.push(points[2 * i]);
      soundings.y.push(points[2 * i + 1]);
      soundings.z.push(curve.level);
      soundings.upX.push(-up * alongY);
      soundings.upY.push(up * alongX);
    }
  }
  return soundings;
}

/** The height of level 0. Without figures, index contours are put at round heights, as ours are. */
function baseOf(figures: Figure[], contours: Curve[], intervalM: number): number {
  if (figures.length > 0)
    return median(figures.map(({ curve, heightM }) => heightM - intervalM * curve.level));
  const lowest = contours.reduce((least, { level }) => Math.min(least, level), Infinity);
  const heavy = contours
    .filter(({ kind }) => kind === 'index-contour')
    .map(({ level }) => (level - lowest + LOWEST_LEVEL) % 5);
  return intervalM * (LOWEST_LEVEL - lowest + (heavy.length > 0 ? (5 - median(heavy)) % 5 : 0));
}
