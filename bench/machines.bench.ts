import { brawl } from '../src/games/gauntlet/rules/ai/duel.fixture.ts';
import { Pilot } from '../src/games/gauntlet/rules/ai/pilot.ts';
import { armoury, battleOn, put } from '../src/games/gauntlet/rules/battle/battle.fixture.ts';
import { cpuMs } from './cpu-time.ts';
import type { Row } from './row.ts';

const WARM_TICKS = 600;
const TICKS = 3000;

/** Each that dies, or is down to three quarters of its parts, is replaced, and that is timed too. */
function melee(): Row[] {
  const designs = Array.from(
    { length: 8 },
    (_, team) => armoury.designs[team % 2 ? 'juggernaut' : 'dreadnought'],
  );
  const { battle, machines, enter, step } = brawl(designs, 1, 0.8, 110);
  const times = Array.from({ length: WARM_TICKS + TICKS }, () => {
    const start = performance.now();
    const cpu = cpuMs(() => {
      machines.forEach(({ id, isGone, health }, team) => {
        if (!isGone && health.filter((share) => share > 0).length >= 30) return;
        battle.remove(id);
        machines[team] = enter(team);
      });
      step();
    });
    // The clock also counts other programs, and processor time also counts the compiler's threads.
    return { cpu, least: Math.min(cpu, performance.now() - start) };
  }).slice(WARM_TICKS);
  battle.free();
  const name = 'Gauntlet: a tick of eight 40-part vehicles fighting, with their AI';
  const sorted = times.map(({ least }) => least).sort((a, b) => a - b);
  return [
    { name, value: times.reduce((sum, { cpu }) => sum + cpu, 0) / TICKS, unit: 'ms', budget: 2 },
    { name: `${name}, 99th percentile`, value: sorted[Math.floor(TICKS * 0.99)], unit: 'ms', budget: 8 },
  ];
}

function tickWithSleepers(count: number): number {
  const battle = battleOn();
  put(battle, 'scout', 0, -550);
  const kinds = ['turret-medium', 'drone-gunner', 'raider', 'crate-small'];
  const pilots = Array.from({ length: count }, (_, index) => {
    const enemy = put(battle, kinds[index % 4], (index % 20) * 20, Math.floor(index / 20) * 20, 0, {
      team: 1,
      sleeps: true,
    });
    return { id: enemy.id, pilot: new Pilot(battle, armoury, enemy, { skill: 0.5, seed: 1 }) };
  });
  const play = () => {
    for (let tick = 0; tick < TICKS; tick++) {
      for (const { id, pilot } of pilots) battle.control(id, pilot.think());
      battle.step();
    }
  };
  play();
  const ms = cpuMs(play) / TICKS;
  battle.free();
  return ms;
}

export default async (): Promise<Row[]> => [
  ...melee(),
  { name: 'Gauntlet: a tick of one vehicle alone', value: tickWithSleepers(0), unit: 'ms' },
  { name: 'Gauntlet: the same with 200 far enemies', value: tickWithSleepers(200), unit: 'ms', budget: 0.5 },
];
