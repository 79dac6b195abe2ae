import { add, apart, minus, scaled, size, vectorAt } from '../numbers.ts';
import type { Vector } from '../skeleton.ts';
import type { Trail } from './body.ts';

/** Steps, from `from` up to but not including `to`, in which a point stays in one place. */
export interface Still {
  from: number;
  to: number;
  place: Vector;
}

const FASTEST_STILL = 0.3;
const SHORTEST_SECONDS = 0.09;

/** Finds where a foot rests: slow stretches that keep within a few centimetres, and their edges that do too. */
export function stillsOf({ places, weights }: Trail, step: number, noise: number): Still[] {
  const count = weights.length;
  const [radius, edge] = [0.035 + noise, 0.008 + 0.7 * noise];
  const at = (index: number) => vectorAt(places, Math.max(0, Math.min(count - 1, index)));
  const isSlow = (index: number) =>
    weights[index] > 0 && size(minus(at(index + 1), at(index - 1))) < 2 * step * (FASTEST_STILL + 4 * noise);
  const stills: Still[] = [];
  for (let from = 0; from < count; from++) {
    let [to, sum]: [number, Vector] = [from, [0, 0, 0]];
    const mean = () => scaled(sum, 1 / (to - from));
    while (to < count && isSlow(to) && (to === from || apart(at(to), mean()) < radius))
      sum = add(sum, at(to++));
    if (to === from) continue;
    const still = { from, to, place: mean() };
    // A foot that has crept to a new place needs a moment to get there.
    const earliest = (stills.at(-1)?.to ?? -3) + 3;
    while (still.from > earliest && apart(at(still.from - 1), still.place) < edge) still.from--;
    while (still.to < count && apart(at(still.to), still.place) < edge) still.to++;
    from = still.to - 1;
    const last = stills.at(-1);
    if (last && still.from - last.to < 0.2 / step && apart(last.place, still.place) < radius) {
      const share = (still.to - still.from) / (still.to - last.from);
      Object.assign(last, { to: still.to, place: add(last.place, minus(still.place, last.place), share) });
      continue;
    }
    still.from = Math.max(still.from, earliest);
    if ((still.to - still.from) * step >= SHORTEST_SECONDS) stills.push(still);
  }
  return stills;
}
