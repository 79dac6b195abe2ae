// Crosses a hex map before and after a bridge is closed, and prints both routes as an SVG picture.
import { toSvg } from 'trigpoint/debug';
import { GraphRouter } from 'trigpoint/nav';

const [columns, rows] = [36, 23];
const nodeCount = columns * rows;
const x = Array.from(
  { length: nodeCount },
  (_, node) => (node % columns) + (Math.floor(node / columns) % 2) / 2,
);
const y = x.map((_, node) => 0.866 * Math.floor(node / columns));
const isMarsh = (node: number) => Math.hypot(x[node] - 8, y[node] - 12) < 4;
const isRiver = (node: number) => Math.abs(x[node] - 19 - 3 * Math.sin(y[node] / 3)) < 1.2;
const isWater = (node: number) => isRiver(node) && ![3, 15].includes(Math.floor(node / columns)); // two bridges

const [from, to, cost]: number[][] = [[], [], []];
for (let a = 0; a < nodeCount; a++) {
  for (let b = 0; b < nodeCount; b++) {
    if (a === b || Math.hypot(x[a] - x[b], y[a] - y[b]) > 1.1 || isWater(a) || isWater(b)) continue;
    from.push(a);
    to.push(b);
    cost.push(isMarsh(b) ? 4 : 1);
  }
}

// from, to and cost have an entry for each directed edge, so a two-way road is two edges.
const router = new GraphRouter({ nodeCount, from, to, cost, x, y });
const [start, goal] = [13 * columns + 1, 14 * columns + 33];
const before = router.route(start, goal); // { nodes, cost }, or null
for (const [edge, node] of to.entries()) if (isRiver(node) && y[node] > 10) router.setCost(edge, Infinity); // blocked
const after = router.route(start, goal);

console.error({ before: before?.cost, after: after?.cost });
const water = [...x.keys()].filter(isWater).map((node) => [x[node], y[node]] as const);
console.log(
  toSvg([
    { kind: 'points', role: 'edge', colour: '#3d9ad1', points: water },
    ...router.debugShapes(before, after),
    { kind: 'circle', role: 'edge', colour: '#1d8a4b', centre: [8, 12], radius: 3.9 },
    { kind: 'text', role: 'edge', at: [8, 11.7], text: 'marsh' },
    { kind: 'text', role: 'edge', at: [26, 13.5], text: 'before' },
    { kind: 'text', role: 'edge', at: [25.5, 3.1], text: 'after' },
  ]),
);
