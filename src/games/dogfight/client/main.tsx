import { render } from 'preact';
import type { GamePage } from '../../../stage/net/game-page.ts';
import type { Match } from '../../../stage/net/matches.ts';
import { Waiting } from '../../../stage/shell/notices.tsx';
import { MatchScreens } from '../../../stage/ui/lobby/match-screens.tsx';
import type { Dogfight } from '../rules/protocol.ts';
import { lobbyParts } from './briefing/lobby-parts.tsx';
import { Cockpit } from './cockpit.tsx';
import { prepareKits } from './models/kit-of.ts';
import type { DogfightContent } from './session/content.ts';
import { fetchIsland } from './session/island.ts';
import { Session } from './session/session.ts';

export async function start(root: HTMLElement, page: GamePage<DogfightContent>): Promise<void> {
  const { say, content, matches } = page;
  void prepareKits(Object.values(content.models));
  const island = await fetchIsland(page, (done) =>
    render(
      <Waiting title={say('site.games.dogfight.title')} text={say('dogfight.raising')} done={done} />,
      root,
    ),
  );
  const play = ({ link }: Match<Dogfight>, leave: () => void) => {
    const session = new Session(link, content.aircraft);
    return () => <Cockpit {...{ say, session, island, leave }} looks={content} />;
  };
  render(<MatchScreens {...{ say, matches, play }} {...lobbyParts(page)} />, root);
}
