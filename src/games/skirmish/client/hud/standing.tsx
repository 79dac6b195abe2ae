/** How the battle stands: objectives, clocks, scores and the scoreboard. */
import { distance } from '../../../../kit/sim/exact-math.ts';
import { WithKeys } from '../../../../stage/shell/keys.tsx';
import { clockOf } from '../../../../stage/ui/clock.ts';
import type { Board, Figures } from '../../rules/board.ts';
import { TEAMS } from '../../rules/teams.ts';
import type { Engagement } from '../engagement.ts';
import { Meter } from './bars.tsx';
import { Icon } from './icons.tsx';

/** The lessons that have a text for each device. */
export const LESSONS_BY_DEVICE = ['move', 'charge', 'attack'];
const FIGURES: (keyof Figures)[] = ['score', 'kills', 'losses', 'downs', 'captures'];
/** An enemy's health is of no interest from further off. */
const WATCHED_M = 32;
/** By team, so that who holds a point does not rest on colour. */
const HOLDERS = ['●', '▲', '✕', '○'];

interface Props {
  game: Engagement;
  board: Board;
}

export function Objectives({ game: { say, shell }, board }: Props) {
  const open = board.objectives.filter(({ isDone }) => !isDone);
  const shown = [...board.objectives.filter(({ isDone }) => isDone).slice(-1), ...open];
  if (shown.length === 0) return null;
  const lessonOf = (id: string) =>
    say(`skirmish.lessons.${id}${LESSONS_BY_DEVICE.includes(id) ? `.${shell.controls.device.value}` : ''}`);
  return (
    <ul class="objectives" aria-label={say('skirmish.hud.objectives')}>
      {shown.map(({ key, isDone, teaches }) => (
        <li key={key} class={isDone ? 'done' : ''}>
          {say(key)}
          {teaches && !isDone && (
            <p>
              <WithKeys text={lessonOf(teaches)} />
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}

export function Standing({ game: { say, session }, board: { countdown, score, things } }: Props) {
  const side = (team: number) => (
    <div class={`side ${TEAMS[team]}`}>
      <span>
        {HOLDERS[team]} {say(`skirmish.match.teams.${TEAMS[team]}`)} <b>{score!.teams[team]}</b>
      </span>
      <Meter
        share={score!.teams[team] / score!.toWin}
        label={say('skirmish.hud.to-win', { count: score!.toWin })}
      />
    </div>
  );
  return (
    <div class="standing">
      {score && (
        <div class="score">
          {side(0)}
          <ul aria-label={say('skirmish.hud.points')}>
            {things
              .filter(({ isControlPoint }) => isControlPoint)
              .map(({ id, team }) => (
                <li key={id} class={TEAMS[team]}>
                  {HOLDERS[team]}
                </li>
              ))}
          </ul>
          {side(1)}
        </div>
      )}
      {countdown && (
        <div class="clock" role="timer">
          {say(countdown.key)} <b>{clockOf(Math.ceil(countdown.leftS))}</b>
        </div>
      )}
      {things.map(({ id, class: type, team, health, ...at }) => {
        const name = say(`skirmish.classes.${type}.name`);
        return (
          health !== undefined &&
          (team === session.team || distance(at, session.squad) < WATCHED_M) && (
            <div key={id} class={`watched ${TEAMS[team]}`}>
              <span>
                <Icon name={team === 0 ? 'tower' : 'skull'} /> {name}
              </span>
              <Meter share={health} label={name} />
            </div>
          )
        );
      })}
    </div>
  );
}

export function Scoreboard({ game: { say, session, panel }, board }: Props) {
  const figures = FIGURES.filter((name) => board.score || (name !== 'score' && name !== 'captures'));
  const seats = board.seats.toSorted((a, b) => a.team - b.team || b.figures.score - a.figures.score);
  return (
    <section class="sheet scoreboard" role="dialog" aria-label={say('skirmish.action.scoreboard')}>
      <header>
        <h2>{say('skirmish.action.scoreboard')}</h2>
        <span>{clockOf(board.seconds)}</span>
        <button onClick={() => (panel.value = undefined)}>{say('skirmish.formation.done')}</button>
      </header>
      <table>
        <thead>
          <tr>
            <th scope="col">{say('skirmish.commanders.commander')}</th>
            <th scope="col">{say('skirmish.commanders.soldiers')}</th>
            {figures.map((name) => (
              <th key={name} scope="col">
                {say(`skirmish.match.figures.${name}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {seats.map((seat) => (
            <tr key={seat.seat} class={`${TEAMS[seat.team]} ${seat.seat === session.seat ? 'yours' : ''}`}>
              <th scope="row">
                <i>{HOLDERS[seat.team]}</i> <bdi>{seat.name}</bdi>{' '}
                <small>
                  {say('skirmish.commanders.rank', {
                    level: seat.level,
                    class: say(`skirmish.classes.${seat.class}.name`),
                  })}
                  {seat.isAi && ` · ${say('lobby.ai')}`}
                  {seat.isDowned && ` · ${say('skirmish.hud.is-down')}`}
                </small>
              </th>
              <td>{seat.soldiersLeft}</td>
              {figures.map((name) => (
                <td key={name}>{seat.figures[name]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
