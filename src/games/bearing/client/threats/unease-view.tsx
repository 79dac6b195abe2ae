import { TAU } from '../../../../kit/sim/exact-math.ts';
import type { Say } from '../../../../loader/messages.ts';
import type { Hazard } from '../../rules/threats/state.ts';
import { COLOURS } from './sketch.ts';
import type { Unease } from './unease.ts';
import './unease.css';

const CONTOUR_COUNT = 16;
const CORNERS = 96;

/** From the screen's edge inwards, like those of a hill with the crosshair on its top. */
const CONTOURS = Array.from({ length: CONTOUR_COUNT }, (_, level) => {
  const radius = 9 + 108 * (1 - level / (CONTOUR_COUNT - 1)) ** 0.72;
  return Array.from({ length: CORNERS }, (_unused, corner) => {
    const turn = (TAU * corner) / CORNERS;
    const spurs = 0.06 * Math.sin(3 * turn + 0.22 * level) + 0.04 * Math.sin(5 * turn + 2 - 0.3 * level);
    const out = radius * (1 + spurs + 0.018 * Math.sin(11 * turn + 0.5 * level));
    return `${(out * Math.sin(turn)).toFixed(1)},${(out * Math.cos(turn)).toFixed(1)}`;
  }).join(' ');
});

function Contours({ share }: { share: number }) {
  return (
    <svg class="contours" viewBox="-100 -100 200 200" preserveAspectRatio="none">
      {CONTOURS.slice(0, Math.ceil(share * CONTOUR_COUNT)).map((points, level) => (
        <g key={level} opacity={Math.min(1, share * CONTOUR_COUNT - level)} class={level % 5 ? '' : 'index'}>
          <polygon points={points} />
          <polygon points={points} />
        </g>
      ))}
    </svg>
  );
}

function Closing({ unease }: { unease: Unease }) {
  const share = unease.meter.value;
  return (
    <>
      <div class="gloom" style={{ opacity: Math.sqrt(share) }} />
      <Contours share={share} />
    </>
  );
}

/** Three bearings on the player. The triangle between them shrinks as the Guard's fix gets better. */
function CockedHat({ unease }: { unease: Unease }) {
  const track = unease.track.value;
  if (track === 0) return null;
  const lines = [12, 132, 252].map((degrees) => (
    <path key={degrees} d={`M-260 ${42 * (1 - track)}h254m12 0h254`} transform={`rotate(${degrees})`} />
  ));
  return (
    <svg
      class={track < 1 ? 'cocked-hat' : 'cocked-hat fixed'}
      viewBox="-100 -100 200 200"
      opacity={Math.min(1, 4 * track)}
    >
      {[0, 1].map((layer) => (
        <g key={layer}>
          {lines}
          {track === 1 && <circle r="6" />}
        </g>
      ))}
    </svg>
  );
}

/** It sits on the side that the threat is on, and is open while that sees the player. */
function WatchingEye({ unease }: { unease: Unease }) {
  const turn = unease.turn.value;
  const place = { left: `${50 + 40 * Math.sin(turn)}%`, top: `${48 - 30 * Math.cos(turn)}%` };
  const isSeen = unease.isSeen.value;
  const shape = isSeen ? 'M-16 0Q0-17 16 0Q0 17-16 0Z' : 'M-16 0Q0 13 16 0M-9 5l-3 6M0 7v7M9 5l3 6';
  return (
    <svg class="watching-eye" data-seen={isSeen} viewBox="-20 -20 40 40" style={place}>
      <path d={shape} />
      <path d={shape} />
      {isSeen && <circle r="4.5" />}
    </svg>
  );
}

export function UneaseView({ unease }: { unease: Unease }) {
  const hazard = unease.hazard.value;
  if (!hazard) return null;
  return (
    <div class="unease" data-hazard={hazard} aria-hidden="true" style={{ color: COLOURS[hazard] }}>
      <div class="behind">
        <Pulsing unease={unease} />
        <CockedHat unease={unease} />
      </div>
      <WatchingEye unease={unease} />
    </div>
  );
}

function Pulsing({ unease }: { unease: Unease }) {
  return (
    <div class="pulsing" style={{ opacity: unease.pulse.value }}>
      <Closing unease={unease} />
    </div>
  );
}

export interface Catch {
  by: Hazard;
  hadJob: boolean;
}

export function Caught({ by, hadJob, say }: Catch & { say: Say }) {
  return (
    <div class="caught" style={{ color: COLOURS[by] }}>
      <div class="blackout" aria-hidden="true">
        <Contours share={1} />
      </div>
      <section class="sheet" role="alert">
        <h2>{say(`bearing.caught.${by}.title`)}</h2>
        <p>{say(hadJob ? 'bearing.caught.job-lost' : 'bearing.caught.returned')}</p>
        <p class="advice">{say(`bearing.caught.${by}.advice`)}</p>
      </section>
    </div>
  );
}
