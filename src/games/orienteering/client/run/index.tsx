import { signal } from '@preact/signals';
import { render, type ComponentChild } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { GamePage } from '../../../../stage/net/game-page.ts';
import type { Match } from '../../../../stage/net/matches.ts';
import { Waiting } from '../../../../stage/shell/notices.tsx';
import { TileStore } from '../../../../stage/terrain/tile-store.ts';
import { clockOf } from '../../../../stage/ui/clock.ts';
import { MatchScreens } from '../../../../stage/ui/lobby/match-screens.tsx';
import { wordsFor } from '../../../../stage/ui/lobby/words.ts';
import type { Track } from '../../../../world/course/track.ts';
import { bareLand } from '../../../../world/format/tile.ts';
import { Ground } from '../../../../world/ground/ground.ts';
import { Solids } from '../../../../world/ground/solids.ts';
import { outingOf, scenarioOf, type RunProtocol } from '../../rules/run/protocol.ts';
import type { RunRequest } from './request.ts';
import { RunSession } from './session.ts';
import { Debriefing, headlineOf, NotStarted } from './ui/around.tsx';
import { RunScreen } from './ui/run-screen.tsx';

export type { RunRequest };

const GHOSTS_KEY = 'orienteering.ghosts';

/** Fills `root` until the player leaves, and then empties it. Gives the id of the stored run, if there is one. */
export async function run(
  root: HTMLElement,
  page: GamePage,
  request: RunRequest,
): Promise<string | undefined> {
  const { say, matches } = page;
  const words = wordsFor(say, matches.game);
  const show = (screen: (done: () => void) => ComponentChild) =>
    new Promise<void>((done) => render(screen(done), root)).then(() => render(null, root));
  const url = new URL(location.href);
  if ('match' in request) url.searchParams.set('match', request.match);
  else {
    render(<Waiting title={say('orienteering.run.setting-out')} text="" />, root);
    try {
      const id = await matches.start(scenarioOf({ withFriends: false, ...request }), { isPrivate: true });
      url.searchParams.set('match', id);
      keepGhosts(id, request.ghosts ?? []);
    } catch (error) {
      await show((done) => <NotStarted words={words} cause={(error as Error).message} back={done} />);
      return undefined;
    }
  }
  if (url.href !== location.href) history.pushState(null, '', url);

  const runId = signal<string | undefined>(undefined);
  const isSkippingLobby = signal(false);
  const tiles = new TileStore(bareLand(page.world));
  const solids = new Solids(new Ground(tiles));
  let leaveMatch = () => {};

  function play(match: Match<RunProtocol>, leave: () => void) {
    const { link, lobby } = match;
    const session = signal<RunSession | undefined>(undefined);
    let round = 0;
    leaveMatch = leave;
    link.on('lobby', ({ scenario, phase, round: played }) => {
      isSkippingLobby.value = !outingOf(scenario.id)?.withFriends && played === 0;
      if (isSkippingLobby.value && phase === 'waiting') void match.ask({ type: 'ready', isReady: true });
      if (played !== round) session.value = undefined;
      round = played;
    });
    link.on('welcome', (welcome) => {
      if (session.value) session.value.rejoin(welcome);
      else session.value = new RunSession(link, solids, welcome);
    });
    link.on('field', (field) => session.value?.hearField(field));
    link.on('reckoning', (reckoning) => session.value?.reckon(reckoning));
    link.on('ended', (ended) => {
      runId.value = ended.runId ?? runId.value;
      if (session.value) session.value.ended.value = ended;
    });
    const ghosts = ('ghosts' in request && request.ghosts) || keptGhosts(match.id);
    const nameOf = (seat: number) =>
      words.name(lobby.peek()!.seats[seat].person ?? { name: null, number: seat + 1 });
    return () =>
      session.value && (
        <RunScreen
          key={round}
          {...{ say, tiles, leave }}
          session={session.value}
          company={{ ghosts, nameOf, seat: lobby.peek()!.yourSeat }}
        />
      );
  }

  const Cover = () =>
    isSkippingLobby.value ? <Waiting title={say('orienteering.run.setting-out')} text="" /> : null;
  await show((done) => (
    <>
      <MatchScreens<RunProtocol>
        {...{ say, matches, play }}
        more={() => <Left done={done} />}
        briefing={({ scenario }) => (
          <p>{say(`orienteering.run.drills.${outingOf(scenario.id)!.drill}.together`)}</p>
        )}
        figure={(name, value) => (name === 'seconds' ? clockOf(value) : undefined)}
        headline={(standings, lobby) => headlineOf(say, standings, lobby)}
        debriefing={(standings) => (
          <Debriefing {...{ words, standings, runId }} review={() => leaveMatch()} />
        )}
      />
      <Cover />
    </>
  ));
  return runId.value;
}

/** The desk is this game's catalogue, so coming back to the shared one ends the outing. */
function Left({ done }: { done: () => void }) {
  useLayoutEffect(done, []);
  return null;
}

/** So that a reload brings them back. Without room for them, it does not. */
function keepGhosts(match: string, ghosts: Track[]): void {
  try {
    sessionStorage.setItem(GHOSTS_KEY, JSON.stringify({ [match]: ghosts }));
  } catch {
    sessionStorage.removeItem(GHOSTS_KEY);
  }
}

const keptGhosts = (match: string): Track[] =>
  new Map(
    Object.entries(JSON.parse(sessionStorage.getItem(GHOSTS_KEY) ?? '{}') as Record<string, Track[]>),
  ).get(match) ?? [];
