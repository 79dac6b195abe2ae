import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Standings } from '../../../kit/net/match-protocol.ts';
import { peopleOf, youIn, type LobbyProps } from './roster.tsx';
import { useKeys, useLastingFocus } from './steering.ts';

/** A key or a button that was being pressed as the game ended must not answer this screen. */
const DEAF_MS = 1200;

interface Props extends LobbyProps {
  standings: Standings;
  headline?: string;
  figure?: (name: string, value: number) => string | undefined;
  hasOwnTable?: boolean;
  sequel?: string;
  children?: ComponentChildren;
  close: () => void;
  leave: () => void;
}

export function Results(props: Props) {
  const { words, lobby, ask, standings, headline, sequel, children, close, leave } = props;
  const say = (key: string, values?: Record<string, string | number>) =>
    words.say(`lobby.results.${key}`, values);
  const [isDeaf, setDeaf] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setDeaf(false), DEAF_MS);
    return () => clearTimeout(timer);
  }, []);
  useLastingFocus();
  useKeys(({ key }) => key === 'Escape' && close());

  const { scenario, rows, places, isTimeUp } = standings;
  const yours = rows.find(({ seat }) => places[seat].person?.number === youIn(lobby).number);
  const hasLost = yours && rows.some(({ hasWon }) => hasWon);
  const verdict = yours?.hasWon ? 'won' : isTimeUp ? 'time-up' : hasLost ? 'lost' : 'over';
  const keen = peopleOf(lobby).filter(({ isReady }) => isReady);
  const playAgain = () => {
    ask({ type: 'ready', isReady: true });
    close();
  };
  // Once the host has moved on, playing again is no longer on offer.
  const hasMovedOn = lobby.scenario.id !== scenario.id;
  const next = hasMovedOn ? lobby.scenario : sequel && youIn(lobby).isHost ? { id: sequel } : undefined;
  const goOn = () => {
    if (!hasMovedOn) ask({ type: 'scenario', id: sequel! });
    close();
  };
  return (
    <section class={`results card ${verdict}`}>
      <p class="label">{words.title(scenario)}</p>
      <h1>{headline ?? say(verdict)}</h1>
      {!props.hasOwnTable && <Table {...props} yours={yours} />}
      {children}
      <p role="status">{keen.length > 0 && say('keen', { count: keen.length, name: words.name(keen[0]) })}</p>
      <div class="actions">
        <button class="primary" data-first disabled={isDeaf} onClick={next ? goOn : playAgain}>
          {next ? say('next', { title: words.title(next) }) : say('again')}
        </button>
        {!hasMovedOn && (
          <button disabled={isDeaf} onClick={next ? playAgain : close}>
            {say(next ? 'again' : 'lobby')}
          </button>
        )}
        <button class="quiet" disabled={isDeaf} onClick={leave}>
          {words.say('lobby.room.leave')}
        </button>
      </div>
    </section>
  );
}

function Table({ words, standings, figure, yours }: Props & { yours?: Standings['rows'][number] }) {
  const say = (key: string) => words.say(`lobby.results.${key}`);
  const { scenario, rows, places } = standings;
  const columns = [...new Set(rows.flatMap(({ figures }) => Object.keys(figures)))];
  const shown = (name: string, value?: number) =>
    value === undefined
      ? '–'
      : (figure?.(name, value) ?? value.toLocaleString(document.documentElement.lang));
  const { teams } = scenario;
  return (
    <div class="scrolls">
      <table>
        <thead>
          <tr>
            <th scope="col">{say('player')}</th>
            {columns.map((name) => (
              <th key={name} scope="col">
                {words.own(`figures.${name}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => {
            const { team, person } = places[row.seat];
            const colour = `team-${teams.findIndex(({ id }) => id === team) % 4}`;
            return (
              <tr key={row.seat} class={`${colour} ${row === yours ? 'yours' : ''}`}>
                <th scope="row">
                  <bdi>{person ? words.name(person) : words.say('lobby.ai')}</bdi>{' '}
                  {teams.length > 1 && <span class="team-name">{words.team(team)}</span>}
                  {row.hasWon && <span class="tag winner">{say('winner')}</span>}
                </th>
                {columns.map((name) => (
                  <td key={name}>{shown(name, row.figures[name])}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
