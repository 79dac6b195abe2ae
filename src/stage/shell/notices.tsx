import type { ReadonlySignal } from '@preact/signals';
import type { Say } from '../../loader/messages.ts';
import type { ShownCaption } from '../audio/captions.ts';
import { captionKey } from '../audio/outdoors/sounds.ts';
import type { LinkStatus } from '../net/link.ts';
import './notices.css';

interface Told {
  say: Say;
  game: string;
}

interface Linked extends Told {
  status: ReadonlySignal<LinkStatus>;
}

function Stoppage({ say, game, cause }: Told & { cause: 'no-webgl' | 'replaced' | 'refused' }) {
  const text = (part: string) =>
    say(`shell.stoppage.${cause}.${part}`, { game: say(`site.games.${game}.title`) });
  return (
    <div class="stoppage" aria-modal="true">
      <div class="sheet" role="alert">
        <h2>{text('title')}</h2>
        <p>{text('text')}</p>
        <button class="primary" data-first onClick={() => location.reload()}>
          {text('retry')}
        </button>
      </div>
    </div>
  );
}

export const NoWebGl = (told: Told) => <Stoppage {...told} cause="no-webgl" />;

/** Covers the page during long work. `done` runs from 0 to 1, if it is known. */
export function Waiting({ title, text, done }: { title: string; text: string; done?: number }) {
  return (
    <div class="stoppage" aria-modal="true">
      <div class="sheet" role="status">
        <h2>{title}</h2>
        <p>{text}</p>
        <progress value={done} />
      </div>
    </div>
  );
}

/** For a link to a room of the game's own. `<MatchScreens>` tells of a match's. */
export function LinkTrouble({ say, game, status: { value: status } }: Linked) {
  if (status === 'replaced' || status === 'refused') return <Stoppage {...{ say, game }} cause={status} />;
  return status === 'reconnecting' ? <Trouble text={say('shell.reconnecting')} /> : null;
}

export const Trouble = ({ text }: { text: string }) => (
  <p class="link-trouble" role="status">
    {text}
  </p>
);

export function Captions({ say, game, shown }: Told & { shown: ReadonlySignal<ShownCaption[]> }) {
  return (
    <ul class="captions">
      {shown.value.map(({ key, side }) => {
        const sound = say(captionKey(game, key));
        return <li key={key}>{side ? say(`shell.heard.${side}`, { sound }) : sound}</li>;
      })}
    </ul>
  );
}
