import { contours } from 'd3-contour';
import { TILE_CELLS, TILE_MARGIN, TILE_SAMPLES, type TileSource } from '../../world/format/tile.ts';

const MOST_SAMPLES = 160;
const INTERVALS_M = [1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500, 1000];
const MOST_CONTOURS = 12;
const SEA = '#b9d8d6';

/** A land's coast and contours as a small SVG picture, tinted by height. */
export function sketchPlace(tiles: TileSource): string {
  const { heights, columns, rows } = overview(tiles);
  const { seaLevel } = tiles.header;
  const highest = heights.reduce((a, b) => Math.max(a, b));
  const lowest = Math.max(
    heights.reduce((a, b) => Math.min(a, b)),
    seaLevel ?? -Infinity,
  );
  const interval = INTERVALS_M.find((each) => (highest - lowest) / each <= MOST_CONTOURS) ?? 1000;
  const levels = [lowest];
  for (let level = (Math.floor(lowest / interval) + 1) * interval; level < highest; level += interval) {
    levels.push(level);
  }
  const tracer = contours().size([columns, rows]);
  const bands = levels.map((level, i) => {
    const rings = tracer.contour(heights, level).coordinates.flat();
    const path = rings.map(
      (ring) => `M${ring.map((point) => point.map((n) => Math.round(n * 10))).join(' ')}Z`,
    );
    const up = i / levels.length;
    const tint = `hsl(${Math.round(78 - 56 * up)} ${Math.round(30 + 28 * up)}% ${Math.round(84 - 16 * up)}%)`;
    return `<path d="${path.join('')}" fill="${tint}"${i === 0 ? ' stroke="#1f7f96"' : ''}/>`;
  });
  // Contours close along the grid's edge, so the view stops short of it.
  const view = `10 10 ${columns * 10 - 20} ${rows * 10 - 20}`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${view}" fill-rule="evenodd" stroke="#a3602f" stroke-width=".7" stroke-linejoin="round"><style>path{vector-effect:non-scaling-stroke}</style><rect width="${columns * 10}" height="${rows * 10}" fill="${SEA}" stroke="none"/>${bands.join('')}</svg>`;
}

/** The heights of the finest level that is small enough, in rows from the north. */
function overview(tiles: TileSource) {
  const { widthM, heightM, cellM } = tiles.header;
  let level = 0;
  while (Math.max(widthM, heightM) / (cellM * 2 ** level) > MOST_SAMPLES) level++;
  const [columns, rows] = [widthM, heightM].map((side) =>
    Math.max(3, Math.floor(side / (cellM * 2 ** level))),
  );
  const heights: number[] = [];
  for (let j = rows - 1; j >= 0; j--) {
    for (let i = 0; i < columns; i++) {
      const tile = tiles.tile(level, Math.floor(i / TILE_CELLS), Math.floor(j / TILE_CELLS))!;
      heights.push(
        tile.heights[((j % TILE_CELLS) + TILE_MARGIN) * TILE_SAMPLES + (i % TILE_CELLS) + TILE_MARGIN],
      );
    }
  }
  return { heights, columns, rows };
}
