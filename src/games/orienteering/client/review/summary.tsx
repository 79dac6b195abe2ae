import { clockOf } from '../../../../stage/ui/clock.ts';
import { lineLength } from '../../../../world/format/plane.ts';
import type { Desk } from '../desk/desk.ts';
import { sayLength, sayResult } from '../desk/figures.ts';
import type { Runner, Study } from './study.ts';

/** The result, and the few figures that say most about how it came about. */
export function Summary({ desk: { say }, study, focus }: { desk: Desk; study: Study; focus: Runner }) {
  const { run, track, punches, guesses } = focus;
  const losses = study.losses.value;
  const [result, finish] = [run?.result, punches.at(-1)];
  const straightM = study.legs.reduce(
    (sum, { from, to }) => sum + Math.hypot(to.x - from.x, to.y - from.y),
    0,
  );
  const runM = track && study.subject.drill !== 'locate' ? lineLength(track.points) : 0;
  const isWhole = punches.length > 0 && !punches.includes(null);
  const figures = {
    lost: losses?.pace && clockOf(losses.lostSeconds),
    clean: losses && isWhole && clockOf(finish! - losses.lostSeconds),
    run: runM > 0 && sayLength(say, runM),
    extra:
      runM > 0 &&
      isWhole &&
      say('review.per-cent', { share: Math.max(0, Math.round(100 * (runM / straightM - 1))) }),
    miss:
      !!guesses?.length &&
      sayLength(say, guesses.reduce((sum, { errorM }) => sum + errorM, 0) / guesses.length),
  };
  const missed = study.legs.flatMap(({ to }, leg) =>
    to.kind === 'control' && punches[leg] === null ? String(leg + 1) : [],
  );
  const remarks = [
    result?.verdict === 'mispunch' &&
      missed.length > 0 &&
      say('review.missed-controls', { count: missed.length, list: missed.join(', ') }),
    result?.penaltySeconds && say('review.penalty', { time: clockOf(result.penaltySeconds) }),
    result?.penaltyPoints && say('review.late', { count: result.penaltyPoints }),
    result?.isAided && say('review.unranked'),
  ];
  return (
    <>
      <p class="result">
        <b class={result && result.verdict !== 'ok' ? 'void' : ''}>
          {result ? sayResult(say, result) : clockOf(track!.seconds.at(-1)!)}
        </b>
        <span>{run?.isYours ? say('review.your-run') : focus.name}</span>
      </p>
      {remarks.map((remark) => (remark ? <p class="hint">{remark}</p> : null))}
      <dl class="figures">
        {Object.entries(figures).map(([name, value]) =>
          value ? (
            <div title={say(`review.figures.${name}.about`)}>
              <dd>{value}</dd>
              <dt>{say(`review.figures.${name}.title`)}</dt>
            </div>
          ) : null,
        )}
      </dl>
    </>
  );
}

export function Guesses({ desk: { say }, focus }: { desk: Desk; focus: Runner }) {
  return (
    <table class="splits">
      <thead>
        <tr>
          {['round', 'time', 'miss', 'points'].map((name) => (
            <th>{say(`review.guesses.${name}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {focus.guesses?.map(({ seconds, errorM, points }, round) => (
          <tr>
            <th scope="row">{round + 1}</th>
            <td>{clockOf(seconds)}</td>
            <td>{sayLength(say, errorM)}</td>
            <td>{points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
