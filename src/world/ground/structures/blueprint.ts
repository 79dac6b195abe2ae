import { clamp } from '../../../kit/sim/exact-math.ts';
import type { Points, Structure } from '../../format/features.ts';
import { STRUCTURE_TYPES } from './catalogue.ts';
import { DESIGNS } from './designs.ts';
import { Draft } from './draft.ts';
import { outlined } from './kinds/outlined.ts';
import { tidyOutline } from './outline.ts';
import { footingUnder } from './parts/footings.ts';
import { innerPoints, type Point2 } from './rings.ts';
import type { Blueprint, Detail } from './shapes.ts';
import { Style, type Climate } from './style.ts';

export type { Climate };

/** The least share of its usual size at which a design still has room for its doors and stairs. */
const SMALLEST_SCALE = 0.7;
const LARGEST_SCALE = 3;
/** Any tower works down to this height. */
const LOWEST_TOWER_M = 9;
const TALLEST_M = 400;
/** The kinds that are not buildings, but still take the shape of their outline. */
const FOLLOW_OUTLINES = ['castle', 'temple', 'ruin'];

/** The shapes of a structure, which depend on nothing but these arguments, to the last bit. */
export function blueprintOf(structure: Structure, climate: Climate, detail: Detail = 'inside'): Blueprint {
  const { kind, id, x, y, angle, outline, door } = structure;
  const blueprint: Blueprint = { shapes: [], ladders: [], openings: [], route: [] };
  const draft = new Draft(blueprint, detail);
  const style = new Style(id, climate);
  const usual = STRUCTURE_TYPES[kind];
  const height = Math.min(structure.height, TALLEST_M);
  const design = (at: Draft, width: number, depth: number, tall: number) =>
    DESIGNS[kind]({
      draft: at.turned(angle),
      style,
      width: clamp(width, SMALLEST_SCALE * usual.width, LARGEST_SCALE * usual.width),
      depth: clamp(depth, SMALLEST_SCALE * usual.depth, LARGEST_SCALE * usual.depth),
      height: Math.max(tall, Math.min(SMALLEST_SCALE * usual.height, LOWEST_TOWER_M)),
    });

  const rings = outline && tidyOutline(outline, x, y);
  if (!rings) {
    design(draft, structure.width, structure.depth, height);
    return blueprint;
  }
  const front: Point2 = door
    ? [door[0] - x, door[1] - y]
    : (draft.locate(draft.turned(angle), 0, structure.depth / 2) as Point2);
  const site = { draft, style, rings, door: front, height };
  if (usual.building || FOLLOW_OUTLINES.includes(kind)) outlined(kind, site);
  else {
    // Any other kind keeps its own design, on a footing of the outline's shape, or on a building if that is large.
    const spot = widestPlace(rings);
    const across = Math.min(2 * spot.room, 2 * usual.width);
    const large =
      Math.max(structure.width, structure.depth) > LARGEST_SCALE * usual.width && height > 2 * LOWEST_TOWER_M;
    const floor = large ? outlined('building', { ...site, height: 4.5 }) : 0;
    if (!large) draft.slab(rings, [-footingUnder(rings[0]), -0.04], style.ashlar);
    design(
      (large ? draft.offRoute() : draft).at(spot.x, spot.y, floor),
      across,
      (across * usual.depth) / usual.width,
      height - floor,
    );
  }
  return blueprint;
}

function widestPlace(rings: Points[]): { x: number; y: number; room: number } {
  return innerPoints(rings).reduce((best, point) => (point.room > best.room ? point : best), {
    x: 0,
    y: 0,
    room: 0,
  });
}
