import type { DebugShape } from '../../debug-shapes.ts';
import type { TerrainOptions, XY } from './options.ts';
import type { Surface } from './surface.ts';

type Line = [number, number][];

/** Ground is tinted by the first of these shares of the top speed that it is slower than. */
const TINTS: [share: number, colour: string][] = [
  [0.3, '#4f9d5d'],
  [0.6, '#93c99b'],
  [0.9, '#cfe8d0'],
];
const ALTERNATIVE = '#7b3fb3';

const copy = ({ points }: { points: readonly XY[] }): Line => points.map(([x, y]) => [x, y]);

export function terrainShapes(
  surface: Surface,
  { barriers = [], paths = [] }: Pick<TerrainOptions, 'barriers' | 'paths'>,
  routes: readonly { points: XY[] }[],
): DebugShape[] {
  const { columns, rows, blocked, slowness, leastSlowness } = surface;
  const box = (west: number, south: number, east: number, north: number): Line => [
    surface.fromCells(west - 0.5, south - 0.5),
    surface.fromCells(east - 0.5, south - 0.5),
    surface.fromCells(east - 0.5, north - 0.5),
    surface.fromCells(west - 0.5, north - 0.5),
  ];
  const tintOf = (at: number) =>
    blocked[at] ? TINTS.length : TINTS.findIndex(([share]) => leastSlowness < share * slowness[at]);
  const runs = Array.from({ length: TINTS.length + 1 }, (): Line[] => []);
  for (let row = 0; row < rows; row++) {
    for (let first = 0, end = 1; end <= columns; end++) {
      const tint = tintOf(row * columns + first);
      if (end < columns && tintOf(row * columns + end) === tint) continue;
      if (tint >= 0) runs[tint].push(box(first, row, end, row + 1));
      first = end;
    }
  }
  const isClosed = ({ delay = Infinity }) => delay === Infinity;
  const [best, ...others] = routes.map(copy);
  const shapes: DebugShape[] = [
    { kind: 'polygon', role: 'ground', rings: [box(0, 0, columns, rows)] },
    ...TINTS.map(([, colour], i): DebugShape => ({
      kind: 'polygon',
      role: 'ground',
      colour,
      rings: runs[i],
    })),
    { kind: 'polygon', role: 'obstacle', rings: runs[TINTS.length] },
    { kind: 'lines', role: 'edge', colour: '#b07a2a', lines: paths.map(copy) },
    { kind: 'lines', role: 'edge', colour: '#888', lines: barriers.filter((it) => !isClosed(it)).map(copy) },
    { kind: 'lines', role: 'edge', colour: '#000', lines: barriers.filter(isClosed).map(copy) },
  ];
  if (!best) return shapes;
  return [
    ...shapes,
    { kind: 'lines', role: 'route', colour: ALTERNATIVE, lines: others },
    { kind: 'lines', role: 'route', lines: [best] },
    { kind: 'points', role: 'start', points: [best[0]] },
    { kind: 'points', role: 'goal', points: [best.at(-1)!] },
  ];
}
