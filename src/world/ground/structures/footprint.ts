import { cos, length, sin } from '../../../kit/sim/exact-math.ts';
import type { Points, Structure, StructureKind } from '../../format/features.ts';
import { STRUCTURE_TYPES } from './catalogue.ts';

/** A structure of its kind's usual size. */
export function usualStructure(
  kind: StructureKind,
  placing: Pick<Structure, 'id' | 'x' | 'y' | 'z' | 'angle'>,
): Structure {
  const { width, depth, height } = STRUCTURE_TYPES[kind];
  return { kind, width, depth, height, ...placing };
}

/** The point that lies `right` of a structure's middle and `ahead` of it, as it faces. */
export function pointBy(
  { x, y, angle }: Pick<Structure, 'x' | 'y' | 'angle'>,
  right: number,
  ahead: number,
): [x: number, y: number] {
  return [x + right * cos(angle) + ahead * sin(angle), y - right * sin(angle) + ahead * cos(angle)];
}

/** The ground that a structure takes up: an outer ring, then any courtyards. */
export function footprint(structure: Structure): Points[] {
  if (structure.outline) return structure.outline;
  const right = structure.width / 2;
  const ahead = structure.depth / 2;
  return [
    [
      ...pointBy(structure, -right, -ahead),
      ...pointBy(structure, right, -ahead),
      ...pointBy(structure, right, ahead),
      ...pointBy(structure, -right, ahead),
    ],
  ];
}

/** The radius about a structure's middle that holds its footprint. */
export function boundingRadius({ x, y, width, depth, outline }: Structure): number {
  if (!outline) return length(width, depth) / 2;
  let radius = 0;
  for (let i = 0; i < outline[0].length; i += 2) {
    radius = Math.max(radius, length(outline[0][i] - x, outline[0][i + 1] - y));
  }
  return radius;
}
