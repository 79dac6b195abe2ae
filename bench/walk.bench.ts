import { Random } from '../src/kit/sim/random.ts';
import { STRUCTURE_KINDS, type Structure } from '../src/world/format/features.ts';
import { aimedStructure, canSee, structureInSight } from '../src/world/ground/sight.ts';
import type { Solids } from '../src/world/ground/solids.ts';
import { usualStructure } from '../src/world/ground/structures/footprint.ts';
import type { Point3 } from '../src/world/ground/structures/shapes.ts';
import { allStructures, line, RUN_CAP, square, testSolids } from '../src/world/ground/walk.fixture.ts';
import { canStep, newWalker, standingPlaceNear, STEP_SECONDS, walk } from '../src/world/ground/walk.ts';
import { whims } from '../src/world/ground/wandering.fixture.ts';
import { cpuMs } from './cpu-time.ts';
import type { Row } from './row.ts';

const SIDE_M = 2560;
const WALKERS = 1000;
const TICKS = 300;
const AIM = { rangeM: 2000, toleranceRadians: 0.02 };

/** Rolling land with a wood, walled fields, scattered landmarks, and a town of 1,600 houses. */
function countryside(): Solids {
  const random = new Random(1);
  const height = (x: number, y: number) => 60 + 35 * Math.sin(x / 310) * Math.cos(y / 420);
  const structures: Structure[] = [];
  const build = (kind: Structure['kind'], x: number, y: number) =>
    structures.push(usualStructure(kind, { id: structures.length, x, y, z: height(x, y), angle: 0 }));
  for (let i = 0; i < 1600; i++) build('house', 300 + 16 * (i % 40), 300 + 20 * Math.floor(i / 40));
  for (let i = 0; i < 200; i++) {
    build(random.pick(STRUCTURE_KINDS), random.between(1000, SIDE_M - 50), random.between(50, SIDE_M - 50));
  }
  return testSolids({
    widthM: SIDE_M,
    heightM: SIDE_M,
    height,
    structures,
    areas: [{ cover: 'forest', rings: square(0, 1400, 1200, SIDE_M) }],
    lines: Array.from({ length: 25 }, (_, i) => line('wall', [1000, 100 * i + 50, SIDE_M, 100 * i + 80])),
  });
}

/** Each figure includes shaping whatever ground and structures its work is the first to meet. */
export function walkRows(solids: Solids, land: string): Row[] {
  const random = new Random(2);
  const structures = allStructures(solids);
  const places = Array.from({ length: WALKERS }, () => {
    const { x, y } = random.pick(structures);
    return standingPlaceNear(solids, x + random.between(-60, 60), y + random.between(-60, 60));
  }).filter((place) => place !== undefined);
  const eyes = places.map(({ x, y, z }): Point3 => [x, y, z + 1.65]);
  const players = places.map(({ x, y, z }) => ({ walker: newWalker(x, y, z, 0), commands: whims(random) }));
  const tickMs = cpuMs(() => {
    for (let tick = 0; tick < TICKS; tick++) {
      for (const { walker, commands } of players) walk(walker, commands.next().value, solids, RUN_CAP);
    }
  });
  const each = (name: string, budget: number, work: (eye: Point3, index: number) => unknown): Row => ({
    name: `${name}, ${land}`,
    value: (1000 * cpuMs(() => eyes.forEach(work))) / eyes.length,
    unit: 'µs',
    budget,
  });
  const targets = eyes.map(([x, y]) =>
    random.pick(structures.filter((it) => Math.hypot(it.x - x, it.y - y) < AIM.rangeM)),
  );
  return [
    {
      name: `Step 1,000 walkers, ${land}`,
      value: (tickMs / TICKS) * (WALKERS / players.length),
      unit: 'ms',
      budget: (1000 * STEP_SECONDS) / 2,
    },
    each('canStep over 2 m', 50, ([x, y]) => canStep(solids, x, y, x + 2, y)),
    each('canSee over 100 m', 1000, ([x, y, z]) => canSee(solids, [x, y, z], [x + 60, y + 80, z + 5])),
    each('structureInSight within 2 km', 1000, (eye, index) => structureInSight(solids, eye, targets[index])),
    each('aimedStructure within 2 km', 2000, (eye, index) => aimedStructure(solids, eye, index, 0.02, AIM)),
  ];
}

export default async (): Promise<Row[]> => walkRows(countryside(), 'town and country');
