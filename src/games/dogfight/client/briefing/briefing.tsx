import type { LobbyView } from '../../../../kit/net/match-protocol.ts';
import type { Say } from '../../../../loader/messages.ts';
import type { DogfightContent } from '../session/content.ts';
import './briefing.css';

interface Props {
  say: Say;
  content: DogfightContent;
  lobby: LobbyView;
}

export function Briefing({ say, content, lobby }: Props) {
  const { id, objectives, limitMinutes, spares, killsToWin } = content.briefings.find(
    (each) => each.id === lobby.scenario.id,
  )!;
  return (
    <div class="mission-briefing">
      <div class="story">
        {say(`dogfight.missions.${id}.story`)
          .split('\n')
          .map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
      </div>
      <div class="orders">
        <p class="label">{say('dogfight.briefing.orders')}</p>
        <ul>
          {killsToWin && <li>{say('dogfight.briefing.kills', { count: killsToWin })}</li>}
          {objectives.map((objective) => (
            <li key={objective.id}>
              {objective.isBonus && <i>{say('dogfight.briefing.bonus')} </i>}
              {say(`dogfight.missions.${id}.objectives.${objective.id}`)}
            </li>
          ))}
        </ul>
        <small>
          {say('dogfight.briefing.fuel', { count: limitMinutes })}{' '}
          {!killsToWin && say('dogfight.briefing.spares', { count: spares })}
        </small>
      </div>
    </div>
  );
}
