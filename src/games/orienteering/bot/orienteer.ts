/** A runner who sends only the moves that a person could. */
import { cos, distance, sin, TAU } from '../../../kit/sim/exact-math.ts';
import type { Position } from '../../../world/course/course.ts';
import type { Ground } from '../../../world/ground/ground.ts';
import type { RouteFinder } from '../../../world/routes/route-finder.ts';
import { scoreTerms } from '../rules/event.ts';
import { awaitedStops, isFlagOf } from '../rules/run/punching.ts';
import type { Move, Runner, Venue } from '../rules/run/runner.ts';
import { secondsIn, stepsIn } from '../rules/run/tuning.ts';
import { go, Legs } from './legs.ts';

/** Routes take a little longer than they are reckoned to. */
const CAUTION = { share: 1.15, seconds: 10 };
const CANDIDATES = 4;
const LOOK_AROUND_SECONDS = 12;
const SIGHTS = [8, 20, 40].flatMap((awayM) =>
  Array.from({ length: 6 }, (_, i) => [awayM * sin((TAU * i) / 6), awayM * cos((TAU * i) / 6)]),
);

export class Orienteer {
  readonly legs: Legs;

  /** `runner` must change as each move is made. */
  constructor(
    private readonly venue: Venue,
    private readonly finder: RouteFinder,
    private readonly runner: Runner,
  ) {
    this.legs = new Legs(venue, finder, runner);
  }

  *moves(): Generator<Move> {
    const { course, flags, drill } = this.venue.layout;
    if (drill === 'locate') return yield* this.relocate();
    while (!this.runner.ending) {
      const awaited = awaitedStops(course, this.runner);
      const stop = course.stops[course.format === 'score' ? this.mostWorthwhile(awaited) : awaited[0]];
      const flag = flags.findIndex((each) => isFlagOf(stop, each));
      yield (yield* this.legs.runTo(flags[flag])) ? ['punch', flag] : ['retire'];
    }
  }

  /** The most points a second, of the controls that leave time to get home. */
  private mostWorthwhile(awaited: number[]): number {
    const { course } = this.venue.layout;
    const { stops, closures } = course;
    const { walker, steps } = this.runner;
    const finish = stops.length - 1;
    const secondsLeft = scoreTerms(course).limitSeconds - secondsIn(steps) - CAUTION.seconds;
    const between = (from: Position, to: Position) =>
      this.finder.routes(from, to, { count: 1, closures }).at(0)?.seconds ?? Infinity;
    const worth = (stop: number) => (stops[stop].points ?? 1) / (distance(walker, stops[stop]) + 1);
    const best = awaited
      .filter((stop) => stop !== finish)
      .sort((a, b) => worth(b) - worth(a))
      .slice(0, CANDIDATES)
      .find(
        (stop) =>
          CAUTION.share * (between(walker, stops[stop]) + between(stops[stop], stops[finish])) < secondsLeft,
      );
    return best ?? finish;
  }

  /** It looks about, and then searches the circle on the map for ground that looks the same. */
  private *relocate(): Generator<Move> {
    const { ground } = this.venue.solids;
    const steps = stepsIn(LOOK_AROUND_SECONDS);
    for (const { circle } of this.venue.layout.drops) {
      for (let step = 0; step < steps; step++) {
        const heading = (TAU * step) / steps;
        yield go({ heading, pitch: 0, forward: 0, right: 0, run: false, jump: false, stance: 'stand' });
      }
      const seen = viewFrom(ground, this.runner.walker);
      const { x, y } = bestMatch(ground, seen, bestMatch(ground, seen, circle, circle.radiusM, 3), 3, 1);
      yield ['mark', x, y];
      yield ['next'];
    }
  }
}

/** How the ground rises and how runnable it is on every side, which is all that the bot knows of a place. */
function viewFrom(ground: Ground, { x, y }: Position): number[] {
  const here = ground.heightAt(x, y);
  return SIGHTS.flatMap(([east, north]) => [
    ground.heightAt(x + east, y + north) - here,
    ground.paceAt(x + east, y + north),
  ]);
}

function bestMatch(
  ground: Ground,
  seen: number[],
  middle: Position,
  radiusM: number,
  stepM: number,
): Position {
  let best = { x: middle.x, y: middle.y, misfit: Infinity };
  for (let y = middle.y - radiusM; y <= middle.y + radiusM; y += stepM) {
    for (let x = middle.x - radiusM; x <= middle.x + radiusM; x += stepM) {
      const misfit = viewFrom(ground, { x, y }).reduce((sum, value, i) => sum + Math.abs(value - seen[i]), 0);
      if (misfit < best.misfit) best = { x, y, misfit };
    }
  }
  return best;
}
