import type { z } from 'zod';
import type { MatchSetup } from '../../../kit/net/match-run.ts';
import { Battle } from '../rules/battle.ts';
import { newCommander, settle, type Commander } from '../rules/commander.ts';
import type { Input } from '../rules/commands.ts';
import { BLOW, type News } from '../rules/events.ts';
import type { BattleMap } from '../rules/field/map.ts';
import type { Difficulty } from '../rules/rulebook.ts';
import { SCENARIO_PLAN } from '../rules/scenario/schema.ts';
import type { Tables } from '../rules/tables.ts';
import { TEAMS, type TeamName } from '../rules/teams.ts';
import { STEPS_PER_SECOND } from '../rules/units.ts';
import { loadCampaign } from '../server/content.ts';
import { setupFor } from './bot.ts';

export const campaign = loadCampaign();

/** About 90 m by 77 m. `draw` gives each cell's symbol from its column. */
export const rowsOf = (draw: (column: number) => string): string[] =>
  Array.from({ length: 60 }, () => Array.from({ length: 60 }, (_, column) => draw(column)).join(''));

const PLAIN: BattleMap = { id: 'plain', ground: rowsOf(() => '.'), props: [] };

interface Options {
  plan?: Partial<z.input<typeof SCENARIO_PLAN>>;
  map?: Partial<BattleMap>;
  /** Changes to rows, by table and id. */
  rows?: { [Name in keyof Tables]?: Record<string, Partial<Tables[Name][number]>> };
  people?: number;
  difficulty?: Difficulty;
  commander?: Partial<Commander>;
  setup?: MatchSetup;
}

/** A battle on open ground, with no luck in it, and a log of all that happens. Squads start at 20, 40, facing east. */
export class Arena {
  readonly battle: Battle;
  readonly news: News[] = [];
  readonly blows: {
    kind: string;
    unit: number;
    target: number;
    ability?: string;
    amount: number;
    step: number;
  }[] = [];

  constructor({ plan, map, rows = {}, people = 0, difficulty, commander, setup }: Options = {}) {
    const tables = structuredClone(campaign.tables);
    for (const [name, changes] of Object.entries(rows))
      for (const row of tables[name as keyof Tables]) Object.assign(row, 'id' in row && changes[row.id]);
    const teams = [{ id: 'blue', seats: 4, at: { x: 20, y: 40 }, heading: 90 }];
    const theatre = {
      tables,
      rulebook: { ...campaign.rulebook, luck: 0 },
      plan: SCENARIO_PLAN.parse({ id: 'test', map: 'plain', teams, triggers: [], mostUnits: 400, ...plan }),
      map: map ? { ...PLAIN, ...map } : PLAIN,
    };
    this.battle = new Battle(theatre, 1, setup ?? setupFor(theatre, people, difficulty));
    for (const { index } of this.battle.seats.people())
      this.order(
        { type: 'muster', commander: settle(tables, { ...newCommander(tables, 'Ada'), ...commander }) },
        index,
      );
  }

  get company() {
    return this.battle.seats.all[0].company!;
  }

  add(ofClass: string, team: TeamName, x: number, y: number): number {
    const { combat, compendium } = this.battle;
    return combat.add({ breed: compendium.breed(ofClass), team: TEAMS.indexOf(team), x, y });
  }

  /** One that stands where it is put, and does nothing. */
  addDummy(ofClass: string, team: TeamName, x: number, y: number): number {
    const unit = this.add(ofClass, team, x, y);
    this.battle.combat.isChannelling[unit] = 1;
    this.battle.units.pace[unit] = 0;
    return unit;
  }

  order(input: Input, seat = 0): void {
    this.battle.command(seat, input);
  }

  /** Gives whether `isDone` held before the time was up. */
  run(seconds: number, isDone = () => false): boolean {
    const { battle } = this;
    for (let step = 0; step < Math.round(seconds * STEPS_PER_SECOND); step++) {
      battle.step();
      this.news.push(...battle.news.splice(0));
      const { count, kind, unit, target, ability, amount } = battle.blows;
      for (let i = 0; i < count; i++)
        this.blows.push({
          kind: Object.keys(BLOW)[kind[i]],
          unit: unit[i],
          target: target[i],
          ability: battle.tables.abilities[ability[i]]?.id,
          amount: amount[i],
          step: battle.combat.now,
        });
      if (isDone()) return true;
    }
    return false;
  }

  blowsOf(kind: keyof typeof BLOW, ability?: string) {
    return this.blows.filter((blow) => blow.kind === kind && (!ability || blow.ability === ability));
  }

  has(kind: News['kind']): boolean {
    return this.news.some((news) => news.kind === kind);
  }

  stacks(unit: number, state: string): number {
    return this.battle.combat.states.stacksOf(unit, this.battle.compendium.state(state));
  }

  give(unit: number, state: string, giver?: number): void {
    this.battle.combat.states.give(unit, this.battle.compendium.state(state), giver);
  }

  /** A named unit of the scenario. */
  unit(id: string): number {
    return [...this.battle.forces.named(id).members][0];
  }
}
