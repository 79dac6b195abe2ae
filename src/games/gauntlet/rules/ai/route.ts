import { clamp, distance, wrapAngle } from '../../../../kit/sim/exact-math.ts';
import { bearingOf, type Course } from './driver.ts';
import type { Place } from './wayfinder.ts';

const ARRIVED_M = 3;
const SEARCH = 40;

/** Progress along a list of places. */
export class Route {
  isDone = false;
  private readonly places: readonly Place[];
  private readonly loops: boolean;
  private next = 0;

  constructor(places: readonly Place[], loops: boolean) {
    this.places = places;
    this.loops = loops && places.length > 1;
  }

  /** Heads for a place some way ahead, no faster than the bend there allows, and stops at the end. */
  courseFrom(at: Place, speed: number, pace: number): Course | undefined {
    const { places, loops } = this;
    const last = places.length - 1;
    if (last < 0) return undefined;
    const after = (index: number) => (loops ? (index + 1) % places.length : Math.min(last, index + 1));
    // After a fight it takes the route up where it is, and does not go back.
    for (let index = this.next; !loops && index <= Math.min(last, this.next + SEARCH); index++)
      if (distance(at, places[index]) < Math.min(20, distance(at, places[this.next]))) this.next = index;
    const beyond = (from: number, metres: number) => {
      let index = from;
      for (let count = 0; count < last && distance(at, places[index]) < metres; count++) index = after(index);
      return index;
    };
    this.next = beyond(this.next, 7 + speed * 0.45);
    const [to, far] = [places[this.next], places[beyond(this.next, 20 + speed * 1.3)]];
    const left = distance(at, places[last]);
    const isEnding = !loops && far === places[last];
    this.isDone = isEnding && this.next === last && left < ARRIVED_M;
    if (this.isDone) return undefined;
    const bend = far === to ? 0 : Math.abs(wrapAngle(bearingOf(to, far) - bearingOf(at, to)));
    return {
      to,
      nearM: ARRIVED_M - 1,
      speed: Math.min(pace / (1 + bend), isEnding ? clamp(left * 0.5, 4, pace) : pace),
    };
  }
}
