import { FIX_SECONDS, FIXES_PER_M } from '../record.ts';
import { positionAt } from './along-track.ts';

/** A run by a route of each leg, at a pace. `lost` has the seconds spent circling short of a leg's control. */
export function recordAlong(course, routes, { pace = 1, lost = {}, ...more } = {}) {
  const line = { points: [], seconds: [] };
  let elapsed = 0;
  const punches = routes.map(({ points, times, seconds }, leg) => {
    const add = (x, y, at) => [line.points.push(x, y), line.seconds.push(elapsed + at)];
    for (const [i, time] of times.slice(0, -1).entries()) add(points[2 * i], points[2 * i + 1], pace * time);
    const [x, y] = points.slice(-4);
    for (let s = 1; s <= (lost[leg] ?? 0); s++) {
      const angle = (2 * Math.PI * s) / lost[leg];
      add(
        x + 0.3 * lost[leg] * Math.sin(angle),
        y + 0.3 * lost[leg] * (1 - Math.cos(angle)),
        pace * times.at(-2) + s,
      );
    }
    add(...points.slice(-2), pace * seconds + (lost[leg] ?? 0));
    elapsed += pace * seconds + (lost[leg] ?? 0);
    return { code: course.stops[leg + 1].code, seconds: elapsed };
  });
  const fixes = Array.from({ length: Math.ceil(elapsed / FIX_SECONDS) + 1 }, (_, fix) =>
    Object.values(positionAt(line, fix * FIX_SECONDS)).map((metres) => Math.round(FIXES_PER_M * metres)),
  ).flat();
  return {
    drill: 'none',
    verdict: 'ok',
    seconds: elapsed,
    penaltySeconds: 0,
    points: null,
    penaltyPoints: 0,
    isAided: false,
    punches: punches.slice(0, -1),
    guesses: [],
    track: fixes.map((value, i) => value - (fixes[i - 2] ?? 0)),
    ...more,
  };
}
