import type { LobbyView, ShownPerson, Wish } from '../../../kit/net/match-protocol.ts';
import type { Words } from './words.ts';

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
  const { teams } = lobby.scenario;
  return (
    <section class="roster">
      <h2>{words.say('lobby.room.players')}</h2>
      <div class="teams">
        {teams.map(({ id }, index) => (
          <div key={id} class={`card team team-${index % 4}`}>
            {teams.length > 1 && <h3>{words.team(id)}</h3>}
            <ul>
              {lobby.seats.map(
                ({ team, person }, seat) =>
                  team === id &&
                  (person ? (
                    <TakenSeat key={seat} {...props} person={person} />
                  ) : (
                    <FreeSeat key={seat} {...props} seat={seat} />
                  )),
              )}
            </ul>
          </div>
        ))}
      </div>
    </section>
  );
}

function TakenSeat({ words, lobby, ask, person }: LobbyProps & { person: ShownPerson }) {
  const say: Words['say'] = (key, values) => words.say(`lobby.room.${key}`, values);
  const [you, name, isPlaying] = [youIn(lobby), words.name(person), lobby.phase === 'playing'];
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
          class="quiet"
          aria-label={say('remove', { name })}
          title={say('remove', { name })}
          onClick={() => ask({ type: 'remove', number: person.number })}
        >
          ×
        </button>
      )}
    </li>
  );
}

function FreeSeat({ words, lobby, ask, seat }: LobbyProps & { seat: number }) {
  const { scenario, seats, yourSeat } = lobby;
  const [{ team }, yourTeam] = [seats[seat], seats[yourSeat].team];
  const size = (id: string) => seats.filter((each) => each.team === id && each.person).length;
  const isFirstFree = seats.findIndex((each) => each.team === team && !each.person) === seat;
  const mayMove = team !== yourTeam && (!scenario.evenTeams || size(team) < size(yourTeam));
  return (
    <li class="seat free">
      <i class="punch" />
      <div>{words.say(scenario.hasAi ? 'lobby.ai' : 'lobby.room.free')}</div>
      {isFirstFree && mayMove && (
        <button
          class="quiet"
          aria-label={words.say('lobby.room.sit-named', { team: words.team(team) })}
          onClick={() => ask({ type: 'sit', seat })}
        >
          {words.say('lobby.room.sit')}
        </button>
      )}
    </li>
  );
}
