/** Judges levels by the physics that they are played in, and not by the generator's own measures. */
import { distance, TAU } from '../../../../kit/sim/exact-math.ts';
import { loadAtlas } from '../../server/atlas.ts';
import { Pilot } from '../ai/pilot.ts';
import { armoury, battleOn } from '../battle/battle.fixture.ts';
import { STEP_SECONDS, type Battle } from '../battle/types.ts';
import type { Vec3 } from '../battle/vector.ts';
import { liquidAt, padAt, type Level } from './level.ts';
import { findRoute } from './route.ts';
import type { Plan } from './plan.ts';

export const atlas = loadAtlas(undefined, armoury);
export const LEVELS = atlas.plan.worlds.length * atlas.plan.levelsAWorld;

/** Half the width of the widest machine, and the heights of its bumper and its roof. */
const BODY = { halfM: 1.6, heightsM: [0.7, 2.4] };
const STEEPEST = { route: 0.4, standing: 0.2 };

/** How far a plan's value is from its budget, as a share of it, and the share of that value that shoots back. */
export function balanceOf({ chosen, budget }: Plan) {
  const items = chosen.flatMap((it) => it.items);
  const [enemy, crate] = ['enemy', 'crate'].map((sort) =>
    items.filter((item) => item.sort === sort).reduce((sum, { id }) => sum + atlas.values[id], 0),
  );
  return { miss: (enemy + crate) / budget - 1, share: enemy / (enemy + crate) };
}

function withBattle<T>(level: Level, use: (battle: Battle) => T): T {
  const battle = battleOn({ ground: level.ground, solids: level.solids });
  try {
    return use(battle);
  } finally {
    battle.free();
  }
}

const above = (battle: Battle, x: number, y: number, upM: number) => ({
  x,
  y,
  z: battle.heightAt(x, y) + upM,
});

/** Whether a machine fits along a line: it is not steep or in lava, and nothing is in the way of its body. */
function obstacleOn(level: Level, battle: Battle, line: readonly Vec3[]): string | undefined {
  for (let i = 1; i < line.length; i++) {
    const [from, to] = [line[i - 1], line[i]];
    const longM = distance(from, to);
    const where = `at ${Math.round(to.x)}, ${Math.round(to.y)}`;
    if (Math.abs(battle.heightAt(to.x, to.y) - battle.heightAt(from.x, from.y)) > STEEPEST.route * longM)
      return `steep ${where}`;
    if (liquidAt(level, to) === 'lava') return `in lava ${where}`;
    for (const asideM of [-BODY.halfM, 0, BODY.halfM]) {
      const [east, north] = [(asideM * (to.y - from.y)) / longM, (asideM * (from.x - to.x)) / longM];
      for (const upM of BODY.heightsM) {
        const [start, end] = [from, to].map(({ x, y }) => above(battle, x + east, y + north, upM));
        if (battle.cast(start, end)) return `blocked ${where}`;
      }
    }
  }
  return undefined;
}

/** What is wrong with a level's route, tracks and patrols, and with the ground that things stand on. */
export function faultsOf(level: Level): string[] {
  return withBattle(level, (battle) => {
    const { route, tracks, enemies, crates, spawns, pads } = level;
    const faults: string[] = [];
    const check = (name: string, line: readonly Vec3[]) => {
      const obstacle = obstacleOn(level, battle, line);
      if (obstacle) faults.push(`${name} is ${obstacle}`);
    };
    check('the route', route);
    for (const track of tracks) check('a track', track);
    for (const { piece, patrol } of enemies) check(`the patrol of ${piece}`, patrol);
    if (level.number > 0) {
      if (distance(route[0], spawns[0]) > 3 || !padAt(level, route.at(-1)!))
        faults.push('the route misses an end');
      for (const it of [...enemies, ...crates])
        if (it.patrol.length === 0 && route.some((at) => distance(at, it) < 3))
          faults.push(`the route runs into ${it.piece}`);
    }
    const ends = [...spawns, ...pads].map((at) => ({ ...at, design: 'a spawn or pad', piece: level.world }));
    for (const it of [...enemies, ...crates, ...ends]) {
      const name = `${it.design} of ${it.piece}`;
      const reachM = crates.some((crate) => crate === it) ? 1 : 2.2;
      if (liquidAt(level, it)) faults.push(`${name} is in liquid`);
      for (let turn = 0; turn < 8; turn++) {
        const [x, y] = [
          it.x + reachM * Math.sin((turn * TAU) / 8),
          it.y + reachM * Math.cos((turn * TAU) / 8),
        ];
        if (Math.abs(battle.heightAt(x, y) - it.z) > STEEPEST.standing * reachM)
          faults.push(`${name} is on a slope`);
        if (battle.cast(above(battle, x, y, 3), above(battle, x, y, 0.2)))
          faults.push(`${name} is in a prop`);
      }
    }
    return [...new Set(faults)];
  });
}

const watchersOf = ({ enemies }: Level, battle: Battle, { x, y }: Vec3) =>
  enemies.filter(
    (enemy) =>
      distance(enemy, { x, y }) < armoury.tuning.seeM &&
      !battle.cast({ ...enemy, z: enemy.z + 1.8 }, above(battle, x, y, 1.4)),
  );

/** The metres of a line that an enemy can see from where it starts. */
export function exposedM(level: Level, line = level.route): number {
  return withBattle(level, (battle) =>
    line.reduce(
      (sum, at, i) =>
        sum + (i > 0 && watchersOf(level, battle, at).length > 0 ? distance(line[i - 1], at) : 0),
      0,
    ),
  );
}

/** The line that a good driver takes: off the road wherever that is out of sight, or else far from the guns. */
export function hiddenLine(level: Level): Vec3[] {
  return withBattle(level, (battle) =>
    findRoute(level.road, {
      ...level.scenery,
      machines: [...level.enemies, ...level.crates],
      widthM: 70,
      costAt: (at, rightM) =>
        watchersOf(level, battle, at).reduce(
          (sum, enemy) => sum + 4000 / distance(enemy, at),
          Math.abs(rightM) / 20,
        ),
    }),
  );
}

/**
 * An AI drives a starter along a line. It never fires, unless it `fights`: then it stops to shoot what it sees.
 * With no `skill`, the enemies do nothing.
 */
export function drive(level: Level, line: readonly Vec3[], skill?: number, fights = false) {
  return withBattle(level, (battle) => {
    const [spawn] = level.spawns;
    const own = battle.add({
      design: armoury.designs[fights ? 'marksman' : 'scout'],
      team: 0,
      at: spawn,
      heading: spawn.heading,
    });
    const driver = new Pilot(battle, armoury, own, { skill: 1, seed: 1, keepsCourse: true, pace: 34 });
    driver.travel(line);
    const pilots = new Map<typeof own, Pilot>();
    for (const at of [...level.enemies, ...level.crates]) {
      if (skill === undefined && at.patrol.length > 0) continue;
      const machine = battle.add({
        design: armoury.designs[at.design],
        team: 1,
        at,
        heading: at.heading,
        sleeps: true,
      });
      if (skill !== undefined)
        pilots.set(machine, new Pilot(battle, armoury, machine, { skill, seed: 1, path: at.patrol }));
    }
    let hits = 0;
    while (!padAt(level, own.position) && !own.isGone && battle.ticks * STEP_SECONDS < 400) {
      const controls = driver.think();
      if (!fights) battle.control(own.id, { ...controls, fire: false, firePlasma: false });
      else
        battle.control(
          own.id,
          driver.target && battle.ticks % 300 < 270 ? { ...controls, throttle: 0, brake: true } : controls,
        );
      for (const [machine, pilot] of pilots) if (!machine.isGone) battle.control(machine.id, pilot.think());
      hits += battle.step().filter((event) => event.type === 'struck' && event.machine === own.id).length;
    }
    return { hasArrived: !own.isGone && padAt(level, own.position) !== undefined, hits };
  });
}
