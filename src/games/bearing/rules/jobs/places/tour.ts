import { distance } from '../../../../../kit/sim/exact-math.ts';

interface Point {
  x: number;
  y: number;
}

/** A player who reads the map on the run covers a straight line at about this pace, and stops at each marker. */
const METRES_A_MINUTE = 230;
const MINUTES_A_MARKER = 0.4;

/** About how long a job takes. */
export function minutesFor(tourM: number, markers: number): number {
  return tourM / METRES_A_MINUTE + MINUTES_A_MARKER * markers;
}

/** The length of the shortest round from `home` through a handful of places and back (Held and Karp). */
export function shortestTour(home: Point, places: readonly Point[]): number {
  const count = places.length;
  if (count === 0) return 0;
  const legs = places.flatMap((from) => places.map((to) => distance(from, to)));
  // For each set of places visited, and each of them as the last: the shortest way there.
  const shortest = new Float64Array(count << count).fill(Infinity);
  for (let i = 0; i < count; i++) shortest[(count << i) + i] = distance(home, places[i]);
  const all = (1 << count) - 1;
  for (let visited = 1; visited < all; visited++) {
    for (let last = 0; last < count; last++) {
      const soFar = shortest[visited * count + last];
      if (soFar === Infinity) continue;
      for (let left = all ^ visited; left > 0; left &= left - 1) {
        const next = 31 - Math.clz32(left & -left);
        const state = (visited | (1 << next)) * count + next;
        shortest[state] = Math.min(shortest[state], soFar + legs[last * count + next]);
      }
    }
  }
  return Math.min(...places.map((place, last) => shortest[all * count + last] + distance(place, home)));
}
