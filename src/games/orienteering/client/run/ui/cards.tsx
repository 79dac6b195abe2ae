/** Before the start, and after the finish. */
import { useEffect, useRef, useState } from 'preact/hooks';
import { useKeys } from '../../../../../stage/input/use-keys.ts';
import { WithKeys } from '../../../../../stage/shell/keys.tsx';
import { clockOf } from '../../../../../stage/ui/clock.ts';
import { controlsOf, lengthOf, titleOf } from '../../../../../world/course/course.ts';
import { checkPunches } from '../../../../../world/course/punches.ts';
import { scoreTerms } from '../../../rules/event.ts';
import type { RunRecord } from '../../../rules/record.ts';
import { resultOf } from '../../../rules/run/result.ts';
import { TUNING } from '../../../rules/run/tuning.ts';
import type { Run } from '../run.ts';
import { sayLength } from '../../desk/figures.ts';
import { Rivals, wordsOf } from './hud.tsx';

interface Props {
  run: Run;
  leave: () => void;
}

/** The key that punched the finish must not also press a button. */
const DEAF_MS = 700;

function useFocus(isEnabled: boolean) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isEnabled) button.current!.focus();
  }, [isEnabled]);
  return button;
}

/** What the event asks, in a few sentences. */
export function Terms({ run }: { run: Run }) {
  const say = wordsOf(run);
  const { course, drill, drops } = run.session.layout;
  const { limitSeconds, penaltyPerMinute } = scoreTerms(course);
  const values = {
    minutes: limitSeconds / 60,
    penalty: penaltyPerMinute,
    rounds: drops.length,
    cost: TUNING.memory.peekCostSeconds,
  };
  return (
    <>
      {drill !== 'locate' && <p>{say(`formats.${course.format}.text`, values)}</p>}
      {drill !== 'none' && (
        <p>
          <WithKeys text={say(`drills.${drill}.text`, values)} />
        </p>
      )}
    </>
  );
}

export function StartCard({ run, leave }: Props) {
  const say = wordsOf(run);
  const { session, company, shell } = run;
  const { course, drill } = session.layout;
  const [isAided, setAided] = useState(false);
  const isLoaded = run.isLoaded.value;
  const button = useFocus(isLoaded);
  const lengthM = lengthOf(course);
  const facts = [
    drill !== 'locate' && run.say('course.controls', { count: controlsOf(course).length }),
    drill !== 'locate' &&
      lengthM &&
      sayLength((key, values) => run.say(`orienteering.desk.${key}`, values), lengthM),
    company.ghosts.length > 0 &&
      say('ghosts', { count: company.ghosts.length, name: company.ghosts[0].name }),
  ];
  const start = () => {
    if (isAided) session.act(['aid']);
    session.ready();
    shell.holdMouse(shell.controls.device.peek() === 'keys');
  };
  return (
    <div class="stoppage run-card" aria-modal="true">
      <div class="sheet" role="dialog" aria-label={titleOf(course)}>
        <p class="kind">
          {say(drill === 'none' ? `formats.${course.format}.title` : `drills.${drill}.title`)}
        </p>
        <h2>{titleOf(course)}</h2>
        <p class="facts">{facts.filter(Boolean).join(' · ')}</p>
        <Terms run={run} />
        {drill !== 'locate' && (
          <label>
            <input type="checkbox" checked={isAided} onChange={() => setAided(!isAided)} />
            <span>
              {say('aid')} <small>{say('aid-note')}</small>
            </span>
          </label>
        )}
        <Rivals run={run} />
        <footer>
          <button class="primary" data-first ref={button} disabled={!isLoaded} onClick={start}>
            {say(isLoaded ? 'ready' : 'loading')}
          </button>
          <button onClick={leave}>{say('back')}</button>
          {!isLoaded && <progress />}
        </footer>
      </div>
    </div>
  );
}

export function ResultCard({ run, leave }: Props) {
  const say = wordsOf(run);
  const { session } = run;
  const { course, drill } = session.layout;
  const ended = session.ended.value;
  const record = ended?.record ?? resultOf(session.layout, session.runner);
  const { verdict, seconds, points, penaltySeconds, penaltyPoints, isAided } = record;
  const [isDeaf, setDeaf] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setDeaf(false), DEAF_MS);
    return () => clearTimeout(timer);
  }, []);
  const mayLeave = !isDeaf && !!ended;
  const button = useFocus(mayLeave);
  useKeys((key) => key === 'Escape' && mayLeave && leave());
  const notes = [
    verdict !== 'ok' && say(`verdicts.${verdict}.text`),
    penaltySeconds > 0 && say('result.penalty', { time: clockOf(penaltySeconds) }),
    penaltyPoints > 0 && say('result.lost', { count: penaltyPoints }),
    isAided && say('aid-note'),
    !ended && say('result.checking'),
    ended && !ended.runId && verdict !== 'retired' && say('result.not-stored'),
  ];
  return (
    <div class="stoppage run-card" aria-modal="true">
      <div class="sheet run-result" role="dialog" aria-label={say('result.title')} data-verdict={verdict}>
        <p class="kind">{titleOf(course)}</p>
        <h2>{say(`verdicts.${verdict}.title`)}</h2>
        <p class="figure">
          {points === null ? clockOf(seconds) : run.say('course.points', { count: points })}
          {points !== null && <small>{clockOf(seconds)}</small>}
        </p>
        {notes.map((note, i) => note && <p key={i}>{note}</p>)}
        <ol class="slip">
          {drill === 'locate' ? <Rounds run={run} record={record} /> : <Splits run={run} record={record} />}
        </ol>
        <Rivals run={run} />
        <footer>
          <button class="primary" data-first ref={button} disabled={!mayLeave} onClick={leave}>
            {say(!ended || ended.runId ? 'review' : 'back')}
          </button>
        </footer>
      </div>
    </div>
  );
}

interface Slip {
  run: Run;
  record: Omit<RunRecord, 'track'>;
}

/** As the printer at the finish gives them. */
function Splits({ run, record }: Slip) {
  const say = wordsOf(run);
  let [number, before] = [0, 0];
  return checkPunches(run.session.layout.course, record.punches).splits.map((split, i) => {
    const isRight = split.status === 'ok';
    const text = isRight ? clockOf(split.seconds - before) : say(`result.${split.status}`);
    if (isRight) before = split.seconds;
    return (
      <li key={i} class={split.status}>
        <span>
          {split.status === 'extra' ? '*' : ++number} ({split.code})
        </span>{' '}
        <b>{text}</b>
      </li>
    );
  });
}

function Rounds({ run, record }: Slip) {
  return record.guesses.map(({ errorM, seconds, points }, i) => (
    <li key={i} class="round">
      <span>{wordsOf(run)('result.round', { number: i + 1, errorM, time: clockOf(seconds) })}</span>{' '}
      <b>{points}</b>
    </li>
  ));
}
