import { useEffect, useState } from 'preact/hooks';
import { isAiOn } from '../../../kit/net/lobby/scenario.ts';
import type { Say } from '../../../loader/messages.ts';
import { peopleOf, youIn, type LobbyProps } from './roster.tsx';

const DIAL_MS = 50;

/** What the match is waiting for, and the one button that matters. */
export function StartBar(props: LobbyProps & { startsAtMs: number; problem?: string }) {
  const { words, lobby, ask, startsAtMs, problem } = props;
  const { isReady } = youIn(lobby);
  const isCounting = lobby.phase === 'countdown';
  return (
    <footer class={`start-bar ${isCounting ? 'counting' : ''}`}>
      {isCounting && (
        <Countdown say={words.say} endsAtMs={startsAtMs} seconds={lobby.scenario.countdownSeconds} />
      )}
      <p role="status" class={problem ? 'trouble' : ''}>
        {problem ?? hint(props)}
      </p>
      <button
        data-first
        class={isReady ? '' : 'primary'}
        onClick={() => ask({ type: 'ready', isReady: !isReady })}
      >
        {words.say(`lobby.start.${action(props)}`)}
      </button>
    </footer>
  );
}

function action({ lobby }: LobbyProps): string {
  const { scenario, phase } = lobby;
  if (phase === 'playing') return 'drop-in';
  if (youIn(lobby).isReady) return phase === 'countdown' ? 'wait' : 'unready';
  if (peopleOf(lobby).length > 1 || !scenario.start.includes('alone')) return 'ready';
  return isAiOn(scenario, lobby.options) ? 'with-ai' : 'alone';
}

function hint({ words, lobby }: LobbyProps): string {
  const say: Say = (key, values) => words.say(`lobby.start.${key}`, values);
  const [people, { start }] = [peopleOf(lobby), lobby.scenario];
  const unready = people.filter(({ isReady }) => !isReady);
  if (lobby.phase !== 'waiting') return say(lobby.phase === 'playing' ? 'under-way' : 'countdown');
  if (people.length === 1) return say(start.includes('alone') ? 'invite-or-start' : 'needs-another');
  const rule = start.includes('two-ready') ? 'two-ready' : 'all-ready';
  if (!youIn(lobby).isReady) return say(unready.length === 1 ? 'only-you' : rule);
  if (unready.length === 1) return say('waiting-for', { name: words.name(unready[0]) });
  return say(rule === 'two-ready' ? 'waiting-for-one' : 'waiting-for-many', { count: unready.length });
}

/** A starter's stopwatch. `endsAtMs` is by `performance.now()`. */
export function Countdown({ say, endsAtMs, seconds }: { say: Say; endsAtMs: number; seconds: number }) {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw(performance.now()), DIAL_MS);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, endsAtMs - performance.now()) / 1000;
  const count = Math.max(1, Math.ceil(left));
  return (
    <div
      class="countdown"
      role="timer"
      aria-label={say('lobby.start.seconds', { count })}
      style={{ '--left': left / seconds, '--whole-left': count / seconds }}
    >
      <b>{count}</b>
    </div>
  );
}
