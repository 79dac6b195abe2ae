// Routes a round agent across a yard of overlapping obstacles, and prints the result as an SVG picture.
import { toSvg } from 'trigpoint/debug';
import { growObstacles, PolygonRouter } from 'trigpoint/nav';

const shape = (...xy: number[]) => xy.flatMap((x, i): [number, number][] => (i % 2 ? [] : [[x, xy[i + 1]]]));
const outline = shape(0, 0, 100, 0, 100, 42, 84, 60, 0, 60);
const holes = [
  shape(6, 6, 16, 6, 16, 14, 6, 14),
  shape(24, -2, 28, -2, 28, 38, 24, 38),
  shape(12, 30, 36, 26, 37, 31, 13, 35),
  shape(44, 18, 54, 14, 58, 40, 50, 44),
  shape(48, 46, 56, 46, 56, 62, 48, 62), // Too close to the last for this agent.
  shape(66, 6, 72, 6, 72, 30, 90, 30, 90, 35, 66, 35),
  shape(64, 44, 74, 42, 70, 52),
];

// Each ring is [[x, y], ...]. For an agent with no size, pass { outline, holes } straight in.
const router = new PolygonRouter(growObstacles({ outline, holes }, 1.5));
const start = router.snap([14, 12])!; // out of the obstacle that holds it
const route = router.route(start, [84, 18]); // { points: [[x, y], ...], length }, or null

console.error(route ? `${route.length.toFixed(2)} long, with ${route.points.length - 2} bends` : 'No route');
const given = [outline, ...holes].map((ring) => [...ring, ring[0]]);
console.log(
  toSvg([...router.debugShapes({ route }), { kind: 'lines', role: 'edge', colour: '#fff', lines: given }]),
);
