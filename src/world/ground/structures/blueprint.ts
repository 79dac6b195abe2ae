import { clamp } from '../../../kit/sim/exact-math.ts';
import type { Points, Structure, StructureKind } from '../../format/features.ts';
import { distanceToSegment } from '../../format/plane.ts';
import { STRUCTURE_TYPES } from './catalogue.ts';
import { DESIGNS } from './designs.ts';
import { Draft } from './draft.ts';
import { brokenWalls } from './kinds/ancient.ts';
import { outlined } from './outlined/body.ts';
import { covered } from './outlined/covered.ts';
import type { Site } from './outlined/manner.ts';
import { tidyOutline } from './outlined/tidy.ts';
import { footingUnder } from './parts/footings.ts';
import { innerPoints, mitre, polar, type Point2 } from './rings.ts';
import type { Blueprint, Detail } from './shapes.ts';
import { Style, type Climate, type Plan } from './style.ts';

export type { Climate };

/** The least share of its usual size at which a design still has room for its doors and stairs. */
const SMALLEST_SCALE = 0.7;
const LARGEST_SCALE = 4;
/** Any tower works down to this height. */
const LOWEST_TOWER_M = 9;
const TALLEST_M = 400;

/** The shapes of a structure, which depend on nothing but these arguments, to the last bit. */
export function blueprintOf(structure: Structure, climate: Climate, detail: Detail = 'inside'): Blueprint {
  const { kind, id, x, y, angle, width, depth, outline, door } = structure;
  const blueprint: Blueprint = { shapes: [], ladders: [], openings: [], route: [] };
  const draft = new Draft(blueprint, detail);
  const style = new Style(id, climate);
  const height = Math.min(structure.height, TALLEST_M);
  const rings = outline && tidyOutline(outline, x, y);
  if (rings && structure.clearance) covered({ draft, style, rings, height }, structure.clearance);
  else if (rings) {
    const front: Point2 = door ? [door[0] - x, door[1] - y] : polar(angle, depth / 2);
    buildOnOutline(kind, { draft, style, rings, door: front, height });
  } else design(kind, { draft: draft.turned(angle), style, width, depth, height });
  return blueprint;
}

/** A kind's own design, at the nearest size at which it works. */
function design(kind: StructureKind, plan: Plan): void {
  const usual = STRUCTURE_TYPES[kind];
  DESIGNS[kind]({
    ...plan,
    width: clamp(plan.width, SMALLEST_SCALE * usual.width, LARGEST_SCALE * usual.width),
    depth: clamp(plan.depth, SMALLEST_SCALE * usual.depth, LARGEST_SCALE * usual.depth),
    height: Math.max(plan.height, Math.min(SMALLEST_SCALE * usual.height, LOWEST_TOWER_M)),
  });
}

function buildOnOutline(kind: StructureKind, site: Site): void {
  const { draft, style, rings, door, height } = site;
  const usual = STRUCTURE_TYPES[kind];
  const front = nearestEdge(rings[0], door);
  const sides = draft.sides(rings[0]);
  const [{ side, span: width }, { span: depth }] = [sides[front], sides[(front + 1) % sides.length]];
  if (kind === 'ruin') return brokenWalls(draft, style, rings[0], height, front);

  // These are known by their whole shape, which a rectangle of about their size can keep.
  if (kind === 'hangar' || kind === 'temple') {
    const square = rings.length === 1 && sides.every((_, i) => Math.abs(mitre(rings[0], i) - 1) < 0.05);
    const fits = [width / usual.width, depth / usual.depth].every(
      (scale) => scale >= SMALLEST_SCALE && scale <= LARGEST_SCALE,
    );
    if (square && fits)
      return design(kind, { draft: side.at(width / 2, depth / 2, 0, Math.PI), style, width, depth, height });
  }
  if (usual.building || kind === 'castle' || kind === 'temple') return outlined(kind, site);

  // Any other kind keeps its own design, on a pavement of the outline's shape.
  const { x, y, room } = innerPoints(rings).reduce((best, point) => (point.room > best.room ? point : best), {
    x: 0,
    y: 0,
    room: 0,
  });
  const across = Math.min(2 * room, 2 * usual.width);
  draft.slab(
    rings,
    [-footingUnder(rings[0]), -0.04],
    { ...style.ashlar, pattern: 'paving' },
    { edges: style.rubble },
  );
  const middle = side.at(...side.locate(draft, x, y), 0, Math.PI);
  design(kind, { draft: middle, style, width: across, depth: (across * usual.depth) / usual.width, height });
}

function nearestEdge(ring: Points, [x, y]: Point2): number {
  const gaps = Array.from({ length: ring.length / 2 }, (_, i) =>
    distanceToSegment(ring, 2 * i, (2 * i + 2) % ring.length, x, y),
  );
  return gaps.indexOf(Math.min(...gaps));
}
