import { signal } from '@preact/signals';
import type { Scenario } from '../../../../kit/net/lobby/scenario.ts';
import type { LobbyView, Standings } from '../../../../kit/net/match-protocol.ts';
import type { GamePage } from '../../../../stage/net/game-page.ts';
import type { Start } from '../../../../stage/ui/lobby/catalogue.tsx';
import type { Wins } from '../../rules/protocol.ts';
import type { DogfightContent } from '../session/content.ts';
import { AircraftCard } from './aircraft-card.tsx';
import { Briefing } from './briefing.tsx';
import { Poster, Stamp } from './campaign.tsx';
import { Debriefing, headlineOf } from './debriefing.tsx';

/** Spread these into `<MatchScreens>`. */
export function lobbyParts({ say, content, api }: GamePage<DogfightContent>) {
  const wins = signal<Wins | undefined>(undefined);
  const missions = content.briefings.map(({ id }) => id);
  return {
    banner: (start: Start) => <Poster {...{ say, api, missions, wins, start }} />,
    badge: ({ id }: Scenario) => <Stamp say={say} win={wins.value?.[id]} />,
    briefing: (lobby: LobbyView) => <Briefing {...{ say, content, lobby }} />,
    preview: (lobby: LobbyView) => <AircraftCard {...{ say, content, lobby }} />,
    headline: (standings: Standings, lobby: LobbyView) => headlineOf(say, standings, lobby),
    debriefing: (standings: Standings, lobby: LobbyView) => (
      <Debriefing {...{ say, content, standings, lobby }} />
    ),
    hasOwnTable: true,
    sequel: ({ scenario, rows }: Standings) =>
      rows.some(({ hasWon }) => hasWon) ? missions.at(missions.indexOf(scenario.id) + 1) : undefined,
  };
}
