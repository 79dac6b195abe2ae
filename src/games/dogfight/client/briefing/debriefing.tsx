import type { LobbyView, Standings } from '../../../../kit/net/match-protocol.ts';
import type { Say } from '../../../../loader/messages.ts';
import { clockOf } from '../../../../stage/ui/clock.ts';
import { claimsOf, type Debriefing as Details, type Flyer, type Loss } from '../../rules/missions/logbook.ts';
import type { DogfightContent } from '../session/content.ts';
import './briefing.css';

const SIGNS = { done: '✓', failed: '✗', open: '–' };

interface Props {
  say: Say;
  content: DogfightContent;
  standings: Standings;
  lobby: LobbyView;
}

const isFreeForAll = ({ flyers }: Details) => flyers[0].team === 'hostile';

export function headlineOf(say: Say, standings: Standings, lobby: LobbyView): string | undefined {
  const details = standings.details as Details;
  if (!isFreeForAll(details)) return say(`dogfight.debriefing.${details.outcome.isWon ? 'won' : 'lost'}`);
  const { rows } = standings;
  const yours = rows.find(({ seat }) => seat === lobby.yourSeat);
  if (!yours || yours.hasWon) return undefined;
  const place = 1 + rows.filter(({ figures }) => figures.kills > yours.figures.kills).length;
  return say('dogfight.debriefing.placed', { place, count: rows.length });
}

export function Debriefing({ say, content, standings, lobby }: Props) {
  const details = standings.details as Details;
  const { outcome, objectives, flyers, losses } = details;
  const text: Say = (key, values) => say(`dogfight.debriefing.${key}`, values);
  const yours = flyers.findIndex(
    ({ person }) => person?.number === lobby.seats[lobby.yourSeat].person!.number,
  );
  const allies = [...flyers.entries()].filter(
    ([, { team, callsign, seat }]) => seat !== undefined || (team === 'ally' && callsign),
  );
  const killsOf = (flyer: number) => claimsOf(details, flyer).kills.length;
  if (isFreeForAll(details)) allies.sort(([a], [b]) => killsOf(b) - killsOf(a));
  const typeName = (type: string) =>
    content.aircraft.find(({ id }) => id === type)?.name ?? say(`dogfight.targets.${type}`);
  const personOf = ({ person }: Flyer) =>
    person && (person.name ?? say('lobby.guest', { number: person.number }));
  const nameOf = (index: number) =>
    personOf(flyers[index]) ?? (flyers[index].callsign || typeName(flyers[index].type));
  const byType = (claims: Loss[]) =>
    [...new Set(claims.map(({ type }) => type))]
      .map((type) =>
        text('tally', { count: claims.filter((claim) => claim.type === type).length, type: typeName(type) }),
      )
      .join(', ') || text('none');
  const own = yours < 0 ? undefined : { ...flyers[yours], ...claimsOf(details, yours) };
  return (
    <div class="mission-debriefing">
      <p>{say(outcome.reason)}</p>
      <div class="halves">
        <ul class="objectives">
          {objectives.map(({ id, state, text: key }) => (
            <li key={id} class={state}>
              <b role="img" aria-label={text(`objective.${state}`)}>
                {SIGNS[state]}
              </b>{' '}
              {say(key)}
            </li>
          ))}
        </ul>
        {own && (
          <dl>
            <dt>{text('time')}</dt>
            <dd>{clockOf(details.seconds)}</dd>
            <dt>{text('your-kills')}</dt>
            <dd>{byType(own.kills)}</dd>
            <dt>{text('your-assists')}</dt>
            <dd>{byType(own.assists)}</dd>
            <dt>{text('accuracy')}</dt>
            <dd>
              {own.shots > 0
                ? text('hits', {
                    percent: Math.round((100 * own.hits) / own.shots),
                    hits: own.hits,
                    shots: own.shots,
                  })
                : text('no-shots')}
            </dd>
          </dl>
        )}
      </div>
      <div class="scrolls">
        <table>
          <thead>
            <tr>
              {['pilot', 'aircraft', 'kills', 'assists', 'state'].map((column) => (
                <th key={column} scope="col">
                  {text(`columns.${column}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {allies.map(([index, flyer]) => {
              const { kills, assists } = claimsOf(details, index);
              return (
                <tr key={index} class={index === yours ? 'yours' : ''}>
                  <th scope="row">
                    {flyer.callsign} <bdi>{personOf(flyer)}</bdi>
                  </th>
                  <td>{typeName(flyer.type)}</td>
                  <td>{kills.length}</td>
                  <td>{assists.length}</td>
                  <td>{text(`states.${flyer.state}`)}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      {losses.length > 0 && (
        <details>
          <summary>{text('log')}</summary>
          <ol>
            {losses.map(({ seconds, flyer, by, cause, assists }, index) => (
              <li key={index}>
                <time>{clockOf(seconds)}</time>{' '}
                {by === undefined
                  ? text(`losses.${cause}`, { who: nameOf(flyer) })
                  : text('losses.by', { who: nameOf(flyer), by: nameOf(by) })}{' '}
                {assists.length > 0 && text('losses.helped', { helpers: assists.map(nameOf).join(', ') })}
              </li>
            ))}
          </ol>
        </details>
      )}
    </div>
  );
}
