import { useEffect, useMemo } from 'preact/hooks';
import type { LobbyView, Standings } from '../../../../kit/net/match-protocol.ts';
import type { GamePage } from '../../../../stage/net/game-page.ts';
import { clockOf } from '../../../../stage/ui/clock.ts';
import type { Debriefing } from '../../rules/board.ts';
import { levelOf } from '../../rules/commander.ts';
import { mapPicture } from '../hud/map-picture.ts';
import { Mounted } from '../hud/mounted.tsx';
import { landOf } from '../land/land-of.ts';
import { mapOf, type SkirmishContent } from '../session/content.ts';
import { CommanderCard, Experience } from './commander-card.tsx';
import type { Retinue } from './retinue.ts';
import './lobby-parts.css';

type Page = GamePage<SkirmishContent>;

const MAP_PIXELS = 420;

/** Spread these into `<MatchScreens>`. */
export function lobbyParts(page: Page, retinue: Retinue) {
  return {
    banner: () => (
      <div class="poster">
        <CommanderCard retinue={retinue} />
      </div>
    ),
    briefing: ({ scenario }: LobbyView) => <Briefing {...{ page, retinue }} scenario={scenario.id} />,
    debriefing: (standings: Standings, lobby: LobbyView) => <Spoils {...{ page, standings, lobby }} />,
  };
}

function Briefing({
  page: { say, content },
  retinue,
  scenario,
}: {
  page: Page;
  retinue: Retinue;
  scenario: string;
}) {
  const map = mapOf(content, scenario);
  const picture = useMemo(() => mapPicture(map, MAP_PIXELS), [map]);
  // The land is built while the players gather.
  useEffect(() => void landOf(map), [map]);
  return (
    <div class="battle-briefing">
      <Mounted canvas={picture} />
      <p>{say(`skirmish.match.scenarios.${scenario}.text`)}</p>
      <CommanderCard retinue={retinue} />
    </div>
  );
}

function Spoils({
  page: { say, content },
  standings,
  lobby,
}: {
  page: Page;
  standings: Standings;
  lobby: LobbyView;
}) {
  const { tables } = content;
  const { outcome, seconds, spoils } = standings.details as Debriefing;
  const own = spoils.find(({ person }) => person === lobby.seats[lobby.yourSeat].person!.number);
  const experience = own ? own.before + own.experience : 0;
  const [was, level] = [levelOf(tables, own?.before ?? 0), levelOf(tables, experience)];
  const opened = (sort: 'classes' | 'skills') =>
    tables[sort]
      .filter((row) => row.level > was && row.level <= level)
      .map(({ id }) => say(`skirmish.${sort}.${id}.name`));
  const news = [...opened('classes'), ...opened('skills')];
  return (
    <div class="spoils">
      <p>
        {say(outcome.reason)} <span class="aside">{clockOf(seconds)}</span>
      </p>
      {own && (
        <>
          <h3>
            {say('skirmish.commanders.earned', { count: own.experience })}
            {level > was && <span class="promoted">{say('skirmish.commanders.promoted', { level })}</span>}
          </h3>
          <Experience {...{ say, tables, experience }} />
          {news.length > 0 && (
            <p>
              {say('skirmish.commanders.opened', {
                names: new Intl.ListFormat(document.documentElement.lang).format(news),
              })}
            </p>
          )}
        </>
      )}
    </div>
  );
}
