import { Pilot } from '../ai/pilot.ts';
import { createBattle } from '../battle/battle.ts';
import {
  IDLE,
  STEP_SECONDS,
  type Battle,
  type BattleEvent,
  type Controls,
  type Machine,
} from '../battle/types.ts';
import type { Design } from '../design/design.ts';
import { liquidAt, padAt, type Level, type Placed } from '../levels/level.ts';
import { makeLevel } from '../levels/make.ts';
import type { Rulebook } from '../rulebook.ts';
import type { Report, Run } from './career.ts';
import { lastLevel, mostSteps } from './progress.ts';
import { Stagehands } from './stagehands.ts';

const [PLAYER, ENEMY, NOBODY] = [0, 1, 2];
const LAVA_TICKS = 10;

/** One drive through a level, from its spawn until the pad or the end of the vehicle. */
export class Sortie {
  readonly battle: Battle;
  readonly machine: Machine;
  readonly stagehands: Stagehands;
  outcome: Report['outcome'] = 'driving';
  /** What the enemies destroyed so far were worth, and how many they were. */
  destroyed = 0;
  kills = 0;
  private readonly pilots = new Map<Machine, Pilot>();
  private readonly enemies = new Map<number, Placed>();
  private padTicks = 0;
  private partsLost = 0;
  private end: Report['end'];
  private final?: Report;

  constructor(
    private readonly rulebook: Rulebook,
    readonly level: Level,
    design: Design,
    seed: number,
  ) {
    const { armoury, atlas, run } = rulebook;
    const hasScrap = level.number <= lastLevel(rulebook);
    const battle = createBattle(armoury, {
      ...level,
      seed: seed + level.number,
      ...(!hasScrap && { scrapShare: 0 }),
    });
    const [spawn] = level.spawns;
    this.battle = battle;
    this.machine = battle.add({ design, team: PLAYER, at: spawn, heading: spawn.heading });
    const add = (at: Placed, team: number) =>
      battle.add({
        design: armoury.designs[at.design],
        team,
        at,
        heading: at.heading,
        sleeps: true,
        hasToken: at.hasToken,
      });
    const world = Math.floor(Math.max(0, level.number - 1) / atlas.plan.levelsAWorld);
    const skill = run.skills[Math.min(world, run.skills.length - 1)];
    const bringOn = (placed: Placed) => {
      if (level.crates.includes(placed)) return add(placed, NOBODY);
      const machine = add(placed, ENEMY);
      this.enemies.set(machine.id, placed);
      this.pilots.set(
        machine,
        new Pilot(battle, armoury, machine, { skill, seed, path: placed.patrol, avoids: this.isWet }),
      );
      return machine;
    };
    const machines = hasScrap ? [...level.enemies, ...level.crates] : level.enemies;
    this.stagehands = new Stagehands(level, machines, this.machine, seed, bringOn);
  }

  readonly isWet = (at: Machine['position']): boolean => liquidAt(this.level, at) !== undefined;

  /** From 0 to 1, while the vehicle waits on the pad. */
  get evacShare(): number {
    return Math.min(1, (this.padTicks * STEP_SECONDS) / this.rulebook.run.evacSeconds);
  }

  /** Once it has ended the battle goes on, to be looked at, and the report stays as it was. */
  step(controls: Controls): BattleEvent[] {
    const { battle, machine } = this;
    battle.control(machine.id, this.final ? IDLE : controls);
    for (const [enemy, pilot] of this.pilots) {
      if (enemy.isGone) this.pilots.delete(enemy);
      else if (!enemy.isAsleep && this.outcome !== 'evacuated') battle.control(enemy.id, pilot.think());
    }
    if (battle.ticks % LAVA_TICKS === 0) this.burn();
    const events = battle.step();
    if (this.final) return events;
    for (const event of events) this.notice(event);
    this.stagehands.step(events);
    this.padTicks = padAt(this.level, machine.position) ? this.padTicks + 1 : 0;
    if (machine.isGone) this.finish('wrecked');
    else if (this.evacShare === 1) this.finish('evacuated');
    else if (battle.ticks >= mostSteps(this.rulebook)) this.finish('late');
    return events;
  }

  report(): Report {
    const { battle, machine, outcome, end, kills, destroyed, partsLost } = this;
    const { scrap, tokens } = machine;
    const counts = {
      steps: battle.ticks,
      scrap,
      tokens,
      kills,
      enemies: this.level.enemies.length,
      destroyed,
      partsLost,
    };
    return this.final ?? { outcome, ...(end && { end }), design: battle.designOf(machine), ...counts };
  }

  free(): void {
    this.battle.free();
  }

  private finish(outcome: Report['outcome']): void {
    this.outcome = outcome;
    this.final = this.report();
    if (outcome === 'evacuated') for (const enemy of this.pilots.keys()) this.battle.control(enemy.id, IDLE);
  }

  private notice(event: BattleEvent): void {
    if (event.type === 'partLost' && event.machine === this.machine.id) this.partsLost++;
    if (event.type !== 'destroyed') return;
    const by = this.enemies.get(event.by)?.design;
    if (event.machine === this.machine.id) this.end = { cause: event.cause, ...(by && { by }) };
    if (!this.enemies.has(event.machine)) return;
    this.kills++;
    this.destroyed += event.value;
  }

  private burn(): void {
    const { battle, level } = this;
    if (level.scenery.land.liquid?.kind !== 'lava') return;
    const amount = this.rulebook.run.lavaDamage * LAVA_TICKS * STEP_SECONDS;
    for (const { id, base, isAsleep, position, health } of battle.machines.values())
      if (base === 'wheels' && !isAsleep && liquidAt(level, position))
        health.forEach((_, part) => battle.hurt(id, part, amount, 'heat'));
  }
}

export const sortieOf = (
  rulebook: Rulebook,
  { seed, level, design }: Run,
  made = makeLevel(rulebook.atlas, seed, level),
): Sortie => new Sortie(rulebook, made, design!, seed);
