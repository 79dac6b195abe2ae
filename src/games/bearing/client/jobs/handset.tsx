import { WithKeys } from '../../../../stage/shell/keys.tsx';
import { clockOf } from '../../../../stage/ui/clock.ts';
import { markersLeft, type Attempt } from '../../rules/jobs/attempt.ts';
import type { Playing } from '../ui/parts.tsx';
import { FinderFace } from './finder-face.tsx';
import { Keypad } from './keypad.tsx';
import { LatticeFace } from './lattice-face.tsx';
import { MeterFace } from './meter-face.tsx';
import './handset.css';
import './faces.css';

const FACES = { map: undefined, meter: MeterFace, finder: FinderFace, lattice: LatticeFace };
const HURRY_SECONDS = 60;

/** Carried, it shows only what must be read on the move. Raised, it shows its keypad too. */
export function Handset({ game, isRaised }: Playing & { isRaised: boolean }) {
  const { say, session } = game;
  const { attempt } = session.progress.value;
  const kind = attempt?.handset ?? 'map';
  const Face = attempt && markersLeft(attempt) > 0 ? FACES[kind] : undefined;
  const isTimed = typeof attempt?.limitSeconds === 'number';
  if (!isRaised && !Face && !isTimed) return null;
  return (
    <div
      class={isRaised ? 'handset raised' : 'handset carried'}
      data-kind={kind}
      role={isRaised ? 'dialog' : 'group'}
      aria-label={say(isRaised ? 'bearing.action.handset' : `bearing.handset.name.${kind}`)}
    >
      {(Face ?? isTimed) && (
        <div class="instrument">
          {Face && <Lesson game={game} attempt={attempt!} />}
          {isTimed && <Countdown game={game} />}
          {Face && <Face game={game} attempt={attempt!} />}
        </div>
      )}
      {isRaised && <Keypad game={game} />}
    </div>
  );
}

/** A label that somebody has stuck on, until the first marker is cleared with this handset. */
function Lesson({ game, attempt: { handset } }: Playing & { attempt: Attempt }) {
  if (game.session.progress.value.handsetsLearned.includes(handset)) return null;
  const isPipping = handset === 'meter' && game.jobs.isPipping.value;
  return (
    <p class="label">
      <WithKeys text={game.say(`bearing.${handset}.${isPipping ? 'count' : 'lesson'}`)} />
    </p>
  );
}

function Countdown({ game }: Playing) {
  const left = game.jobs.secondsLeft.value ?? 0;
  return (
    <div class={left < HURRY_SECONDS ? 'countdown hurry' : 'countdown'} role="timer">
      <small>{game.say(left < 0 ? 'bearing.handset.time-over' : 'bearing.handset.time-left')}</small>
      <b>{clockOf(Math.abs(left))}</b>
    </div>
  );
}
