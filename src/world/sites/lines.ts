/** The points of line features that can be named: corners, bends, ends and junctions. */
import type { Box, Line, LineKind } from '../format/features.ts';
import { boxAround, boxesTouch, boxOf, distanceToLine } from '../format/plane.ts';
import { owns, type Tile } from '../format/tile.ts';
import { pointOf, type Point } from '../generate/polyline.ts';
import { distance } from '../../kit/sim/exact-math.ts';
import { beside, cornersOf, moved, reversed, rightOf, sidesOf, site, towards, type Site } from './site.ts';

const FAMILIES: Partial<Record<LineKind, 'barrier' | 'way' | 'stream' | 'gully'>> = {
  wall: 'barrier',
  fence: 'barrier',
  hedge: 'barrier',
  'main-road': 'way',
  road: 'way',
  track: 'way',
  path: 'way',
  stream: 'stream',
  gully: 'gully',
};
const CORNER = { toleranceM: 1.5, leastArmM: 6, straightest: 0.7 };
const BEND = { toleranceM: 4, leastArmM: 14, straightest: 0.72 };
/** A gap smaller than this does not show on the map. */
const MEETS_WITHIN_M = 3.2;
const OFF_BARRIER_M = 2;
const OFF_CLIFF_M = 6;

interface End extends Point {
  outward: Point;
  isFirst: boolean;
}

export function lineSites(tile: Tile): Site[] {
  const lines = tile.lines.filter(({ span }) => span !== 'tunnel');
  const boxes: Box[] = lines.map(({ points }) => boxOf(points));
  const linesAt = ({ x, y }: Point, line: Line) => {
    const box = boxAround(x, y, MEETS_WITHIN_M);
    return lines.filter(
      (other, i) =>
        other !== line &&
        FAMILIES[other.kind] === FAMILIES[line.kind] &&
        boxesTouch(boxes[i], box) &&
        distanceToLine(other.points, x, y) < MEETS_WITHIN_M,
    );
  };
  return lines.flatMap((line): Site[] => {
    const { kind, points } = line;
    // A line is cut in a tile's margin, so an end that the tile owns is a true one.
    const ends = endsOf(line).filter(({ x, y }) => owns(tile, x, y));
    const family = FAMILIES[kind];
    if (kind === 'cliff') return cliffSites(line, ends);
    if (kind === 'power-line')
      return Array.from({ length: points.length / 2 }, (_, i) => pointOf(points, i)).map((pole) =>
        site(pole, 'pole', 1, sidesOf(pole, 1.5, 4)),
      );
    if (!family) return [];
    if (line.span) return family === 'way' ? bridgeSites(line, ends) : [];
    const atEnds = ends.flatMap((end) => {
      const met = linesAt(end, line);
      const arms = met.reduce(
        (sum, other) => sum + (endsOf(other).some((it) => distance(it, end) < 2 * MEETS_WITHIN_M) ? 1 : 2),
        1,
      );
      const sites = family === 'barrier' ? barrierEnd(line, end, arms, met) : courseEnd(line, end, arms, met);
      const about = arms === 1 ? { pointing: end.outward } : { lines: [kind, met[0].kind] };
      return sites.map((each) => ({ ...each, ...about }));
    });
    return [...atEnds, ...(family === 'barrier' ? barrierCorners(line) : bends(line))];
  });
}

function endsOf({ points }: Line): End[] {
  const last = points.length / 2 - 1;
  const [first, final] = [pointOf(points, 0), pointOf(points, last)];
  if (distance(first, final) < MEETS_WITHIN_M) return [];
  return [
    { x: first.x, y: first.y, outward: towards(pointOf(points, 1), first), isFirst: true },
    { x: final.x, y: final.y, outward: towards(pointOf(points, last - 1), final), isFirst: false },
  ];
}

function barrierCorners({ kind, points }: Line): Site[] {
  return cornersOf(points, CORNER).map((corner) => ({
    ...site(corner, `${kind}-corner`, 0.2, sidesOf(corner, OFF_BARRIER_M, 8, corner.inward)),
    pointing: reversed(corner.inward),
  }));
}

function barrierEnd({ kind }: Line, end: End, arms: number, met: Line[]): Site[] {
  // Straight off the end is the gateway, where nothing is hidden.
  const flanks = sidesOf(end, OFF_BARRIER_M, 8, rightOf(end.outward)).filter(
    ({ x, y }) => (x - end.x) * end.outward.x + (y - end.y) * end.outward.y < 0.8 * OFF_BARRIER_M,
  );
  if (arms === 1) return [site(end, `${kind}-end`, 1.4, flanks)];
  if (arms > 2) return [site(end, `${kind}-junction`, 0.6, flanks)];
  const isTurn = endsOf(met[0]).some(
    (other) =>
      distance(other, end) < 2 * MEETS_WITHIN_M &&
      -(other.outward.x * end.outward.x + other.outward.y * end.outward.y) < CORNER.straightest,
  );
  return isTurn ? [site(end, `${kind}-corner`, 0.4, flanks)] : [];
}

const nameOf = ({ kind }: Line) => (kind === 'main-road' ? 'road' : kind);

function bends(line: Line): Site[] {
  const offM = line.width / 2 + 2.5;
  return cornersOf(line.points, BEND).map((bend) =>
    site(bend, `${nameOf(line)}-bend`, 1.8, [
      beside(bend, bend.inward, 1.3 * offM),
      beside(bend, bend.inward, -offM),
    ]),
  );
}

/** The end of a way, a stream or a gully. */
function courseEnd(line: Line, end: End, arms: number, met: Line[]): Site[] {
  const { kind } = line;
  if (kind === 'gully')
    return [
      site(end, end.isFirst ? 'gully-top' : 'gully-foot', 0.6, [
        { x: end.x, y: end.y },
        ...sidesOf(end, 3, 4),
      ]),
    ];
  if (arms === 1 && kind !== 'stream')
    return [site(end, `${nameOf(line)}-end`, 1.5, [moved(end, end.outward, line.width / 2 + 2)])];
  if (arms < 3) return [];
  const offM = 0.7 * Math.max(...[line, ...met].map(({ width }) => width)) + 3;
  return [
    site(
      end,
      kind === 'stream' ? 'stream-junction' : 'junction',
      kind === 'stream' ? 0.8 : 2,
      sidesOf(end, offM, 8),
    ),
  ];
}

function bridgeSites({ width }: Line, ends: End[]): Site[] {
  return ends.map((end) => ({
    ...site(
      end,
      'bridge-end',
      1.2,
      [1, -1].map((sense) => beside(end, rightOf(end.outward), sense * (width / 2 + 2.5))),
    ),
    pointing: end.outward,
  }));
}

function cliffSites({ points }: Line, ends: End[]): Site[] {
  const sites = ends.map((end): Site => ({
    ...site(end, 'cliff-end', 1, [beside(end, end.outward, OFF_CLIFF_M)]),
    pointing: end.outward,
  }));
  if (ends.length < 2) return sites;
  const after = Math.max(1, points.length >> 2);
  const [from, to] = [pointOf(points, after - 1), pointOf(points, after)];
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const downhill = rightOf(towards(from, to));
  const [foot, top] = [1, -1].map((sense) => moved(middle, downhill, sense * OFF_CLIFF_M));
  return [...sites, site(foot, 'cliff-foot', 0.3), site(top, 'cliff-top', 1)];
}
