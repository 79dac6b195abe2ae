/** The direction finder gives bearings. The player says where each was taken, and two that cross make a fix. */
import { atan2, cos, distance, sin, TAU, wrapAngle } from '../../../../kit/sim/exact-math.ts';
import type { MapPoint } from '../survey.ts';
import type { Tuning } from '../tuning.ts';
import type { Attempt, Marker } from './attempt.ts';

const DEGREE = TAU / 360;
/** Bearings taken within this distance share a standpoint, which is marked on the map only once. */
export const SAME_STAND_M = 5;
const MOST_STANDS = 6;

/** A place from which bearings were taken. */
export interface Stand {
  /** Where the player says that it is. Null until they have said. */
  at: MapPoint | null;
  /** In whole degrees, for each signal whose bearing was taken. */
  bearings: (number | null)[];
}

/** Best first. `unplaced`: the player has yet to say where they stand. */
const VERDICTS = ['fixed', 'false-fix', 'shallow', 'one-line'] as const;
type Verdict = (typeof VERDICTS)[number];
export type PlotOutcome = Verdict | 'unplaced' | 'no-signal';

export function degreesTo(from: MapPoint, to: MapPoint): number {
  return (Math.round(atan2(to.x - from.x, to.y - from.y) / DEGREE) + 360) % 360;
}

/** How far to the right of a heading a bearing lies, in degrees. */
export function degreesOff(bearing: number, heading: number): number {
  return wrapAngle(bearing * DEGREE - heading) / DEGREE;
}

/** Notes a bearing at the standpoint in hand if the player is still on it, and else at a new one. */
export function noteBearing(attempt: Attempt, signal: number, bearing: number, movedM: number): boolean {
  const { stands } = attempt;
  const isNew = movedM > SAME_STAND_M || stands.length === 0;
  if (isNew) {
    const isOfUse = ({ at, bearings }: Stand) =>
      at && bearings.some((each, i) => each !== null && attempt.signals[i].number === null);
    const fresh = { at: null, bearings: attempt.signals.map(() => null) };
    attempt.stands = [...stands.filter(isOfUse), fresh].slice(-MOST_STANDS);
  }
  attempt.stands.at(-1)!.bearings[signal] = bearing;
  return isNew;
}

/** Crosses the latest standpoint's bearings with the earlier ones. A true fix earns the marker's number. */
export function judgeStand(tuning: Tuning, attempt: Attempt, markers: Marker[], only?: number): PlotOutcome {
  const latest = attempt.stands.at(-1);
  if (!latest?.at) return 'unplaced';
  const verdicts = attempt.signals.flatMap((signal, i) =>
    latest.bearings[i] === null || signal.number !== null || (only ?? i) !== i
      ? []
      : judge(tuning, attempt, markers[i], i),
  );
  const verdict = VERDICTS.find((each) => verdicts.includes(each)) ?? 'no-signal';
  if (verdict === 'false-fix') attempt.falseFixes++;
  return verdict;
}

function judge(
  { jobs: { finder } }: Tuning,
  { stands, signals }: Attempt,
  marker: Marker,
  i: number,
): Verdict {
  const lines = stands.flatMap(({ at, bearings }) =>
    at && bearings[i] !== null ? { ...at, angle: bearings[i] * DEGREE } : [],
  );
  const latest = lines.pop()!;
  const crossings = lines.flatMap((line) => {
    const sine = sin(line.angle - latest.angle);
    if (Math.abs(sine) < sin((finder.leastCrossingDegrees - 0.5) * DEGREE)) return [];
    const along = ((latest.x - line.x) * cos(latest.angle) - (latest.y - line.y) * sin(latest.angle)) / sine;
    return {
      x: Math.round(line.x + along * sin(line.angle)),
      y: Math.round(line.y + along * cos(line.angle)),
    };
  });
  const fix = crossings.findLast((at) => distance(at, marker) <= finder.fixWithinM);
  if (!fix) return crossings.length > 0 ? 'false-fix' : lines.length > 0 ? 'shallow' : 'one-line';
  Object.assign(signals[i], { fix, number: marker.number });
  return 'fixed';
}
