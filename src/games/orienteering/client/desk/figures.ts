import type { Say } from '../../../../loader/messages.ts';
import { clockOf } from '../../../../stage/ui/clock.ts';
import type { Course } from '../../../../world/course/course.ts';
import type { CourseSummary, RunSummary } from '../../rules/setting/listings.ts';

export const sayLength = (say: Say, metres: number): string =>
  metres < 1000
    ? say('metres', { metres: Math.round(metres) })
    : say('km', { km: Math.round(metres / 100) / 10 });

export function sayFacts(say: Say, facts: Omit<CourseSummary, 'name'>, climbM?: number): string {
  const { format, lengthM, controls, difficulty } = facts;
  return [
    format === 'score' ? say('formats.score') : lengthM && sayLength(say, lengthM),
    climbM && say('climb', { metres: Math.round(climbM) }),
    say('controls', { count: controls }),
    difficulty && say(`difficulties.${difficulty}`),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function sayResult(say: Say, { verdict, seconds, points }: RunSummary['result']): string {
  if (verdict !== 'ok') return say(`verdicts.${verdict}`);
  return points === null ? clockOf(seconds) : say('points-in', { count: points, time: clockOf(seconds) });
}

export const sayDate = (locale: string, at: string): string =>
  new Date(at).toLocaleString(locale, {
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
  });

export function sayStop(say: Say, { stops, format }: Course, index: number): string {
  const { kind, code } = stops[index];
  const number = stops.slice(0, index + 1).filter((stop) => stop.kind === 'control').length;
  return say(`stops.${kind}`, { number: format === 'score' ? code : number });
}
