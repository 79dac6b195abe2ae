import type { Report } from '../../rules/jobs/attempt.ts';
import type { SeenGuide } from '../../rules/guides/state.ts';
import { BackButton, Figure, type Playing } from '../ui/parts.tsx';

export function ScoreCard({ game, guide, report }: Playing & { guide: SeenGuide; report: Report }) {
  const say = (key: string, values?: Record<string, string | number>) =>
    game.say(`bearing.score.${key}`, values);
  const { attempt, track, points, earlierBest, runCap } = report;
  const isDirect = points.route === game.session.field.tuning.jobs.score.route;
  const remark = attempt.wrongNumbers > 0 ? 'careless' : isDirect ? 'flawless' : 'wandering';
  const kilometres = (metres: number) => Number((metres / 1000).toFixed(2));
  return (
    <div class="sheet report">
      <small>{game.say(`job.${attempt.brief}.name`)}</small>
      <h2>{say('total', { count: points.total })}</h2>
      <blockquote>{game.say(`guide.${guide.character}.verdict.${remark}`)}</blockquote>
      <dl>
        <Figure label={say('markers', { count: attempt.markers.length })}>+{points.markers}</Figure>
        <Figure label={say('wrong-numbers', { count: attempt.wrongNumbers })}>
          {points.wrongNumbers > 0 ? `−${points.wrongNumbers}` : 0}
        </Figure>
        <Figure
          label={say('route', { walked: kilometres(track.lengthM), straight: kilometres(attempt.tourM) })}
        >
          +{points.route}
        </Figure>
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
