/** Small club maps, and maps surveyed from a terrain whose heights are known. */
import { contours } from 'd3-contour';
import { Random } from '../../../kit/sim/random.ts';
import type { ClubMap, ClubObject, ClubSymbol } from '../../club-map/club-map.ts';
import { inkColour } from '../../club-map/colours.ts';
import { fromPaper, type Placement } from '../../club-map/placement.ts';
import { evenRhythm, plainLine, type Figure } from '../../club-map/styles.ts';
import type { Points } from '../../format/features.ts';
import type { HeightGrid, Land } from '../../format/land.ts';
import { boxOf, insideRings, lineLength, ringArea, simplify } from '../../format/plane.ts';
import { evened, stretchesWhere } from '../../generate/polyline.ts';
import { reversedPoints } from '../osm/chains.ts';
import { heightAt } from '../terrain/grid.ts';
import type { Relief } from './heights/rebuild.ts';

/** In the order of printing, the top first. */
const INKS = {
  purple: [0.35, 0.85, 0, 0],
  black: [0, 0, 0, 1],
  lightGrey: [0, 0, 0, 0.2],
  grey: [0, 0, 0, 0.6],
  blue: [0.87, 0.18, 0, 0],
  brown: [0, 0.56, 1, 0.18],
  buff: [0, 0.28, 0.5, 0.09],
  olive: [0.38, 0.27, 1, 0],
  darkGreen: [0.76, 0, 0.91, 0.5],
  green: [0.76, 0, 0.91, 0],
  lightGreen: [0.23, 0, 0.27, 0],
  yellow: [0, 0.27, 0.79, 0],
};
type InkName = keyof typeof INKS;
const colourOf = (ink: InkName) => Object.keys(INKS).indexOf(ink);
const nib = (ink: InkName, width = 0.2) =>
  ({ colour: colourOf(ink), width, cap: 'flat', join: 'round' }) as const;
const pathOf = (points: Points) => ({ points, flags: points.filter((_, i) => i % 2).map(() => 0) });
const tick = (ink: InkName, up: number): Figure => ({
  turns: true,
  elements: [{ kind: 'stroke', nib: nib(ink), paths: [pathOf([0, 0, 0, up])] }],
});
const symbol = (code: string, kind: ClubSymbol['kind'], more: Partial<ClubSymbol>): ClubSymbol => ({
  code,
  name: '',
  kind,
  isHidden: false,
  isHelper: false,
  lines: [],
  areas: [],
  ...more,
});

export const pointSymbol = (code: string, ink: InkName, name = '') =>
  symbol(code, 'point', { name, figure: tick(ink, 0.5) });
export const areaSymbol = (code: string, ink: InkName, name = '') =>
  symbol(code, 'area', { name, areas: [{ colour: colourOf(ink), patterns: [] }] });
export const stripedSymbol = (code: string, ink: InkName) =>
  symbol(code, 'area', {
    areas: [
      {
        colour: -1,
        patterns: [
          { angle: 0, spacing: 1, offset: 0, turns: false, hatch: { colour: colourOf(ink), width: 0.1 } },
        ],
      },
    ],
  });
export function lineSymbol(code: string, ink: InkName, { name = '', hasTags = false } = {}): ClubSymbol {
  const tags = {
    figure: tick(ink, -0.5),
    rhythm: evenRhythm(0.5, 0),
    on: 'gap',
    count: 1,
    spacing: 0,
  } as const;
  return symbol(code, 'line', {
    name,
    lines: [{ ...plainLine([{ ...nib(ink), offset: 0 }]), ornaments: hasTags ? [tags] : [] }],
  });
}
export const TEXT = symbol('900', 'text', {
  text: { colour: 1, family: 'Arial', size: 3, isBold: false, isItalic: false, leading: 4, letterSpacing: 0 },
});

/** A symbol, and a path in metres on the ground. */
export type Drawn = [ClubSymbol, Points, Partial<ClubObject>?];

export const written = (words: string, x: number, y: number, as = TEXT, rotation = 0): Drawn => [
  as,
  [x, y],
  { rotation, text: { words, align: 'left', stand: 'baseline' } },
];
export const boxPath = (west: number, south: number, east: number, north: number): Points => [
  west,
  south,
  east,
  south,
  east,
  north,
  west,
  north,
  west,
  south,
];

export function mapOf(drawn: Drawn[], more: Partial<ClubMap> = {}): ClubMap {
  const { scale = 10_000 } = more;
  const symbols = [...new Set(drawn.map(([used]) => used))];
  return {
    program: 'mapper',
    version: 9,
    scale,
    grid: null,
    symbols,
    parts: [],
    remarks: '',
    notes: [],
    colours: Object.entries(INKS).map(([name, cmyk]) => inkColour(name, cmyk)),
    objects: drawn.map(([used, points, extra]) => ({
      symbol: symbols.indexOf(used),
      part: 0,
      rotation: 0,
      paths: [pathOf(points.map((metres) => (1000 * metres) / scale))],
      ...extra,
    })),
    ...more,
  };
}

/** From the metres in which a map was drawn to its land's. */
export const onLand = ({ map, placement }: { map: ClubMap; placement: Placement }, x: number, y: number) =>
  fromPaper(placement)((1000 * x) / map.scale, (1000 * y) / map.scale);

export const CONTOUR = lineSymbol('101', 'brown');
const INDEX_CONTOUR = lineSymbol('102', 'brown');
export const SLOPE_LINE = pointSymbol('101.1', 'brown');
const LAKE = areaSymbol('301', 'blue');
const STREAM = lineSymbol('305', 'blue');

export interface Survey {
  /** The part of the terrain that is mapped, and the contour interval. */
  west: number;
  south: number;
  sideM: number;
  intervalM?: number;
  /** The share of each contour that is lost in gaps of up to 30 m. */
  gaps?: number;
}

/** Contours that are cut, gapped and drawn either way round, with the sea, streams, and slope lines in hollows. */
export function surveyed(
  { heights, seaLevel, lines }: Pick<Land, 'heights'> & Partial<Land>,
  survey: Survey,
): Drawn[] {
  const { west, south, sideM, intervalM = 5, gaps = 0 } = survey;
  const random = new Random(west + south, 'survey');
  const stepM = 4;
  const side = Math.round(sideM / stepM) + 1;
  const values = Array.from({ length: side * side }, (_, i) =>
    heightAt(heights, west + (i % side) * stepM, south + Math.floor(i / side) * stepM),
  );
  const ringsAt = (field: number[], height: number) =>
    contours()
      .size([side, side])
      .contour(field, height)
      .coordinates.flat()
      .map((ring) => ring.flat().map((cells, i) => (cells - 0.5) * stepM + (i % 2 ? south : west)));
  const isMapped = (x: number, y: number) => x > west && y > south && x < west + sideM && y < south + sideM;
  const drawn: Drawn[] = [];
  const highest = values.reduce((a, b) => Math.max(a, b));
  const lowest = Math.max(
    seaLevel ?? -Infinity,
    values.reduce((a, b) => Math.min(a, b)),
  );
  for (let level = Math.floor(lowest / intervalM) + 1; level * intervalM < highest; level++) {
    for (const ring of ringsAt(values, level * intervalM).filter((it) => lineLength(it) > 30)) {
      const points = evened(ring, 3);
      let [left, isOn] = [0, false];
      const isDrawn = (x: number, y: number) => {
        if (left-- <= 0)
          [left, isOn] =
            isOn && gaps > 0 ? [random.between(1, 9), false] : [random.between(0, 10 / (gaps || 0.1)), true];
        return isOn && isMapped(x, y);
      };
      for (const stretch of stretchesWhere(points, 3, isDrawn)) {
        drawn.push([
          level % 5 === 0 ? INDEX_CONTOUR : CONTOUR,
          simplify(random.next() < 0.5 ? stretch : reversedPoints(stretch), 0.2),
        ]);
      }
      const box = boxOf(points);
      if (ringArea(points) < 0 || !isMapped(box.west, box.south) || !isMapped(box.east, box.north)) continue;
      // The library winds a hollow anticlockwise, so its inside is on the left.
      drawn.push([
        SLOPE_LINE,
        points.slice(2, 4),
        { rotation: Math.atan2(points[1] - points[5], points[4] - points[0]) },
      ]);
    }
  }
  const sea =
    seaLevel === null || seaLevel === undefined
      ? []
      : ringsAt(
          values.map((height) => -height),
          -seaLevel,
        );
  if (sea.length > 0)
    drawn.push([LAKE, [], { paths: sea.map((ring) => pathOf(ring.map((metres) => metres / 10))) }]);
  for (const { kind, points } of lines ?? []) {
    const isDry = (x: number, y: number) => isMapped(x, y) && !insideRings(sea, x, y);
    for (const stretch of kind === 'stream' ? stretchesWhere(points, 2, isDry) : [])
      drawn.push([STREAM, stretch]);
  }
  return [...drawn, written(`Contours ${intervalM} m`, west, south - 400)];
}

/** Errors in metres at dry points every 10 m, once the two are brought to one datum. */
export function heightErrors(
  truth: Pick<Land, 'heights'> & Partial<Land>,
  imported: { land: Land; map: ClubMap; placement: Placement },
  { west, south, sideM }: Survey,
) {
  const errors: number[] = [];
  for (let y = south + 5; y < south + sideM; y += 10) {
    for (let x = west + 5; x < west + sideM; x += 10) {
      const real = heightAt(truth.heights, x, y);
      if (real > (truth.seaLevel ?? -Infinity))
        errors.push(heightAt(imported.land.heights, ...onLand(imported, x, y)) - real);
    }
  }
  const datum = errors.toSorted((a, b) => a - b)[errors.length >> 1];
  const sizes = errors.map((error) => Math.abs(error - datum)).sort((a, b) => a - b);
  return {
    meanM: sizes.reduce((a, b) => a + b) / sizes.length,
    mostOfM: sizes[Math.floor(0.99 * sizes.length)],
  };
}

/** How far the heights are from each contour's own along it, in intervals. */
export function contourMisses(grid: HeightGrid, { contours: drawn, intervalM }: Relief) {
  const misses = drawn.flatMap(({ points, heightM }) =>
    Array.from(
      { length: points.length / 2 },
      (_, i) => Math.abs(heightAt(grid, points[2 * i], points[2 * i + 1]) - heightM) / intervalM,
    ),
  );
  return {
    worst: misses.reduce((a, b) => Math.max(a, b)),
    beyondHalf: misses.filter((miss) => miss > 0.5).length / misses.length,
  };
}

/** Rolling hills and hollows. */
export function hills(sideM: number, seed = 1): Pick<Land, 'heights'> {
  const random = new Random(seed, 'hills');
  const waves = Array.from({ length: 14 }, (_, i) => {
    const [lengthM, angle] = [1500 / (1 + 0.7 * i), random.between(0, 7)];
    return {
      east: (6.3 * Math.sin(angle)) / lengthM,
      north: (6.3 * Math.cos(angle)) / lengthM,
      phase: random.between(0, 7),
      heightM: lengthM / 70,
    };
  });
  const columns = Math.ceil(sideM / 4) + 1;
  const values = new Float32Array(columns * columns).map((_, i) =>
    waves.reduce(
      (sum, { east, north, phase, heightM }) =>
        sum + heightM * Math.sin(4 * (i % columns) * east + 4 * Math.floor(i / columns) * north + phase),
      100,
    ),
  );
  return { heights: { columns, rows: columns, cellM: 4, values } };
}
