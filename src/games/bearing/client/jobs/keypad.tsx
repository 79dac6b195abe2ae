import { useSignal } from '@preact/signals';
import { Key } from '../../../../stage/shell/keys.tsx';
import { HoldButton } from '../../../../stage/ui/hold-button.tsx';
import { cardOf, markersLeft } from '../../rules/jobs/attempt.ts';
import { CloseButton, type Playing } from '../ui/parts.tsx';
import { useKeys } from '../../../../stage/input/use-keys.ts';

const DIGITS = 2;
const KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', 'Backspace', '0', 'Enter'];

/** The part that every handset has, on which a marker's number is entered. */
export function Keypad({ game }: Playing) {
  const { say, session, jobs, pilot } = game;
  const typed = useSignal('');
  const isSent = useSignal(false);
  const { attempt, lastReport } = session.progress.value;
  const isAtMarker = jobs.isAtMarker.value;

  async function press(key: string): Promise<void> {
    if (!isAtMarker || isSent.value) return;
    if (KEYS.includes(key)) game.sounds.play('tick');
    if (/^\d$/.test(key)) typed.value = typed.value.length < DIGITS ? typed.value + key : key;
    else if (key === 'Backspace') typed.value = typed.value.slice(0, -1);
    else if (key === 'Enter' && typed.value.length === DIGITS) {
      isSent.value = true;
      await jobs.punch(Number(typed.value));
      isSent.value = false;
      typed.value = '';
    }
  }
  useKeys((key) => void press(key));

  function status(): string {
    if (!attempt) return 'no-job';
    if (markersLeft(attempt) === 0) return 'all-clear';
    return !isAtMarker ? 'no-signal' : isSent.value ? 'sending' : `enter-number.${attempt.handset}`;
  }

  return (
    <div class="entry">
      <div class="display">
        <small>{say(`bearing.handset.${status()}`)}</small>
        <output>{isAtMarker ? typed.value.padEnd(DIGITS, '_') : '--'}</output>
        {attempt && (
          <small>
            {say('bearing.handset.tally', {
              cleared: cardOf(attempt).length - markersLeft(attempt),
              all: cardOf(attempt).length,
              wrong: attempt.wrongNumbers,
            })}
          </small>
        )}
      </div>
      <div class="keypad" onMouseDown={(event) => event.preventDefault()}>
        {KEYS.map((key) => (
          <button
            key={key}
            class={key}
            data-first={key === '5' || undefined}
            tabIndex={-1}
            disabled={!isAtMarker}
            onClick={() => void press(key)}
          >
            {key.length > 1 ? say(`bearing.handset.${key.toLowerCase()}`) : key}
          </button>
        ))}
      </div>
      <footer>
        <button data-first onClick={() => pilot.press('map')}>
          {say('bearing.action.map')} <Key action="map" />
        </button>
        <CloseButton game={game} screen="handset" />
        {lastReport && !isAtMarker && (
          <button class="wide" onClick={() => jobs.showReport(lastReport)}>
            {say('bearing.handset.last-report')}
          </button>
        )}
        {attempt && (
          <HoldButton onHeld={() => void jobs.abandonJob()}>{say('bearing.handset.abandon')}</HoldButton>
        )}
      </footer>
    </div>
  );
}
