/** Areas spread from their seeds all at once, pausing at roads and streams, until they meet or are large enough. */
import { NodeHeap } from '../../../../../../kit/nav/node-heap.ts';
import { length } from '../../../../../../kit/sim/exact-math.ts';
import type { Board } from './board.ts';
import type { Scale } from './scale.ts';
import type { Seed } from './seeds.ts';

export const FREE = -1;
export const RESERVED = -2;
/** In radii. An area that is hemmed in stays small, and does not creep off along a shore. */
const FARTHEST = 1.75;
/** The least that a step adds to the way from the seed, in cells, so that going round a thing costs. */
const LEAST_STEP = 0.55;

/** Fills the free cells of `owners` with the numbers of the seeds, and lists each seed's cells. */
export function growAreas(board: Board, seeds: Seed[], scale: Scale, owners: Int32Array): number[][] {
  const { dry, places, handrails } = board;
  const { side, cellM } = dry;
  const cellsIn = (radiusM: number) => (Math.PI * radiusM * radiusM) / (cellM * cellM);
  const areas = seeds.map(() => ({ cells: [] as number[], places: 0 }));
  // Each bid is a seed's claim on a cell. Its reach and toll are in that seed's radii.
  const bids = { cell: [] as number[], seed: [] as number[], reach: [] as number[], toll: [] as number[] };
  const lastBidder = new Int32Array(owners.length).fill(FREE);
  const queue = new NodeHeap();
  const bid = (cell: number, seed: number, reach: number, toll: number) => {
    queue.push(bids.cell.push(cell) - 1, reach);
    lastBidder[cell] = seed;
    bids.seed.push(seed);
    bids.reach.push(reach);
    bids.toll.push(toll);
  };
  for (const [seed, { x, y }] of seeds.entries()) bid(dry.cellAt(x, y), seed, 0, 0);
  const steps = [1, -1, side, -side];

  while (queue.size > 0) {
    const won = queue.pop();
    const cell = bids.cell[won];
    const seed = bids.seed[won];
    const area = areas[seed];
    const hasEnough = area.places >= scale.enoughPlaces && area.cells.length >= cellsIn(scale.leastRadiusM);
    if (owners[cell] !== FREE || hasEnough || area.cells.length >= cellsIn(scale.mostRadiusM)) continue;
    owners[cell] = seed;
    area.cells.push(cell);
    area.places += places.values[cell];
    // An area takes one cell of the water, so that its edge lies off the shore.
    if (!dry.values[cell] && area.cells.length > 1) continue;
    const { x, y, radiusM } = seeds[seed];
    for (const step of steps) {
      const next = cell + step;
      if (owners[next] !== FREE || lastBidder[next] === seed) continue;
      const toll = bids.toll[won] + Math.max(0, handrails.values[next] - handrails.values[cell]);
      const straight = length(dry.x(next) - x, dry.y(next) - y) / radiusM;
      const reach = Math.max(straight + toll, bids.reach[won] + (LEAST_STEP * cellM) / radiusM);
      if (straight < FARTHEST) bid(next, seed, reach, toll);
    }
  }
  return areas.map(({ cells }) => cells);
}
