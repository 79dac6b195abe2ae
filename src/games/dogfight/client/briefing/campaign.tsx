/** What the catalogue shows of how far a player has come. */
import type { Signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Say } from '../../../../loader/messages.ts';
import type { GamePage } from '../../../../stage/net/game-page.ts';
import { clockOf } from '../../../../stage/ui/clock.ts';
import type { Start } from '../../../../stage/ui/lobby/catalogue.tsx';
import type { Win, Wins } from '../../rules/protocol.ts';
import './campaign.css';

interface Props extends Pick<GamePage, 'say' | 'api'> {
  missions: string[];
  wins: Signal<Wins | undefined>;
  start: Start;
}

/** Fetches the wins afresh each time that it is shown, and offers the first mission that has none. */
export function Poster({ say, api, missions, wins, start }: Props) {
  useEffect(() => {
    api<Wins>('/wins').then(
      (fetched) => (wins.value = fetched),
      () => (wins.value ??= {}),
    );
  }, []);
  const left = missions.filter((id) => !wins.value?.[id]);
  const next = left.at(0) ?? missions.at(-1)!;
  const won = missions.length - left.length;
  const progress = won === 0 ? 'none' : left.length > 0 ? 'some' : 'all';
  return (
    <section class="poster">
      <div class="card">
        <p>{say(`dogfight.campaign.${progress}`, { won, count: missions.length })}</p>
        <button class="primary" data-first onClick={() => start(next)}>
          {say('dogfight.campaign.fly', { title: say(`dogfight.match.scenarios.${next}.title`) })}
        </button>
      </div>
    </section>
  );
}

export function Stamp({ say, win }: { say: Say; win?: Win }) {
  if (!win) return null;
  const difficulty = say(`dogfight.match.fields.difficulty.values.${win.difficulty}`);
  return (
    <span class="won-stamp">{say('dogfight.campaign.won', { difficulty, time: clockOf(win.seconds) })}</span>
  );
}
