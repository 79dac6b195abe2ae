/** A map's ways, barriers, watercourses and earthworks. */
import { clamp, lerp } from '../../../../kit/sim/exact-math.ts';
import type { LineKind, Points } from '../../../format/features.ts';
import type { HeightGrid } from '../../../format/land.ts';
import { lineLength, simplify } from '../../../format/plane.ts';
import { evened, relaxed, runsOf, stretchesWhere, valuesAlong } from '../../../generate/polyline.ts';
import { WAY_KINDS } from '../../../ground/cover-raster.ts';
import { BARRIER_SIZES } from '../../../ground/obstacles.ts';
import type { LooseLine } from '../../features/barriers.ts';
import { PolygonIndex } from '../../features/polygon-index.ts';
import { SegmentIndex } from '../../features/segment-index.ts';
import { reversedPoints } from '../../osm/chains.ts';
import { heightAt, heightsAlong } from '../../terrain/grid.ts';
import { isRing, tangentAt } from '../heights/curves.ts';
import { tagOf } from '../heights/slope-signs.ts';
import { drawnStretches, ringsOf, withRole, type Item } from '../items.ts';
import { disc, joined } from '../shapes.ts';
import type { Role } from '../symbols/standards.ts';
import type { Water } from './waters.ts';

/** Kind, width and height, in metres. Heights are a little over the least that the standards ask for. */
const LINES: Partial<Record<Role, [LineKind, number, number?]>> = {
  'main-road': ['main-road', 7],
  'wide-road': ['road', 5],
  road: ['road', 3.5],
  track: ['track', 2.6],
  footpath: ['path', 1.8],
  'small-path': ['path', 1.1],
  'faint-path': ['path', 0.6],
  railway: ['railway', 3],
  'power-line': ['power-line', 1],
  stream: ['stream', 2.6, 0.7],
  'small-stream': ['stream', 1.2, 0.5],
  ditch: ['stream', 0.6, 0.45],
  gully: ['gully', 4, 1.5],
  'small-gully': ['gully', 1, 0.6],
  'earth-bank': ['earth-bank', 2, 1.3],
  'earth-wall': ['earth-wall', 2.5, 1.1],
  'low-earth-wall': ['earth-wall', 1.2, 0.55],
  cliff: ['cliff', 1, 1.3],
  'high-cliff': ['cliff', 1, 4],
  wall: ['wall', 0.6, 1],
  'low-wall': ['wall', 0.6, 0.4],
  ruin: ['wall', 0.6, 0.4],
  'high-wall': ['wall', 0.6, 2.6],
  fence: ['fence', 0.1],
  'high-fence': ['fence', 0.1, 2.6],
  hedge: ['hedge', 0.9],
  'high-hedge': ['hedge', 0.9, 2.6],
};
/** Areas that stop a runner get a barrier just inside their edge. */
const EDGED: Partial<Record<Role, Role>> = {
  'impassable-thicket': 'high-hedge',
  'high-wall': 'high-wall',
  wall: 'wall',
};
const INSET_M = 0.25;
const SHORT_FACE_M = 5;
const GATE_M = 1.6;
const PILLAR = { sideM: 0.6, heightM: 3 };
const FOOTWAY_M = 2.5;
const DECK_RISE_M = 0.15;

export function findLines(
  items: Item[],
  waters: Water[],
  grid: HeightGrid,
  metresPerMm: number,
): LooseLine[] {
  const lines = items.flatMap((item) => linesOf(item, grid, metresPerMm));
  const ways = lines.filter(({ kind }) => WAY_KINDS.includes(kind));
  const wet = new PolygonIndex(waters);
  const wayIndex = new SegmentIndex(ways);
  const marked = withRole(items, 'point', 'crossing').map(({ paths: [[x, y]] }) => ({
    rings: [disc(x, y, GATE_M)],
  }));
  const crossings = new PolygonIndex(marked);
  return lines.flatMap((line) => {
    if (WAY_KINDS.includes(line.kind)) return bridged(line, wet, grid);
    return line.kind in BARRIER_SIZES ? opened(line, wayIndex, crossings) : [line];
  });
}

function linesOf(item: Item, grid: HeightGrid, metresPerMm: number): LooseLine[] {
  const { symbol, look, paths } = item;
  const [x, y] = paths[0];
  if (item.role === 'pillar') {
    const half = PILLAR.sideM / 2;
    return [
      { kind: 'wall', width: PILLAR.sideM, height: PILLAR.heightM, points: [x - half, y, x + half, y] },
    ];
  }
  const role = symbol.kind === 'area' ? EDGED[item.role] : item.role;
  const [kind, width, height] = (role && LINES[role]) ?? [];
  const isFace = kind === 'cliff' || kind === 'earth-bank';
  if (!kind || (symbol.kind === 'point' && !isFace) || (role === 'ruin' && isRing({ points: paths[0] })))
    return [];
  const line = { kind, width: width!, height };
  if (symbol.kind === 'point') {
    const [east, north] = tagOf(item).map((value) => (value * SHORT_FACE_M) / 2);
    return [{ ...line, points: [x + north, y - east, x - north, y + east] }];
  }
  if (symbol.kind === 'area') {
    const inset = joined([ringsOf(item)], -INSET_M);
    return (inset.length > 0 ? inset : ringsOf(item)).map((ring) => ({
      ...line,
      points: [...ring, ring[0], ring[1]],
    }));
  }
  if (look.pavedWidth > 0 && WAY_KINDS.includes(kind)) {
    line.width = clamp(look.pavedWidth * metresPerMm, 1, 20);
    if (kind === 'road' && line.width < FOOTWAY_M) line.kind = 'path';
  }
  return drawnStretches(item).map((points) => {
    const isBackwards = isFace
      ? (look.tagSide || Math.sign(fallToLeft(points, grid))) > 0
      : (kind === 'stream' || kind === 'gully') && rises(points, grid);
    return { ...line, points: isBackwards ? reversedPoints(points) : points };
  });
}

function rises(points: Points, grid: HeightGrid): boolean {
  return heightAt(grid, points.at(-2)!, points.at(-1)!) > heightAt(grid, points[0], points[1]);
}

function fallToLeft(points: Points, grid: HeightGrid): number {
  let fall = 0;
  for (let i = 0; i < points.length / 2; i++) {
    const [alongX, alongY] = tangentAt(points, i).map((value) => value * grid.cellM);
    const [x, y] = [points[2 * i], points[2 * i + 1]];
    fall += heightAt(grid, x + alongY, y - alongX) - heightAt(grid, x - alongY, y + alongX);
  }
  return fall;
}

/** A way in pieces: a bridge wherever it is drawn over water, and otherwise on the ground. */
function bridged(way: LooseLine, wet: PolygonIndex<Water>, grid: HeightGrid): LooseLine[] {
  const stops = evened(way.points, 2);
  const isWet = valuesAlong(stops, (x, y) => wet.at(x, y).length > 0);
  if (!isWet.includes(true)) return [graded(way, grid)];
  const onDeck = isWet.map((_, i) => isWet.slice(Math.max(0, i - 1), i + 2).includes(true));
  const stretch = (first: number, last: number) => stops.slice(2 * Math.max(0, first), 2 * last + 2);
  const decks = runsOf(onDeck).map(([first, last]): LooseLine => {
    const points = stretch(first, last);
    const ground = heightsAlong(grid, points);
    const heights = ground.map(
      (under, i) => Math.max(under, lerp(ground[0], ground.at(-1)!, i / (ground.length - 1))) + DECK_RISE_M,
    );
    return { ...way, width: Math.max(way.width, 1.5), points, heights, span: 'bridge' };
  });
  const dry = runsOf(onDeck.map((is) => !is)).map(([first, last]) => ({
    ...way,
    points: stretch(first - 1, last + 1),
  }));
  return [...decks, ...dry].filter(({ points }) => points.length >= 4);
}

/** Roads and railways are level from side to side. Paths follow the ground. */
function graded(way: LooseLine, grid: HeightGrid): LooseLine {
  if (way.kind === 'path' || way.kind === 'track') return way;
  const points = evened(way.points, 4);
  return { ...way, points, heights: relaxed(heightsAlong(grid, points), 2, 1) };
}

/** A barrier has a gap at each crossing point, and one that may be crossed anyway also has one at each way. */
function opened(
  barrier: LooseLine,
  ways: SegmentIndex<LooseLine>,
  crossings: PolygonIndex<{ rings: Points[] }>,
): LooseLine[] {
  const { points, height = 0 } = barrier;
  const gates = (height > 2 ? [] : Array.from({ length: points.length / 2 - 1 }, (_, i) => i)).flatMap((i) =>
    ways
      .crossings(points, i)
      .filter(({ sine }) => sine > 0.4)
      .map(({ along, line }) => ({
        x: lerp(points[2 * i], points[2 * i + 2], along),
        y: lerp(points[2 * i + 1], points[2 * i + 3], along),
        reachM: line.width / 2 + 0.5,
      })),
  );
  const stands = (x: number, y: number) =>
    crossings.at(x, y).length === 0 &&
    gates.every((gate) => Math.hypot(gate.x - x, gate.y - y) > gate.reachM);
  const isNearCrossing = valuesAlong(
    evened(points, GATE_M),
    (x, y) => crossings.at(x, y).length > 0,
  ).includes(true);
  if (gates.length === 0 && !isNearCrossing) return [barrier];
  return stretchesWhere(evened(points, 0.3), 2, stands)
    .filter((stretch) => lineLength(stretch) > 0.5)
    .map((stretch) => ({ ...barrier, points: simplify(stretch, 0.05) }));
}
