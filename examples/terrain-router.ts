// Finds three ways past a hill, a wood and a river, and prints them as an SVG picture.
import { toSvg } from 'trigpoint/debug';
import { TerrainRouter } from 'trigpoint/nav';

const line = (...xy: number[]) => xy.flatMap((x, i): [number, number][] => (i % 2 ? [] : [[x, xy[i + 1]]]));
const within = (x: number, y: number, [atX, atY, radius]: number[]) => Math.hypot(x - atX, y - atY) < radius;
const heightAt = (x: number, y: number) => 22 * Math.max(0, 1 - Math.hypot(x - 360, y - 170) / 75);
function speedAt(x: number, y: number): number {
  if (Math.abs(x - 250 - 12 * Math.sin(y / 40)) < 8 && y < 255) return 0;
  return within(x, y, [130, 150, 32]) ? 0.8 : within(x, y, [135, 155, 62]) ? 2 : 3.7;
}

const [columns, rows, cellSize] = [101, 61, 5];
const sampled = (valueAt: (x: number, y: number) => number) =>
  Array.from({ length: columns * rows }, (_, i) =>
    valueAt((i % columns) * cellSize, Math.floor(i / columns) * cellSize),
  );

const router = new TerrainRouter({
  columns,
  rows,
  cellSize,
  speeds: sampled(speedAt), // on the level; 0 blocks
  heights: sampled(heightAt),
  paths: [
    { points: line(10, 60, 120, 62, 230, 80, 290, 70, 480, 95), speed: 4.5 },
    { points: line(215, 165, 265, 170), speed: 4, isBridge: true },
  ],
  barriers: [{ points: line(400, 215, 440, 205, 445, 170) }, { points: line(70, 200, 60, 290), delay: 4 }],
  clearance: 1,
});
const routes = router.routes([20, 160], [480, 175]); // the fastest, then up to two others

console.error(routes.map(({ time, climb }) => `${time.toFixed(0)} s, ${climb.toFixed(0)} m up`).join('\n'));
const contours = [20, 40, 60].map((radius) => ({
  kind: 'circle' as const,
  role: 'edge' as const,
  colour: '#c9a06a',
  centre: [360, 170] as [number, number],
  radius,
}));
console.log(toSvg([...router.debugShapes({ routes }), ...contours]));
