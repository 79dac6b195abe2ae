import type { Say } from '../../../../loader/messages.ts';
import type { Course } from '../../../../world/course/course.ts';
import type { CourseSummary, RunSummary } from '../../rules/setting/listings.ts';

/** Such as 4:07 or 1:04:07. Times are cut to whole seconds, as the sport's rules have them. */
export function clock(seconds: number): string {
  const whole = Math.floor(seconds + 1e-6);
  const two = (value: number) => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(whole / 60);
  return minutes < 60
    ? `${minutes}:${two(whole)}`
    : `${Math.floor(minutes / 60)}:${two(minutes)}:${two(whole)}`;
}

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
  return points === null ? clock(seconds) : say('points-in', { count: points, time: clock(seconds) });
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
