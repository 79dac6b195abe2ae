import { loadArmoury } from '../../server/armoury.ts';
import { createBattle, loadPhysics } from './battle.ts';
import {
  IDLE,
  STEP_SECONDS,
  type Battle,
  type BattleEvent,
  type BattleOptions,
  type Controls,
  type Ground,
  type Machine,
  type NewMachine,
} from './types.ts';

await loadPhysics();
export const armoury = loadArmoury();

/** A square around 0, 0. */
export function groundOf(heightAt = (_x: number, _y: number) => 0, grip = 1, sideM = 1200): Ground {
  const [cellM, corner] = [4, -sideM / 2];
  const side = sideM / cellM + 1;
  const heights = Float32Array.from({ length: side * side }, (_, at) =>
    heightAt(corner + (at % side) * cellM, corner + Math.floor(at / side) * cellM),
  );
  return { x: corner, y: corner, cellM, columns: side, rows: side, heights, grip };
}

const FLAT = groundOf();

export const battleOn = (options: Partial<BattleOptions> = {}) =>
  createBattle(armoury, { ground: FLAT, solids: [], seed: 1, ...options });

/** Each is on a team of its own, unless `more` says otherwise. */
export const put = (
  battle: Battle,
  design: string,
  x = 0,
  y = 0,
  heading = 0,
  more: Partial<NewMachine> = {},
) =>
  battle.add({ design: armoury.designs[design], team: battle.machines.size, at: { x, y }, heading, ...more });

export function run(battle: Battle, seconds: number, each?: () => void): BattleEvent[] {
  const events: BattleEvent[] = [];
  for (let tick = Math.round(seconds / STEP_SECONDS); tick > 0; tick--) {
    each?.();
    events.push(...battle.step());
  }
  return events;
}

export function hold(
  battle: Battle,
  machine: Machine,
  controls: Partial<Controls>,
  seconds: number,
  each?: () => void,
) {
  battle.control(machine.id, { ...IDLE, ...controls });
  return run(battle, seconds, each);
}

export const only = <T extends BattleEvent['type']>(events: BattleEvent[], type: T) =>
  events.filter((event): event is BattleEvent & { type: T } => event.type === type);

export const indexOf = (machine: Machine, part: string) =>
  machine.design.parts.findIndex((each) => each.part === part);
