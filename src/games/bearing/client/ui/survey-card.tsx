import { Key, WithKeys } from '../../../../stage/shell/keys.tsx';
import { sideOf } from '../../rules/layer.ts';
import { Lesson } from './lesson.tsx';
import { BackButton, StructureName, type Playing } from './parts.tsx';
import './survey.css';

const STEPS = ['aim-first', 'mark-first', 'aim-second', 'mark-second'] as const;

/** Says what a survey needs next. Until one has been done, it also teaches. */
export function SurveyCard({ game }: Playing) {
  const { say, hands, session, surveyor } = game;
  const { firstSighting, surveysDone } = session.progress.value;
  const screen = hands.screen.value;
  const marking = screen.name === 'marking' ? screen : undefined;
  const step = (firstSighting ? 2 : 0) + (marking ? 1 : 0);
  const suggested = marking ? undefined : surveyor.suggested.value;
  const isLesson = surveysDone === 0;
  const text = `bearing.survey.step.${STEPS[step]}.${isLesson ? 'lesson' : 'reminder'}`;
  return (
    <div class="sheet survey-card">
      <small>{say('bearing.survey.step-of', { step: step + 1, steps: STEPS.length })}</small>
      <h3>{say(`bearing.survey.step.${STEPS[step]}.title`)}</h3>
      {marking && <StructureName say={say} kind={marking.structure.kind} name={marking.structure.name} />}
      {isLesson && !marking && <Lesson label={say('bearing.survey.lesson-picture')} />}
      <p>
        <WithKeys
          text={say(text, {
            pick: game.how('pick'),
            mark: game.how('mark'),
            ringM: session.field.tuning.survey.ringM,
          })}
        />
      </p>
      {suggested && (
        <p class="suggestion">
          <StructureName say={say} kind={suggested.kind} />
          {say('bearing.survey.suggestion', {
            side: say(`bearing.side.${sideOf(session.player.walker, suggested)}`),
          })}
        </p>
      )}
      <footer>
        {marking && (
          <button
            class="primary"
            disabled={!marking.mark || marking.isSent}
            onClick={() => void surveyor.confirm()}
          >
            {say(marking.isSent ? 'bearing.survey.checking' : 'bearing.survey.confirm')}{' '}
            <Key action="confirm" />
          </button>
        )}
        <BackButton game={game} label="bearing.survey.give-up" />
      </footer>
    </div>
  );
}
