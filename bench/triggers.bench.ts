import { analyseTriggers, Triggers, type Trigger, type Vocabulary } from '../src/kit/triggers/index.ts';
import { cpuMs } from './cpu-time.ts';
import type { Row } from './row.ts';

interface Walker {
  x: number;
}
type Conditions = { beyond: number };

const STEP_SECONDS = 1 / 30;
const VOCABULARY: Vocabulary<Walker, Conditions> = {
  conditions: { beyond: { wakes: ['position'], test: (x, walker) => walker.x > x } },
};

const compiled = (count: number, make: (i: number) => Omit<Trigger<Conditions>, 'id'>) =>
  new Triggers(
    { triggers: Array.from({ length: count }, (_, i) => ({ id: `t${i}`, ...make(i) })) },
    VOCABULARY,
  );

/** Live, and each waiting for an event, a variable or a distant time. */
const idle = (i: number) => ({
  when: { any: [{ event: `e${i}` }, { variable: { name: `v${i}` } }, { after: 1e9 + i }] },
});
const chained = (i: number) => ({ needs: i > 0 ? [`t${i - 1}`] : [], when: { beyond: 1e9 } });

/** The median of five rounds. */
function nanoseconds(times: number, work: () => void): number {
  const round = () =>
    cpuMs(() => {
      for (let i = 0; i < times; i++) work();
    });
  return (Array.from({ length: 5 }, round).sort((a, b) => a - b)[2] * 1e6) / times;
}

function tickRows(count: number): Row[] {
  const still = compiled(count, idle).start({ x: 0 });
  const roomy = compiled(count, (i) => ({ regions: [`room${i}`], when: { beyond: 1e9 } })).start({ x: 0 });
  still.tick(0);
  roomy.setRegions(['room1', 'room2', 'room3']);
  const tick = nanoseconds(2e6, () => still.tick(STEP_SECONDS));
  const move = nanoseconds(5e4, () => roomy.changed('position'));
  return [
    { name: `Tick, ${count} idle triggers`, value: tick, unit: 'ns', budget: 200 },
    { name: `A move, 3 of ${count} triggers in live regions`, value: move, unit: 'ns', budget: 10_000 },
  ];
}

function serverRows(): Row[] {
  const story = compiled(100, chained);
  const heapBytes = () => (globalThis.gc?.(), process.memoryUsage().heapUsed);
  const before = heapBytes();
  const runs = Array.from({ length: 1000 }, () => story.start({ x: 0 }));
  for (const run of runs) run.tick(0);
  const kilobytes = (heapBytes() - before) / runs.length / 1000;
  const tick = nanoseconds(60, () => {
    for (const run of runs) {
      run.changed('position');
      run.tick(STEP_SECONDS);
    }
  });
  return [
    { name: 'Tick, 1,000 moving players in a story of 100', value: tick / 1e6, unit: 'ms', budget: 3 },
    { name: 'Memory for each of them', value: kilobytes, unit: 'kB', budget: 10 },
  ];
}

function setUpRows(count: number): Row[] {
  const { content } = compiled(count, chained);
  return [
    {
      name: `Compile and start ${count} triggers`,
      value: cpuMs(() => compiled(count, idle).start({ x: 0 }).tick(0)),
      unit: 'ms',
    },
    {
      name: `Analyse a chain of ${count}`,
      value: cpuMs(() => analyseTriggers(content, VOCABULARY)),
      unit: 'ms',
    },
  ];
}

export default async (): Promise<Row[]> => [
  ...[10, 10_000].flatMap(tickRows),
  ...serverRows(),
  ...[1000, 10_000].flatMap(setUpRows),
];
