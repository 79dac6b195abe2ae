/** A course as one runner took it, leg by leg. On a score course, or in free order, that is their own choice. */
import type { Course, Position, Stop } from '../../../../world/course/course.ts';
import { checkPunches } from '../../../../world/course/punches.ts';
import type { Track } from '../../../../world/course/track.ts';
import { distance } from '../../../../kit/sim/exact-math.ts';
import type { RunRecord } from '../record.ts';
import { positionAt, trackBetween } from './along-track.ts';
import { punchesFromTrack } from './punches-from-track.ts';
import type { Punches } from './splits.ts';

export interface Leg {
  from: Stop;
  to: Stop;
  /** Crossing points and map exchanges that it must pass. */
  via: Position[];
}

type Result = Pick<RunRecord, 'punches' | 'verdict' | 'seconds' | 'penaltySeconds'>;

/** A runner has started once they are this far from the start. */
const AWAY_M = 12;

const isTimed = ({ kind }: Stop) => kind === 'control' || kind === 'finish';
const accepts = (stop: Stop, code: string) =>
  [stop, ...(stop.alternatives ?? [])].find((it) => it.code === code);

/** With no result, in the course's own order. `punches` has the second at which each leg ended. */
export function asRun(course: Course, result?: Result): { legs: Leg[]; punches: Punches } {
  const { stops } = course;
  const splits = checkPunches(course, result?.punches ?? []).splits.filter(
    ({ status }) => status !== 'extra',
  );
  const controls = splits.map(({ code }): Stop => {
    const stop = stops.find((each) => each.kind === 'control' && accepts(each, code))!;
    return { ...stop, ...accepts(stop, code) };
  });
  const timed = [0, ...[...stops.keys()].filter((index) => isTimed(stops[index]))];
  const order = [stops[0], ...controls, stops.at(-1)!];
  const legs = order.slice(1).map((to, leg) => ({
    from: order[leg],
    to,
    via: course.format === 'line' ? stops.slice(timed[leg] + 1, timed[leg + 1]) : [],
  }));
  const finish = !result || result.verdict === 'retired' ? null : result.seconds - result.penaltySeconds;
  return {
    legs,
    punches: [...splits.map((split) => (split.status === 'missing' ? null : split.seconds)), finish],
  };
}

/** Another runner's punches for the same legs, or none if they took the controls in another order. */
export function punchesOn(legs: Leg[], course: Course, result: Result): Punches {
  const own = asRun(course, result);
  const isSame =
    own.legs.length === legs.length && own.legs.every(({ to }, leg) => to.code === legs[leg].to.code);
  return isSame ? own.punches : legs.map(() => null);
}

/** A watch's track cut down to the race: from leaving the start, to the finish if it came there. */
export function raceIn(track: Track, legs: Leg[]): { track: Track; punches: Punches } {
  const start = legs[0].from;
  const [passed, ...punches] = punchesFromTrack(track, [start, ...legs.map(({ to }) => to)]);
  const first = punches.find((second) => second !== null) ?? Infinity;
  const away = track.seconds.findIndex(
    (second) =>
      passed !== null &&
      second > passed &&
      second < first &&
      distance(positionAt(track, second), start) > AWAY_M,
  );
  // Those metres took a few seconds, and the wait before them may have taken minutes.
  const from = away > 0 ? Math.max(passed!, track.seconds[away - 1] - AWAY_M / 3) : (passed ?? 0);
  const { points, seconds } = trackBetween(
    track,
    from,
    Math.max(from, punches.at(-1) ?? track.seconds.at(-1)!),
  );
  return {
    track: {
      name: track.name,
      startedAt: track.startedAt + Math.round(1000 * from),
      points,
      seconds: seconds.map((second) => second - from),
    },
    punches: punches.map((second) => (second === null ? null : second - from)),
  };
}
