/** The notebook's pages that record the player's own game. */
import { useEffect, useState } from 'preact/hooks';
import { WithKeys } from '../../../../stage/shell/keys.tsx';
import type { Script } from '../../rules/story/state.ts';
import { UNLOCKS } from '../../rules/unlocks.ts';
import { Figure, type Playing } from '../ui/parts.tsx';
import { SpeakerName } from './conversation.tsx';
import { directionOf, howTo } from './directions.ts';
import { labelOf, pagesOf } from './speech.ts';

export function TaskList({ game }: Playing) {
  const { say, session, story } = game;
  const progress = session.progress.value;
  const task = progress.tasks.at(0);
  const next = directionOf(game);
  const how = task && howTo(say, task, progress, game.how('move'));
  return (
    <>
      {task && how && (
        <section class="in-hand">
          <small>{say(`chapter.${task.chapter}`)}</small>
          <h3>{say(`task.${task.id}.title`)}</h3>
          <p>
            <i>{say(`task.${task.id}.text`)}</i>
          </p>
          <p>
            <WithKeys text={how} />
          </p>
        </section>
      )}
      {next.text !== how && (
        <section class="in-hand">
          <small>{say('bearing.story.next')}</small>
          <h3>{next.title}</h3>
          <p>
            <WithKeys text={next.text} />
          </p>
        </section>
      )}
      {progress.hasEnded && (
        <p>
          {say('bearing.notebook.tasks.over')}{' '}
          <button onClick={() => void story.recallEpilogue()}>{say('bearing.notebook.tasks.ending')}</button>
        </p>
      )}
      <ul class="done">
        {progress.tasksDone.toReversed().map((id) => (
          <li key={id}>{say(`task.${id}.title`)}</li>
        ))}
      </ul>
    </>
  );
}

/** The latest first. */
export function LogPage({ game: { say, session } }: Playing) {
  const [log, setLog] = useState<Script[] | 'waiting' | undefined>('waiting');
  useEffect(() => void session.act('readLog', null).then(setLog), [session]);
  if (log === 'waiting') return <p>{say('bearing.waiting')}</p>;
  if (!log?.length) return <p>{say(`bearing.notebook.log.${log ? 'empty' : 'unavailable'}`)}</p>;
  return (
    <>
      {log.toReversed().map((script, i) => (
        <section key={i}>
          <h3>
            {script.speaker ? (
              <SpeakerName say={say} speaker={script.speaker} />
            ) : (
              <small>{labelOf(say, script)}</small>
            )}
          </h3>
          {pagesOf(say, script).map(({ text, speaker, isRemote, isReply }) => (
            <p key={text} class={isReply ? 'reply' : undefined}>
              {isReply && <b>{say('bearing.conversation.you')}: </b>}
              {isRemote && <b>{say(`guide.${speaker!.character}.name`)}: </b>}
              <WithKeys text={text} />
            </p>
          ))}
        </section>
      ))}
    </>
  );
}

export function KitList({ game: { say, session } }: Playing) {
  const progress = session.progress.value;
  const count = UNLOCKS.length - progress.unlocked.length;
  const figures = {
    area: say('bearing.notebook.kit.km2', {
      area: Number((session.fog.value.revealedArea / 1e6).toFixed(1)),
    }),
    guides: progress.guidesMet.length,
    chairs: progress.guidesSeated.length,
    jobs: Object.keys(progress.bestScores).length,
    points: progress.jobScore,
    trucks: progress.trucksRepaired.length,
    sources: progress.sourcesRepaired.length,
  };
  return (
    <>
      {progress.unlocked.map((unlock) => (
        <p key={unlock}>
          <b>{say(`bearing.unlock.${unlock}.title`)}.</b>{' '}
          <WithKeys text={say(`bearing.unlock.${unlock}.text`)} />
        </p>
      ))}
      {count > 0 && <p class="advice">{say('bearing.notebook.kit.more', { count })}</p>}
      <dl>
        {Object.entries(figures).map(([name, figure]) => (
          <Figure key={name} label={say(`bearing.notebook.kit.${name}`)}>
            {figure}
          </Figure>
        ))}
      </dl>
    </>
  );
}
