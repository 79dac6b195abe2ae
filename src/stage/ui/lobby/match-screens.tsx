import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Scenario } from '../../../kit/net/lobby/scenario.ts';
import type { LobbyView, Standings, Wish } from '../../../kit/net/match-protocol.ts';
import type { Protocol } from '../../../kit/net/protocol.ts';
import type { Say } from '../../../loader/messages.ts';
import type { Match, Matches } from '../../net/matches.ts';
import { tellEditor } from '../../net/trial.ts';
import { CatalogueScreen, type Start } from './catalogue.tsx';
import { LobbyScreen } from './lobby.tsx';
import { Results } from './results.tsx';
import { useLastingFocus, useSteering } from './steering.ts';
import { wordsFor, type Words } from './words.ts';
import './match-screens.css';

const REFUSAL_SHOWN_MS = 4000;

interface Props<P extends Protocol> {
  say: Say;
  matches: Matches;
  /** Called as a match is joined, so listen on its link here. What it returns is drawn while the player plays. */
  play: (match: Match<P>, leave: () => void) => () => ComponentChildren;
  /** At the head of the catalogue. */
  banner?: (start: Start) => ComponentChildren;
  /** After a scenario's title in the catalogue, such as a mark that it has been won. */
  badge?: (scenario: Scenario) => ComponentChildren;
  /** The game's own part of the catalogue, such as a way to start a scenario that is not listed. */
  more?: (start: Start) => ComponentChildren;
  /** In place of the scenario's one line. */
  briefing?: (lobby: LobbyView) => ComponentChildren;
  /** Above the player's choices, such as a picture of the aircraft. */
  preview?: (lobby: LobbyView) => ComponentChildren;
  /** In place of "You won" and its like, such as a place in a race. */
  headline?: (standings: Standings, lobby: LobbyView) => string | undefined;
  /** Under the table of results. */
  debriefing?: (standings: Standings, lobby: LobbyView) => ComponentChildren;
  /** Leaves the table out, for a debriefing that has its own. */
  hasOwnTable?: boolean;
  /** The id of the scenario that the host is offered after this result. */
  sequel?: (standings: Standings) => string | undefined;
  /** Writes a figure of the results, such as a time. By default it is a plain number. */
  figure?: (name: string, value: number) => string | undefined;
}

interface Joined<P extends Protocol> {
  match: Match<P>;
  Game: () => ComponentChildren;
}

/** Everything round a game: its catalogue, lobby, countdown and results. The address names the match. */
export function MatchScreens<P extends Protocol>(props: Props<P>) {
  const { say, matches, play, banner, badge, more } = props;
  const words = useMemo(() => wordsFor(say, matches.game), [say, matches]);
  const [id, setId] = useState(matchInAddress);
  const [joined, setJoined] = useState<Joined<P> | undefined>(undefined);
  const go = (to?: string) => {
    const url = new URL(location.href);
    if (to) url.searchParams.set('match', to);
    else url.searchParams.delete('match');
    history.pushState(null, '', url);
    setId(to);
  };
  const leave = () => go();
  useEffect(() => {
    const follow = () => setId(matchInAddress());
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);
  useLayoutEffect(() => {
    const match = id ? matches.join<P>(id) : undefined;
    if (match && matches.trial) joinAsTrial(match);
    setJoined(match && { match, Game: play(match, leave) });
    return () => void match?.leave();
  }, [id]);

  if (id) return joined && <Seated key={joined.match.id} {...props} {...{ words, joined, leave }} />;
  return (
    <Page>
      <CatalogueScreen {...{ words, matches, banner, badge, more }} join={go} />
    </Page>
  );
}

function Seated<P extends Protocol>(
  props: Props<P> & { words: Words; joined: Joined<P>; leave: () => void },
) {
  const { words, matches, leave, figure, hasOwnTable } = props;
  const { match, Game } = props.joined;
  const [status, lobby] = [match.link.status.value, match.lobby.value];
  const [refusal, setRefusal] = useState<string | null>(null);
  /** The last round that this page played and whose result it has yet to put away. */
  const [round, setRound] = useState(0);
  const isPlaying = match.isPlaying.value;
  useLayoutEffect(() => {
    if (isPlaying) setRound(lobby!.round);
  }, [isPlaying, lobby?.round]);
  useEffect(() => {
    const timer = setTimeout(() => setRefusal(null), REFUSAL_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [refusal]);

  if (status === 'refused' || status === 'replaced') {
    const cause = status === 'replaced' ? status : (match.link.refusal ?? 'over');
    return <Page children={<Refusal {...{ words, cause, leave }} />} />;
  }
  if (!lobby) return <Page children={<Joining say={words.say} leave={leave} />} />;
  const dropped = status === 'online' ? undefined : words.say('lobby.reconnecting');
  if (isPlaying)
    return (
      <>
        <Game />
        {dropped && <p class="match-dropped sheet" role="alert" children={dropped} />}
      </>
    );
  const ask = (wish: Wish) => void match.ask(wish).then(setRefusal);
  const shared = { words, lobby, ask, leave };
  const { standings } = lobby;
  // A countdown needs to be seen, since it may take this player along.
  const showsResults = standings && lobby.round === round && lobby.phase === 'waiting';
  return (
    <Page key={showsResults ? 'results' : 'lobby'}>
      {showsResults ? (
        <Results
          {...shared}
          {...{ standings, figure, hasOwnTable }}
          sequel={props.sequel?.(standings)}
          headline={props.headline?.(standings, lobby)}
          close={() => setRound(0)}
        >
          {props.debriefing?.(standings, lobby)}
        </Results>
      ) : (
        <LobbyScreen
          {...shared}
          matches={matches}
          url={linkTo(match.id)}
          startsAtMs={match.startsAtMs}
          problem={dropped ?? (refusal ? words.refusal(refusal) : undefined)}
          briefing={props.briefing?.(lobby)}
          preview={props.preview?.(lobby)}
        />
      )}
    </Page>
  );
}

function Page({ children }: { children: ComponentChildren }) {
  useSteering();
  return <main class="match-screens">{children}</main>;
}

function Joining({ say, leave }: { say: Say; leave: () => void }) {
  return (
    <section class="notice slow">
      <p role="status">{say('lobby.joining')}</p>
      <button onClick={leave}>{say('lobby.refusals.back')}</button>
    </section>
  );
}

function Refusal({ words, cause, leave }: { words: Words; cause: string; leave: () => void }) {
  useLastingFocus();
  const mayRetry = ['replaced', 'full', 'started', 'unknown-session'].includes(cause);
  return (
    <section class="notice card" role="alert">
      <p class="label">{words.game}</p>
      <h1>{words.refusal(cause)}</h1>
      <div class="actions">
        <button class="primary" data-first onClick={leave}>
          {words.say('lobby.refusals.back')}
        </button>
        {mayRetry && (
          <button onClick={() => location.reload()}>
            {words.say(cause === 'replaced' ? 'lobby.refusals.here' : 'lobby.refusals.again')}
          </button>
        )}
      </div>
    </section>
  );
}

/** The editor's test needs no lobby, and hears how it is going. */
function joinAsTrial<P extends Protocol>(match: Match<P>): void {
  match.onTrialReport(tellEditor);
  const stop = match.lobby.subscribe((lobby) => {
    if (!lobby) return;
    stop();
    void match.ask({ type: 'ready', isReady: true });
  });
}

const matchInAddress = () => new URLSearchParams(location.search).get('match') ?? undefined;

/** A friend gets the place and the match, and none of this page's other settings. */
function linkTo(match: string): string {
  const world = new URLSearchParams(location.search).get('world');
  return `${location.origin}${location.pathname}?${new URLSearchParams({ ...(world && { world }), match })}`;
}
