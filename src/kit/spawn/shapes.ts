import { requireList, requireObject } from '../sim/arguments.ts';
import type { DebugShape } from '../debug-shapes.ts';
import type { Filling, Group } from './budget.ts';

/** Every group as a dot, and those that were chosen as circles with their values. */
export function spawnShapes<T>(groups: readonly Group<T>[], filling: Filling<T>): DebugShape[] {
  requireList('groups', groups);
  requireObject('filling', filling);
  return [
    { kind: 'points', role: 'detail', points: groups.map(({ x, y }) => [x, y]) },
    ...filling.chosen.flatMap(({ index, value }): DebugShape[] => {
      const { x, y, radius = 0 } = groups[index];
      return [
        { kind: 'circle', role: 'goal', centre: [x, y], radius },
        { kind: 'text', role: 'edge', at: [x, y], text: String(value) },
      ];
    }),
  ];
}
