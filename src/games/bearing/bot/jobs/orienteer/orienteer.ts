/** A bot that is never told where it is. It has a map with the course on it, and its `Senses`. */
import { atan2, cos, distance, sin } from '../../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../../kit/sim/random.ts';
import type { MapPoint } from '../../../rules/survey.ts';
import { Belief, placeOf } from './belief.ts';
import type { Chart } from './chart.ts';
import type { Senses } from './senses.ts';

const LEG_M = 22;
const ARRIVED_M = 7;
/** A way round an obstacle may be this long at first. It doubles while legs lead nowhere. */
const FIRST_DETOUR_M = 70;
const MOST_LEGS_A_PLACE = 5;
/** It casts about a circle in a spiral with this much between its turns. */
const SPIRAL_GAP_M = 36;

export interface Course {
  start: MapPoint;
  circles: (MapPoint & { number: number })[];
}

export interface Outing {
  /** Without it the bot goes by compass and paces alone, and finds itself only at markers. */
  readsLandmarks: boolean;
  mostSeconds: number;
}

export class Orienteer {
  readonly belief: Belief;
  private left: Course['circles'];
  private readonly endsAt: number;

  constructor(
    private readonly senses: Senses,
    private readonly chart: Chart,
    private readonly course: Course,
    private readonly outing: Outing,
    random: Random,
  ) {
    this.belief = new Belief(course.start, random);
    this.left = course.circles;
    this.endsAt = senses.seconds() + outing.mostSeconds;
  }

  private get hasTime(): boolean {
    return this.senses.seconds() < this.endsAt;
  }

  /** Answers whether it cleared every marker and reported in time. */
  async run(): Promise<boolean> {
    const { senses, belief } = this;
    while (this.left.length > 0) {
      if (!(await this.find('marker', this.nearest(belief.mean)[0]))) return false;
      await this.punch();
    }
    while (await this.find('guide', this.course.start)) {
      belief.move(await senses.goUpTo('guide'));
      if (await senses.report()) return true;
    }
    return false;
  }

  private nearest(to: MapPoint): Course['circles'] {
    return this.left.toSorted((a, b) => distance(a, to) - distance(b, to));
  }

  /** It tries first the number of the circle in which it thinks the shimmer is. */
  private async punch(): Promise<void> {
    const { senses, belief } = this;
    const circles = this.nearest(placeOf(senses.spot('marker')!, belief.mean));
    belief.move(await senses.goUpTo('marker'));
    for (const circle of circles) {
      const outcome = await senses.punch(circle.number);
      if (outcome === 'wrong-number') continue;
      if (outcome !== 'cleared')
        await senses.walk({ bearing: 0, metres: ARRIVED_M }, FIRST_DETOUR_M).then((leg) => belief.move(leg));
      else {
        this.left = this.left.filter((other) => other !== circle);
        belief.arrive(circle);
      }
      return;
    }
  }

  /** Goes to a place on the map, and casts about it until what it wants is in sight or time is up. */
  private async find(symbol: 'marker' | 'guide', place: MapPoint): Promise<boolean> {
    const isOver = () => !this.hasTime || this.senses.spot(symbol) !== undefined;
    const route = this.chart.route(this.belief.mean, place);
    for (const point of route) await this.goTo(point, point === place ? ARRIVED_M : 0.7 * LEG_M, isOver);
    for (let turn = 2; !isOver(); turn += Math.min(1.2, 4 / turn)) {
      const radiusM = (SPIRAL_GAP_M * turn) / (2 * Math.PI);
      await this.goTo(
        { x: place.x + radiusM * sin(turn), y: place.y + radiusM * cos(turn) },
        ARRIVED_M,
        isOver,
      );
    }
    return this.hasTime;
  }

  private async goTo(place: MapPoint, withinM: number, isOver: () => boolean): Promise<void> {
    const { senses, belief } = this;
    for (let failures = 0; failures < MOST_LEGS_A_PLACE && !isOver();) {
      const from = belief.mean;
      const awayM = distance(from, place);
      if (awayM < withinM) return;
      const bearing = atan2(place.x - from.x, place.y - from.y) + from.compass;
      const metres = Math.min(awayM, LEG_M * (1 + failures)) * (1 + from.pace);
      belief.move(await senses.walk({ bearing, metres }, FIRST_DETOUR_M * (1 << failures)));
      if (this.outing.readsLandmarks) belief.match(senses.look(), this.chart);
      if (distance(belief.mean, place) > awayM - 3) failures++;
    }
  }
}
