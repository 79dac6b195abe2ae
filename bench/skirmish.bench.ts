import { brawl } from '../src/games/skirmish/bot/brawl.fixture.ts';
import type { Battle } from '../src/games/skirmish/rules/battle.ts';
import { BLOW } from '../src/games/skirmish/rules/events.ts';
import { paintMap } from '../src/games/skirmish/rules/field/maps.fixture.ts';
import { drillGround } from '../src/games/skirmish/rules/march/drill.fixture.ts';
import { STEPS_A_FRAME } from '../src/games/skirmish/rules/protocol.ts';
import { STEP_S, STEPS_PER_SECOND } from '../src/games/skirmish/rules/units.ts';
import { Reporter } from '../src/games/skirmish/rules/wire/reporter.ts';
import { cpuMs } from './cpu-time.ts';
import { importPeer } from './peers.ts';
import type { Row } from './row.ts';

interface Scene {
  pillars: [number, number][];
  starts: [number, number][];
  goal: [number, number];
  radius: number;
  speed: number;
}

interface Recast {
  crowdScene(count: number): Scene;
  recastCrowd(scene: Scene): (seconds: number) => void;
}

const PEER_COUNT = 5000;
/** Each is a whole number of the two seconds in which every aura is renewed. */
const WARM_STEPS = 80;
const TIMED_STEPS = 200;

function msPerStep(step: () => unknown): number {
  for (let i = 0; i < WARM_STEPS; i++) step();
  return cpuMs(() => Array.from({ length: TIMED_STEPS }, step)) / TIMED_STEPS;
}

const hitsIn = ({ blows }: Battle) =>
  blows.kind.subarray(0, blows.count).filter((kind) => kind === BLOW.hit).length;

function fightingMs(count: number): number {
  const battle = brawl(count);
  const ms = msPerStep(() => battle.step());
  if (battle.units.count < count || hitsIn(battle) === 0)
    throw new Error('The units that were timed were not all fighting.');
  return ms;
}

/** The peer's own scene: a block that walks between pillars to one goal. */
function walkingMs({ pillars, starts, goal, radius, speed }: Scene): number {
  const isPillar = (x: number, y: number) =>
    pillars.some((at) => Math.max(Math.abs(x - at[0]), Math.abs(y - at[1])) < 5);
  const { march, addUnit } = drillGround(
    paintMap(300, 200, (x, y) => (isPillar(x, y) ? 'W' : '.')),
    starts.length,
  );
  for (const [x, y] of starts) march.sendTo(addUnit({ x, y, radiusM: radius, speed }), ...goal);
  return msPerStep(() => march.step());
}

function kilobytesASecond(count: number): number {
  const battle = brawl(count);
  const reporter = new Reporter(battle.combat, 0);
  let bytes = 0;
  for (let step = 1; step <= TIMED_STEPS; step++) {
    battle.step();
    reporter.hear(battle.blows);
    if (step % STEPS_A_FRAME === 0) bytes += reporter.frame().length;
  }
  return bytes / 1000 / (TIMED_STEPS / STEPS_PER_SECOND);
}

export default async (): Promise<Row[]> => {
  const recast = await importPeer<Recast>('recast.mjs');
  const scene = recast?.crowdScene(PEER_COUNT);
  const tick = scene && recast?.recastCrowd(scene);
  const peer = tick && {
    name: "recast-navigation's crowd, only walking",
    value: msPerStep(() => tick(STEP_S)),
  };
  const fighting = (count: number): Row => ({
    name: `Skirmish tick, ${count.toLocaleString('en')} units fighting`,
    value: fightingMs(count),
    unit: 'ms',
  });
  return [
    { ...fighting(PEER_COUNT), peer: peer && { ...peer, targetRatio: 2 } },
    fighting(500),
    fighting(50_000),
    ...(scene
      ? [{ name: "Skirmish march, the peer's 5,000 walkers", value: walkingMs(scene), unit: 'ms', peer }]
      : []),
    { name: 'Skirmish frames, 1,000 units fighting', value: kilobytesASecond(1000), unit: 'kB/s' },
  ];
};
