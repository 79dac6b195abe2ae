import type { ComponentChildren } from 'preact';
import type { Matches } from '../../net/matches.ts';
import { Pickers, ScenarioPicker } from './pickers.tsx';
import { peopleOf, Roster, youIn, type LobbyProps } from './roster.tsx';
import { ShareLink } from './share-link.tsx';
import { StartBar } from './start-bar.tsx';
import { useKeys, useLastingFocus } from './steering.ts';

interface Props extends LobbyProps {
  matches: Matches;
  url: string;
  startsAtMs: number;
  problem?: string;
  briefing?: ComponentChildren;
  preview?: ComponentChildren;
  leave: () => void;
}

export function LobbyScreen(props: Props) {
  const { words, lobby, ask, matches } = props;
  const { say } = words;
  const { scenario } = lobby;
  const you = youIn(lobby);
  const host = peopleOf(lobby).find(({ isHost }) => isHost)!;
  const maySet = you.isHost && lobby.phase !== 'playing';
  useLastingFocus();
  useKeys(({ key }) => key === 'Escape' && you.isReady && ask({ type: 'ready', isReady: false }));
  return (
    <>
      <header>
        <div>
          <p class="label">
            {words.game} · {say(lobby.isPrivate ? 'lobby.room.private' : 'lobby.room.listed')}
          </p>
          <h1>{words.title(scenario)}</h1>
        </div>
        <button onClick={props.leave}>{say('lobby.room.leave')}</button>
      </header>
      <div class="briefing">{props.briefing ?? <p>{words.blurb(scenario)}</p>}</div>
      <div class="columns room">
        <div>
          <Roster {...props} />
          {lobby.seats.length > 1 && <ShareLink say={say} url={props.url} />}
        </div>
        <div>
          {scenario.choices.length > 0 && (
            <section class="choices">
              <h2>{say('lobby.room.choices')}</h2>
              {props.preview}
              <Pickers
                words={words}
                fields={scenario.choices}
                picks={you.choices}
                onPick={(name, value) => ask({ type: 'choose', name, value })}
              />
            </section>
          )}
          <section class="options">
            <h2>{say('lobby.room.options')}</h2>
            {maySet && <ScenarioPicker {...{ words, lobby, ask, matches }} />}
            <Pickers
              words={words}
              fields={scenario.options}
              picks={lobby.options}
              onPick={maySet ? (name, value) => ask({ type: 'option', name, value }) : undefined}
            />
            {!you.isHost && <p class="aside">{say('lobby.room.host-sets', { name: words.name(host) })}</p>}
          </section>
        </div>
      </div>
      <StartBar {...props} />
    </>
  );
}
