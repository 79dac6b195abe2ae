/** Maps that are surveyed from a terrain whose heights are known, and how near an import comes to it. */
import { contours } from 'd3-contour';
import { Random } from '../../../kit/sim/random.ts';
import type { HeightGrid, Land } from '../../format/land.ts';
import { boxOf, insideRings, lineLength, ringArea, simplify } from '../../format/plane.ts';
import { blob, evened, stretchesWhere } from '../../generate/polyline.ts';
import { closedLine } from '../../ground/lattice.ts';
import { reversedPoints } from '../osm/chains.ts';
import { heightAt } from '../terrain/grid.ts';
import {
  areaSymbol,
  boxPath,
  lineSymbol,
  onLand,
  pathOf,
  pointSymbol,
  written,
  type Drawn,
} from './club.fixture.ts';
import type { ClubImport } from './club.ts';
import type { Relief } from './heights/rebuild.ts';

export const CONTOUR = lineSymbol('101', 'brown');
const INDEX_CONTOUR = lineSymbol('102', 'brown');
export const SLOPE_LINE = pointSymbol('101.1', 'brown');
const LAKE = areaSymbol('301', 'blue');
const STREAM = lineSymbol('305', 'blue');

interface Survey {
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
  imported: ClubImport,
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

const WOODS = [areaSymbol('406', 'lightGreen'), areaSymbol('410', 'green'), areaSymbol('401', 'yellow')];
const DETAILS = [pointSymbol('204', 'black'), pointSymbol('109', 'brown'), pointSymbol('112', 'brown')];
const LINES = [
  lineSymbol('506', 'black'),
  lineSymbol('107', 'brown'),
  lineSymbol('202', 'black'),
  lineSymbol('516', 'black'),
];
const HOUSE = areaSymbol('521', 'black');
const OBJECTS_PER_KM2 = 1600;

/** A forest map of just so many objects, on as much ground as a detailed map would give them. */
export function forestOf(objects: number): Drawn[] {
  const sideM = 4 * Math.round(250 * Math.sqrt(objects / OBJECTS_PER_KM2));
  const random = new Random(objects, 'forest');
  const drawn = surveyed(hills(sideM), { west: 0, south: 0, sideM, gaps: 0.03 });
  while (drawn.length < objects) {
    const at = { x: random.between(0, sideM), y: random.between(0, sideM) };
    const luck = random.next();
    if (luck < 0.4) drawn.push([random.pick(DETAILS), [at.x, at.y]]);
    else if (luck < 0.8)
      drawn.push([random.pick(WOODS), closedLine(blob(random, at, random.between(8, 35)))]);
    else if (luck < 0.97)
      drawn.push([random.pick(LINES), blob(random, at, random.between(15, 60)).slice(0, 10)]);
    else drawn.push([HOUSE, boxPath(at.x, at.y, at.x + 12, at.y + 8)]);
  }
  return drawn;
}
