/** Turns structures into triangles. It needs neither three.js nor a page, so it runs in workers. */
import type { Structure } from '../../../world/format/features.ts';
import { blueprintOf, type Climate } from '../../../world/ground/structures/blueprint.ts';
import type { Detail } from '../../../world/ground/structures/shapes.ts';
import { MeshWriter, type StructureMesh } from './mesh-writer.ts';
import { writeShape } from './shape-faces.ts';

export type { StructureMesh };

/** Merges structures into one mesh, whose positions are measured from `origin` (world axes). */
export function buildStructures(
  structures: readonly Structure[],
  climate: Climate,
  origin: { x: number; y: number; z?: number },
  detail: Detail,
): StructureMesh {
  const writer = new MeshWriter();
  for (const structure of structures) {
    writer.offset = [structure.x - origin.x, structure.y - origin.y, structure.z - (origin.z ?? 0)];
    for (const shape of blueprintOf(structure, climate, detail).shapes) writeShape(writer, shape, detail);
  }
  return writer.finish();
}
