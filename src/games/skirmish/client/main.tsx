import { render } from 'preact';
import type { GamePage } from '../../../stage/net/game-page.ts';
import type { Match } from '../../../stage/net/matches.ts';
import { MatchScreens } from '../../../stage/ui/lobby/match-screens.tsx';
import type { Skirmish } from '../rules/protocol.ts';
import { learnClips } from './figures/captured.ts';
import { BattleScreen } from './screens/battle-screen.tsx';
import { lobbyParts } from './screens/lobby-parts.tsx';
import { Retinue } from './screens/retinue.ts';
import { mapOf, type SkirmishContent } from './session/content.ts';
import { Session } from './session/session.ts';

export async function start(root: HTMLElement, page: GamePage<SkirmishContent>): Promise<void> {
  const { say, content, matches } = page;
  void learnClips(content);
  const retinue = await Retinue.open(page);
  const play = ({ link, lobby }: Match<Skirmish>, leave: () => void) => {
    const session = new Session(link, content);
    return () => (
      <BattleScreen {...{ say, session, leave }} map={mapOf(content, lobby.peek()!.scenario.id)} />
    );
  };
  render(<MatchScreens {...{ say, matches, play }} {...lobbyParts(page, retinue)} />, root);
}
