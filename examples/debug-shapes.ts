// Draws one of each kind of debug shape, and prints an SVG picture.
import { toSvg, type DebugShape } from 'trigpoint/debug';

const field = [
  [0, 0],
  [90, 0],
  [90, 30],
  [0, 30],
] as const;
const path = [
  [10, 10],
  [45, 24],
  [80, 10],
] as const;

const shapes: DebugShape[] = [
  { kind: 'polygon', role: 'ground', rings: [field] },
  { kind: 'circle', role: 'edge', centre: [45, 12], radius: 9 },
  { kind: 'text', role: 'edge', at: [45, 12], text: 'Pond' },
  { kind: 'lines', role: 'route', lines: [path] },
  { kind: 'points', role: 'start', points: [[10, 10]] },
  { kind: 'points', role: 'goal', colour: 'navy', points: [[80, 10]] },
];
console.log(toSvg(shapes, { size: 480 }));
