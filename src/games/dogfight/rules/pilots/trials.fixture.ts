/** The set pieces by which pilots are measured, for tests, soaks and benchmarks. */
import { Random } from '../../../../kit/sim/random.ts';
import { STEP_S } from '../flight/flight.ts';
import { FIGHTERS, hills, newSky, ofKind, put, run } from '../sky/sky.fixture.ts';
import type { Sky } from '../sky/sky.ts';

const LANDS = [1, 2, 3].map(hills);
const DUEL_LIMIT_S = 300;
export const ace = (skill: number) => ({ skill, task: { kind: 'dogfight' } as const });

/** Two of one type, from places and headings that favour neither. The winner is 0 or 1, or nothing in a draw. */
export function duel(skills: [number, number], seed: number) {
  const random = new Random(seed, 'duel');
  const sky = newSky({ terrain: LANDS[seed % 3], seed });
  const type = FIGHTERS[seed % FIGHTERS.length].id;
  const pair = skills.map((skill, side) =>
    put(sky, 5400 + 1200 * side, random.between(5500, 6500), {
      type,
      team: side ? 'enemy' : 'ally',
      z: random.between(1000, 1300),
      heading: random.between(0, 2 * Math.PI),
      pilot: ace(skill),
    }),
  );
  const log = run(sky, DUEL_LIMIT_S, () => pair.some(({ health }) => health === 0));
  const left = pair.filter(({ health }) => health > 0);
  return {
    winner: left.length === 1 ? pair.indexOf(left[0]) : undefined,
    seconds: sky.steps * STEP_S,
    log,
    pair,
  };
}

/** The share of duels, draws included, that go to the pilot with three more points. */
export function winShare(lowerSkill: number, duels: number, firstSeed = 0): number {
  let wins = 0;
  for (let i = 0; i < duels; i++) {
    const better = Math.floor(i / FIGHTERS.length) % 2;
    const skills: [number, number] = better ? [lowerSkill, lowerSkill + 3] : [lowerSkill + 3, lowerSkill];
    if (duel(skills, firstSeed + i).winner === better) wins++;
  }
  return wins / duels;
}

/** Two blocks of mixed fighters and skills, 60 m apart within a block, each aircraft dead ahead of a foe 2 km away. */
export function headOn(seed: number, perSide: number, gunsOff: boolean): Sky {
  const random = new Random(seed, 'head-on');
  const sky = newSky({ terrain: LANDS[seed % 3], seed, gunsOff });
  const abreast = Math.ceil(Math.sqrt(2 * perSide));
  for (let i = 0; i < 2 * perSide; i++) {
    const [side, place] = [i % 2, Math.floor(i / 2)];
    const behind = 1000 + 80 * Math.floor(place / abreast);
    put(sky, 6000 + 60 * ((place % abreast) - abreast / 2), 6000 + (side ? behind : -behind), {
      type: random.pick(FIGHTERS).id,
      team: side ? 'enemy' : 'ally',
      z: 900,
      heading: side * Math.PI,
      pilot: ace(1 + random.below(10)),
    });
  }
  return sky;
}

/** What went wrong in a sky over some time, and how long was flown in all. */
export function mishaps(sky: Sky, seconds: number) {
  let hours = 0;
  const log = run(sky, seconds, () => {
    for (const { health } of sky.aircraft) if (health > 0) hours += STEP_S / 3600;
  });
  return {
    hours,
    collisions: ofKind(log, 'collided').length,
    groundings: ofKind(log, 'destroyed').filter(({ cause }) => cause === 'ground').length,
    stalls: ofKind(log, 'stalled').length,
  };
}
