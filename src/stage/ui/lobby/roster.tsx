import { useState } from 'preact/hooks';
import { isAiOn } from '../../../kit/net/lobby/scenario.ts';
import type { LobbyView, ShownPerson, Wish } from '../../../kit/net/match-protocol.ts';
import type { Words } from './words.ts';

/** More free seats than this in a team share one row. */
const MOST_FREE_ROWS = 4;

export interface LobbyProps {
  words: Words;
  lobby: LobbyView;
  ask: (wish: Wish) => void;
}

export const peopleOf = ({ seats }: LobbyView): ShownPerson[] => seats.flatMap(({ person }) => person ?? []);
export const youIn = ({ seats, yourSeat }: LobbyView): ShownPerson => seats[yourSeat].person!;

/** The seats, team by team. */
export function Roster(props: LobbyProps) {
  const { words, lobby } = props;
  return (
    <section class="roster">
      <h2>{words.say('lobby.room.players')}</h2>
      <div class="teams">
        {lobby.scenario.teams.map(({ id }, index, teams) => (
          <div key={id} class={`card team team-${index % 4}`}>
            {teams.length > 1 && <h3>{words.team(id)}</h3>}
            <TeamSeats {...props} team={id} />
          </div>
        ))}
      </div>
    </section>
  );
}

function TeamSeats(props: LobbyProps & { team: string }) {
  const { words, lobby, ask, team } = props;
  const { scenario, seats, yourSeat } = lobby;
  const peopleIn = (id: string) => seats.flatMap((seat) => (seat.team === id && seat.person) || []);
  const [people, yourTeam] = [peopleIn(team), seats[yourSeat].team];
  const free = seats.flatMap((each, seat) => (each.team === team && !each.person ? seat : []));
  const mayMove = team !== yourTeam && (!scenario.evenTeams || people.length < peopleIn(yourTeam).length);
  const count = free.length > MOST_FREE_ROWS ? free.length : 1;
  return (
    <ul>
      {people.map((person) => (
        <TakenSeat key={person.number} {...props} person={person} />
      ))}
      {free.slice(0, count > 1 ? 1 : undefined).map((seat, row) => (
        <li key={`free-${row}`} class="seat free">
          <i class="punch" />
          <div>
            {words.say(isAiOn(scenario, lobby.options) ? 'lobby.room.ai' : 'lobby.room.free', { count })}
          </div>
          {row === 0 && mayMove && (
            <button
              class="quiet"
              aria-label={words.say('lobby.room.sit-named', { team: words.team(team) })}
              onClick={() => ask({ type: 'sit', seat })}
            >
              {words.say('lobby.room.sit')}
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

function TakenSeat({ words, lobby, ask, person }: LobbyProps & { person: ShownPerson }) {
  const say: Words['say'] = (key, values) => words.say(`lobby.room.${key}`, values);
  const [you, name, isPlaying] = [youIn(lobby), words.name(person), lobby.phase === 'playing'];
  // Whoever is removed cannot come back, so it takes two presses.
  const [isAsking, setAsking] = useState(false);
  const state = person.isAway ? 'away' : !person.isReady ? 'choosing' : isPlaying ? 'playing' : 'ready';
  const picks = lobby.scenario.choices.map((field) => words.value(field.name, person.choices[field.name]));
  return (
    <li class={`seat ${state} ${person === you ? 'yours' : ''}`}>
      <i class="punch" />
      <div>
        <p class="who">
          <bdi>{name}</bdi>
          {person === you && <span class="tag">{say('you')}</span>}
          {person.isHost && <span class="tag">{say('host')}</span>}
        </p>
        <p class="picks">
          <span class="state">{say(state)}</span>
          {picks.map((pick) => ` · ${pick}`)}
        </p>
      </div>
      {you.isHost && person !== you && !isPlaying && (
        <button
          class={isAsking ? 'quiet' : 'quiet cross'}
          aria-label={say(isAsking ? 'really-remove-named' : 'remove', { name })}
          title={say('remove', { name })}
          onClick={() => (isAsking ? ask({ type: 'remove', number: person.number }) : setAsking(true))}
          onBlur={() => setAsking(false)}
        >
          {isAsking ? say('really-remove') : '×'}
        </button>
      )}
    </li>
  );
}
