/**
 * The authority over a run. Each runner has a clock of their own, which counts their steps, so lag moves no punch.
 * It may never be ahead of the race's clock, and what it is behind at the end, beyond a grace, is added to the result.
 * A finish that was made while the link was down is excused, if it comes as soon as the link is back.
 */
import type { MatchResult, MatchRules, MatchSetup, Person } from '../../../../kit/net/match-run.ts';
import { stateHash } from '../../../../kit/sim/state-hash.ts';
import type { Solids } from '../../../../world/ground/solids.ts';
import { rankingOf, type RunRecord } from '../record.ts';
import type { Layout } from './layout.ts';
import { MOST_STEPS_IN_A_MOVE, type Order } from './protocol.ts';
import { resultOf, Tracker } from './result.ts';
import { makeMove, newRunner, type Move, type Runner } from './runner.ts';
import { secondsIn, stepsIn, TUNING } from './tuning.ts';

const MOST_WAITING = stepsIn(TUNING.clock.awaySeconds);
/** After the last finish, friends have a moment before the results. One who runs alone leaves when they like. */
const LINGER_SECONDS = { friends: 8, alone: 3600 };

/** The room gives the layout as its first command, so that a recording needs no stored course, and tells of new links. */
export type RaceCommand = Order | { layout: Layout } | 'rejoined';

export interface Entrant {
  seat: number;
  runner: Runner;
  tracker: Tracker;
  isReady: boolean;
  isHere: boolean;
  made: number;
  waiting: Move[];
  /** The race's clock when the runner's link last came back. */
  rejoinedAt?: number;
  record?: RunRecord;
}

export class Race implements MatchRules<RaceCommand> {
  layout?: Layout;
  entrants: Entrant[] = [];
  /** Steps since the start. */
  clock: number | null = null;
  private waited = 0;
  private lingered = 0;

  constructor(
    private readonly solids: Solids,
    private readonly setup: MatchSetup,
  ) {}

  entrantAt(seat: number): Entrant | undefined {
    return this.entrants.find((each) => each.seat === seat);
  }

  seat(seat: number, person: Person | undefined): void {
    const entrant = this.entrantAt(seat);
    if (entrant) entrant.isHere = person !== undefined;
    else if (person && this.layout) this.enter(seat, this.layout);
  }

  command(seat: number, command: RaceCommand): void {
    if (typeof command === 'object' && 'layout' in command) {
      this.layout = command.layout;
      for (const [each, { person }] of this.setup.places.entries()) this.seat(each, person);
      return;
    }
    const entrant = this.entrantAt(seat);
    if (!entrant || entrant.record) return;
    if (command === 'ready') {
      entrant.isReady = true;
      return;
    }
    if (command === 'rejoined') {
      entrant.rejoinedAt = this.clock ?? undefined;
      return;
    }
    const known = entrant.made + entrant.waiting.length - command.first;
    if (known >= 0 && entrant.waiting.length < MOST_WAITING)
      entrant.waiting.push(...command.moves.slice(known));
  }

  step(): void {
    if (this.clock !== null) this.clock++;
    else if (this.entrants.some(({ isReady }) => isReady)) {
      const areAllReady = this.entrants.every(({ isReady, isHere }) => isReady || !isHere);
      if (areAllReady || ++this.waited >= stepsIn(TUNING.start.waitSeconds))
        this.clock = -stepsIn(TUNING.start.countdownSeconds);
    }
    for (const entrant of this.entrants) if (!entrant.record) this.advance(entrant, this.clock ?? 0);
    if (this.entrants.every(({ record }) => record)) this.lingered++;
  }

  isOver(): boolean {
    return this.lingered >= stepsIn(LINGER_SECONDS[this.setup.places.length > 1 ? 'friends' : 'alone']);
  }

  result(): MatchResult {
    const ranked = this.entrants
      .map(({ seat, runner, record }) => {
        const result = record ?? { ...resultOf(this.layout!, { ...runner, ending: 'retired' }), track: [] };
        return { seat, result, ranking: rankingOf(result) ?? Number.MAX_VALUE };
      })
      .sort((a, b) => a.ranking - b.ranking);
    const rows = ranked.map(({ seat, result: { seconds, points }, ranking }) => ({
      seat,
      hasWon: ranking < Number.MAX_VALUE && ranking === ranked[0].ranking,
      figures: { ...(points !== null && { points }), seconds },
    }));
    const details = ranked.map(({ seat, result: { verdict, isAided } }) => ({ seat, verdict, isAided }));
    return { rows, details };
  }

  hash(): string {
    const entrants = this.entrants.map(({ runner, tracker, record }) => [runner, tracker.track, record]);
    return stateHash([this.clock, entrants]);
  }

  private enter(seat: number, layout: Layout): void {
    const [runner, tracker] = [newRunner(layout), new Tracker(layout.start)];
    this.entrants.push({ seat, runner, tracker, isReady: false, isHere: true, made: 0, waiting: [] });
  }

  private advance(entrant: Entrant, clock: number): void {
    const { runner, tracker, waiting } = entrant;
    const venue = { solids: this.solids, layout: this.layout! };
    // A long backlog is spread over ticks, so that it holds nobody else up.
    const until = Math.min(Math.max(0, clock), runner.steps + MOST_STEPS_IN_A_MOVE);
    let made = 0;
    for (const move of waiting) {
      if (runner.ending || (move[0] === 'go' && runner.steps + move[1] > until)) break;
      if (made >= 2 * MOST_STEPS_IN_A_MOVE) break;
      makeMove(venue, runner, move, () => tracker.follow(runner));
      made++;
    }
    waiting.splice(0, made);
    entrant.made += made;
    const behindSeconds = secondsIn(clock - runner.steps);
    if (behindSeconds > TUNING.clock.awaySeconds && made === 0) runner.ending ??= 'retired';
    if (!runner.ending) return;
    tracker.follow(runner);
    const { graceSeconds, rejoinSeconds } = TUNING.clock;
    const isExcused = secondsIn(clock - (entrant.rejoinedAt ?? -Infinity)) <= rejoinSeconds;
    const lateSeconds =
      runner.ending === 'finished' && !isExcused ? Math.max(0, behindSeconds - graceSeconds) : 0;
    entrant.record = { ...resultOf(venue.layout, runner, lateSeconds), track: tracker.track };
  }
}
