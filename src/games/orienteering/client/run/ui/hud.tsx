import { useMemo } from 'preact/hooks';
import { ThumbButton, ThumbStick } from '../../../../../stage/input/thumb-controls.tsx';
import { WithKeys } from '../../../../../stage/shell/keys.tsx';
import { clockOf } from '../../../../../stage/ui/clock.ts';
import { controlsOf } from '../../../../../world/course/course.ts';
import { scoreTerms } from '../../../rules/event.ts';
import { punchKind } from '../../../rules/run/punching.ts';
import { hasGuessed } from '../../../rules/run/runner.ts';
import { TUNING } from '../../../rules/run/tuning.ts';
import type { Action } from '../bindings.ts';
import type { Run } from '../run.ts';
import { faultOf } from './around.tsx';

const MOST_RIVALS = 8;

/** Words under `orienteering.run`, for a screen that follows the run as it goes. */
export function wordsOf({ say, beat }: Run) {
  // oxlint-disable-next-line no-unused-expressions -- Reading it subscribes the screen.
  beat.value;
  return (key: string, values?: Record<string, string | number>) => say(`orienteering.run.${key}`, values);
}

export function Hud({ run }: { run: Run }) {
  const say = wordsOf(run);
  const { seconds, isCalled } = run.session;
  const news = run.crier.news.value;
  const prompt = promptOf(run);
  return (
    <>
      <aside class="run-side">
        <Watch run={run} />
        <Rivals run={run} />
      </aside>
      {isCalled.value && seconds < 1 && (
        <p class="run-count" key={Math.floor(seconds)} role="timer">
          {seconds < 0 ? Math.ceil(-seconds) : say('go')}
        </p>
      )}
      {news && (
        <p class={`run-news ${news.tone}`} role="status">
          <WithKeys text={news.text} />
          {news.aside && <small>{news.aside}</small>}
        </p>
      )}
      {prompt && (
        <p class={prompt.isAlarm ? 'run-prompt alarm' : 'run-prompt'} role="status">
          {prompt.figure && <b>{prompt.figure}</b>}
          <span>
            <WithKeys text={prompt.text} />
          </span>
        </p>
      )}
    </>
  );
}

function promptOf(run: Run): { text: string; figure?: string; isAlarm?: boolean } | undefined {
  const say = wordsOf(run);
  const { session, pilot, map } = run;
  const { runner, layout } = session;
  const flag = layout.flags[pilot.flag.value ?? -1];
  if (!session.isCalled.value) return { text: say('prompts.waiting') };
  if (session.seconds < 0) return undefined;
  if (!session.hasGround) return { text: say('loading') };
  if (runner.trespassM > 0) return { text: say('prompts.forbidden'), isAlarm: true };
  if (pilot.asked.value)
    return {
      text: say(`prompts.confirm-${pilot.asked.value.what}`, { count: TUNING.memory.peekCostSeconds }),
      isAlarm: true,
    };
  if (flag && punchKind(layout.course, runner, flag) === 'again')
    return { text: say('prompts.punched'), figure: flag.code };
  if (flag)
    return flag.kind === 'finish'
      ? { text: say('prompts.finish') }
      : { text: say('prompts.punch'), figure: flag.code };
  if (runner.isAstray) return { text: say('prompts.astray'), isAlarm: true };
  if (layout.drill !== 'locate') return undefined;
  if (!hasGuessed(runner)) return { text: say(map.isRaised.value ? 'prompts.mark' : 'prompts.look') };
  const { errorM, points } = runner.guesses.at(-1)!;
  return {
    figure: `+${points}`,
    text: say(runner.guesses.length < layout.drops.length ? 'prompts.marked' : 'prompts.marked-last', {
      errorM,
    }),
  };
}

function Watch({ run }: { run: Run }) {
  const say = wordsOf(run);
  const { runner, layout } = run.session;
  const { course, drill, drops } = layout;
  const terms = useMemo(
    () => course.format === 'score' && drill !== 'locate' && scoreTerms(course),
    [course],
  );
  const seconds = Math.max(0, run.session.seconds);
  const left = terms ? terms.limitSeconds - seconds - runner.penaltySeconds : 0;
  const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
  const progress =
    drill === 'locate'
      ? say('watch.round', {
          number: runner.round.number + 1,
          count: drops.length,
          points: sum(runner.guesses.map(({ points }) => points)),
        })
      : terms
        ? say('watch.points', {
            points: sum(runner.passed.slice(1).map((stop) => course.stops[stop].points ?? 1)),
            most: terms.most,
          })
        : say('watch.controls', { done: runner.passed.length - 1, count: controlsOf(course).length });
  const verdict = runner.isDisqualified ? 'disqualified' : runner.wrongPunches > 0 ? 'mispunch' : 'ok';
  const fault = faultOf(run.say, { verdict, isAided: runner.isAided });
  return (
    <div class="run-watch">
      <time>{clockOf(terms ? Math.abs(Math.ceil(left)) : seconds)}</time>
      {terms && <span class={left < 0 ? 'flagged' : ''}>{say(left < 0 ? 'watch.over' : 'watch.left')}</span>}
      <span>{progress}</span>
      {runner.penaltySeconds >= 1 && (
        <span class="flagged">{say('watch.penalty', { time: clockOf(runner.penaltySeconds) })}</span>
      )}
      {fault && <span class="flagged">{fault}</span>}
    </div>
  );
}

export function Rivals({ run: { session, company, say } }: { run: Run }) {
  const rivals = session.rivals.value.toSorted(
    (a, b) => b.controls - a.controls || (a.result?.seconds ?? 1e9) - (b.result?.seconds ?? 1e9),
  );
  if (rivals.length < 2) return null;
  return (
    <ol class="run-rivals">
      {rivals
        .filter(({ seat }, place) => place < MOST_RIVALS || seat === company.seat)
        .map(({ seat, controls, result, isReady }) => (
          <li key={seat} aria-current={seat === company.seat}>
            <bdi>{company.nameOf(seat)}</bdi>
            <span>
              {result
                ? (faultOf(say, result) ?? result.points ?? clockOf(result.seconds))
                : session.isCalled.value
                  ? controls
                  : say(isReady ? 'orienteering.run.is-ready' : 'orienteering.run.not-ready')}
            </span>
          </li>
        ))}
    </ol>
  );
}

/** For a touch screen. Dragging the view looks around, and the map takes drags, pinches and twists itself. */
export function Thumbs({ run }: { run: Run }) {
  const { say, shell, session } = run;
  const { controls } = shell;
  const button = (action: Action, label = `orienteering.action.${action}`) => (
    <ThumbButton key={action} controls={controls} action={action}>
      {say(label)}
    </ThumbButton>
  );
  return (
    <div class="run-thumbs">
      <ThumbStick stick={controls.stick} />
      <nav>
        <button class="thumb-button" onClick={() => shell.pause(true)}>
          {say('orienteering.run.menu')}
        </button>
        {session.layout.drill !== 'locate' && button('descriptions')}
        {button('map')}
        {button('jump')}
        {button('punch')}
      </nav>
    </div>
  );
}
