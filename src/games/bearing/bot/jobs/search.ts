import { distance } from '../../../../kit/sim/exact-math.ts';
import type { Box } from '../../../../world/format/features.ts';
import { standingPlaceNear } from '../../../../world/ground/walk.ts';
import { cardOf, type Attempt } from '../../rules/jobs/attempt.ts';
import { lanesAt } from '../../rules/jobs/lattice.ts';
import type { Readings } from '../../rules/jobs/readings.ts';
import { knownShimmers, type Shimmer } from '../../rules/jobs/shimmers.ts';
import type { Position } from '../../rules/layer.ts';
import type { MapPoint } from '../../rules/survey.ts';
import { BotStuck, type Bot } from '../bot.ts';

export type Walk = (goal: MapPoint | Position, until?: () => boolean) => Promise<unknown>;

const GRID_STEPS = 48;
/** A guess that led nowhere rules out the places this near it. */
const RULED_OUT_M = 16;

/** What a bot keeps in mind while it looks for the markers of one attempt. */
export class Search {
  /** What the meter has read, and where. */
  readonly ranges: (MapPoint & { signal: number; rangeM: number })[] = [];
  private ruledOut: MapPoint[] = [];
  private readonly job: number | undefined;

  constructor(
    readonly bot: Bot,
    readonly walk: Walk,
  ) {
    this.job = bot.access.player.progress.attempt?.job;
  }

  get attempt(): Attempt | null {
    const { attempt } = this.bot.access.player.progress;
    return attempt?.job === this.job ? attempt : null;
  }

  get readings(): Readings {
    return this.bot.access.live.value.jobs ?? {};
  }

  /** The shimmers whose numbers can be worked out. */
  numbered(): (Shimmer & { number: number })[] {
    const { attempt } = this;
    const { player, nearby } = this.bot.access;
    if (!attempt) return [];
    return knownShimmers(player.progress, nearby.value.jobs).flatMap((shimmer) => {
      const number = shimmer.callSign ?? numberOf(attempt, shimmer);
      return number === null ? [] : { ...shimmer, number };
    });
  }

  /** Walks towards a guess, and stops for a shimmer. A place that is reached or out of reach is ruled out. */
  async tryPlace(guess: MapPoint, until: () => boolean = () => false): Promise<void> {
    const goal = standingPlaceNear(this.bot.access.field.solids, guess.x, guess.y);
    let isCutShort = false;
    try {
      if (goal) await this.walk(goal, () => (isCutShort ||= until() || this.numbered().length > 0));
    } catch (error) {
      if (!(error instanceof BotStuck)) throw error;
    }
    if (this.numbered().length > 0) this.ruledOut = [];
    else if (!isCutShort) this.ruledOut.push(guess);
  }

  /** The place of least cost in a box that is not ruled out. */
  bestIn(box: Box, costOf: (at: MapPoint) => number): MapPoint {
    let best = { x: box.west, y: box.south, cost: Infinity };
    for (let column = 0; column <= GRID_STEPS; column++)
      for (let row = 0; row <= GRID_STEPS; row++) {
        const x = box.west + ((box.east - box.west) * column) / GRID_STEPS;
        const y = box.south + ((box.north - box.south) * row) / GRID_STEPS;
        const cost = costOf({ x, y });
        if (cost < best.cost && this.ruledOut.every((at) => distance(at, { x, y }) > RULED_OUT_M))
          best = { x, y, cost };
      }
    return { x: best.x, y: best.y };
  }
}

/** With the receiver, it is the line of the card that the dials would match there. */
function numberOf(attempt: Attempt, shimmer: Shimmer): number | null {
  if (!attempt.lattice) return cardOf(attempt)[shimmer.id].number;
  const lanes = lanesAt(attempt.lattice, shimmer).map(Math.round).join();
  const lines = attempt.signals.filter((signal) => !signal.cleared && signal.lanes!.join() === lanes);
  return lines[attempt.wrongNumbers % lines.length].number;
}
