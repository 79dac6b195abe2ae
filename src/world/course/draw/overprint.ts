/** A course in purple, after ISOM 2017-2 and ISSprOM 2019-2. It is laid out once, and drawn with any pen. */
import type { Box, Points } from '../../format/features.ts';
import { transformPoints } from '../../format/georeference.ts';
import { boxOf } from '../../format/plane.ts';
import { WHITE } from '../../map/inks.ts';
import type { Matrix, Measure, Pen } from '../../map/pen.ts';
import { legTo, type Course, type Position, type Stop } from '../course.ts';
import { cutCircle, cutLine, spansAcross, spansWithin, type Disc } from './cuts.ts';
import { arc, mirrored, moved, ring, scaled, turned, type Figure } from './figures.ts';
import { CAP_HEIGHT, NUMERALS, placeNumbers, type Numeral, type Wanted } from './numbers.ts';

export const PURPLE = '#c012b4';

/** In millimetres: a circle's diameter, a triangle's side, and the finish's two diameters. */
const FOREST = { circle: 5, triangle: 6, finish: [6, 4] };
const SPRINT = { circle: 6, triangle: 7, finish: [7, 5] };
const MM = {
  line: 0.35,
  number: 4,
  scoreNumber: 2.6,
  crossing: 3,
  boundary: 0.7,
  hatch: 0.2,
  hatchStep: 1.2,
  tape: [2, 0.5],
  clearance: 0.45,
  gap: 1.1,
  scrap: 0.8,
};
const LARGEST_SPRINT_SCALE = 5000;

export interface Page {
  /** From the land's metres to the page, whose y runs down. Numbers stand upright on it. */
  toPage: Matrix;
  /** The page's length for a millimetre of a symbol. */
  unit: number;
  isSprint?: boolean;
  measure: Measure;
  /** Numbers stay within it. */
  frame?: Box;
}

/** As the standard asks, symbols grow with a forest map that is enlarged from 1:15,000 to 1:10,000. */
export function sizesAt(scale: number): Pick<Page, 'unit' | 'isSprint'> {
  const isSprint = scale <= LARGEST_SPRINT_SCALE;
  return { isSprint, unit: isSprint ? 1 : Math.max(1, Math.min(1.5, 15_000 / scale)) };
}

export interface Overprint {
  unit: number;
  /** The lines of each stop's symbol. A control that is visited again has them only the first time. */
  symbols: Points[][];
  /** The pieces of the leg to each stop. */
  legs: { pieces: Points[]; isTaped?: boolean }[];
  numerals: Numeral[];
  closures: { kind: 'area' | 'line'; points: Points }[];
}

export function layOutCourse(course: Course, page: Page): Overprint {
  const {
    toPage: [a, b, c, d, e, f],
    unit,
    measure,
    frame,
  } = page;
  const sizes = page.isSprint ? SPRINT : FOREST;
  const onPage = (points: Points) =>
    transformPoints(points, (x, y) => [a * x + c * y + e, b * x + d * y + f]);
  const flat = (positions: Position[]) => onPage(positions.flatMap(({ x, y }) => [x, y]));
  const radii = {
    start: sizes.triangle / Math.sqrt(3),
    control: sizes.circle / 2,
    finish: sizes.finish[0] / 2,
    crossing: MM.crossing / 2,
  };
  const { stops } = course;
  const isScore = course.format === 'score';

  const discs = new Map<string, Disc & { kind: Stop['kind'] }>();
  const discsOf = (stop: Stop) =>
    [stop, ...(stop.alternatives ?? [])].map((each) => {
      const [key, [x, y]] = [`${stop.kind} ${each.x} ${each.y}`, flat([each])];
      if (!discs.has(key)) discs.set(key, { x, y, radius: radii[stop.kind] * unit, kind: stop.kind });
      return discs.get(key)!;
    });
  const own = stops.map(discsOf);
  const all = [...discs.values()];
  const lines = stops.map((stop, index) =>
    index === 0 || isScore || (stop.isAnyOrder && stops[index - 1].isAnyOrder)
      ? []
      : onPage(legTo(course, index)),
  );

  const drawn = new Set<Disc>();
  const symbols = own.map((its, index) =>
    its.flatMap((disc) => {
      if (drawn.has(disc)) return [];
      drawn.add(disc);
      const pointing = (figure: Figure, from: Points, to: Points) => {
        const degrees = to.length > 1 ? (Math.atan2(to[0] - from[0], from[1] - to[1]) * 180) / Math.PI : 0;
        return moved(turned(figure, degrees), disc.x, disc.y).map(({ points }) => points);
      };
      const onward = lines[index + 1]?.slice(2, 4) ?? [];
      if (disc.kind === 'start') return pointing(scaled(TRIANGLE, disc.radius), [disc.x, disc.y], onward);
      if (disc.kind === 'crossing')
        return pointing(
          scaled(CROSSING, unit),
          lines[index].length > 0 ? lines[index].slice(-4, -2) : [disc.x, disc.y],
          onward,
        );
      const others = all
        .filter((other) => other !== disc && other.kind !== 'crossing')
        .map((other) => ({
          ...other,
          radius: other.kind === 'start' ? 0.7 * other.radius : other.radius + (MM.line * unit) / 2,
        }));
      const diameters = disc.kind === 'finish' ? sizes.finish : [sizes.circle];
      return diameters.flatMap((diameter) => cutCircle({ ...disc, radius: (diameter * unit) / 2 }, others));
    }),
  );

  const cleared = all.map((disc) => ({ ...disc, radius: disc.radius + MM.clearance * unit }));
  const earlier: Points[] = [];
  const legs = lines.map((line, index) => {
    const gaps = [...spansWithin(line, cleared), ...spansAcross(line, earlier, MM.gap * unit)];
    const pieces = cutLine(line, gaps, MM.scrap * unit);
    earlier.push(...pieces);
    return { pieces, isTaped: stops[index].isTaped };
  });

  const labels = new Map<Disc, string[]>();
  let number = 0;
  for (const [index, { kind, code, points }] of stops.entries()) {
    if (kind !== 'control') continue;
    number++;
    const text = isScore ? (points ? `${code} (${points})` : code) : String(number);
    for (const disc of own[index]) labels.set(disc, [...(labels.get(disc) ?? []), text]);
  }
  const height = (isScore ? MM.scoreNumber : MM.number) * unit;
  const wanted = [...labels].map(([disc, texts]): Wanted => {
    const text = texts.join('/');
    return { disc, text, width: measure(text, { ...NUMERALS, size: height / CAP_HEIGHT }) };
  });
  const closures = (course.closures ?? []).map(({ kind, points }) => ({ kind, points: flat(points) }));
  return {
    unit,
    symbols,
    legs,
    closures,
    numerals: placeNumbers(wanted, { discs: all, lines: earlier, height, frame }),
  };
}

/** It starts in the middle of a side, so that all three corners are joined. */
const TRIANGLE = ring(0, 0.5, -Math.sqrt(0.75), 0.5, 0, -1, Math.sqrt(0.75), 0.5, 0, 0.5);
const CROSSING = mirrored(arc(-3, 0, 2.5, 53, 127));

/** A pale edge to go under the course on a screen, where thin purple is lost in a dense map. */
export function drawHalo(pen: Pen, { symbols, legs, unit }: Overprint): void {
  pen.stroke([...symbols.flat(), ...legs.flatMap(({ pieces }) => pieces)], {
    colour: '#fffb',
    width: 0.85 * unit,
  });
}

/** Lines darken what is under them, as an ink would, so that the map shows through. */
export function drawOverprint(
  pen: Pen,
  { unit, symbols, legs, numerals, closures }: Overprint,
  colour = PURPLE,
): void {
  const stroke = { colour, width: MM.line * unit, join: 'miter' as const };
  const lettering = { ...NUMERALS, colour, align: 'center' as const, halo: WHITE, haloShare: 0.07 };
  for (const { text, box } of numerals) {
    pen.text(text, (box.west + box.east) / 2, box.north, {
      ...lettering,
      size: (box.north - box.south) / CAP_HEIGHT,
    });
  }
  pen.overprinted(() => {
    for (const { kind, points } of closures) {
      if (kind === 'line') pen.stroke([points], { ...stroke, width: MM.boundary * unit });
      else
        pen.inside([points], () =>
          pen.stroke(crossHatch(boxOf(points), MM.hatchStep * unit), { colour, width: MM.hatch * unit }),
        );
    }
    pen.stroke(symbols.flat(), stroke);
    pen.stroke(
      legs.flatMap(({ pieces, isTaped }) => (isTaped ? [] : pieces)),
      stroke,
    );
    pen.stroke(
      legs.flatMap(({ pieces, isTaped }) => (isTaped ? pieces : [])),
      { ...stroke, dash: MM.tape.map((mm) => mm * unit) },
    );
  });
}

const MOST_HATCH_LINES = 5000;

function crossHatch({ west, south, east, north }: Box, apart: number): Points[] {
  const height = north - south;
  const step = Math.max(apart * Math.SQRT2, (east - west + height) / MOST_HATCH_LINES);
  const lines: Points[] = [];
  for (let x = west - height; x < east; x += step)
    lines.push([x, south, x + height, north], [x, north, x + height, south]);
  return lines;
}
