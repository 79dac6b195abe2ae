import type { MatchResult, MatchRules, MatchSetup, Person } from '../../../../kit/net/match-run.ts';
import { Random } from '../../../../kit/sim/random.ts';
import { stateHash } from '../../../../kit/sim/state-hash.ts';
import { Triggers, type TriggerRun } from '../../../../kit/triggers/index.ts';
import type { AircraftType } from '../flight/aircraft-type.ts';
import { STEP_S, STEPS_PER_SECOND } from '../flight/flight.ts';
import { SECTIONS, sectionState } from '../flight/sections.ts';
import { pilotShapes } from '../pilots/shapes.ts';
import type { Arrival, Board, Entry, News } from '../protocol.ts';
import type { Aircraft, Body } from '../sky/bodies.ts';
import type { SkyEvent } from '../sky/events.ts';
import { Sky } from '../sky/sky.ts';
import type { Terrain } from '../sky/terrain.ts';
import type { Command } from './commands.ts';
import { Forces } from './forces.ts';
import { claimsOf, Logbook, type Debriefing } from './logbook.ts';
import { Objectives } from './objectives.ts';
import type { Difficulty, Rulebook } from './rulebook.ts';
import type { MissionPlan } from './schema.ts';
import { scriptOf } from './script.ts';
import { Seats, type Seat } from './seats.ts';
import { verdictOf } from './verdict.ts';
import { VOCABULARY } from './vocabulary.ts';
import { Wingmen } from './wingmen.ts';

/** All that a mission is flown from. */
export interface Theatre {
  plan: MissionPlan;
  rulebook: Rulebook;
  types: readonly AircraftType[];
  terrain: Terrain;
}

/** One mission, from take-off to its debriefing. */
export class Mission implements MatchRules<Command> {
  readonly plan: MissionPlan;
  readonly rulebook: Rulebook;
  readonly types: readonly AircraftType[];
  readonly difficulty: Difficulty;
  readonly isFreeForAll: boolean;
  readonly area: Board['area'];
  readonly random: Random;
  readonly sky: Sky;
  readonly triggers: TriggerRun<Mission>;
  readonly forces: Forces;
  readonly seats: Seats;
  readonly logbook = new Logbook();
  readonly objectives = new Objectives(this);
  readonly wingmen = new Wingmen(this);
  /** What has happened, until whoever shows it empties this. */
  readonly news: News[] = [];
  outcome: Board['outcome'];
  private readonly entries = new Map<number, Entry>();
  private stepsWaited = 0;
  private decidedAtS = Infinity;

  constructor({ plan, rulebook, types, terrain }: Theatre, seed: number, { options, places }: MatchSetup) {
    this.plan = plan;
    this.rulebook = rulebook;
    this.types = types;
    this.difficulty = rulebook.difficulties[options.difficulty as keyof Rulebook['difficulties']];
    this.isFreeForAll = plan.killsToWin !== undefined;
    this.area = { x: terrain.widthM / 2, y: terrain.heightM / 2, radiusM: rulebook.areaRadiusM };
    this.random = new Random(seed, 'mission');
    this.sky = new Sky({ terrain, types, seed });
    this.triggers = new Triggers(scriptOf(plan), VOCABULARY).start(this, { seed });
    this.forces = new Forces(this);
    this.seats = new Seats(this, places, options.wingmen === true);
    this.seats.takeOff();
    this.triggers.tick(0);
  }

  get seconds(): number {
    return this.sky.steps * STEP_S;
  }

  /** Time stands still until the pages have loaded, while nobody is there, and while the only person has paused. */
  get isHeld(): boolean {
    const people = this.people();
    if (!people.some(({ isReady }) => isReady) || (people.length === 1 && people[0].isPaused)) return true;
    const isLoading = this.sky.steps === 0 && people.some(({ isReady }) => !isReady);
    return isLoading && this.stepsWaited < this.rulebook.loadingSeconds * STEPS_PER_SECOND;
  }

  seat(seat: number, person: Person | undefined): void {
    this.seats.seat(seat, person);
  }

  command(seat: number, command: Command): void {
    if (typeof command === 'number') this.seats.fly(seat, command);
    else if ('order' in command) this.wingmen.tell(this.seats.all[seat], command.order, command.target);
    else this.seats.all[seat].isPaused = command.isPaused;
  }

  step(): void {
    if (this.isHeld) {
      if (this.people().some(({ isReady }) => isReady)) this.stepsWaited++;
      return;
    }
    if (this.sky.steps % STEPS_PER_SECOND === 0) {
      this.forces.renewTasks();
      this.wingmen.direct();
    }
    for (const event of this.sky.step()) this.hear(event);
    this.seats.step();
    this.triggers.tick(STEP_S);
    if (!this.outcome) this.judge();
  }

  isOver(): boolean {
    return this.seconds >= this.decidedAtS + this.rulebook.closingSeconds;
  }

  result(): MatchResult {
    const { logbook, outcome = { isWon: false, reason: 'dogfight.endings.time' } } = this;
    logbook.countShots();
    const rows = this.seats.all.flatMap((seat) => {
      const flyer = this.seats.flyerOf(seat);
      if (flyer === undefined) return [];
      const { kills, assists } = claimsOf(logbook, flyer);
      return {
        seat: seat.index,
        hasWon: outcome.isWon,
        figures: { kills: kills.length, assists: assists.length },
      };
    });
    rows.sort(({ figures: a }, { figures: b }) => b.kills - a.kills || b.assists - a.assists);
    if (this.isFreeForAll) for (const row of rows) row.hasWon = row.figures.kills === rows[0].figures.kills;
    const { flyers, losses } = logbook;
    const seconds = Math.min(this.seconds, this.decidedAtS);
    return {
      rows,
      details: { outcome, seconds, objectives: this.objectives.shown(), flyers, losses } satisfies Debriefing,
    };
  }

  hash(): string {
    return stateHash([
      this.sky.summary(),
      JSON.stringify([this.triggers.save(), this.logbook.losses, this.outcome]),
    ]);
  }

  debugShapes() {
    return pilotShapes(this.sky);
  }

  board(seat: number): Board {
    const { seats, wingmen, outcome, area, isHeld } = this;
    const { killsToWin, limitMinutes } = this.plan;
    return {
      objectives: this.objectives.shown(),
      seats: seats.all.map((each) => seats.reportOf(each)),
      ...(wingmen.seats.length > 0 && { order: wingmen.order }),
      ...(killsToWin ? { killsToWin } : { spares: seats.sparesOf(seats.all[seat]) }),
      ...(outcome && { outcome }),
      area,
      isHeld,
      endsAtS: 60 * limitMinutes,
      canPause: this.people().length === 1,
    };
  }

  arrivalOf(body: Body): Arrival {
    const common = { entry: this.entries.get(body.id)!, health: body.health };
    if (body.kind === 'target') return { ...common, sections: [], isFiring: false };
    const sections = SECTIONS.map((section) => sectionState(body.flight.sections[section]));
    return { ...common, sections, isFiring: body.isFiring, ...(body.fall && { fall: body.fall }) };
  }

  /** For what a flyer of its own has. */
  enter(body: Body, entry: Entry): void {
    this.announce(body, entry);
    this.logbook.handOver(body, this.logbook.enlist(entry));
  }

  announce(body: Body, entry: Entry): void {
    this.entries.set(body.id, entry);
    this.news.push({ kind: 'arrived', ...this.arrivalOf(body) });
  }

  radio(key: string, values?: Record<string, string>): void {
    if (!this.outcome)
      this.news.push({ kind: 'radio', key: `dogfight.radio.${key}`, ...(values && { values }) });
  }

  breakOff({ id, pilot }: Aircraft): void {
    if (pilot?.task.kind === 'leave') return;
    this.sky.setPilot(id, { skill: pilot?.skill.level ?? 5, task: { kind: 'leave' } });
    this.news.push({ kind: 'leaving', id });
  }

  strayed({ id }: Aircraft): void {
    this.sky.remove(id);
    this.hear({ kind: 'departed', id });
  }

  private people(): Seat[] {
    return this.seats.all.filter(({ person }) => person);
  }

  private hear(event: SkyEvent): void {
    this.news.push(event);
    // What happens while a decided mission winds down is no part of its record.
    if (!this.outcome) this.logbook.hear(event, this.seconds);
    this.forces.hear(event);
  }

  private judge(): void {
    const outcome = verdictOf(this);
    if (!outcome) return;
    if (outcome.isWon) this.objectives.creditWards();
    this.outcome = outcome;
    this.decidedAtS = this.seconds;
  }
}
