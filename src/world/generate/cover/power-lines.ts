/** Strings power lines along the shortest tree that joins the larger settlements and the works. */
import { distance } from '../../../kit/sim/exact-math.ts';
import type { Points } from '../../format/features.ts';
import type { Draft } from '../draft.ts';
import type { People } from '../places/settle.ts';
import { bearing, evened, pointOf, stepped, valuesAlong, type Point } from '../polyline.ts';

const SPAN_M = 65;
/** Where a leg's one bend may lie, as a share of its length to either side. */
const BENDS = [0.04, -0.08, 0.18, -0.18, 0.35, -0.35, 0.6, -0.6];

type Stop = Point & { radius: number };

export function stringPowerLines(draft: Draft, { settlements, works }: People): void {
  const served = settlements.filter(({ kind }) => kind !== 'farm' || settlements.length < 12);
  const waiting: Stop[] = [...served, ...works.map(({ x, y }) => ({ x, y, radius: 30 }))];
  const joined = waiting.splice(0, 1);
  while (waiting.length > 0) {
    let best = { from: joined[0], to: waiting[0] };
    for (const from of joined) {
      for (const to of waiting) if (distance(from, to) < distance(best.from, best.to)) best = { from, to };
    }
    joined.push(...waiting.splice(waiting.indexOf(best.to), 1));
    const poles = route(draft, best.from, best.to);
    if (!poles) continue;
    draft.addLine({ kind: 'power-line', points: poles, width: 0.3 });
    valuesAlong(poles, (x, y) => draft.plots.takeRound('spot', x, y, 0.5));
  }
}

function route({ terrain, plots }: Draft, from: Stop, to: Stop): Points | undefined {
  const heading = bearing(from, to);
  const lengthM = distance(from, to);
  if (lengthM < from.radius + to.radius + 3 * SPAN_M) return undefined;
  for (const share of BENDS) {
    const bend = stepped(stepped(from, heading, lengthM / 2), heading + Math.PI / 2, share * lengthM);
    const [start, end] = [from, to].map((stop) => stepped(stop, bearing(stop, bend), stop.radius + 20));
    const legs = [
      evened([start.x, start.y, bend.x, bend.y], SPAN_M),
      evened([bend.x, bend.y, end.x, end.y], SPAN_M),
    ];
    const line = [...legs[0], ...legs[1].slice(2)];
    const isOpen = (x: number, y: number) =>
      terrain.ground.at(x, y) > 0.4 &&
      plots.isClear(x, y, 5, 'grounds') &&
      plots.isClear(x, y, 5, 'structure');
    if (valuesAlong(evened(line, 8), isOpen).includes(false)) continue;
    // A pole that would stand on a road or in a stream slides along the line.
    const poles = valuesAlong(line, (x, y) => ({ x, y })).flatMap((pole, i, all) => {
      const along = i + 1 < all.length ? bearing(pole, all[i + 1]) : bearing(pointOf(line, i - 1), pole);
      const free = [0, 8, -8, 16, -16, 24]
        .map((by) => stepped(pole, along, by))
        .find(({ x, y }) => plots.isClear(x, y, 2));
      return free ? [free.x, free.y] : [];
    });
    if (poles.length >= 4) return poles;
  }
  return undefined;
}
