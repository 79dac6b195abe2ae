import { useState } from 'preact/hooks';
import { Key } from '../../../../stage/shell/keys.tsx';
import type { Script } from '../../rules/story/state.ts';
import type { Playing } from '../ui/parts.tsx';
import { pagesOf } from './speech.ts';
import './cinema.css';

/** What became of everyone, a page at a time, and then the credits. */
export function Epilogue({ game, script }: Playing & { script: Script }) {
  const { say, pilot } = game;
  const [turned, setTurned] = useState(0);
  const page = pagesOf(say, script).at(turned);
  return (
    <div class="cinema epilogue" role="dialog" aria-label={say('bearing.story.credits.title')}>
      {page ? (
        <p class="line" key={turned} aria-live="polite">
          {page.text}
        </p>
      ) : (
        <Credits game={game} />
      )}
      <button data-first data-onward onClick={() => (page ? setTurned(turned + 1) : pilot.escape())}>
        <Key action="use" /> {say(page ? 'bearing.conversation.go-on' : 'bearing.story.credits.carry-on')}
      </button>
    </div>
  );
}

function Credits({ game: { say, session } }: Playing) {
  const { guidesMet, guidePosts } = session.progress.value;
  const credit = (key: string) => say(`bearing.story.credits.${key}`);
  return (
    <div class="credits scrolls">
      <h2>{credit('title')}</h2>
      <small>{credit('cast')}</small>
      <dl>
        <dt>{credit('surveyor')}</dt>
        <dd>{credit('you')}</dd>
        {guidesMet.flatMap((id) => [
          <dt key={`post ${id}`}>{say(`guide.${guidePosts[id].character}.post`)}</dt>,
          <dd key={id}>{say(`guide.${guidePosts[id].character}.name`)}</dd>,
        ])}
      </dl>
      <p>{credit('others')}</p>
      <p>{credit('made')}</p>
    </div>
  );
}
