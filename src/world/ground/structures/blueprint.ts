import type { Structure } from '../../format/features.ts';
import type { LandHeader } from '../../format/land.ts';
import { footprint } from './footprint.ts';
import type { Blueprint, Detail } from './shapes.ts';

export type Climate = LandHeader['climate'];

export function blueprintOf(structure: Structure, _climate: Climate, _detail: Detail = 'inside'): Blueprint {
  const rings = footprint(structure).map((ring) =>
    ring.map((at, i) => at - (i % 2 ? structure.y : structure.x)),
  );
  const finish = { colour: 0xf2ead8, pattern: 'plaster' } as const;
  return {
    shapes: [{ type: 'slab', role: 'solid', finish, rings, bottom: -4, top: structure.height }],
    ladders: [],
    openings: [],
    route: [],
  };
}
