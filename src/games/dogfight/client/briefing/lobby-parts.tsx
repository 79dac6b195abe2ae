import type { LobbyView, Standings } from '../../../../kit/net/match-protocol.ts';
import type { Say } from '../../../../loader/messages.ts';
import type { DogfightContent } from '../session/content.ts';
import { AircraftCard } from './aircraft-card.tsx';
import { Briefing } from './briefing.tsx';
import { Debriefing, headlineOf } from './debriefing.tsx';

/** Spread these into `<MatchScreens>`. */
export const lobbyParts = (say: Say, content: DogfightContent) => ({
  briefing: (lobby: LobbyView) => <Briefing {...{ say, content, lobby }} />,
  preview: (lobby: LobbyView) => <AircraftCard {...{ say, content, lobby }} />,
  headline: (standings: Standings) => headlineOf(say, standings),
  debriefing: (standings: Standings, lobby: LobbyView) => (
    <Debriefing {...{ say, content, standings, lobby }} />
  ),
});
