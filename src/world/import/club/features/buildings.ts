/** A map's buildings, canopies, ruins and towers. */
import { clamp, wrapAngle } from '../../../../kit/sim/exact-math.ts';
import type { Points, StructureKind } from '../../../format/features.ts';
import type { HeightGrid } from '../../../format/land.ts';
import { boxesTouch } from '../../../format/plane.ts';
import { FLOOR_RISE_M } from '../../../ground/fine-detail.ts';
import { STRUCTURE_TYPES } from '../../../ground/structures/catalogue.ts';
import { findDoor, type Surroundings } from '../../features/doors.ts';
import { boundsFacing, mainDirection, tidyOutline } from '../../features/outline.ts';
import { PolygonIndex } from '../../features/polygon-index.ts';
import { SegmentIndex } from '../../features/segment-index.ts';
import type { LooseStructure } from '../../features/setting.ts';
import { heightAt, heightsAlong } from '../../terrain/grid.ts';
import { isRing } from '../heights/curves.ts';
import { median } from '../heights/interval.ts';
import { ringsOf, withRole, type Item } from '../items.ts';
import { polygonsOf, sizeOf, without } from '../shapes.ts';
import type { Role } from '../symbols/standards.ts';

/** A map gives no heights, so they go by the size of the plan: up to so many square metres, this kind and height. */
const BY_SIZE: [number, StructureKind, number][] = [
  [22, 'shed', 2.9],
  [50, 'cottage', 4],
  [260, 'house', 7],
  [Infinity, 'building', 9],
];
/** Kinds for point symbols, and their share of the kind's usual size. */
const POINTS: Partial<Record<Role, [StructureKind, number]>> = {
  building: ['shed', 1],
  ruin: ['ruin', 0.7],
  tower: ['mast', 0.7],
  'small-tower': ['lookout', 0.7],
  cairn: ['cairn', 0.7],
  well: ['well', 0.8],
};
const LEAST_M2 = 0.5;
const CLEARANCE_M = 2.7;
const RUIN_M = 1.6;
const DOOR_CHOICES = 2;

export function findStructures(items: Item[], grid: HeightGrid): LooseStructure[] {
  const canopies = withRole(items, 'area', 'canopy');
  const plansOf = (rings: Points[]) =>
    polygonsOf(rings)
      .filter((plan) => sizeOf(plan) >= LEAST_M2)
      .map(tidyOutline)
      .filter(([outer]) => outer.length >= 6);
  const buildings = withRole(items, 'area', 'building').flatMap((item) => {
    // A passage may be drawn over its building, in a colour that prints later.
    const over = canopies.filter(
      ({ look, box }) => look.depth < item.look.depth && boxesTouch(box, item.box),
    );
    return plansOf(over.reduce((rings, canopy) => without(rings, ringsOf(canopy)), ringsOf(item))).map(
      (rings) => ({ rings }),
    );
  });
  const index = new PolygonIndex(buildings);
  const surroundings: Surroundings = {
    streets: new SegmentIndex([]),
    isFree: (x, y) => index.at(x, y).length === 0,
    isAtSea: () => false,
  };
  const ruins = withRole(items, 'line', 'ruin').filter(({ paths }) => isRing({ points: paths[0] }));
  return [
    ...buildings.map(({ rings }) => {
      const [, kind, height] = BY_SIZE.find(([most]) => sizeOf(rings) <= most)!;
      return walled(rings, kind, height, grid, surroundings);
    }),
    ...ruins
      .flatMap((item) => plansOf(ringsOf(item)))
      .map((rings) => walled(rings, 'ruin', RUIN_M, grid, surroundings)),
    ...canopies.flatMap((item) => plansOf(ringsOf(item))).map((rings) => canopyOn(rings, grid)),
    ...items.flatMap((item) => (item.symbol.kind === 'point' ? standing(item, grid) : [])),
  ];
}

/** The floor is halfway up the slope, which moves the ground least, and the door is where the ground meets it. */
function walled(
  rings: Points[],
  kind: StructureKind,
  height: number,
  grid: HeightGrid,
  surroundings: Surroundings,
): LooseStructure {
  const [outer] = rings;
  const ground = heightsAlong(grid, outer);
  const middle = median(ground);
  const walls = ground.map((_, i) => {
    const next = (2 * i + 2) % outer.length;
    const [x, y] = [(outer[2 * i] + outer[next]) / 2, (outer[2 * i + 1] + outer[next + 1]) / 2];
    return { x, y, tags: {}, off: Math.abs(heightAt(grid, x, y) - middle) };
  });
  const door = findDoor(outer, walls.sort((a, b) => a.off - b.off).slice(0, DOOR_CHOICES), surroundings);
  const z = (door ? heightAt(grid, door.x, door.y) : middle) + FLOOR_RISE_M;
  const square = mainDirection(outer);
  const angle = wrapAngle(
    square + (Math.PI / 2) * Math.round(((door?.angle ?? square) - square) / (Math.PI / 2)),
  );
  const hillside = clamp(ground.reduce((a, b) => Math.max(a, b)) - z - 2, 0, 12);
  return {
    ...boundsFacing(outer, angle),
    kind,
    z,
    angle,
    height: height + hillside,
    outline: rings,
    door: door && [door.x, door.y],
  };
}

function canopyOn(rings: Points[], grid: HeightGrid): LooseStructure {
  const angle = mainDirection(rings[0]);
  const z = heightsAlong(grid, rings[0]).reduce((a, b) => Math.max(a, b));
  return {
    ...boundsFacing(rings[0], angle),
    kind: 'building',
    z,
    angle,
    height: CLEARANCE_M + 0.6,
    clearance: CLEARANCE_M,
    outline: rings,
  };
}

function standing({ role, paths: [[x, y]], angle }: Item, grid: HeightGrid): LooseStructure[] {
  const [kind, scale = 1] = POINTS[role] ?? [];
  if (!kind) return [];
  const { width, depth, height } = STRUCTURE_TYPES[kind];
  const z = heightAt(grid, x, y) + FLOOR_RISE_M;
  return [
    {
      kind,
      x,
      y,
      z,
      angle: wrapAngle(angle),
      width: scale * width,
      depth: scale * depth,
      height: scale * height,
    },
  ];
}
