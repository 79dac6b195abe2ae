/** Divides the farmland into parcels: blocks, each cut into strips that line up with its road or its slope. */
import { difference, FillRule } from 'clipper2-ts';
import { cos, lerp, sin } from '../../../kit/sim/exact-math.ts';
import { hashUnit, Random } from '../../../kit/sim/random.ts';
import { ROAD_KINDS, type LineKind, type Points } from '../../format/features.ts';
import { boxesTouch, boxOf, ringArea, simplify } from '../../format/plane.ts';
import { closedLine } from '../../ground/lattice.ts';
import { Buckets } from '../buckets.ts';
import type { Draft } from '../draft.ts';
import type { Grid } from '../grid.ts';
import { makeNoise, makeSway } from '../noise.ts';
import { cornersOf } from '../plots.ts';
import { bearing, evened, headingAt, pointOf, valuesAlong, type Point } from '../polyline.ts';
import type { Network } from '../roads/network.ts';

export interface Parcel extends Point {
  ring: Points;
  /** The way that its rows run. */
  angle: number;
}

const BLOCK_M = 330;
const LEAST_PARCEL_M2 = 900;
/** Clipper works in whole numbers. */
const UNITS_PER_M = 16;
const DIVIDING: readonly LineKind[] = [...ROAD_KINDS, 'stream'];

export function divideFarmland(draft: Draft, network: Network, farmland: Grid): Parcel[] {
  const { seed, sizeM, plan } = draft.terrain;
  const random = new Random(seed, 'parcels');
  const verges = vergesOf(draft);
  const sway = makeSway(seed, 'boundaries', 520);
  const holding = makeNoise(seed, 'holdings', 2500);
  const parcels: Parcel[] = [];
  for (let row = 0; row * BLOCK_M < sizeM; row++) {
    for (let column = 0; column * BLOCK_M < sizeM; column++) {
      const middle = blockMiddle(seed, column, row);
      let isFarmed = false;
      farmland.eachNear(middle.x, middle.y, BLOCK_M, (cell) => (isFarmed ||= farmland.values[cell] > 0));
      if (!isFarmed) continue;
      const road = network.nearest(middle, BLOCK_M / 2);
      const [east, north] = plan.gradientAt(middle.x, middle.y, 80);
      const angle = road ? headingAt(road.way.points, road.index) : headingAt([0, 0, north, -east], 0);
      const usualM2 = 11_000 * (1 + 0.55 * holding(middle.x, middle.y));
      for (const strip of split(block(seed, column, row), angle, usualM2, random)) {
        const centre = middleOf(strip);
        if (farmland.at(centre.x, centre.y) <= 0) continue;
        const bent = sidesOf(strip).flatMap((side) =>
          valuesAlong(evened(side, 22).slice(0, -2), (x, y) => [
            x + 11 * sway[0](x, y),
            y + 11 * sway[1](x, y),
          ]).flat(),
        );

        for (const ring of without(bent, verges.around(centre.x, centre.y, radiusOf(strip) + 11))) {
          const { x, y } = middleOf(ring);
          const isWorkable = (atX: number, atY: number) =>
            farmland.at(atX, atY) > -0.6 && draft.plots.isClear(atX, atY, 4, 'grounds');
          if (!isWorkable(x, y) || valuesAlong(evened(closedLine(ring), 20), isWorkable).includes(false))
            continue;
          parcels.push({ ring: simplify(closedLine(ring), 0.25).slice(0, -2), angle, x, y });
        }
      }
    }
  }
  return parcels;
}

/** Each side of a ring, as x, y, x, y. */
function sidesOf(ring: Points): Points[] {
  const line = closedLine(ring);
  return Array.from({ length: ring.length / 2 }, (_, i) => line.slice(2 * i, 2 * i + 4));
}

function middleOf(ring: Points): Point {
  const { west, south, east, north } = boxOf(ring);
  return { x: (west + east) / 2, y: (south + north) / 2 };
}

function radiusOf(ring: Points): number {
  const { west, south, east, north } = boxOf(ring);
  return Math.max(east - west, north - south) / 2;
}

function blockMiddle(seed: number, column: number, row: number): Point {
  return {
    x: (column + hashUnit(column, row, seed)) * BLOCK_M,
    y: (row + hashUnit(row, column, ~seed)) * BLOCK_M,
  };
}

/** The land that is nearer one block's middle than any other's. */
function block(seed: number, column: number, row: number): Points {
  const own = blockMiddle(seed, column, row);
  let ring = cornersOf({ ...own, angle: 0, width: 3 * BLOCK_M, depth: 3 * BLOCK_M });
  for (let near = 0; near < 25; near++) {
    const other = blockMiddle(seed, column + (near % 5) - 2, row + Math.floor(near / 5) - 2);
    const [east, north] = [other.x - own.x, other.y - own.y];
    ring = keepBelow(ring, east, north, (east * (own.x + other.x) + north * (own.y + other.y)) / 2);
  }
  return ring;
}

/** The part of a convex ring where `east * x + north * y` is at most `limit`. */
function keepBelow(ring: Points, east: number, north: number, limit: number): Points {
  return sidesOf(ring).flatMap(([x, y, toX, toY]) => {
    const [from, to] = [east * x + north * y - limit, east * toX + north * toY - limit];
    const crossing =
      from > 0 === to > 0 ? [] : [lerp(x, toX, from / (from - to)), lerp(y, toY, from / (from - to))];
    return from > 0 ? crossing : [x, y, ...crossing];
  });
}

function split(ring: Points, angle: number, usualM2: number, random: Random): Points[] {
  if (Math.abs(ringArea(ring)) < usualM2 * random.between(0.7, 2)) return [ring];
  const [along, across] = [angle, angle + Math.PI / 2].map((direction) => {
    const skewed = direction + random.between(-0.06, 0.06);
    const [east, north] = [sin(skewed), cos(skewed)];
    const reaches = valuesAlong(ring, (x, y) => east * x + north * y);
    return { east, north, low: Math.min(...reaches), high: Math.max(...reaches) };
  });
  const { east, north, low, high } =
    along.high - along.low > 1.5 * (across.high - across.low) ? along : across;
  const cut = lerp(low, high, random.between(0.36, 0.64));
  const halves = [keepBelow(ring, east, north, cut), keepBelow(ring, -east, -north, -cut)];
  return halves.flatMap((half) => split(half, angle, usualM2, random));
}

/** The strips along ways and streams that are not ploughed, as one outline for each short stretch. */
function vergesOf({ lines }: Draft): Buckets<Points> {
  const verges = new Buckets<Points>(64);
  for (const { kind, points, width } of lines) {
    if (!DIVIDING.includes(kind)) continue;
    const course = evened(points, 18);
    const spread = width + (kind === 'stream' ? 14 : 6);
    for (let i = 1; 2 * i < course.length; i++) {
      const [from, to] = [pointOf(course, i - 1), pointOf(course, i)];
      const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      const corners = cornersOf({ ...middle, angle: bearing(from, to), width: spread, depth: 25 });
      verges.add(corners, middle.x, middle.y, 16);
    }
  }
  return verges;
}

/** The pieces of a ring that are left between the verges, if they are large enough to farm. */
function without(ring: Points, verges: Points[]): Points[] {
  const box = boxOf(ring);
  const near = verges.filter((verge) => boxesTouch(box, boxOf(verge)));
  const toPath = (points: Points) =>
    valuesAlong(points, (x, y) => ({ x: Math.round(x * UNITS_PER_M), y: Math.round(y * UNITS_PER_M) }));
  return difference([toPath(ring)], near.map(toPath), FillRule.NonZero)
    .map((path) =>
      simplify(
        path.flatMap(({ x, y }) => [x / UNITS_PER_M, y / UNITS_PER_M]),
        0.9,
      ),
    )
    .filter((piece) => ringArea(piece) > LEAST_PARCEL_M2);
}
