import { lengthOf } from '../../rules/transport/course.ts';
import { BackButton, type Playing } from '../ui/parts.tsx';
import type { Rider } from './rider.ts';
import { timeLeft, truckName } from './wording.ts';

export function RideBar({ game, rider: { ride, shownM } }: Playing & { rider: Rider }) {
  const { say, session, hands, pilot } = game;
  const wholeM = lengthOf(ride);
  const percent = (metres: number) => `${(100 * metres) / wholeM}%`;
  const end = ride.calls.at(-1)!;
  const lastPassed = ride.calls.findLast(({ alongM }) => alongM <= shownM.value);
  return (
    <div class="sheet ride-bar">
      <header>
        <h3>{say('bearing.transport.bound-for', { name: truckName(say, end.truck, end.name) })}</h3>
        <output>{timeLeft(say, (wholeM - shownM.value) / session.field.tuning.transport.ride.speed)}</output>
        {hands.isOn('riding') && (
          <nav>
            <button data-first onClick={() => pilot.press('map')}>
              {say('bearing.action.map')}
            </button>
            <BackButton game={game} label="bearing.transport.get-off" />
          </nav>
        )}
      </header>
      <div class="road" role="progressbar" aria-valuenow={Math.round((100 * shownM.value) / wholeM)}>
        <div class="ridden" style={{ width: percent(shownM.value) }} />
        {ride.calls.map((call) => (
          <span
            key={call.truck}
            class="pip"
            data-passed={call.alongM <= shownM.value || undefined}
            data-latest={call === lastPassed || undefined}
            style={{ left: percent(call.alongM), '--share': percent(call.alongM) }}
          >
            <i>{truckName(say, call.truck, call.name)}</i>
          </span>
        ))}
      </div>
    </div>
  );
}
