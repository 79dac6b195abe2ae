import { sin, TAU } from '../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../kit/sim/random.ts';
import { armoury, battleOn, groundOf } from '../battle/battle.fixture.ts';
import { STEP_SECONDS, type Machine, type Solid } from '../battle/types.ts';
import { direction, scaled, vec } from '../battle/vector.ts';
import type { Design } from '../design/design.ts';
import { Pilot } from './pilot.ts';

const heightAt = (x: number, y: number) => 1.2 * sin(x / 23) * sin(y / 19 + 1);
const ground = groundOf(heightAt, 1, 360);
const MOST_SECONDS = 120;

/** A rolling field with boulders, on which each machine has an AI and patrols through the middle. */
export function brawl(designs: Design[], seed: number, skill = 0.8, apartM = 140) {
  const random = new Random(seed, 'brawl');
  const solids = Array.from({ length: 14 }, (): Solid => {
    const { x, y } = scaled(direction(random.between(0, TAU)), random.pick([30, 45, 95, 120, 140]));
    return { kind: 'box', at: vec(x, y, heightAt(x, y)), size: vec(6, 4, 7), heading: random.next() };
  });
  const battle = battleOn({ ground, solids, seed });
  const first = random.between(0, TAU);
  const pilots = new Map<Machine, Pilot>();
  const enter = (team: number) => {
    const bearing = first + (team * TAU) / designs.length;
    const at = scaled(direction(bearing), apartM / 2);
    const machine = battle.add({
      design: designs[team],
      team,
      at,
      heading: bearing + Math.PI + random.between(-1, 1),
    });
    pilots.set(
      machine,
      new Pilot(battle, armoury, machine, { skill, seed, path: [vec(), scaled(at, -1), at], pace: 18 }),
    );
    return machine;
  };
  const step = () => {
    for (const [machine, pilot] of pilots) {
      if (machine.isGone) pilots.delete(machine);
      else battle.control(machine.id, pilot.think());
    }
    return battle.step();
  };
  return { battle, machines: designs.map((_, team) => enter(team)), enter, step };
}

const isBeaten = ({ isGone, totals, guns, health }: Machine) =>
  isGone || totals.makesKw === 0 || guns.every(({ part }) => health[part] === 0);

/** 1 if the first destroys or disarms the second, 0 for the reverse, and a half for a draw. */
export function duel(a: Design, b: Design, seed: number): { score: number; seconds: number } {
  const { battle, machines, step } = brawl([a, b], seed);
  while (!machines.some(isBeaten) && battle.ticks * STEP_SECONDS < MOST_SECONDS) step();
  const score = (1 + Number(isBeaten(machines[1])) - Number(isBeaten(machines[0]))) / 2;
  battle.free();
  return { score, seconds: battle.ticks * STEP_SECONDS };
}
