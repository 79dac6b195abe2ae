import type { Editor } from '../../../editor/plugin.ts';
import { floorsOf } from './floor.ts';
import { newSector } from './tools.ts';

/** Clear of the tallest room of the floor below. */
const ABOVE_M = 20;

/** One lit corridor, above all the rest. Stairs, or a trigger's `carry`, join it to the episode. */
export function newFloor({ files }: Editor, { id }: { id: string }): void {
  const z = Math.max(0, ...floorsOf(files).map((floor) => floor.z)) + ABOVE_M;
  const box = { x: 100, y: 100, width: 12, depth: 2.4 };
  files.set(`building/${id}.yaml`, {
    sectors: [newSector(`${id}-corridor`, box, z, { kind: 'corridor', look: 'corridor' })],
  });
}
