import { balancedGroups } from '../src/kit/spatial/index.ts';
import {
  layout,
  LAYOUT_NAMES,
  listGroups,
  medianCuts,
  spreadOf,
} from '../src/kit/spatial/layouts.fixture.ts';
import { cpuMs } from './cpu-time.ts';
import type { Row } from './row.ts';

const JOBS = 780;
const PLACES = 380;

/** Every layout in turn, split into 4 to 30 groups. The time includes warming up. */
function jobRows(): Row[] {
  const jobs = Array.from({ length: JOBS }, (_, seed) => {
    const name = LAYOUT_NAMES[seed % LAYOUT_NAMES.length];
    const k = 4 + (Math.floor(seed / LAYOUT_NAMES.length) % 27);
    return { name, k, points: layout(name, PLACES, seed), groupOf: [] as number[] };
  });
  const ms = cpuMs(() => {
    for (const job of jobs) job.groupOf = balancedGroups(job.points, job.k).groupOf;
  });
  const shares = jobs.map(
    ({ points, k, groupOf }) =>
      (100 * spreadOf(listGroups(points, groupOf))) / spreadOf(medianCuts(points, k)),
  );
  const against = "Balanced groups, spread as a share of median cuts'";
  return [
    { name: `Balanced groups, ${JOBS} jobs of ${PLACES} points`, value: ms / 1000, unit: 's', budget: 5 },
    ...LAYOUT_NAMES.map((name) => {
      const own = shares.filter((_, i) => jobs[i].name === name);
      return {
        name: `${against}: ${name}`,
        value: own.reduce((sum, share) => sum + share) / own.length,
        unit: '%',
      };
    }),
    { name: `${against}: worst job`, value: Math.max(...shares), unit: '%', budget: 100.0001 },
  ];
}

function largeRows(): Row[] {
  const sizes = [
    [100_000, 10],
    [100_000, 300],
    [10_000, 2000],
    [1_000_000, 100],
  ];
  return sizes.flatMap(([count, k]) =>
    (['uniform', 'clustered'] as const).map((name) => {
      const points = layout(name, count, 1);
      return {
        name: `Balanced groups, ${count.toLocaleString('en')} ${name} points in ${k.toLocaleString('en')}`,
        value: cpuMs(() => balancedGroups(points, k)) / 1000,
        unit: 's',
      };
    }),
  );
}

export default async (): Promise<Row[]> => [...jobRows(), ...largeRows()];
