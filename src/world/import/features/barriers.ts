/** Walls, fences, hedges, cliffs and power lines. */
import type { Line, LineKind, Points } from '../../format/features.ts';
import { distancesAlong, pointAlong } from '../osm/chains.ts';
import type { Site, SiteLine } from '../osm/site.ts';
import { layerOf, tagRules } from '../osm/tags.ts';
import type { SegmentIndex } from './segment-index.ts';
import { spanOf, type Way } from './ways.ts';

export type LooseLine = Omit<Line, 'id'>;

const typeOf = tagRules<[kind: LineKind, width: number]>([
  [['cliff', 1], 'natural=cliff'],
  [['wall', 1.2], 'barrier=city_wall historic=citywalls'],
  [['wall', 0.6], 'barrier=wall|retaining_wall|dry_stone_wall|jersey_barrier'],
  [['hedge', 1.2], 'barrier=hedge|hedge_bank natural=hedge'],
  [['fence', 0.1], 'barrier=fence|wire_fence|wood_fence|guard_rail|handrail|railing'],
  [['power-line', 1], 'power=line|minor_line'],
]);
const isOpening = tagRules([
  [
    true,
    'barrier=gate|entrance|stile|kissing_gate|lift_gate|swing_gate|sliding_gate|wicket_gate|hampshire_gate|cattle_grid|turnstile|sally_port entrance=*',
  ],
]);
const GATE_M = 3;
const VERGE_M = 0.8;
/** A way that meets a barrier at a more glancing angle opens no longer a gap than this one does. */
const LEAST_SINE = 0.3;
const SHORTEST_M = 1;

/** `ways` are those on the ground. Each opens a gap in what it crosses, as does a gate. */
export function findBarriers(site: Site, ways: SegmentIndex<Way>): LooseLine[] {
  return site.lines.flatMap((line) => {
    const type = typeOf(line.tags);
    // A barrier tag on a road or building tells of its own rails or walls.
    if (!type || line.tags.highway || line.tags.building) return [];
    const [kind, width] = type;
    if (spanOf(line.tags) || (layerOf(line.tags) > 0 && kind !== 'power-line')) {
      site.leaveOut('barriers and cables above or below the ground', line);
      return [];
    }
    site.use(
      kind === 'power-line' ? 'power lines' : kind === 'cliff' ? 'cliffs' : 'walls, fences and hedges',
      line,
    );
    const pieces = kind === 'power-line' ? [line.points] : withGaps(site, line, ways);
    return pieces.map((points) => ({ kind, points, width }));
  });
}

function withGaps(site: Site, { nodes, points }: SiteLine, ways: SegmentIndex<Way>): Points[] {
  const distances = distancesAlong(points);
  const gaps: [from: number, to: number][] = [];
  const open = (middle: number, half: number) => gaps.push([middle - half, middle + half]);
  for (const [at, node] of nodes.entries()) {
    const point = site.points.get(node);
    if (point && isOpening(point.tags)) {
      site.use('gates', point);
      open(distances[at], GATE_M / 2);
    }
    if (at === 0) continue;
    for (const { line, along, sine } of ways.crossings(points, at - 1)) {
      const middle = distances[at - 1] + along * (distances[at] - distances[at - 1]);
      open(middle, (line.width / 2 + VERGE_M) / Math.max(sine, LEAST_SINE));
    }
  }
  const total = distances[distances.length - 1];
  const pieces: Points[] = [];
  let start = 0;
  for (const [from, to] of [...gaps.toSorted(([a], [b]) => a - b), [total, total]]) {
    const end = Math.min(from, total);
    if (end - start >= SHORTEST_M) pieces.push(stretch(points, distances, start, end));
    start = Math.max(start, to);
  }
  return pieces;
}

function stretch(points: Points, distances: number[], from: number, to: number): Points {
  const first = distances.findIndex((distance) => distance > from);
  const last = distances.findIndex((distance) => distance >= to);
  return [
    ...pointAlong(points, distances, from),
    ...points.slice(2 * first, 2 * last),
    ...pointAlong(points, distances, to),
  ];
}
