import type { DebugShape, Point } from '../../debug-shapes.ts';
import { cos, sin } from '../../sim/exact-math.ts';
import type { Formation } from './formation.ts';
import type { Place } from './ranks.ts';

/** The path, the estimate with its heading, and for each member a line through its present slot to its target slot. */
export function formationShapes(
  formation: Formation,
  places: readonly Place[],
  spacing: number,
): DebugShape[] {
  const { x, y, heading } = formation;
  const nose: Point = [x + 2 * spacing * sin(heading), y + 2 * spacing * cos(heading)];
  const walks = places.map(({ member }, i): Point[] => [
    [member.x, member.y],
    formation.presentSlot(i),
    formation.targetSlot(i),
  ]);
  return [
    { kind: 'lines', role: 'route', lines: [formation.path()] },
    { kind: 'lines', role: 'detail', lines: walks },
    { kind: 'lines', role: 'edge', lines: [[[x, y], nose]] },
    { kind: 'points', role: 'detail', points: walks.map((walk) => walk[2]) },
    { kind: 'points', role: 'edge', points: walks.map((walk) => walk[1]) },
  ];
}
