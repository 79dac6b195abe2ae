/** What is written down: objectives, the flight and its orders, messages, and how things ended. */
import { Key, WithKeys } from '../../../../stage/shell/keys.tsx';
import { clockOf } from '../../../../stage/ui/clock.ts';
import { ORDERS } from '../../rules/missions/commands.ts';
import type { Board } from '../../rules/protocol.ts';
import type { Sortie } from '../sortie.ts';
import type { Line } from './hud-state.ts';

interface Props {
  sortie: Sortie;
  board: Board;
}

const TICKS = { open: '', done: '✓', failed: '✗' };
/** The time left is shown once it is less than this. */
const LATE_S = 180;
const MOST_RIVALS = 5;

export function Objectives({ sortie: { say, hud }, board }: Props) {
  const leftS = Math.max(0, board.endsAtS - hud.clock.value);
  const time = clockOf(leftS);
  return (
    <section class="slip objectives" aria-label={say('dogfight.hud.objectives')}>
      <ul>
        {board.objectives.map(({ id, text, state, isBonus, isWard, left }) => (
          <li key={id} class={state}>
            <i>{TICKS[state]}</i>
            <span>{isBonus ? say('dogfight.hud.bonus', { text: say(text) }) : say(text)}</span>
            {left && state === 'open' && left[1] > 1 && (
              <b>{`${isWard ? left[0] : left[1] - left[0]}/${left[1]}`}</b>
            )}
          </li>
        ))}
        {board.killsToWin && <li>{say('dogfight.hud.kills-to-win', { count: board.killsToWin })}</li>}
      </ul>
      {(leftS < LATE_S || board.killsToWin) && <p>{say('dogfight.hud.time-left', { time })}</p>}
    </section>
  );
}

export function Wingmen({ sortie: { say, session, hud }, board }: Props) {
  const healths = hud.healths.value;
  const seats = board.seats.flatMap((report, seat) => (report ? { ...report, seat } : []));
  if (board.killsToWin) seats.sort((a, b) => b.kills - a.kills);
  const shown = seats.filter(({ seat }, place) => place < MOST_RIVALS || seat === session.seat);
  return (
    <section class="slip wingmen" aria-label={say('dogfight.hud.flight')}>
      <ul>
        {shown.map(({ seat, person, callsign, kills }) => {
          const health = healths[seat] ?? 0;
          return (
            <li key={seat} class={health > 0 ? '' : 'failed'} aria-current={seat === session.seat}>
              <span>{person?.name ?? callsign}</span>
              <meter value={health} low={0.35} optimum={1} />
              <b title={say('dogfight.hud.kills', { count: kills })}>{kills}</b>
            </li>
          );
        })}
      </ul>
      {board.order && (
        <p class="orders">
          {ORDERS.map((order) => (
            <span key={order} aria-current={order === board.order}>
              <Key action={order} />
              {say(`dogfight.hud.orders.${order}`)}
            </span>
          ))}
        </p>
      )}
    </section>
  );
}

export function Lines({ sortie, kind }: { sortie: Sortie; kind: Line['kind'] }) {
  const lines = sortie.hud.lines.value.filter((line) => line.kind === kind);
  return (
    <div class={`lines ${kind}`} role="log">
      {lines.map(({ id, text, isBad }) => (
        <p key={id} class={isBad ? 'bad' : ''} children={text} />
      ))}
    </div>
  );
}

/** Says why the player is not flying, or how the mission has ended. */
export function Interlude({ sortie, board }: Props) {
  const { say, hud, session, viewpoint, flown } = sortie;
  const { outcome, spares } = board;
  const now = hud.clock.value;
  if (outcome)
    return (
      <div class="sheet interlude" role="status">
        <h2>{say(`dogfight.hud.outcome.${board.killsToWin ? 'over' : outcome.isWon ? 'won' : 'lost'}`)}</h2>
        <p>{say(outcome.reason)}</p>
      </div>
    );
  if (hud.readings.value) return null;
  const returnsAtS = board.seats[session.seat]?.returnsAtS;
  if (!flown && (board.isHeld || returnsAtS === undefined))
    return <p class="sheet interlude" role="status" children={say('dogfight.hud.climbing')} />;
  const watched = viewpoint.followed !== flown && viewpoint.followed;
  return (
    <div class="sheet interlude" role="status">
      {hud.fate.value && <h2>{hud.fate.value}</h2>}
      {returnsAtS !== undefined && (
        <p>{say('dogfight.hud.returns', { count: Math.max(1, Math.ceil(returnsAtS - now)) })}</p>
      )}
      {spares !== undefined && (spares > 0 || returnsAtS === undefined) && (
        <p>{say(spares > 0 ? 'dogfight.hud.spares' : 'dogfight.hud.no-spares', { count: spares })}</p>
      )}
      <p class="aside">
        {watched && `${say('dogfight.hud.watching', { name: hud.nameOf(watched.entry) })} `}
        <WithKeys text={say('dogfight.hud.watch-next')} />
      </p>
    </div>
  );
}
