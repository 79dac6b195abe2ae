import type { DebugShape } from '../../../kit/debug-shapes.ts';
import type { MatchResult, MatchRules, MatchSetup, Person } from '../../../kit/net/match-run.ts';
import { stateHash } from '../../../kit/sim/state-hash.ts';
import { Triggers, type EventData, type TriggerRun } from '../../../kit/triggers/index.ts';
import type { Board, Debriefing, Outcome } from './board.ts';
import { Combat } from './combat/combat.ts';
import { Compendium } from './combat/compendium.ts';
import type { Input } from './commands.ts';
import type { Blows, News } from './events.ts';
import { Field } from './field/field.ts';
import type { BattleMap } from './field/map.ts';
import { March } from './march/march.ts';
import type { Squad } from './march/squad.ts';
import { DIFFICULTIES, type Difficulty, type Rulebook } from './rulebook.ts';
import { Agenda } from './scenario/agenda.ts';
import { Forces, PLACES_A_SQUAD } from './scenario/forces.ts';
import type { ScenarioPlan } from './scenario/schema.ts';
import { Score, TIME_IS_UP } from './scenario/score.ts';
import { EVENTS, VOCABULARY } from './scenario/vocabulary.ts';
import type { Order } from './squads/orders.ts';
import { channelsOf, ownSquadOf, seatReportOf, spoilsOf } from './squads/reports.ts';
import { Seats } from './squads/seats.ts';
import type { Tables } from './tables.ts';
import { TEAMS } from './teams.ts';
import { STEP_S, STEPS_PER_SECOND, Units } from './units.ts';

const WALKS: Order['type'][] = ['move', 'interact'];

/** All that a battle is fought from. */
export interface Theatre {
  tables: Tables;
  rulebook: Rulebook;
  plan: ScenarioPlan;
  map: BattleMap;
}

/** One battle, from the muster to its result. */
export class Battle implements MatchRules<Input> {
  readonly tables: Tables;
  readonly rulebook: Rulebook;
  readonly plan: ScenarioPlan;
  readonly compendium: Compendium;
  readonly difficultyName: Difficulty;
  readonly difficulty: Rulebook['difficulties'][Difficulty];
  readonly field: Field;
  readonly units: Units;
  readonly march: March;
  readonly combat: Combat;
  readonly seats: Seats;
  readonly forces: Forces;
  readonly score = new Score(this);
  readonly agenda = new Agenda(this);
  readonly triggers: TriggerRun<Battle>;
  /** What has happened, until whoever shows it empties this. */
  readonly news: News[] = [];
  outcome: Outcome | undefined;
  /** Carries out one seat's order. A server times it here, as finding a path is costly. */
  meter = (_seat: number, obey: () => void): void => obey();
  private decidedAtS = Infinity;
  /** Orders wait for the next step, so that what they do is among its blows. */
  private readonly orders: [seat: number, order: Order][] = [];
  private readonly events: [name: string, data: EventData][] = [];

  constructor(
    { tables, rulebook, plan, map }: Theatre,
    seed: number,
    { options, places }: MatchSetup,
    field = Field.of(map),
  ) {
    this.tables = tables;
    this.rulebook = rulebook;
    this.plan = plan;
    this.compendium = new Compendium(tables);
    this.difficultyName = DIFFICULTIES.find((name) => name === options.difficulty) ?? 'normal';
    this.difficulty = rulebook.difficulties[this.difficultyName];
    this.field = field;
    this.units = new Units(this.field, plan.mostUnits + places.length * PLACES_A_SQUAD);
    this.march = new March(this.units);
    this.combat = new Combat(this.units, this.march, this.compendium, rulebook, seed, (unit) =>
      this.fate(unit),
    );
    this.seats = new Seats(this, places, plan.hasAi && options.bots !== false);
    this.forces = new Forces(this);
    this.triggers = new Triggers(plan, VOCABULARY).start(this, { seed });
    this.seats.fill();
    this.forces.bringOpening();
  }

  get seconds(): number {
    return this.combat.now / STEPS_PER_SECOND;
  }

  get blows(): Blows {
    return this.combat.blows;
  }

  /** Time stands still while everyone who has played is away, and while the only person has paused. */
  get isHeld(): boolean {
    const people = this.seats.people();
    return people.length === 0 ? this.seats.veterans.length > 0 : people.length === 1 && people[0].isPaused;
  }

  teamOf(seat: number): number {
    return this.seats.all[seat].team;
  }

  squadOf(seat: number): Squad | undefined {
    return this.seats.all[seat].company?.squad;
  }

  seat(seat: number, person: Person | undefined): void {
    this.seats.seat(seat, person);
  }

  command(seat: number, input: Input): void {
    if (input.type === 'muster') this.seats.muster(seat, input.commander);
    else if (input.type === 'pause') this.seats.all[seat].isPaused = input.isPaused;
    else {
      // An order to walk replaces any like it that still waits, so a burst of them costs one path.
      const alike = this.orders.findIndex(([by, { type }]) => by === seat && type === input.type);
      if (alike >= 0 && WALKS.includes(input.type)) this.orders.splice(alike, 1);
      this.orders.push([seat, input]);
    }
  }

  step(): void {
    this.blows.count = 0;
    for (const [seat, order] of this.orders.splice(0)) this.meter(seat, () => this.obey(seat, order));
    if (this.isHeld) return;
    this.march.step();
    this.combat.step();
    this.seats.step();
    this.forces.step();
    if (this.combat.now % STEPS_PER_SECOND === 0) this.applyRegions();
    if (this.outcome) return;
    this.score.step();
    this.triggers.tick(STEP_S);
    for (const [name, data] of this.events.splice(0)) this.triggers.raise(name, data);
    const verdict = this.score.verdict();
    if (verdict) this.decide(verdict);
  }

  tell(news: News): void {
    this.news.push(news);
    const { kind, ...data } = news;
    if (EVENTS.includes(kind)) this.events.push([kind, data]);
  }

  /** The first word is the last. */
  decide(outcome: Outcome): void {
    if (this.outcome) return;
    this.outcome = outcome;
    this.decidedAtS = this.seconds;
    this.combat.isTruce = true;
    this.tell({ kind: 'over', winner: outcome.winner });
  }

  isOver(): boolean {
    return this.seconds >= this.decidedAtS + this.rulebook.closingSeconds;
  }

  board(seat: number): Board {
    const { plan, seats, outcome } = this;
    const { company, team } = seats.all[seat];
    const companies = seats.companies();
    return {
      seconds: this.seconds,
      isHeld: this.isHeld,
      canPause: seats.people().length === 1,
      ...this.agenda.shown(),
      ...(plan.scoring && { score: { teams: [...this.score.teams], toWin: plan.scoring.toWin } }),
      things: this.forces.thingsFor(team),
      channels: companies.flatMap(channelsOf),
      regions: plan.regions.flatMap(({ id, at, radiusM, states }) =>
        states.length > 0 ? { id, ...at, radiusM, states } : [],
      ),
      seats: companies.map(seatReportOf),
      ...(company && { own: ownSquadOf(company) }),
      ...(outcome && { outcome }),
    };
  }

  result(): MatchResult & { details: Debriefing } {
    const { outcome = { winner: -1, reason: TIME_IS_UP } } = this;
    const seats = this.seats.companies().map(seatReportOf);
    const hasBanners = this.plan.units.some(({ isControlPoint }) => isControlPoint);
    const rows = seats.map(({ seat, team, figures: { captures, ...figures } }) => ({
      seat,
      hasWon: team === outcome.winner,
      figures: { ...figures, ...(hasBanners && { captures }) },
    }));
    rows.sort((a, b) => Number(b.hasWon) - Number(a.hasWon) || b.figures.score - a.figures.score);
    const spoils = this.seats.veterans.map((company) => ({
      ...spoilsOf(company),
      person: company.person!,
      seat: company.seat,
      before: company.commander.experience,
    }));
    return { rows, details: { outcome, seconds: Math.min(this.seconds, this.decidedAtS), seats, spoils } };
  }

  hash(): string {
    const { units, combat, triggers, score, outcome } = this;
    const health = combat.health.subarray(0, units.end);
    return stateHash([units.state(), health, JSON.stringify([triggers.save(), score.teams, outcome])]);
  }

  debugShapes(): Record<string, DebugShape[]> {
    return { formations: this.march.debugShapes() };
  }

  private obey(seat: number, order: Order): void {
    const { company, tactician } = this.seats.all[seat];
    if (!company || tactician) return;
    const reason = company.orders.obey(order);
    if (reason) this.tell({ kind: 'refused', seat, reason });
    else this.events.push(['order', { type: order.type }]);
  }

  private fate(unit: number): boolean {
    this.score.felled(unit);
    this.forces.forget(unit);
    const company = this.seats.all[this.combat.seatOf[unit]]?.company;
    return company !== undefined && this.units.speed[unit] > 0 && company.lose(unit);
  }

  private applyRegions(): void {
    const { units, combat, compendium } = this;
    for (const { at, radiusM, states, only } of this.plan.regions) {
      if (states.length === 0) continue;
      for (const unit of units.found.subarray(0, units.near(at.x, at.y, radiusM))) {
        if (!combat.isFit[unit] || units.speed[unit] === 0 || (only && TEAMS[units.team[unit]] !== only))
          continue;
        for (const id of states) combat.states.give(unit, compendium.state(id));
      }
    }
  }
}
