import { useState } from 'preact/hooks';
import { useResting } from '../../../../stage/net/resting.ts';
import { clockOf } from '../../../../stage/ui/clock.ts';
import type { SaveListing } from '../../rules/saves.ts';
import type { Night } from '../play/night.ts';
import { Settings } from './settings.tsx';
import { Paragraphs, Sheet } from './sheet.tsx';

const ADVICE = ['doors', 'torch', 'sprint', 'calm', 'listen', 'pistol'];

export function Title({ night }: { night: Night }) {
  useResting();
  const { say, sayError } = night.page;
  const [problem, setProblem] = useState('');
  const [latest, ...others] = night.saves.listed.value;
  const carryOn = (listing: SaveListing) =>
    night.saves.fetch(listing).then(
      (saved) => (saved ? night.begin(saved) : setProblem(say('tower.screen.unreadable'))),
      (error: unknown) => setProblem(sayError(error)),
    );
  const placeOf = ({ chapter, seconds }: SaveListing) =>
    say('tower.screen.saved-at', { chapter: chapterName(night, chapter), time: clockOf(seconds) });
  return (
    <Sheet kind="title" label={say('site.games.tower.title')}>
      <h1>{say('site.games.tower.title')}</h1>
      <p class="premise">{say('tower.screen.premise')}</p>
      <nav>
        {latest && (
          <button class="primary" data-first onClick={() => void carryOn(latest)}>
            {say('tower.screen.carry-on')} <small>{placeOf(latest)}</small>
          </button>
        )}
        <button
          class={latest ? '' : 'primary'}
          data-first={!latest || undefined}
          onClick={() => night.begin()}
        >
          {say(latest ? 'tower.screen.begin-again' : 'tower.screen.begin')}
        </button>
        {others.length > 0 && (
          <details>
            <summary>{say('tower.screen.chapters')}</summary>
            {others
              .toSorted((a, b) => a.seconds - b.seconds)
              .map((listing) => (
                <button key={listing.id} onClick={() => void carryOn(listing)}>
                  {placeOf(listing)}
                </button>
              ))}
          </details>
        )}
        <a href="/">{say('tower.screen.home')}</a>
      </nav>
      {problem && <p role="alert">{problem}</p>}
      <aside>
        <p>{say('tower.screen.warning')}</p>
        <Settings night={night} names={['limitsFlashing', 'holdsForRapid', 'brightness']} />
      </aside>
    </Sheet>
  );
}

/** A save may be of a chapter that the content no longer has. */
function chapterName({ page: { say } }: Night, chapter: string): string {
  try {
    return say(`tower.chapters.${chapter}`);
  } catch {
    return say('site.games.tower.title');
  }
}

export function Caught({ night }: { night: Night }) {
  const { say } = night.page;
  const { timesCaught, items } = night.episode.state;
  const advice = ADVICE.filter((topic) => topic !== 'pistol' || items.pistol);
  return (
    <Sheet kind="over" label={say('tower.screen.caught')}>
      <h2>{say('tower.screen.caught')}</h2>
      <p>{say(`tower.screen.advice.${advice[(timesCaught - 1) % advice.length]}`)}</p>
      <button class="primary" data-first onClick={() => night.hands.act({ type: 'retry' })}>
        {say('tower.screen.retry')}
      </button>
    </Sheet>
  );
}

export function Ending({ night }: { night: Night }) {
  const { say, content } = night.page;
  const { ending, seconds, timesCaught, notes } = night.episode.state;
  const title = say(`tower.endings.${ending}.title`);
  return (
    <Sheet kind="over ending" label={title}>
      <h2>{title}</h2>
      <Paragraphs text={say(`tower.endings.${ending}.text`)} />
      <small>
        {say('tower.screen.record', {
          time: clockOf(seconds),
          count: timesCaught,
          found: notes.length,
          all: content.plan.notes.length,
        })}
      </small>
      <small>{say('tower.screen.other-ending')}</small>
      <button class="primary" data-first onClick={() => night.leave()}>
        {say('tower.screen.to-title')}
      </button>
    </Sheet>
  );
}
