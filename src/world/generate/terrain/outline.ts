/** The island's plan before any erosion: where the land is, and where it is rugged. */
import { clamp, cos, lerp, sin, smoothstep, TAU } from '../../../kit/sim/exact-math.ts';
import { Random } from '../../../kit/sim/random.ts';
import type { Points } from '../../format/features.ts';
import { distanceToLine } from '../../format/plane.ts';
import { Grid } from '../grid.ts';
import { makeNoise, makeSway } from '../noise.ts';
import { depthInside, largestPart } from '../regions.ts';

export interface Outline {
  /** Metres from the coast, negative at sea. */
  inland: Grid;
  /** From 0 on the flattest plain to 1 in the steepest range. Every value covers as much land as any other. */
  ruggedness: Grid;
  /** The share of the square that is to be dry in the end. */
  landShare: number;
}

/** Drainage needs sea all round, so no land comes nearer the rim than this. */
export const OPEN_SEA_M = 64;
const CELLS = 320;
/** The outline holds this much more land than is wanted, for the sea to drown. */
const SPARE_LAND = 1.13;

export function drawOutline(seed: number, sizeM: number): Outline {
  const random = new Random(seed, 'outline');
  // A small island fills more of its square, to leave room for a village.
  const landShare = lerp(0.38, 0.2865, smoothstep(4000, 16_000, sizeM));
  const limbs = drawLimbs(random, sizeM);
  const sway = makeSway(seed, 'sway', 0.3 * sizeM, 3);
  const gulfs = makeNoise(seed, 'gulfs', 0.2 * sizeM, sizeM > 8000 ? 5 : 3, 0.58);
  const toLimb = new Grid(sizeM, sizeM / CELLS, (x, y) => {
    const [east, north] = [x + 0.05 * sizeM * sway[0](x, y), y + 0.05 * sizeM * sway[1](x, y)];
    return Math.min(...limbs.map(({ points, girth }) => distanceToLine(points, east, north) / girth)) / sizeM;
  });
  const remoteness = toLimb.map((away, x, y) => {
    const margin = toLimb.toRim(x, y) / sizeM;
    return away + 0.1 * gulfs(x, y) + 0.6 * smoothstep(0.16, 0.02, margin) * smoothstep(0.2, 0.02, margin);
  });
  const mainland = mainlandOfShare(remoteness, landShare * SPARE_LAND);
  const inland = depthInside(toLimb, (cell) => mainland[cell] === 1).blurred(toLimb.cellM);

  const ranges = makeNoise(seed, 'ranges', clamp(0.3 * sizeM, 1200, 8000), 4, 0.45);
  const uplift = toLimb.map((away, x, y) => ranges(x, y) - 2.4 * away);
  const ruggedness = ranked(uplift, mainland);
  addIslets(random, inland, ruggedness);
  inland.update((metres, x, y) => Math.min(metres, inland.toRim(x, y) - OPEN_SEA_M));
  return { inland, ruggedness, landShare };
}

/** A bent backbone, and thinner arms that become peninsulas. */
function drawLimbs(random: Random, sizeM: number): { points: Points; girth: number }[] {
  const step = (from: Points, angle: number, share: number) => [
    from[0] + share * sizeM * sin(angle),
    from[1] + share * sizeM * cos(angle),
  ];
  const heading = random.between(0, TAU);
  const middle = [sizeM / 2, sizeM / 2];
  const ends = [0, Math.PI + random.between(-0.7, 0.7)].map((turn) =>
    step(middle, heading + turn, random.between(0.24, 0.32)),
  );
  const arms = [0, 1, 2].map((arm) => {
    const root = step(middle, heading, 0.18 * (arm - 1));
    const angle = heading + (arm % 2 ? 1 : -1) * random.between(1.1, 2);
    return {
      points: [...root, ...step(root, angle, random.between(0.2, 0.32))],
      girth: random.between(0.4, 0.7),
    };
  });
  return [{ points: [...ends[0], ...middle, ...ends[1]], girth: 1 }, ...arms];
}

function mainlandOfShare(remoteness: Grid, share: number): Uint8Array {
  const below = (limit: number) => largestPart(remoteness, (cell) => remoteness.values[cell] < limit);
  const limit = solve(0, 0.6, (tried) => {
    const cells = below(tried).reduce((sum, mark) => sum + mark, 0);
    return cells > share * remoteness.values.length;
  });
  const land = below(limit);
  const sea = largestPart(remoteness, (cell) => !land[cell]);
  return sea.map((wet) => 1 - wet);
}

/** The value between two others at which a test turns true. */
export function solve(low: number, high: number, isPast: (value: number) => boolean): number {
  for (let halving = 0; halving < 11; halving++) {
    const middle = (low + high) / 2;
    if (isPast(middle)) high = middle;
    else low = middle;
  }
  return high;
}

/** Each value's rank, from 0 to 1, among the values of the marked cells. */
function ranked(grid: Grid, marks: Uint8Array): Grid {
  const sorted = grid.values.filter((_, cell) => marks[cell] === 1).sort();
  return grid.map((value) => solve(0, 1, (share) => sorted[Math.floor(share * sorted.length)] > value));
}

/** Islets lie within a swim of the coast. */
function addIslets(random: Random, inland: Grid, ruggedness: Grid): void {
  const { sizeM } = inland;
  const scale = clamp(sizeM / 8000, 0.3, 1);
  let wanted = 1 + Math.floor(sizeM / 2600);
  for (let tries = 0; tries < 20_000 && wanted > 0; tries++) {
    const [x, y] = [random.between(0.12, 0.88) * sizeM, random.between(0.12, 0.88) * sizeM];
    const radius = scale * random.between(190, 300);
    const strait = -inland.at(x, y) - radius;
    if (strait < 0 || strait > 60 * scale) continue;
    const [east, north] = inland.gradientAt(x, y);
    const reach = radius * random.between(0.4, 1.6);
    const spine = [x + reach * north, y - reach * east, x - reach * east, y - reach * north];
    inland.eachNear(x, y, 4 * radius, (cell) => {
      const distance = distanceToLine(spine, inland.x(cell), inland.y(cell));
      inland.values[cell] = Math.max(inland.values[cell], radius - distance);
      const share = smoothstep(1.4 * radius, radius, distance);
      ruggedness.values[cell] = lerp(ruggedness.values[cell], 0.8, share);
    });
    wanted--;
  }
}
