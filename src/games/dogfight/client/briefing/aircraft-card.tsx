import type { LobbyView } from '../../../../kit/net/match-protocol.ts';
import type { Say } from '../../../../loader/messages.ts';
import { airframeOf, type Airframe } from '../../rules/flight/airframe.ts';
import type { DogfightContent } from '../session/content.ts';
import { Turntable } from '../turntable.tsx';
import './briefing.css';

const QUALITIES: Record<string, (airframe: Airframe) => number> = {
  speed: ({ topSpeed }) => topSpeed,
  climb: ({ type }) => type.published.climbMs,
  turn: ({ stallSpeed }) => -stallSpeed,
  guns: ({ guns }) => guns.damagePerSecond,
  strength: ({ hitPoints }) => hitPoints,
};
/** The share of its bar that the worst fighter gets. */
const LEAST = 0.25;

/** The chosen aircraft, and how it compares with the other fighters. */
export function AircraftCard({
  say,
  content,
  lobby,
}: {
  say: Say;
  content: DogfightContent;
  lobby: LobbyView;
}) {
  const { aircraft, paint } = lobby.seats[lobby.yourSeat].person!.choices;
  const fighters = content.aircraft.filter(({ role }) => role === 'fighter').map(airframeOf);
  const chosen = fighters.find(({ type }) => type.id === aircraft)!;
  const { maker, name, year } = chosen.type;
  const label = say('dogfight.briefing.aircraft', { maker, name, year: String(year) });
  return (
    <div class="aircraft-card">
      <Turntable models={content.models} aircraft={chosen.type.id} paint={String(paint)} label={label} />
      <div>
        <b>{label}</b>
        {Object.entries(QUALITIES).map(([quality, measure]) => {
          const [least, most] = [Math.min(...fighters.map(measure)), Math.max(...fighters.map(measure))];
          return (
            <label key={quality}>
              {say(`dogfight.briefing.qualities.${quality}`)}
              <progress value={LEAST + ((1 - LEAST) * (measure(chosen) - least)) / (most - least || 1)} />
            </label>
          );
        })}
      </div>
    </div>
  );
}
