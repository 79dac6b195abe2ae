import { CellSpacePartitioning, EntityManager, PursuitBehavior, SeparationBehavior, Vehicle } from 'yuka';
import { STEP_S } from '../src/games/dogfight/rules/flight/flight.ts';
import { ace } from '../src/games/dogfight/rules/pilots/trials.fixture.ts';
import { FIGHTERS, hills, newSky, put } from '../src/games/dogfight/rules/sky/sky.fixture.ts';
import { Random } from '../src/kit/sim/random.ts';
import { cpuMs } from './cpu-time.ts';
import type { Row } from './row.ts';

const WARM_STEPS = 600;
const TIMED_STEPS = 900;
/** 512 fill a square of 4 km, and other numbers fly as densely. */
const sideFor = (count: number) => 4000 * Math.sqrt(count / 512);

/** Two teams mixed together over hills, guns on. Each loss is replaced, so the number never falls. */
function battle(count: number) {
  const random = new Random(1);
  const sky = newSky({ terrain: hills(1) });
  const across = () => 6000 + random.between(-0.5, 0.5) * sideFor(count);
  let [added, kills] = [0, 0];
  const add = () =>
    put(sky, across(), across(), {
      type: random.pick(FIGHTERS).id,
      team: added++ % 2 ? 'enemy' : 'ally',
      z: random.between(800, 1400),
      heading: random.between(0, 7),
      pilot: ace(1 + random.below(10)),
    });
  while (added < count) add();
  const step = () => {
    for (const { kind } of sky.step()) if (kind === 'destroyed' && add()) kills++;
  };
  return { step, kills: () => kills };
}

/** As many agents in the same space, each pursuing another and keeping apart from those within 100 m. */
function yukaChase(count: number) {
  const random = new Random(1);
  const manager = new EntityManager();
  const agents = Array.from({ length: count }, () => new Vehicle());
  const across = () => random.between(-0.5, 0.5) * sideFor(count);
  agents.forEach((agent, i) => {
    agent.position.set(across(), random.between(-300, 300), across());
    Object.assign(agent, { maxSpeed: 80, maxForce: 60, updateNeighborhood: true, neighborhoodRadius: 100 });
    agent.steering.add(new PursuitBehavior(agents[(i + 1) % count])).add(new SeparationBehavior());
    manager.add(agent);
  });
  return manager;
}

function msPerStep(step: () => unknown): number {
  for (let i = 0; i < WARM_STEPS; i++) step();
  return cpuMs(() => Array.from({ length: TIMED_STEPS }, step)) / TIMED_STEPS;
}

function ownMs(count: number): number {
  const { step, kills } = battle(count);
  const ms = msPerStep(step);
  if (kills() === 0) throw new Error('The battle that was timed had no kills.');
  return ms;
}

/** With no cells, it has no spatial index, which is how it comes. */
function yukaMs(count: number, cells: number): number {
  const manager = yukaChase(count);
  const side = 1.2 * sideFor(count);
  if (cells) manager.spatialIndex = new CellSpacePartitioning(side, 2000, side, cells, 1, cells);
  return msPerStep(() => manager.update(STEP_S));
}

export default async (): Promise<Row[]> => {
  const name = (count: number) => `Dogfight tick, ${count.toLocaleString('en')} aircraft fighting`;
  const value = ownMs(512);
  const indexed = Math.min(...[6, 9, 12].map((cells) => yukaMs(512, cells)));
  return [
    {
      name: name(512),
      value,
      unit: 'ms',
      peer: { name: 'Yuka, only steering', value: yukaMs(512, 0), targetRatio: 1 },
    },
    {
      name: `${name(512)}, again`,
      value,
      unit: 'ms',
      peer: { name: 'Yuka with its best cell index', value: indexed },
    },
    ...[64, 2048].map((count) => ({ name: name(count), value: ownMs(count), unit: 'ms' })),
  ];
};
