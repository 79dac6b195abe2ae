import { useComputed } from '@preact/signals';
import { WithKeys } from '../../../../stage/shell/keys.tsx';
import { clockOf } from '../../../../stage/ui/clock.ts';
import { STEP_SECONDS } from '../../../../world/ground/walk.ts';
import type { Playing } from '../ui/parts.tsx';
import { directionOf } from './directions.ts';
import './task-slip.css';

export function TaskSlip({ game }: Playing) {
  const { title, text } = directionOf(game);
  const { tasks, hints, attempt } = game.session.progress.value;
  const task = tasks.at(0);
  const guide = task && 'guide' in task.goal ? task.goal.guide : undefined;
  const post =
    guide !== undefined && guide in hints && !attempt && game.hands.isOn('map') ? guide : undefined;
  const aside = game.story.asides.shown.value;
  return (
    <div class="sheet task-slip" key={task?.id}>
      <h3>{title}</h3>
      {task?.until !== undefined && <TimeLeft game={game} until={task.until} />}
      <p>
        <WithKeys text={text} />
      </p>
      {post !== undefined && (
        <button onClick={() => game.guides.album.open(post)}>{game.say('bearing.story.photograph')}</button>
      )}
      <div role="status">
        {aside && (
          <aside class={aside.kind} key={aside}>
            <small>{aside.label}</small>
            {aside.title && <b>{aside.title}</b>}
            {aside.text && (
              <span>
                <WithKeys text={aside.text} />
              </span>
            )}
          </aside>
        )}
      </div>
    </div>
  );
}

function TimeLeft({ game: { say, session, time }, until }: Playing & { until: number }) {
  // The player's clock is no signal, so the page's stands in for it.
  const tenths = useComputed(() => Math.floor(10 * time.value));
  const seconds = Math.ceil(Math.max(0, until - session.player.clock) * STEP_SECONDS);
  const left = clockOf(seconds);
  return (
    <time role="timer" data-tick={tenths.value}>
      {say('bearing.story.time-left', { time: left })}
    </time>
  );
}
