import { cos, distance, sin } from '../../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../../kit/sim/random.ts';
import type { MapPoint } from '../../../rules/survey.ts';
import type { Chart } from './chart.ts';
import { ERRORS, normal, type Leg, type Sight } from './senses.ts';

const GUESSES = 300;
/** How well a thing can be placed on the map, however near it is. */
const PLACING_M = 3.5;
/** A sight that matches nothing may be a mistake, so it does not rule a guess out. */
const UNMATCHED = 0.03;

/** A place, with the errors of compass and pace that would have led there. */
interface Guess extends MapPoint {
  compass: number;
  pace: number;
}

/** Where the orienteer thinks it is: a cloud of guesses, which legs spread and sights thin out. */
export class Belief {
  private guesses: Guess[];

  constructor(
    { x, y }: MapPoint,
    private readonly random: Random,
  ) {
    this.guesses = Array.from({ length: GUESSES }, () => ({
      x: x + 2 * normal(random),
      y: y + 2 * normal(random),
      compass: ERRORS.compass * normal(random),
      pace: ERRORS.pace * normal(random),
    }));
  }

  get mean(): Guess {
    const meanOf = (key: keyof Guess) => this.guesses.reduce((sum, guess) => sum + guess[key], 0) / GUESSES;
    return { x: meanOf('x'), y: meanOf('y'), compass: meanOf('compass'), pace: meanOf('pace') };
  }

  move({ bearing, metres }: Leg): void {
    const { random } = this;
    for (const guess of this.guesses) {
      const heading = bearing - guess.compass + ERRORS.swerve * normal(random);
      const trueM = metres / (1 + guess.pace + ERRORS.paceEachLeg * normal(random));
      guess.x += trueM * sin(heading) + normal(random) / 2;
      guess.y += trueM * cos(heading) + normal(random) / 2;
      guess.compass += (ERRORS.compass / 15) * normal(random);
      guess.pace += (ERRORS.pace / 15) * normal(random);
    }
  }

  /** Keeps the guesses from which the map has something of the right kind wherever something was seen. */
  match(sights: Sight[], chart: Chart): void {
    const { mean, guesses } = this;
    const spreadM = Math.max(...guesses.map((guess) => distance(guess, mean)));
    const weights = guesses.map(() => 1);
    for (const sight of sights) {
      const candidates = chart
        .near(placeOf(sight, mean), spreadM + 3 * (ERRORS.range * sight.rangeM + PLACING_M))
        .filter(({ symbol }) => symbol === sight.symbol);
      for (const [i, guess] of guesses.entries()) weights[i] *= UNMATCHED + fitOf(sight, guess, candidates);
    }
    this.resample(weights);
  }

  /** It has found itself for certain, as at a marker whose number was accepted. */
  arrive(at: MapPoint): void {
    this.resample(this.guesses.map((guess) => 1 / (1 + (distance(guess, at) / (2 * PLACING_M)) ** 4)));
    for (const guess of this.guesses)
      Object.assign(guess, { x: at.x + normal(this.random), y: at.y + normal(this.random) });
  }

  private resample(weights: number[]): void {
    const step = weights.reduce((sum, weight) => sum + weight) / GUESSES;
    let [i, left] = [0, weights[0] - step * this.random.next()];
    this.guesses = this.guesses.map((_, __, all) => {
      while (left < 0 && i < GUESSES - 1) left += weights[++i];
      left -= step;
      return { ...all[i] };
    });
  }
}

export function placeOf({ bearing, rangeM }: Sight, from: Guess): MapPoint {
  return {
    x: from.x + rangeM * sin(bearing - from.compass),
    y: from.y + rangeM * cos(bearing - from.compass),
  };
}

/** From 0 to 1: how well the likeliest candidate explains a sight. */
function fitOf({ bearing, rangeM }: Sight, guess: Guess, candidates: MapPoint[]): number {
  const [east, north] = [sin(bearing - guess.compass), cos(bearing - guess.compass)];
  let least = Infinity;
  for (const { x, y } of candidates) {
    const ahead = (x - guess.x) * east + (y - guess.y) * north;
    const along = (ahead - rangeM) / (ERRORS.range * rangeM + PLACING_M);
    const across = ((x - guess.x) * north - (y - guess.y) * east) / (ERRORS.sighting * rangeM + PLACING_M);
    least = Math.min(least, along * along + across * across);
  }
  return Math.exp(-least / 2);
}
