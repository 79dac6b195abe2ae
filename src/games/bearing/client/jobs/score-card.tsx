import { clockOf } from '../../../../stage/ui/clock.ts';
import type { Report } from '../../rules/jobs/score.ts';
import { BackButton, Figure, type Playing } from '../ui/parts.tsx';
import { kilometres } from './labels.ts';

const VERDICTS_OF_A_KIND = 4;

const signed = (points: number) => (points < 0 ? `−${-points}` : points > 0 ? `+${points}` : '0');

export function ScoreCard({ game, report }: Playing & { report: Report }) {
  const say = (key: string, values?: Record<string, string | number>) =>
    game.say(`bearing.score.${key}`, values);
  const { attempt, track, points, isLate, earlierBest, runCap } = report;
  const isDirect = points.route === game.session.field.tuning.jobs.score.route;
  const remark = isLate
    ? 'late'
    : attempt.wrongNumbers > 0
      ? 'careless'
      : isDirect
        ? 'flawless'
        : 'wandering';
  const times = {
    taken: clockOf(report.seconds),
    limit: clockOf(attempt.limitSeconds ?? 0),
  };
  return (
    <div class="sheet report">
      <small>{game.say(`job.${attempt.brief}.name`)}</small>
      <h2>{say('total', { count: points.total })}</h2>
      <blockquote>{say(`verdict.${remark}.${attempt.job % VERDICTS_OF_A_KIND}`)}</blockquote>
      <dl>
        <Figure label={say('markers', { count: attempt.markers.length })}>{signed(points.markers)}</Figure>
        <Figure label={say('wrong-numbers', { count: attempt.wrongNumbers })}>
          {signed(-points.wrongNumbers)}
        </Figure>
        {attempt.handset === 'finder' && (
          <Figure label={say('false-fixes', { count: attempt.falseFixes })}>
            {signed(-points.falseFixes)}
          </Figure>
        )}
        <Figure
          label={say('route', {
            walked: kilometres(track.lengthM, 2),
            straight: kilometres(attempt.tourM, 2),
          })}
        >
          {signed(points.route)}
        </Figure>
        {attempt.hazard && <Figure label={say('hazard')}>{signed(points.hazard)}</Figure>}
        {attempt.limitSeconds !== null && (
          <Figure label={say(isLate ? 'late' : 'in-time', times)}>{signed(points.time)}</Figure>
        )}
        {earlierBest !== null && (
          <Figure label={say(points.total > earlierBest ? 'beaten' : 'best')}>{earlierBest}</Figure>
        )}
        <Figure label={say('run-cap')}>
          {game.say('bearing.result.times', { bonus: Number(runCap.toFixed(2)) })}
        </Figure>
      </dl>
      <p class="advice">{say('track', { count: Math.max(1, Math.round(track.seconds / 60)) })}</p>
      <BackButton game={game} label="bearing.walk-on" />
    </div>
  );
}
