import { loadRulebook } from '../src/games/bearing/server/content.ts';
import { pitchCamp } from '../src/games/bearing/server/populate/camp.ts';
import { placeGuides } from '../src/games/bearing/server/populate/guides/index.ts';
import { Plan } from '../src/games/bearing/server/populate/plan.ts';
import { placeViews } from '../src/games/bearing/server/populate/views/index.ts';
import { createPerson } from '../src/stage/models/people/person.ts';
import { tileLand } from '../src/world/format/tiler.ts';
import { DEFAULT_SEED, DEFAULT_SIZE_KM } from '../src/world/generate/defaults.ts';
import { generateIsland } from '../src/world/generate/island.ts';
import { cpuMs } from './cpu-time.ts';
import type { Row } from './row.ts';

/** As many players as one is ever told of. */
const CROWD = 24;
const FRAMES = 600;

function posting(sizeKm: number): number {
  const plan = new Plan(tileLand(generateIsland({ seed: DEFAULT_SEED, sizeKm })), loadRulebook());
  pitchCamp(plan);
  return cpuMs(() => [placeGuides, placeViews].forEach((step) => step(plan))) / 1000;
}

function crowdRows(): Row[] {
  const crowd: ReturnType<typeof createPerson>[] = [];
  const makingMs = cpuMs(() => {
    for (let seed = 0; seed < CROWD; seed++)
      crowd.push(createPerson(seed, 'guide', { pastime: 'clipboard' }));
  });
  const movingMs = cpuMs(() => {
    for (let frame = 0; frame < FRAMES; frame++) {
      for (const person of crowd) {
        person.update(1 / 60, { pose: 'stand', speed: 1.4 });
        person.object.updateMatrixWorld();
      }
    }
  });
  return [
    { name: 'Make one person (CPU)', value: makingMs / CROWD, unit: 'ms' },
    { name: `Animate ${CROWD} people for a frame (CPU)`, value: movingMs / FRAMES, unit: 'ms', budget: 1 },
  ];
}

export default async (): Promise<Row[]> => [
  ...crowdRows(),
  { name: 'Place Guides and views on a 4 km island (CPU)', value: posting(4), unit: 's' },
  {
    name: 'Place Guides and views on the full island (CPU)',
    value: posting(DEFAULT_SIZE_KM),
    unit: 's',
    budget: 4,
  },
];
